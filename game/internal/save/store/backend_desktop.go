//go:build !js

package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

const (
	lockName = ".lock"
	// One name serves every write, as they are made under the lock; so kills leave no growing litter.
	draftName    = ".saving"
	lockPatience = 3 * time.Second
	watchEvery   = 100 * time.Millisecond

	errBusy     cause = "another copy of the game is busy saving"
	errNoHome   cause = "there is no home folder; give --data-dir"
	errTooLarge cause = "a file is over the limit of 64 MB"
)

// folder is a directory's path.
type folder string

func platformBackend(dir string) backend {
	if dir != "" {
		return folder(dir)
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return &Memory{failure: errNoHome}
	}
	return folder(filepath.Join(config, "coyote"))
}

func (f folder) where(name string) string { return filepath.Join(string(f), filepath.FromSlash(name)) }

func missing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

func (f folder) read(name string) ([]byte, error) {
	info, err := os.Stat(f.where(name))
	switch {
	case missing(err):
		return nil, fmt.Errorf("%s: %w", f.where(name), fs.ErrNotExist)
	case err == nil && info.Size() > MaxFileBytes:
		return nil, fmt.Errorf("%s: %w", f.where(name), errTooLarge)
	}
	return os.ReadFile(f.where(name))
}

func (f folder) list(name string) ([]string, error) {
	entries, err := os.ReadDir(f.where(name))
	if missing(err) {
		return nil, nil
	}
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

func (f folder) lock() (func(), error) {
	if err := makeFolder(string(f)); err != nil {
		return nil, err
	}
	patience, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(f.where(lockName))
	_, err := lock.TryLockContext(patience, time.Millisecond)
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return nil, errBusy
	case errors.Is(err, errors.ErrUnsupported): // some network folders: saving unlocked beats not saving
		return func() {}, nil
	}
	return func() { _ = lock.Unlock() }, err
}

// check cannot tell without making the folder, which waits for the first change.
func (folder) check() error { return nil }

// watch polls, which also works on a network folder and on one that is not made yet.
func (f folder) watch(names []string, changed func()) func() {
	known, done := f.stamps(names), make(chan struct{})
	go func() {
		for ticks := time.Tick(watchEvery); ; {
			select {
			case <-done:
				return
			case <-ticks:
			}
			if now := f.stamps(names); !slices.EqualFunc(now, known, sameStamp) {
				known = now
				f.whileReadable(changed)
			}
		}
	}()
	return func() { close(done) }
}

// stamps holds nil for a file that is missing.
func (f folder) stamps(names []string) []fs.FileInfo {
	stamps := make([]fs.FileInfo, len(names))
	for i, name := range names {
		stamps[i], _ = os.Stat(f.where(name))
	}
	return stamps
}

func sameStamp(a, b fs.FileInfo) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.Size() == b.Size() && a.ModTime().Equal(b.ModTime())
}

// whileReadable holds the lock on Windows, where a file that is being read cannot be replaced.
func (f folder) whileReadable(read func()) {
	if runtime.GOOS == "windows" {
		if unlock, err := f.lock(); err == nil {
			defer unlock()
		}
	}
	read()
}

func (f folder) write(name string, data []byte) error {
	path := f.where(name)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // a file linked in from elsewhere stays linked
	}
	dir := filepath.Dir(path)
	if err := makeFolder(dir); err != nil {
		return err
	}
	draft := filepath.Join(dir, draftName)
	err := writeSynced(draft, data)
	if err == nil {
		err = atomic.ReplaceFile(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft) // gives a full disk its space back
		return err
	}
	if err := syncFolder(dir); err != nil {
		return fmt.Errorf("%w: %w", errUnsynced, err)
	}
	return nil
}

func (f folder) remove(name string) error {
	if err := os.Remove(f.where(name)); !missing(err) {
		return err
	}
	return nil
}

func writeSynced(path string, data []byte) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	if _, err = file.Write(data); err == nil {
		err = file.Sync()
	}
	return firstError(err, file.Close())
}

func makeFolder(dir string) error {
	if info, err := os.Stat(dir); err == nil && info.IsDir() {
		return nil
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	return syncFolder(filepath.Dir(dir))
}

// syncFolder makes a new name outlast a power cut. Windows does that in the rename itself.
func syncFolder(dir string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	handle, err := os.Open(dir)
	if err != nil {
		return err
	}
	if err = handle.Sync(); errors.Is(err, syscall.EINVAL) || errors.Is(err, errors.ErrUnsupported) {
		err = nil
	}
	return firstError(err, handle.Close())
}
