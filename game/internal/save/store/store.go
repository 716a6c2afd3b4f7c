// Package store keeps versioned JSON documents and named blobs: in a folder on the desktop, in
// local storage in the browser. Changes are written behind the game loop's back and merged with
// whatever another copy of the game has saved meanwhile, and each copy sees the other's as they come.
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

	io sync.Mutex // held while documents are read and written, and taken after the backend's lock

	mu         sync.Mutex // never held during I/O
	documents  []document
	blobs      []blobChange
	blobSerial uint64
	trouble    string
	unwatch    func() // set while other copies are followed
}

// document is a Document of any type.
type document interface {
	Portable
	waiting() bool // needs Store.mu
	save() error   // needs Store.io
	look()         // needs Store.io
	catchUp()      // belongs to the document's goroutine
}

// Open starts saving in dir, or in the user's configuration folder if dir is empty. In a browser,
// dir sets one game's saves apart from another's. Opening cannot fail: trouble becomes a notice, and changes stay in memory.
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
	case s.trouble != "":
		return Unsaved
	case s.waiting():
		return Saving
	}
	return Saved
}

// Trouble says in a player's words why the status is Unsaved, and is otherwise "".
func (s *Store) Trouble() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.trouble
}

// Flush waits until every change so far is stored, or says why one is not. It is not for Update.
func (s *Store) Flush() error {
	if s.readOnly {
		return nil
	}
	result, timeout := make(chan error, 1), time.After(flushPatience)
	request, blobsLeft := s.flushes, len(s.unsavedBlobs())
	for {
		select {
		case request <- result:
			request = nil
		case err := <-result:
			return err
		case <-s.closed:
			if s.Status() != Saved {
				return errors.New("closed with changes that are not saved")
			}
			return nil
		case <-timeout:
			left := len(s.unsavedBlobs())
			if left >= blobsLeft {
				return errors.New(s.Where("") + " does not answer")
			}
			blobsLeft, timeout = left, time.After(flushPatience) // a large import on a slow disk
		}
	}
}

// Close flushes and stops saving. Call it on exit and on a panic; a second call does nothing.
func (s *Store) Close() (err error) {
	if !s.readOnly {
		s.closeOnce.Do(func() {
			err = s.Flush()
			close(s.closed)
			if s.unwatch != nil {
				s.unwatch()
			}
		})
	}
	return err
}

func (s *Store) waiting() bool {
	return len(s.blobs) > 0 || slices.ContainsFunc(s.documents, document.waiting)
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
	waiting, following := s.waiting(), s.unwatch != nil
	s.mu.Unlock()
	switch {
	case !waiting && following:
		return s.report(s.backend.check())
	case !waiting:
		return nil
	}
	unlock, err := s.backend.lock()
	if err != nil {
		return s.report(err)
	}
	defer unlock()
	return s.SaveUnlocked()
}

// SaveUnlocked writes every change at once, whatever another copy is doing. It is for a page that is
// closing, which cannot wait for the lock.
func (s *Store) SaveUnlocked() error {
	s.io.Lock()
	defer s.io.Unlock()
	err := s.saveBlobs() // first, so that a record never names a replay that is still to come
	for _, document := range s.opened() {
		err = firstError(err, document.save())
	}
	return s.report(err)
}

func (s *Store) opened() []document {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.documents
}

// report notes how a save went, and gives one notice for each outage.
func (s *Store) report(err error) error {
	trouble := ""
	if err != nil {
		trouble = reason(err)
	}
	if err == nil || errors.Is(err, errNewer) {
		s.notices.reopen(cannotSaveTopic)
	} else {
		s.notices.post(cannotSaveTopic, cannotSave(err))
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.trouble = trouble
	return err
}

// firstError prefers a failure of storage, which needs a notice, to a newer file, which has had one.
func firstError(earlier, later error) error {
	if earlier == nil || later != nil && errors.Is(earlier, errNewer) {
		return later
	}
	return earlier
}
