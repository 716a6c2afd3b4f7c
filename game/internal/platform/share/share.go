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
	"time"
)

// File saves data in the player's Downloads folder, or their home if there is none, and says where.
// It never overwrites.
func File(name string, data []byte) (where string, err error) {
	folder, err := downloads()
	if err != nil {
		return "", err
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

// Latest finds the file that was changed last among those where File saves that start and end as name does.
func Latest(name string) (where string, err error) {
	folder, err := downloads()
	if err != nil {
		return "", err
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return "", err
	}
	extension := filepath.Ext(name)
	var newest time.Time
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), strings.TrimSuffix(name, extension)) || filepath.Ext(entry.Name()) != extension {
			continue
		}
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() && info.ModTime().After(newest) {
			where, newest = filepath.Join(folder, entry.Name()), info.ModTime()
		}
	}
	if where == "" {
		return "", fmt.Errorf("there is no %s in %s", name, folder)
	}
	return where, nil
}

func downloads() (string, error) {
	home, err := os.UserHomeDir()
	if info, missing := os.Stat(filepath.Join(home, "Downloads")); missing == nil && info.IsDir() {
		return filepath.Join(home, "Downloads"), err
	}
	return home, err
}
