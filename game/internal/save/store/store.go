// Package store keeps versioned JSON documents and named blobs: in a folder on the desktop, in
// local storage in the browser. Changes are written behind the game loop's back and merged with
// whatever another copy of the game has saved meanwhile.
package store

import (
	"errors"
	"slices"
	"sync"
	"time"
)

const (
	restBetweenSaves = 100 * time.Millisecond // gathers a dragged slider's changes into one write
	retryAfter       = 5 * time.Second
	flushPatience    = 10 * time.Second
)

// Status says whether every change has reached storage.
type Status uint8

// The statuses.
const (
	Saved   Status = iota
	Saving         // a change is on its way
	Unsaved        // a change is held in memory alone, and a notice has said why
)

// Store is one place where things are kept. Its methods are safe on any goroutine.
type Store struct {
	backend  backend
	readOnly bool
	notices  notices

	wake, hurry chan struct{}
	flushes     chan chan error
	closed      chan struct{}
	closeOnce   sync.Once

	mu         sync.Mutex // never held during I/O
	documents  []saver
	blobs      []blobChange
	blobSerial uint64
	failed     bool
}

// saver is a Document of any type.
type saver interface {
	waiting() bool // needs Store.mu
	save() error   // needs the backend's lock
}

// Open starts saving in dir, or in the user's configuration folder if dir is empty. The browser
// ignores dir. Opening cannot fail: trouble becomes a notice, and changes stay in memory.
func Open(dir string) *Store { return start(platformBackend(dir)) }

// OpenToRead is Open for a command that only looks: nothing is ever created or changed.
func OpenToRead(dir string) *Store { return &Store{backend: platformBackend(dir), readOnly: true} }

func start(backend backend) *Store {
	s := &Store{
		backend: backend,
		wake:    make(chan struct{}, 1),
		hurry:   make(chan struct{}, 1),
		flushes: make(chan chan error),
		closed:  make(chan struct{}),
	}
	go s.keepSaving()
	return s
}

// Where tells a player where a document or blob is kept.
func (s *Store) Where(name string) string { return s.backend.where(name) }

// Notice gives the next message for the player, if there is one. Each is given once.
func (s *Store) Notice() (string, bool) { return s.notices.next() }

// Status is how things stand at this instant. It never waits for storage.
func (s *Store) Status() Status {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.failed:
		return Unsaved
	case s.waiting():
		return Saving
	}
	return Saved
}

// Flush waits until every change so far is stored, or says why one is not. It is not for Update.
func (s *Store) Flush() error {
	if s.readOnly {
		return nil
	}
	result, timeout := make(chan error, 1), time.After(flushPatience)
	for request := s.flushes; ; request = nil {
		select {
		case request <- result:
		case err := <-result:
			return err
		case <-s.closed:
			if s.Status() != Saved {
				return errors.New("closed with changes that are not saved")
			}
			return nil
		case <-timeout:
			return errors.New(s.Where("") + " does not answer")
		}
	}
}

// Close flushes and stops saving. Call it on exit and on a panic; a second call does nothing.
func (s *Store) Close() (err error) {
	if !s.readOnly {
		s.closeOnce.Do(func() {
			err = s.Flush()
			close(s.closed)
		})
	}
	return err
}

func (s *Store) waiting() bool {
	return len(s.blobs) > 0 || slices.ContainsFunc(s.documents, saver.waiting)
}

func signal(to chan<- struct{}) {
	select {
	case to <- struct{}{}:
	default:
	}
}

// keepSaving writes a first change at once. While it rests after that, only urgent ones get through.
func (s *Store) keepSaving() {
	wake := s.wake
	var retry, rested <-chan time.Time
	for {
		var result chan error
		select {
		case <-s.closed:
			return
		case <-rested:
			wake = s.wake
			continue
		case result = <-s.flushes:
		case <-wake:
		case <-s.hurry:
		case <-retry:
		}
		err := s.saveAll()
		wake, rested, retry = nil, time.After(restBetweenSaves), nil
		if err != nil {
			retry = time.After(retryAfter)
		}
		if result != nil {
			result <- err
		}
	}
}

func (s *Store) saveAll() error {
	s.mu.Lock()
	waiting, documents := s.waiting(), s.documents
	s.mu.Unlock()
	if !waiting {
		return nil
	}
	unlock, err := s.backend.lock()
	if err == nil {
		err = s.saveBlobs() // first, so that a record never names a replay that is still to come
		for _, document := range documents {
			err = firstError(err, document.save())
		}
		unlock()
	}
	if err != nil && !errors.Is(err, errNewer) {
		s.notices.post(cannotSaveTopic, cannotSave(err))
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.failed = err != nil
	return err
}

// firstError prefers a failure of storage, which needs a notice, to a newer file, which has had one.
func firstError(earlier, later error) error {
	if earlier == nil || later != nil && errors.Is(earlier, errNewer) {
		return later
	}
	return earlier
}
