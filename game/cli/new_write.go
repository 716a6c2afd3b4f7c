//go:build !js

package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// writeNew writes all of the files or none of them, and replaces nothing.
func writeNew(dir string, files map[string][]byte) error {
	names := slices.Sorted(maps.Keys(files))
	var missing, taken []string
	for _, name := range names {
		absent, obstacle := survey(filepath.Join(dir, name))
		missing = append(missing, absent...)
		if obstacle != "" && !slices.Contains(taken, obstacle) {
			taken = append(taken, obstacle)
		}
	}
	if len(taken) > 0 {
		return fmt.Errorf("%s in the way, so nothing was written; name a new or an empty folder", listTaken(taken))
	}
	var made []string
	for _, folder := range missing {
		if err := os.Mkdir(folder, 0o777); err == nil {
			made = append(made, folder)
		} else if !errors.Is(err, fs.ErrExist) {
			return takeBack(made, err)
		}
	}
	for _, name := range names {
		path := filepath.Join(dir, name)
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err != nil {
			return takeBack(made, err)
		}
		made = append(made, path)
		_, err = file.Write(files[name])
		if err = errors.Join(err, file.Close()); err != nil {
			return takeBack(made, err)
		}
	}
	return nil
}

// survey gives the folders that a new file still needs, outermost first, or else what is in its way.
func survey(file string) (missing []string, obstacle string) {
	for path := file; path != filepath.Dir(path); path = filepath.Dir(path) {
		if _, err := os.Lstat(path); err == nil {
			if info, err := os.Stat(path); path == file || err != nil || !info.IsDir() {
				return nil, path
			}
			break
		}
		if path != file {
			missing = slices.Insert(missing, 0, path)
		}
	}
	return missing, ""
}

func listTaken(paths []string) string {
	const few = 4
	switch {
	case len(paths) == 1:
		return paths[0] + " is"
	case len(paths) > few:
		return fmt.Sprintf("%s and %d more are", strings.Join(paths[:few], ", "), len(paths)-few)
	}
	return strings.Join(paths, ", ") + " are"
}

func takeBack(made []string, cause error) error {
	for _, path := range slices.Backward(made) {
		cause = errors.Join(cause, os.Remove(path))
	}
	return fmt.Errorf("cannot write the project: %w; name a folder that you can write to", cause)
}
