package catalog

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/coyote/coyote/level"
)

// The search is bounded, since a whole disk can be dropped by mistake.
const mostEntries, mostCandidates = 20_000, 32

// ErrAlone joins the error of a map that was dropped in a browser with nothing around it.
var ErrAlone error = adviceError("Drop the map's whole folder, so that its tilesets come too")

type adviceError string

func (a adviceError) Error() string { return string(a) }

// onDisk is a dropped file that knows its place among the computer's own.
type onDisk interface{ AbsPath() string }

// Dropped loads the map among files that were dropped on the window. Of several it takes level.tmx,
// or else the first by name in the outermost folder.
func Dropped(files fs.FS) (Source, *level.Level, error) {
	candidates := findMaps(files)
	if len(candidates) == 0 {
		return Source{}, nil, errors.New("there is no Tiled map (.tmx, .tmj or .json) in what was dropped")
	}
	var meant Source
	var first error
	for _, source := range candidates[:min(len(candidates), mostCandidates)] {
		var err error
		if source.OnDisk {
			if source, err = findOnDisk(source.Path); err != nil {
				return Source{}, nil, err
			}
		}
		lv, err := source.LoadWithArt()
		if err == nil {
			return source, lv, nil
		}
		if !source.OnDisk && !strings.Contains(source.Path, "/") {
			err = fmt.Errorf("%w. %w", err, ErrAlone)
		}
		// A .json file may be no map at all, but a broken .tmx is the one that was meant.
		if first == nil {
			meant, first = source, err
		}
		if rank(source.Path) < rankJSON {
			break
		}
	}
	return meant, nil, first
}

// diskPathOf gives where one of the dropped entries is among the computer's own files, if it is.
func diskPathOf(entry fs.DirEntry) (string, bool) {
	file, ok := entry.(onDisk)
	if !ok {
		return "", false
	}
	return file.AbsPath(), file.AbsPath() != ""
}

func findMaps(files fs.FS) []Source {
	var found []Source
	entries, diskPaths := 0, map[string]string{}
	_ = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if entries++; entries > mostEntries {
			return fs.SkipAll
		}
		if err != nil || entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		// The engine tells the place of what was dropped, and not of what is inside it.
		diskPath, isOnDisk := diskPathOf(entry)
		if folder, inside := diskPaths[path.Dir(name)]; !isOnDisk && inside {
			diskPath, isOnDisk = filepath.Join(folder, entry.Name()), true
		}
		switch {
		case entry.IsDir() && isOnDisk:
			diskPaths[name] = diskPath
		case entry.IsDir() || rank(name) == rankOther:
		case isOnDisk:
			found = append(found, onDiskAt(diskPath))
		default:
			found = append(found, Source{Path: name, open: func(name string) (fs.File, error) { return files.Open(path.Clean(name)) }})
		}
		return nil
	})
	depth := func(s Source) int { return strings.Count(filepath.ToSlash(s.Path), "/") }
	slices.SortStableFunc(found, func(a, b Source) int {
		return cmp.Or(cmp.Compare(rank(a.Path), rank(b.Path)), cmp.Compare(depth(a), depth(b)), strings.Compare(a.Path, b.Path))
	})
	return found
}

const (
	rankStarter = iota
	rankMap
	rankJSON
	rankOther
)

func rank(name string) int {
	switch base := strings.ToLower(path.Base(filepath.ToSlash(name))); {
	case strings.HasPrefix(base, "."): // such as the ._ files that macOS leaves
		return rankOther
	case base == "level.tmx":
		return rankStarter
	case path.Ext(base) == ".tmx" || path.Ext(base) == ".tmj":
		return rankMap
	case path.Ext(base) == ".json":
		return rankJSON
	default:
		return rankOther
	}
}
