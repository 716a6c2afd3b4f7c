package store

import (
	"errors"
	"fmt"
	"slices"
)

// Format describes a document whose content is a T, changed by values of type C.
//
// T is what encoding/json makes of the file's top-level object; "version" is looked after here.
// Whatever the file holds beyond T survives a rewrite.
type Format[T, C any] struct {
	Name    string // such as "progress.json"
	Version int    // the one that is written, and the newest that is read
	Urgent  bool   // each change is written at once, and not gathered for a moment with those that follow
	// Apply runs twice for a change: at once on the Document's value, and later, on another goroutine,
	// on whatever the file holds by then. That is how two copies of the game merge. It must accept
	// the zero T, and must neither alter the change nor alter anything of it that it has put in T.
	Apply func(*T, C)
}

// Document is one JSON file. Its methods belong to one goroutine, and never wait for storage.
type Document[T, C any] struct {
	store  *Store
	format Format[T, C]
	value  T

	// Under store.mu.
	unsaved []C
	rewrite bool // the file or its copy needs writing, even with no change
}

// unsavedRoom lets changes queue without allocating while storage keeps up.
const unsavedRoom = 64

// OpenDocument reads a document, or its last good copy, or else starts from the zero T.
func OpenDocument[T, C any](s *Store, format Format[T, C]) *Document[T, C] {
	d := &Document[T, C]{store: s, format: format, unsaved: make([]C, 0, unsavedRoom)}
	found, err := d.load()
	if err != nil && !errors.Is(err, errNewer) {
		s.notices.post(format.Name, fmt.Sprintf("Cannot read %s: %s.", format.Name, reason(err)))
	}
	d.value, d.rewrite = found.value, err == nil && len(found.damaged) > 0
	s.mu.Lock()
	defer s.mu.Unlock()
	s.documents = append(s.documents, d)
	if d.rewrite {
		signal(s.hurry)
	}
	return d
}

// Value gives what was read at opening, with every change made here since. It is for reading only.
func (d *Document[T, C]) Value() *T { return &d.value }

// Change applies a change now and saves it soon.
func (d *Document[T, C]) Change(change C) {
	d.format.Apply(&d.value, change)
	d.store.mu.Lock()
	defer d.store.mu.Unlock()
	d.unsaved = append(d.unsaved, change)
	if d.format.Urgent {
		signal(d.store.hurry)
	} else {
		signal(d.store.wake)
	}
}

func (d *Document[T, C]) waiting() bool { return d.rewrite || len(d.unsaved) > 0 }

func (d *Document[T, C]) save() error {
	d.store.mu.Lock()
	waiting, changes := d.waiting(), slices.Clone(d.unsaved)
	d.store.mu.Unlock()
	if !waiting {
		return nil
	}
	text, err := d.merge(changes)
	if errors.Is(err, errNewer) {
		d.settle(len(changes), true) // they can never be saved, so they need not pile up
	}
	if err != nil {
		return err
	}
	if err = d.store.backend.write(d.format.Name, text); err != nil && !errors.Is(err, errUnsynced) {
		return err
	}
	// The file has the changes now. Whatever else fails, applying them again would double a counter.
	if err == nil {
		err = d.store.backend.write(d.format.Name+copySuffix, text)
	}
	d.settle(len(changes), err != nil)
	return err
}

// merge gives the stored text with the changes made, having put aside whatever that would destroy.
func (d *Document[T, C]) merge(changes []C) ([]byte, error) {
	found, err := d.load()
	if err != nil {
		return nil, err
	}
	text, replacedUnread, err := rewrite(found.parsed, d.format.Version, func(value *T) {
		for _, change := range changes {
			d.format.Apply(value, change)
		}
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", d.format.Name, err)
	}
	if replacedUnread && found.badLine > 0 {
		found.damaged = append(found.damaged, found.text)
	}
	for _, damaged := range found.damaged {
		if err := d.store.keepAside(d.format.Name, damaged); err != nil {
			return nil, err
		}
	}
	return text, nil
}

func (d *Document[T, C]) settle(changes int, rewrite bool) {
	d.store.mu.Lock()
	defer d.store.mu.Unlock()
	d.unsaved, d.rewrite = slices.Delete(d.unsaved, 0, changes), rewrite
}
