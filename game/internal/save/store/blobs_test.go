package store

import (
	"errors"
	"io/fs"
	"syscall"
	"testing"
)

// keepsThings is what every backend must do.
func keepsThings(t *testing.T, open func() *Store) {
	t.Helper()
	binary := []byte{0, 0xff, 0xc3, '\n'}
	first, second := open(), open()
	mine, theirs := openTally(first), openTally(second)
	for range 20 {
		mine.Change(addOne)
		theirs.Change(addOne)
	}
	mine.Change(func(t *tally) { t.Name = "Cañón" })
	for _, name := range []string{"replays/b", "replays/a é.replay", "replays/gone", "other/c"} {
		must(t, first.Put(name, binary))
	}
	must(t, first.Close())
	must(t, second.Delete("replays/gone"))
	must(t, second.Delete("replays/never there"))
	must(t, second.Close())

	later := closing(t, open())
	same(t, *openTally(later).Value(), tally{Count: 40, Name: "Cañón"})
	names, err := later.List("replays")
	must(t, err)
	same(t, names, []string{"replays/a é.replay", "replays/b"})
	data, err := later.Get(names[0])
	must(t, err)
	same(t, data, binary)
	_, err = later.Get("replays/gone")
	same(t, errors.Is(err, fs.ErrNotExist), true)
	toldOnly(t, later)
}

func TestMemoryKeepsThings(t *testing.T) { keepsThings(t, new(Memory).Open) }

func TestBlobsWorkWhileTheyCannotBeSaved(t *testing.T) {
	memory := holding(t, map[string]string{"replays/old": "1", "replays/kept": "2"})
	memory.FailWith(syscall.EROFS)
	s := closing(t, memory.Open())
	must(t, s.Put("replays/new", []byte("draft")))
	must(t, s.Put("replays/new", []byte("3")))
	must(t, s.Delete("replays/old"))
	same(t, errors.Is(s.Flush(), syscall.EROFS), true)
	names, err := s.List("replays")
	must(t, err)
	same(t, names, []string{"replays/kept", "replays/new"})
	data, err := s.Get("replays/new")
	must(t, err)
	same(t, string(data), "3")
	_, err = s.Get("replays/old")
	same(t, errors.Is(err, fs.ErrNotExist), true)

	memory.FailWith(nil)
	must(t, s.Flush())
	same(t, memory.files, map[string][]byte{"replays/kept": []byte("2"), "replays/new": []byte("3")})
}

func TestBlobNamesStayInTheirFolder(t *testing.T) {
	s := closing(t, new(Memory).Open())
	for _, name := range []string{"", "settings.json", "../x", "replays/../x", "/x", `replays/a\b`, "replays/.saving", "replays/a:b"} {
		_, err := s.Get(name)
		for _, err := range []error{err, s.Put(name, nil), s.Delete(name)} {
			if !errors.Is(err, fs.ErrInvalid) {
				t.Errorf("%q gave %v", name, err)
			}
		}
	}
}
