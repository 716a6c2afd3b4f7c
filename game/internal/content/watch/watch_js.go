// Package watch loads something again whenever one of its files is saved.
package watch

// Start gives no Watcher, since a page cannot watch files.
func Start[T any]([]string, func() (T, []string)) (*Watcher[T], error) { return nil, nil }
