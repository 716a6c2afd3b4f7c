package archive

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"time"

	"github.com/coyote/coyote/game/internal/content/zipfs"
	"github.com/coyote/coyote/game/internal/save/store"
)

// Export packs a store's open documents and its replays, with the changes that it has not been able to save.
func Export(saves *store.Store) (zipped []byte, summary Summary, err error) {
	files := contents{byName: map[string][]byte{}}
	files.add(manifestName, fmt.Appendf(nil, "{\n  \"version\": %d\n}\n", version))
	for _, document := range saves.Documents() {
		text, damaged, err := document.Export()
		if err != nil {
			return nil, summary, err
		}
		if text != nil {
			files.add(document.Name(), text)
			summary.Documents = append(summary.Documents, document.Name())
		}
		for name, data := range damaged {
			files.add(path.Join(damagedFolder, name), data)
		}
	}
	for _, kind := range recordings {
		if err := files.addRecordings(kind, saves, &summary); err != nil {
			return nil, summary, err
		}
	}
	zipped, err = files.zip()
	return zipped, summary, err
}

// Sources tells where the files are that Export reads.
func Sources(saves *store.Store) (paths []string) {
	var names []string
	for _, kind := range recordings {
		held, _ := saves.List(kind.folder) // Export reports a failure
		names = append(names, slices.DeleteFunc(held, func(name string) bool { return !kind.has(name) })...)
	}
	for _, document := range saves.Documents() {
		names = append(names, document.Name())
	}
	for _, name := range names {
		paths = append(paths, saves.Where(name))
	}
	return paths
}

type contents struct {
	byName map[string][]byte
	bytes  int
}

func (c *contents) add(name string, data []byte) { c.byName[name], c.bytes = data, c.bytes+len(data) }

func (c *contents) addRecordings(kind recording, saves *store.Store, summary *Summary) error {
	names, err := saves.List(kind.folder)
	if err != nil {
		return err
	}
	for _, name := range names {
		if !kind.has(name) || c.checkLimits() != nil {
			continue
		}
		data, err := saves.Get(name)
		switch {
		case errors.Is(err, fs.ErrNotExist): // a running game has just pruned it
			continue
		case errors.Is(err, fs.ErrInvalid):
			summary.Warnings = append(summary.Warnings, name+" is left out, as not every system allows its name")
			continue
		case err != nil:
			return err
		}
		if err := kind.check(data); err != nil {
			summary.Warnings = append(summary.Warnings, fmt.Sprintf("%s is packed under %s/ and will not be imported: %v", name, damagedFolder, err))
			name = path.Join(damagedFolder, name)
		} else {
			summary.Replays++
		}
		c.add(name, data)
	}
	return nil
}

// checkLimits keeps an export from making what no import would take.
func (c *contents) checkLimits() error {
	const advice = "the saves are %w; move some replays out of the data folder"
	switch {
	case len(c.byName) > zipfs.MaxFiles:
		return fmt.Errorf(advice, zipfs.ErrTooManyFiles)
	case c.bytes > zipfs.MaxBytes:
		return fmt.Errorf(advice, zipfs.ErrTooLarge)
	}
	return nil
}

func (c *contents) zip() ([]byte, error) {
	if err := c.checkLimits(); err != nil {
		return nil, err
	}
	var zipped bytes.Buffer
	writer, now := zip.NewWriter(&zipped), time.Now()
	for _, name := range slices.Sorted(maps.Keys(c.byName)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: now}
		if slices.ContainsFunc(recordings, func(kind recording) bool { return kind.has(name) }) {
			header.Method = zip.Store // it is deflated already
		}
		file, err := writer.CreateHeader(header)
		if err == nil {
			_, err = file.Write(c.byName[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return zipped.Bytes(), err
}
