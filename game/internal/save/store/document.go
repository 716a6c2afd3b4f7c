package store

import (
	"bytes"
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
	// Apply runs more than once for a change: at once on the Document's value, and later, on another
	// goroutine, on whatever the file holds by then. That is how two copies of the game merge. It must
	// accept the zero T, and must neither alter the change nor alter anything of it that it has put in T.
	Apply func(*T, C)
	// Merge takes in an imported file, whose parts it may keep. Merging it again must change nothing.
	Merge func(into, from *T, renamed RenamedBlobs)
	// Erases, if set, picks the changes after which nothing but the T may remain: no key that it does
	// not know, and no damaged file.
	Erases func(C) bool
}

// Document is one JSON file. Its methods belong to one goroutine, and never wait for storage.
type Document[T, C any] struct {
	store    *Store
	format   Format[T, C]
	value    T
	sound    bool
	arrivals uint64
	// onArrival, if set, is called whenever arrivals grows.
	onArrival func()

	seen []byte // under store.io: the stored text that value or incoming has taken in

	// Under store.mu.
	unsaved  []edit[C]
	rewrite  bool // the file or its copy needs writing, even with no change
	incoming *T   // what storage holds, if another copy has changed that
}

// edit is a change, or else an import.
type edit[C any] struct {
	change   C
	imported *importedFile
}

// unsavedRoom lets changes queue without allocating while storage keeps up.
const unsavedRoom = 64

// OpenDocument reads a document, or its last good copy, or else starts from the zero T.
func OpenDocument[T, C any](s *Store, format Format[T, C]) *Document[T, C] {
	d := &Document[T, C]{store: s, format: format, unsaved: make([]edit[C], 0, unsavedRoom)}
	found, err := d.load()
	if err != nil && !errors.Is(err, errNewer) {
		s.notices.post(format.Name, fmt.Sprintf("Cannot read %s: %s.", format.Name, reason(err)))
	}
	d.value, d.seen, d.rewrite = found.value, found.text, err != nil || len(found.damaged) > 0
	d.sound = !d.rewrite
	s.mu.Lock()
	defer s.mu.Unlock()
	s.documents = append(s.documents, d)
	if d.rewrite {
		signal(s.hurry)
	}
	return d
}

// Value gives what was stored at the latest CatchUp, with every change made here since. It is for
// reading only.
func (d *Document[T, C]) Value() *T { return &d.value }

// Sound is false if the file was damaged, unreadable or too new when it was opened.
func (d *Document[T, C]) Sound() bool { return d.sound }

// Arrivals grows whenever the value takes in another copy's saves, or an import.
func (d *Document[T, C]) Arrivals() uint64 { return d.arrivals }

func (d *Document[T, C]) arrived() {
	if d.arrivals++; d.onArrival != nil {
		d.onArrival()
	}
}

// Change applies a change now and saves it soon.
func (d *Document[T, C]) Change(change C) { d.queue(edit[C]{change: change}) }

func (d *Document[T, C]) queue(e edit[C]) {
	d.apply(&d.value, e)
	d.store.mu.Lock()
	defer d.store.mu.Unlock()
	d.unsaved = append(d.unsaved, e)
	if d.format.Urgent {
		signal(d.store.hurry)
	} else {
		signal(d.store.wake)
	}
}

func (d *Document[T, C]) apply(value *T, e edit[C]) {
	if e.imported == nil {
		d.format.Apply(value, e.change)
		return
	}
	from := d.reread(e.imported)
	d.format.Merge(value, &from.value, e.imported.renamed)
}

func (d *Document[T, C]) erases(e edit[C]) bool {
	return e.imported == nil && d.format.Erases != nil && d.format.Erases(e.change)
}

func (d *Document[T, C]) waiting() bool { return d.rewrite || len(d.unsaved) > 0 }

func (d *Document[T, C]) unsavedEdits() (edits []edit[C], waiting bool) {
	d.store.mu.Lock()
	defer d.store.mu.Unlock()
	return slices.Clone(d.unsaved), d.waiting()
}

func (d *Document[T, C]) save() error {
	edits, waiting := d.unsavedEdits()
	if !waiting {
		return nil
	}
	found, err := d.load()
	if errors.Is(err, errNewer) {
		d.drop(len(edits)) // they can never be saved, so they need not pile up
	}
	if err != nil {
		return err
	}
	next, err := d.edited(found, edits)
	if err == nil {
		err = d.tidyDamaged(next.damaged, slices.ContainsFunc(edits, d.erases))
	}
	if err != nil {
		return err
	}
	if err = d.store.backend.write(d.format.Name, next.text); err != nil && !errors.Is(err, errUnsynced) {
		return err
	}
	// The file has the changes now. Whatever else fails, applying them again would double a counter.
	if err == nil {
		err = d.store.backend.write(d.format.Name+copySuffix, next.text)
	}
	d.store.mu.Lock()
	defer d.store.mu.Unlock()
	if d.incoming != nil || !bytes.Equal(found.text, d.seen) {
		d.incoming = &next.value
	}
	d.seen, d.unsaved, d.rewrite = next.text, slices.Delete(d.unsaved, 0, len(edits)), err != nil
	return err
}

func (d *Document[T, C]) drop(edits int) {
	d.store.mu.Lock()
	defer d.store.mu.Unlock()
	d.unsaved, d.rewrite = slices.Delete(d.unsaved, 0, edits), true
}

// edited gives the file with the edits made, and among the damaged whatever writing it would destroy.
func (d *Document[T, C]) edited(file loaded[T], edits []edit[C]) (loaded[T], error) {
	var imports []*importedFile
	for _, e := range edits {
		if d.erases(e) {
			file.text, imports = nil, nil
		} else if e.imported != nil {
			imports = append(imports, e.imported)
		}
	}
	text, replacedUnread, err := rewrite(&file.parsed, d.format.Version, func(value *T) {
		for _, e := range edits {
			d.apply(value, e)
		}
	})
	if err != nil {
		return file, fmt.Errorf("%s: %w", d.format.Name, err)
	}
	if replacedUnread && file.badLine > 0 {
		file.damaged = append(file.damaged, file.text)
	}
	for _, imported := range imports {
		text = withUnknownKeys(text, d.reread(imported), d.format.Version)
	}
	file.text = text
	return file, nil
}
