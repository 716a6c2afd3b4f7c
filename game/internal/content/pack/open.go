package pack

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/coyote/coyote/game/internal/content/zipfs"
)

// ErrNoMaps is the error of a folder or a zip that is no pack.
var ErrNoMaps = errors.New("there is no pack.json and no Tiled map (.tmx or .tmj) in it")

// folder is a folder on disk that no name and no link leads out of.
type folder string

func (f folder) Open(name string) (fs.File, error) {
	if !fs.ValidPath(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	return os.OpenInRoot(string(f), filepath.FromSlash(name))
}

// Stat opens nothing, since opening a named pipe would wait for ever.
func (f folder) Stat(name string) (fs.FileInfo, error) {
	root, err := os.OpenRoot(string(f))
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }() // it was only read
	return root.Stat(filepath.FromSlash(name))
}

// OpenPath opens a folder or a zip on disk. A zip's file stays open while the pack is in use.
func OpenPath(name string) (*Pack, error) {
	where := path.Clean(filepath.ToSlash(name))
	file, err := os.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: no such folder or zip", name)
	} else if err != nil {
		return nil, err
	}
	if info, err := file.Stat(); err != nil || !info.IsDir() {
		return OpenZip(file, where)
	}
	_ = file.Close() // nothing was read
	absolute, err := filepath.Abs(name)
	if err != nil {
		return nil, err
	}
	return open(&Pack{Files: folder(name), Where: where, OnDisk: true}, filepath.Base(absolute))
}

// OpenZip opens a zip's file, which must stay open. Messages call it by a name.
func OpenZip(file fs.File, where string) (*Pack, error) {
	files, err := zipfs.OpenFile(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", where, err)
	}
	return OpenUnzipped(files, where)
}

// OpenBytes is OpenZip for a zip in memory.
func OpenBytes(zipped []byte, where string) (*Pack, error) {
	files, err := zipfs.Open(bytes.NewReader(zipped), int64(len(zipped)))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", where, err)
	}
	return OpenUnzipped(files, where)
}

// OpenUnzipped is OpenZip for a zip that zipfs has opened.
func OpenUnzipped(files fs.FS, where string) (*Pack, error) {
	return open(&Pack{Files: files, Where: where}, strings.TrimSuffix(path.Base(where), path.Ext(where)))
}

// OpenFiles opens a folder that is on no disk that the game can see.
func OpenFiles(files fs.FS, name string) (*Pack, error) {
	return open(&Pack{Files: files, Where: path.Clean(name)}, name)
}

// Around gives the pack whose manifest is in a folder on disk, and reads nothing else of the folder.
func Around(dir string) (*Pack, error) {
	p := &Pack{Files: folder(dir), Where: path.Clean(filepath.ToSlash(dir)), OnDisk: true}
	if _, found := p.spelling(ManifestFile); !found {
		return nil, ErrNoManifest
	}
	if err := p.readManifest(true); err != nil {
		return nil, err
	}
	return p, nil
}

func open(p *Pack, name string) (*Pack, error) {
	files, err := p.List()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", p.Where, err)
	}
	manifests := slices.DeleteFunc(slices.Clone(files), func(file string) bool {
		return !strings.EqualFold(path.Base(file), ManifestFile) || strings.Count(file, "/") > 1
	})
	// People zip a pack's folder together with a note, or name the folder that holds it.
	if len(manifests) == 1 && path.Dir(manifests[0]) != "." {
		inner := &Pack{Where: p.Where, OnDisk: p.OnDisk}
		if inner.Files, err = fs.Sub(p.Files, path.Dir(manifests[0])); p.OnDisk {
			inner.Where = p.Path(path.Dir(manifests[0]))
		}
		if err = cmp.Or(err, inner.readManifest(true)); !errors.Is(err, ErrNoManifest) {
			return orNothing(inner, err)
		}
	}
	err = ErrNoMaps
	if _, found := p.spelling(ManifestFile); found {
		if err = p.readManifest(true); !errors.Is(err, ErrNoManifest) {
			return orNothing(p, err)
		}
	} else {
		err = fmt.Errorf("%s: %w", p.Where, err)
	}
	if maps := p.MapsAmong(files); len(maps) > 0 {
		err = p.listPlainly(name, maps)
	}
	return orNothing(p, err)
}

func orNothing(p *Pack, err error) (*Pack, error) {
	if err != nil {
		return nil, err
	}
	return p, nil
}
