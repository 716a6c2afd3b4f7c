package store

import (
	"errors"
	"fmt"
	"slices"
)

// Portable is a document as an archive carries it. Its methods read storage.
type Portable interface {
	Name() string
	// Export gives the file's text with every change, saved yet or not, and nil if there is none.
	// It also gives, by name, the files of the document that could not be read.
	Export() (text []byte, damaged map[string][]byte, err error)
	// Check says what keeps a file from being imported, and gives the line of a value that will be ignored, or 0.
	Check(text []byte) (badLine int, err error)
	// Prepare changes nothing. It gives the function that merges a file in, or nil if the file holds
	// nothing new. That function belongs to the document's goroutine.
	Prepare(text []byte, renamed RenamedBlobs) (merge func(), err error)
}

// RenamedBlobs gives the names under which imported blobs are kept, where their own were taken.
type RenamedBlobs map[string]string

// importedFile stays text, so that each merge has a value of its own to take parts from.
type importedFile struct {
	text    []byte
	renamed RenamedBlobs
}

// Documents lists those that are open.
func (s *Store) Documents() (documents []Portable) {
	for _, document := range s.opened() {
		documents = append(documents, document)
	}
	return documents
}

// Name is the file's.
func (d *Document[T, C]) Name() string { return d.format.Name }

// Export is part of Portable.
func (d *Document[T, C]) Export() (text []byte, damaged map[string][]byte, err error) {
	d.store.io.Lock()
	defer d.store.io.Unlock()
	edits, _ := d.unsavedEdits()
	file, err := d.current(edits)
	if errors.Is(err, errNewer) {
		file.text, err = d.store.backend.read(d.format.Name)
	}
	if err != nil {
		return nil, nil, err
	}
	damaged = map[string][]byte{}
	if slices.ContainsFunc(edits, d.erases) {
		return file.text, damaged, nil
	}
	for i, data := range file.damaged {
		damaged[fmt.Sprint(d.format.Name, ".unread-", i+1)] = data
	}
	names, err := d.keptAside()
	for _, name := range names {
		if damaged[name], err = d.store.backend.read(name); err != nil {
			break
		}
	}
	return file.text, damaged, err
}

// current is the stored file with edits made. It needs store.io.
func (d *Document[T, C]) current(edits []edit[C]) (loaded[T], error) {
	file, err := d.load()
	if err != nil || len(edits) == 0 {
		return file, err
	}
	return d.edited(file, edits)
}

// Check is part of Portable.
func (d *Document[T, C]) Check(text []byte) (badLine int, err error) {
	file, err := parse[T](text, d.format.Version)
	if err != nil {
		return 0, fmt.Errorf("%s is %w", d.format.Name, err)
	}
	return file.badLine, nil
}

// Prepare is part of Portable.
func (d *Document[T, C]) Prepare(text []byte, renamed RenamedBlobs) (merge func(), err error) {
	if _, err := d.Check(text); err != nil {
		return nil, err
	}
	d.store.io.Lock()
	defer d.store.io.Unlock()
	edits, _ := d.unsavedEdits()
	before, err := d.current(edits)
	if err != nil {
		return nil, err
	}
	if before.text == nil {
		before.text = layOut(nil, d.format.Version)
	}
	imported := edit[C]{imported: &importedFile{text, renamed}}
	after, err := d.edited(before, []edit[C]{imported})
	if err != nil || sameJSON(before.text, after.text) {
		return nil, err
	}
	return func() {
		d.queue(imported)
		d.arrived()
	}, nil
}

func (d *Document[T, C]) reread(imported *importedFile) parsed[T] {
	file, _ := parse[T](imported.text, d.format.Version) // Prepare has checked it
	return file
}
