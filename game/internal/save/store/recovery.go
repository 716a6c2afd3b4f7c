package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
)

const (
	copySuffix  = ".bak"
	asideSuffix = ".damaged-"
)

// loaded is the best that storage has of a document.
type loaded[T any] struct {
	parsed[T]
	damaged [][]byte // to be put aside before anything is written
}

// load changes nothing. An error means that the file must not be replaced; the value is still usable.
func (d *Document[T, C]) load() (loaded[T], error) {
	name, notices := d.format.Name, &d.store.notices
	var found loaded[T]
	err := d.loadFrom(name, &found)
	if errors.Is(err, fs.ErrNotExist) {
		return found, nil // deleting the file is how a player starts afresh, so the copy stays out of it
	}
	broken, isDamaged := errors.AsType[damagedError](err)
	if err != nil && !errors.Is(err, errNewer) {
		copyErr := d.loadFrom(name+copySuffix, &found)
		if errors.Is(copyErr, errNewer) {
			err = copyErr
		} else if isDamaged {
			notices.post(name, broken.notice(name, copyErr == nil))
			err = unlessReplaceable(copyErr)
		}
	}
	switch {
	case errors.Is(err, errNewer):
		notices.post(name, name+" is from a newer Coyote. It is left as it is; changes are not saved.")
		return found, fmt.Errorf("%s is %w", name, err)
	case found.badLine > 0:
		notices.post(name, fmt.Sprintf("%s, line %d: a value of the wrong kind is ignored.", name, found.badLine))
	}
	return found, err
}

// unlessReplaceable keeps the error of a copy that may be good but cannot be read just now.
func unlessReplaceable(err error) error {
	if _, damaged := errors.AsType[damagedError](err); damaged || errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

func (d *Document[T, C]) loadFrom(name string, into *loaded[T]) error {
	data, err := d.store.backend.read(name)
	if err != nil {
		return err
	}
	content, err := parse[T](data, d.format.Version)
	if err == nil {
		into.parsed = content
	} else if !errors.Is(err, errNewer) {
		into.damaged = append(into.damaged, data)
	}
	return err
}

func (d damagedError) notice(name string, hasCopy bool) string {
	if d.line > 0 {
		name += fmt.Sprintf(" (line %d)", d.line)
	}
	if hasCopy {
		return name + " is damaged and is kept. Using the last good copy."
	}
	return name + " is damaged and is kept. Using the defaults."
}

// tidyDamaged puts damaged texts aside, or after an erasure removes all that ever were.
func (d *Document[T, C]) tidyDamaged(damaged [][]byte, erased bool) (err error) {
	if !erased {
		for _, data := range damaged {
			err = firstError(err, d.store.keepAside(d.format.Name, data))
		}
		return err
	}
	names, err := d.keptAside()
	for _, name := range names {
		err = firstError(err, d.store.backend.remove(name))
	}
	return err
}

func (d *Document[T, C]) keptAside() ([]string, error) {
	names, err := d.store.backend.list(".")
	return slices.DeleteFunc(names, func(name string) bool { return !strings.HasPrefix(name, d.format.Name+asideSuffix) }), err
}

// keepAside stores data under the first free number, unless an earlier one holds the same.
func (s *Store) keepAside(name string, data []byte) error {
	for number := 1; ; number++ {
		aside := fmt.Sprint(name, asideSuffix, number)
		kept, err := s.backend.read(aside)
		if errors.Is(err, fs.ErrNotExist) {
			return s.backend.write(aside, data)
		}
		if err != nil || bytes.Equal(kept, data) {
			return err
		}
	}
}
