package catalog

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/coyote/coyote/game/internal/content/pack"
)

// maxFoldersUp is how far above a map its pack's manifest is looked for.
const maxFoldersUp = 4

// Find takes a MAP argument: a file, PACK/FILE, or else the id of a built-in level.
func Find(name string) (Source, error) {
	info, err := os.Stat(name)
	if err != nil || info.IsDir() {
		if source, ok := BuiltIn(name); ok {
			return source, nil
		}
	}
	if archive, file, found := splitAtZip(name); err != nil && found {
		return findInZip(archive, file)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, errors.ErrUnsupported): // a browser has no files
		return onDiskAt(name), fmt.Errorf("%s: no such file, and no built-in level has that id; `coyote levels` lists them", name)
	case IsPack(name):
		p, err := pack.OpenPath(name)
		if err == nil {
			err = fmt.Errorf("%s: this is a pack; name one of its maps, such as %s", name, p.Path(p.Levels()[0].File))
		}
		return onDiskAt(name), err
	}
	return findOnDisk(name)
}

// IsPack reports whether an argument names a folder or a zip, and no built-in level.
func IsPack(name string) bool {
	info, err := os.Stat(name)
	_, builtIn := BuiltIn(name)
	return err == nil && (info.IsDir() && !builtIn || isZip(name))
}

func isZip(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") }

func splitAtZip(name string) (archive, file string, found bool) {
	for archive = filepath.Dir(name); archive != filepath.Dir(archive); archive = filepath.Dir(archive) {
		if info, err := os.Stat(archive); err == nil {
			file, err = filepath.Rel(archive, name)
			return archive, filepath.ToSlash(file), err == nil && !info.IsDir() && isZip(archive)
		}
	}
	return "", "", false
}

func findInZip(archive, file string) (Source, error) {
	p, err := pack.OpenPath(archive)
	if err != nil {
		return Source{}, err
	}
	// The folder that wraps a zip's files may be named or not.
	for name, more := file, true; more; _, name, more = strings.Cut(name, "/") {
		source := InPack(p, p.Find(name))
		if _, err := fs.Stat(p.Files, source.File); err == nil {
			return source, nil
		}
	}
	return Source{}, fmt.Errorf("%s: the pack has no file %.80q; `coyote levels %[1]s` lists its levels", archive, file)
}

// findOnDisk gives a map as part of the pack whose manifest is beside it, or above it and lists it.
func findOnDisk(name string) (Source, error) {
	dir, file := filepath.Dir(name), filepath.Base(name)
	for up := range maxFoldersUp {
		p, err := pack.Around(dir)
		if err == nil && (up == 0 || p.Find(file).Chapter > 0) {
			return InPack(p, p.Find(file)), nil
		}
		if err != nil && !errors.Is(err, pack.ErrNoManifest) && up <= 1 {
			return onDiskAt(name), err
		}
		absolute, _ := filepath.Abs(dir) // with no working folder, nothing opens
		dir, file = filepath.Join(dir, ".."), path.Join(filepath.Base(absolute), file)
	}
	return onDiskAt(name), nil
}

// at gives another map of a pack, to be read as this one is.
func (s Source) at(p *pack.Pack, file string) Source {
	other := InPack(p, p.Find(file))
	s.Level, s.Pack, s.Path, s.open = other.Level, p, other.Path, other.open
	return s
}

// ManifestFiles lists what a map on disk depends on through its pack's manifest.
func (s Source) ManifestFiles() (files []string) {
	if s.OnDisk && s.Pack != nil {
		for _, file := range s.Pack.Named() {
			files = append(files, s.Pack.Path(file))
		}
	}
	return files
}

// Fresh gives the source under its pack's manifest as that now is on disk.
func (s Source) Fresh() (Source, error) {
	if s.ManifestFiles() == nil {
		return s, nil
	}
	p, err := pack.Around(filepath.FromSlash(s.Pack.Where))
	if err != nil {
		return s, err
	}
	return s.at(p, s.File), nil
}
