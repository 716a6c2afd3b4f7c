//go:build !js

// Package watch loads something again whenever one of its files is saved.
package watch

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settle is how long the files must be quiet before they are read, since a save is several writes.
const settle = 80 * time.Millisecond

// Start watches files, and after each save calls load on another goroutine. Load gives its result
// and the files to watch from then on.
func Start[T any](files []string, load func() (T, []string)) (*Watcher[T], error) {
	notifier, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	w := &Watcher[T]{results: make(chan T, 1), stop: func() { _ = notifier.Close() }}
	go w.run(notifier, follow(notifier, files), load)
	return w, nil
}

func (w *Watcher[T]) run(notifier *fsnotify.Watcher, paths []string, load func() (T, []string)) {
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
			}
		case <-due:
			result, files := load()
			paths = follow(notifier, files)
			w.Latest() // a result that nobody took is out of date
			w.results <- result
		}
	}
}

// follow watches the folders of files, and gives the paths whose events matter. Watching folders
// catches editors that save by renaming; watching theirs too catches a folder that is replaced.
func follow(notifier *fsnotify.Watcher, files []string) (paths []string) {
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
			if notifier.Add(filepath.Dir(path)) == nil {
				watched++
			}
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}
