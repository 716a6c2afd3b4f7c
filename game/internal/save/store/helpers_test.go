package store

import (
	"encoding/json"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// tally is a document with every shape that a format may have.
type tally struct {
	Count  int             `json:"count,omitempty"`
	Name   string          `json:"name,omitempty"`
	Places map[string]item `json:"places,omitempty"`
	Items  []item          `json:"items,omitempty"`
}

type item struct {
	N int `json:"n"`
}

const (
	tallyName = "tally.json"
	tallyCopy = tallyName + ".bak"
)

func openTally(s *Store) *Document[tally, func(*tally)] {
	return OpenDocument(s, Format[tally, func(*tally)]{
		Name: tallyName, Version: 1, Apply: func(t *tally, change func(*tally)) { change(t) },
	})
}

func addOne(t *tally) { t.Count++ }

func closing(t *testing.T, s *Store) *Store {
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func holding(t *testing.T, files map[string]string) *Memory {
	t.Helper()
	memory := &Memory{}
	for name, text := range files {
		must(t, memory.write(name, []byte(text)))
	}
	return memory
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func same[V any](t *testing.T, got, want V) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("-want +got:\n%s", diff)
	}
}

func textOf(t *testing.T, b backend, name string) string {
	t.Helper()
	data, err := b.read(name)
	must(t, err)
	return string(data)
}

func holdsJSON(t *testing.T, b backend, name, want string) {
	t.Helper()
	decode := func(text string) (value any) {
		decoder := json.NewDecoder(strings.NewReader(text))
		decoder.UseNumber()
		must(t, decoder.Decode(&value))
		return value
	}
	same(t, decode(textOf(t, b, name)), decode(want))
}

func toldOnly(t *testing.T, s *Store, want ...string) {
	t.Helper()
	var told []string
	for text, ok := s.Notice(); ok; text, ok = s.Notice() {
		told = append(told, text)
	}
	same(t, told, want)
}

// faulty counts writes, and lets a test decide what becomes of each.
type faulty struct {
	backend
	writes  atomic.Int32
	onWrite func(number int32, write func() error) error
}

func (f *faulty) write(name string, data []byte) error {
	return f.onWrite(f.writes.Add(1), func() error { return f.backend.write(name, data) })
}
