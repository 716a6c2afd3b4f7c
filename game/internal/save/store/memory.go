package store

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"sync"
)

// Memory is storage that lasts as long as the process. The zero Memory is empty and ready.
type Memory struct {
	saving sync.Mutex

	mu       sync.Mutex
	files    map[string][]byte
	failure  error
	watchers map[*func()]bool
}

// Open starts a Store on the memory. Opening it again is like starting another copy of the game.
func (m *Memory) Open() *Store { return start(m) }

// FailWith makes every write fail with err, or work again if err is nil.
func (m *Memory) FailWith(err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.failure = err
}

func (m *Memory) where(name string) string { return path.Join("memory", name) }

func (m *Memory) lock() (func(), error) {
	m.saving.Lock()
	return m.unlock, nil
}

func (m *Memory) unlock() {
	m.saving.Unlock()
	m.mu.Lock()
	watchers := maps.Clone(m.watchers)
	m.mu.Unlock()
	for changed := range watchers {
		(*changed)()
	}
}

func (m *Memory) watch(_ []string, changed func()) func() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.watchers == nil {
		m.watchers = map[*func()]bool{}
	}
	m.watchers[&changed] = true
	return func() {
		m.mu.Lock()
		defer m.mu.Unlock()
		delete(m.watchers, &changed)
	}
}

func (m *Memory) check() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.failure
}

func (m *Memory) read(name string) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	data, ok := m.files[name]
	if !ok {
		return nil, fmt.Errorf("%s: %w", name, fs.ErrNotExist)
	}
	return bytes.Clone(data), nil
}

func (m *Memory) list(folder string) ([]string, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	var names []string
	for name := range m.files {
		if path.Dir(name) == folder {
			names = append(names, path.Base(name))
		}
	}
	return names, nil
}

func (m *Memory) write(name string, data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.files == nil {
		m.files = map[string][]byte{}
	}
	if m.failure == nil {
		m.files[name] = bytes.Clone(data)
	}
	return m.failure
}

func (m *Memory) remove(name string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.failure == nil {
		delete(m.files, name)
	}
	return m.failure
}
