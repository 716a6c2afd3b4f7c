package pack

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/coyote/coyote/game/internal/content/zipfs"
)

var errOutside = errors.New("it is outside the pack, and a pack reads nothing outside itself")

// Path gives one of Files as Open takes it.
func (p *Pack) Path(file string) string { return path.Join(p.Where, file) }

// Within is the reverse of Path.
func (p *Pack) Within(name string) (file string, inside bool) {
	switch name = path.Clean(name); {
	case name == p.Where:
		return ".", true
	case p.Where == ".":
		return name, fs.ValidPath(name)
	}
	file, inside = strings.CutPrefix(name, strings.TrimSuffix(p.Where, "/")+"/")
	return file, inside && fs.ValidPath(file)
}

// Open is the level.OpenFunc of the pack's maps.
func (p *Pack) Open(name string) (fs.File, error) {
	file, inside := p.Within(name)
	if !inside {
		return nil, &fs.PathError{Op: "open", Path: name, Err: errOutside}
	}
	return p.Files.Open(file)
}

// Named lists the manifest and the files that it names, but for maps.
func (p *Pack) Named() []string { return p.named }

// file finds a file as an author wrote its name.
func (p *Pack) file(written string) (string, error) {
	name := path.Clean(strings.ReplaceAll(strings.TrimSpace(written), `\`, "/"))
	if !fs.ValidPath(name) || strings.Index(name, ":/") == 1 {
		return "", fmt.Errorf("%.80q is outside the pack", written)
	}
	name, found := p.spelling(name)
	if info, err := fs.Stat(p.Files, name); !found || err != nil || !info.Mode().IsRegular() {
		return "", fmt.Errorf("the pack has no file %.80q", written)
	}
	return name, nil
}

// spelling gives a name the letter case that it has in Files: Windows and macOS never show an author the difference.
func (p *Pack) spelling(name string) (spelt string, found bool) {
	if _, err := fs.Stat(p.Files, name); err == nil || name == "." {
		return name, err == nil
	}
	folder, _ := p.spelling(path.Dir(name))
	entries, _ := fs.ReadDir(p.Files, folder) // a folder that cannot be listed offers no other spelling
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), path.Base(name)) {
			return path.Join(folder, entry.Name()), true
		}
	}
	return name, false
}

// List names every file but hidden ones and litter, and holds a folder to a zip's limits.
func (p *Pack) List() (names []string, err error) {
	var bytesInAll int64
	folders := 0
	err = fs.WalkDir(p.Files, ".", func(name string, entry fs.DirEntry, err error) error {
		hidden := err == nil && name != "." && (strings.HasPrefix(entry.Name(), ".") || zipfs.IsLitter(entry.Name()))
		switch {
		case err != nil:
			return err
		case len(names) > zipfs.MaxFiles || folders > zipfs.MaxFiles:
			return zipfs.ErrTooManyFiles
		case entry.IsDir() && hidden:
			return fs.SkipDir
		case entry.IsDir():
			folders++
		case !hidden:
			// A link that leads out of the pack, or nowhere, is none of its files.
			if info, err := fs.Stat(p.Files, name); err == nil && info.Mode().IsRegular() {
				names, bytesInAll = append(names, name), bytesInAll+info.Size()
			}
		}
		if bytesInAll > zipfs.MaxBytes {
			return zipfs.ErrTooLarge
		}
		return nil
	})
	if err == nil && len(names) > zipfs.MaxFiles {
		err = zipfs.ErrTooManyFiles
	}
	return names, err
}

// Zip packs some of the pack's files. One with no manifest gets one, which keeps its name whatever the zip is called.
// The same files always give the same bytes.
func (p *Pack) Zip(names []string) ([]byte, error) {
	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	add := func(name string, content io.Reader) error {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: zipfs.NoDate})
		if err == nil {
			_, err = io.Copy(file, content)
		}
		return err
	}
	var err error
	if p.named == nil {
		err = add(ManifestFile, bytes.NewReader(p.plainManifest()))
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		if p.named == nil && strings.EqualFold(name, ManifestFile) {
			continue // some other program's
		}
		file, failure := p.Files.Open(name)
		if failure != nil {
			return nil, failure
		}
		err = errors.Join(err, add(name, file), file.Close())
	}
	err = errors.Join(err, archive.Close())
	return zipped.Bytes(), err
}
