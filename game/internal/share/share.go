//go:build !js

// Package share hands the player a file to keep or pass on.
package share

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// File saves data in the player's Downloads folder, or their home if there is none, and says where.
// It never overwrites.
func File(name string, data []byte) (where string, err error) {
	folder, err := os.UserHomeDir()
	if err != nil {
		return "", err
	}
	if downloads, err := os.Stat(filepath.Join(folder, "Downloads")); err == nil && downloads.IsDir() {
		folder = filepath.Join(folder, "Downloads")
	}
	extension := filepath.Ext(name)
	path := filepath.Join(folder, name)
	for number := 2; ; number++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(err, fs.ErrExist) {
			path = filepath.Join(folder, fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, extension), number, extension))
			continue
		}
		if err != nil {
			return "", err
		}
		_, err = file.Write(data)
		if err = errors.Join(err, file.Close()); err != nil {
			return "", errors.Join(err, os.Remove(path))
		}
		return path, nil
	}
}
