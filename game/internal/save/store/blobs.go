package store

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

type blobChange struct {
	name    string
	data    []byte
	deleted bool
	serial  uint64
}

const maxNameBytes = 255

// checkBlobName allows one folder and one file, both of which every system can hold.
func checkBlobName(name string) error {
	folder, file, _ := strings.Cut(name, "/")
	for _, part := range [...]string{folder, file} {
		if part == "" || len(part) > maxNameBytes || part[0] == '.' || strings.ContainsAny(part, "/\\:*?\"<>|\x00") {
			return fmt.Errorf(`%q is not a name like "replays/first.replay": %w`, name, fs.ErrInvalid)
		}
	}
	return nil
}

// Put stores data, which it takes over, under a name of the form "folder/file". It never waits for
// storage, and fails only on a bad name.
func (s *Store) Put(name string, data []byte) error {
	return s.changeBlob(blobChange{name: name, data: data})
}

// Delete removes a blob if there is one. It never waits for storage, and fails only on a bad name.
func (s *Store) Delete(name string) error { return s.changeBlob(blobChange{name: name, deleted: true}) }

func (s *Store) changeBlob(change blobChange) error {
	if err := checkBlobName(change.name); err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.blobSerial++
	change.serial = s.blobSerial
	s.blobs = slices.DeleteFunc(s.blobs, func(earlier blobChange) bool { return earlier.name == change.name })
	s.blobs = append(s.blobs, change)
	signal(s.hurry)
	return nil
}

func (s *Store) unsavedBlobs() []blobChange {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.blobs)
}

// Get gives a blob, saved yet or not, or an error that wraps fs.ErrNotExist. It reads storage.
func (s *Store) Get(name string) ([]byte, error) {
	if err := checkBlobName(name); err != nil {
		return nil, err
	}
	switch change, unsaved := s.unsavedBlob(name); {
	case !unsaved:
		return s.backend.read(name)
	case change.deleted:
		return nil, fmt.Errorf("%s: %w", s.Where(name), fs.ErrNotExist)
	default:
		return slices.Clone(change.data), nil
	}
}

func (s *Store) unsavedBlob(name string) (blobChange, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if at := slices.IndexFunc(s.blobs, func(change blobChange) bool { return change.name == name }); at >= 0 {
		return s.blobs[at], true
	}
	return blobChange{}, false
}

// List gives the sorted names of a folder's blobs, as Get takes them. It reads storage.
func (s *Store) List(folder string) ([]string, error) {
	unsaved := s.unsavedBlobs()
	names, err := s.backend.list(folder)
	for i, name := range names {
		names[i] = folder + "/" + name
	}
	for _, change := range unsaved {
		names = slices.DeleteFunc(names, func(name string) bool { return name == change.name })
		if !change.deleted && path.Dir(change.name) == folder {
			names = append(names, change.name)
		}
	}
	slices.Sort(names)
	return names, err
}

// saveBlobs goes on after a failure: a later deletion may be what makes room.
func (s *Store) saveBlobs() (failure error) {
	for _, change := range s.unsavedBlobs() {
		var err error
		if change.deleted {
			err = s.backend.remove(change.name)
		} else {
			err = s.backend.write(change.name, change.data)
		}
		if err != nil {
			failure = firstError(failure, err)
			continue
		}
		s.mu.Lock()
		s.blobs = slices.DeleteFunc(s.blobs, func(queued blobChange) bool { return queued.serial == change.serial })
		s.mu.Unlock()
	}
	return failure
}
