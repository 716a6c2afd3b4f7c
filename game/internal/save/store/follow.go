package store

import (
	"bytes"
	"slices"
)

// Follow starts noticing what other copies of the game save in the documents that are open, and whether
// storage works at all. Call it once, on the goroutine that will call CatchUp and Close.
func (s *Store) Follow() {
	var names []string
	for _, document := range s.opened() {
		names = append(names, document.Name())
	}
	unwatch := s.backend.watch(names, s.look)
	s.mu.Lock()
	s.unwatch = unwatch
	s.mu.Unlock()
	s.look()
	signal(s.hurry)
}

// CatchUp brings what other copies have saved into the documents' values. It belongs to the
// documents' goroutine, and never waits for storage.
func (s *Store) CatchUp() {
	for _, document := range s.opened() {
		document.catchUp()
	}
}

func (s *Store) look() {
	s.io.Lock()
	defer s.io.Unlock()
	for _, document := range s.opened() {
		document.look()
	}
}

// look passes over a file that it cannot use, such as one half written by an editor. Saving deals with that.
func (d *Document[T, C]) look() {
	data, err := d.store.backend.read(d.format.Name)
	if err != nil || bytes.Equal(data, d.seen) {
		return
	}
	file, err := parse[T](data, d.format.Version)
	if err != nil || bytes.Equal(file.text, d.seen) {
		return
	}
	d.store.mu.Lock()
	defer d.store.mu.Unlock()
	d.seen, d.incoming = file.text, &file.value
}

func (d *Document[T, C]) catchUp() {
	d.store.mu.Lock()
	if d.incoming == nil {
		d.store.mu.Unlock()
		return
	}
	edits := slices.Clone(d.unsaved)
	d.value, d.incoming = *d.incoming, nil
	d.store.mu.Unlock()
	for _, e := range edits {
		d.apply(&d.value, e)
	}
	d.arrived()
}
