package archive

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/coyote/coyote/game/internal/content/zipfs"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/save/telemetry"
)

// ErrNoSaves is the error of files that are something else, such as a pack.
var ErrNoSaves = errors.New("there are no Coyote saves in it")

// Archive has been read whole, and found sound.
type Archive struct {
	documents map[string][]byte
	replays   []blob
	contents  Summary
	bytesRead int64
}

type blob struct {
	name string
	data []byte
}

// Contents lists what the archive holds.
func (a *Archive) Contents() Summary { return a.contents }

// ReadZip is Find for a zip's file. Its errors, like those of Find and Read, are one line that gives
// the cause, without the archive's name.
func ReadZip(file fs.File) (*Archive, error) {
	files, err := zipfs.OpenFile(file)
	if err != nil {
		return nil, err
	}
	return Find(files)
}

// Find is Read for the one folder of a zip that holds saves, whatever has been zipped beside it.
func Find(files fs.FS) (*Archive, error) {
	root, err := findRoot(files)
	if err == nil {
		files, err = fs.Sub(files, root)
	}
	if err != nil {
		return nil, err
	}
	return Read(files)
}

// Exported gives the folder among dropped files that an export was unpacked to, if there is one.
func Exported(files fs.FS) (folder fs.FS, name string, found bool) {
	manifests, _ := fs.Glob(files, "*/"+manifestName) // the pattern is valid
	if len(manifests) != 1 {
		return nil, "", false
	}
	name = path.Dir(manifests[0])
	folder, err := fs.Sub(files, name)
	return folder, name, err == nil
}

// Read checks and takes in the files of an export, or of a data folder.
func Read(files fs.FS) (*Archive, error) {
	if !holdsSaves(files, ".") {
		return nil, ErrNoSaves
	}
	a := &Archive{documents: map[string][]byte{}}
	for _, document := range formats() {
		if err := a.readDocument(files, document); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	for _, kind := range recordings {
		if err := a.readRecordings(kind, files); err != nil {
			return nil, err
		}
	}
	return a, nil
}

// formats are the documents of an empty store, the manifest first. They are only asked to check files.
var formats = sync.OnceValue(func() []store.Portable {
	empty := new(store.Memory).Open()
	defer func() { _ = empty.Close() }()
	store.OpenDocument(empty, store.Format[struct{}, struct{}]{Name: manifestName, Version: version})
	OpenDocuments(empty)
	return empty.Documents()
})

// holdsSaves does not go by settings.json, which many a program has.
func holdsSaves(files fs.FS, folder string) bool {
	return slices.ContainsFunc([]string{manifestName, progress.FileName, telemetry.FileName}, func(name string) bool {
		_, err := fs.Stat(files, path.Join(folder, name))
		return err == nil
	})
}

func findRoot(files fs.FS) (string, error) {
	var roots []string
	err := fs.WalkDir(files, ".", func(folder string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || !entry.IsDir():
			return err
		case holdsSaves(files, folder):
			roots = append(roots, folder)
			return fs.SkipDir
		}
		return nil
	})
	switch {
	case err != nil:
		return "", err
	case len(roots) == 0:
		return "", ErrNoSaves
	case len(roots) > 1:
		return "", fmt.Errorf("there are saves in both %.80q and %.80q; zip each folder by itself", roots[0], roots[1])
	}
	return roots[0], nil
}

func (a *Archive) readDocument(files fs.FS, document store.Portable) error {
	name := document.Name()
	text, err := a.readFile(files, name)
	if err != nil {
		return err
	}
	badLine, err := document.Check(text)
	if err != nil || name == manifestName {
		return err
	}
	if badLine > 0 {
		a.contents.Warnings = append(a.contents.Warnings, fmt.Sprintf("%s, line %d: a value of the wrong kind is ignored", name, badLine))
	}
	a.documents[name], a.contents.Documents = text, append(a.contents.Documents, name)
	return nil
}

func (a *Archive) readRecordings(kind recording, files fs.FS) error {
	entries, err := fs.ReadDir(files, kind.folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		return entry.IsDir() || !kind.has(entry.Name()) || strings.HasPrefix(entry.Name(), ".")
	})
	if len(entries) > zipfs.MaxFiles {
		return zipfs.ErrTooManyFiles
	}
	for _, entry := range entries {
		name := path.Join(kind.folder, entry.Name())
		data, err := a.readFile(files, name)
		if err != nil {
			return err
		}
		if err := kind.check(data); err != nil {
			return fmt.Errorf("%.80s: %w", name, err)
		}
		a.replays = append(a.replays, blob{name, data})
	}
	a.contents.Replays = len(a.replays)
	return nil
}

// readFile holds a folder to the limits that a zip has already met.
func (a *Archive) readFile(files fs.FS, name string) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() > store.MaxFileBytes {
		return nil, fmt.Errorf("%.80s is over the limit of 64 MB for one file", name)
	}
	if a.bytesRead += info.Size(); a.bytesRead > zipfs.MaxBytes {
		return nil, zipfs.ErrTooLarge
	}
	data := make([]byte, info.Size())
	_, err = io.ReadFull(file, data)
	return data, err
}
