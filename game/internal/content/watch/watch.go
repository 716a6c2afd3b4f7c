//go:build !js

// Package watch loads something again whenever one of its files is saved.
package watch

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settle is how long the files must be quiet before they are read, since a save is several writes.
const settle = 80 * time.Millisecond

// Start watches files, and after each save that changes one calls load on another goroutine. Load gives its result
// and the files to watch from then on.
func Start[T any](files []string, load func() (T, []string)) (*Watcher[T], error) {
	notifier, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	w := &Watcher[T]{results: make(chan T, 1), troubles: make(chan error, 1), stop: func() { _ = notifier.Close() }}
	paths, err := follow(notifier, files)
	w.note(err)
	go w.run(notifier, paths, sumsOf(files), load)
	return w, nil
}

func (w *Watcher[T]) run(notifier *fsnotify.Watcher, paths []string, sums checksums, load func() (T, []string)) {
	var due <-chan time.Time
	for {
		select {
		case event, open := <-notifier.Events:
			if !open {
				return
			}
			if slices.ContainsFunc(paths, func(path string) bool { return strings.EqualFold(path, filepath.Clean(event.Name)) }) {
				due = time.After(settle)
			}
		case err := <-notifier.Errors:
			if errors.Is(err, fsnotify.ErrEventOverflow) { // one of the lost events may have been a save
				due = time.After(settle)
			} else {
				w.note(err)
			}
		case <-due:
			sums = w.loadIfChanged(sums, load)
			var err error
			paths, err = follow(notifier, slices.Collect(maps.Keys(sums))) // a folder may have been replaced by its equal
			w.note(err)
		}
	}
}

func (w *Watcher[T]) loadIfChanged(sums checksums, load func() (T, []string)) checksums {
	before := sumsOf(slices.Collect(maps.Keys(sums)))
	if maps.Equal(before, sums) {
		return sums
	}
	result, files := load()
	w.Latest() // a result that nobody took is out of date
	w.results <- result
	// A file that was saved again during the load keeps its earlier sum, and so is loaded again.
	sums = sumsOf(files)
	for file := range sums {
		if sum, known := before[file]; known {
			sums[file] = sum
		}
	}
	return sums
}

// checksums holds each file's, or 0 for one that cannot be read.
type checksums map[string]uint64

func sumsOf(files []string) checksums {
	const maxFileBytes = 64 << 20
	sums := checksums{}
	for _, name := range files {
		sums[name] = 0
		if file, err := os.Open(respelt(filepath.FromSlash(name))); err == nil {
			sum := crc32.NewIEEE()
			size, _ := io.Copy(sum, io.LimitReader(file, maxFileBytes)) // as far as it can be read
			sums[name] = uint64(size+1)<<32 | uint64(sum.Sum32())
			_ = file.Close()
		}
	}
	return sums
}

// respelt gives a missing file's twin in another letter case, which a map would take in its place.
func respelt(name string) string {
	if _, err := os.Stat(name); err == nil {
		return name
	}
	entries, _ := os.ReadDir(filepath.Dir(name)) // a folder that is missing too has none
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), filepath.Base(name)) {
			return filepath.Join(filepath.Dir(name), entry.Name())
		}
	}
	return name
}

// follow watches the folders of files, and gives the paths whose events matter. Watching folders
// catches editors that save by renaming; watching theirs too catches a folder that is replaced.
func follow(notifier *fsnotify.Watcher, files []string) (paths []string, failure error) {
	for _, file := range files {
		path, err := filepath.Abs(filepath.FromSlash(file))
		if err != nil {
			continue
		}
		if target, err := filepath.EvalSymlinks(path); err == nil && target != path {
			paths = append(paths, target)
			_ = notifier.Add(filepath.Dir(target))
		}
		for watched := 0; watched < 2 && path != filepath.Dir(path); path = filepath.Dir(path) {
			paths = append(paths, path)
			switch err := notifier.Add(filepath.Dir(path)); {
			case err == nil:
				watched++
			case errors.Is(err, syscall.ENOSPC):
				failure = errors.New("the system's limit of watched folders is reached; raise fs.inotify.max_user_watches")
			case watched == 0 && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fsnotify.ErrClosed):
				failure = cmp.Or(failure, fmt.Errorf("%s cannot be watched: %w", filepath.Dir(path), err))
			}
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths), failure
}

func (w *Watcher[T]) note(trouble error) {
	if trouble != nil && len(w.troubles) == 0 {
		w.troubles <- trouble
	}
}
