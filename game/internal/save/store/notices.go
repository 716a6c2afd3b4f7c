package store

import (
	"errors"
	"io/fs"
	"slices"
	"sync"
	"syscall"
)

const cannotSaveTopic = "cannot save"

// notices queues messages for the player, at most one on each topic.
type notices struct {
	mu      sync.Mutex
	topics  []string
	waiting []string
}

func (n *notices) post(topic, text string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if !slices.Contains(n.topics, topic) {
		n.topics, n.waiting = append(n.topics, topic), append(n.waiting, text)
	}
}

// reopen lets a topic be heard of again.
func (n *notices) reopen(topic string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.topics = slices.DeleteFunc(n.topics, func(posted string) bool { return posted == topic })
}

func (n *notices) next() (string, bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if len(n.waiting) == 0 {
		return "", false
	}
	text := n.waiting[0]
	n.waiting = n.waiting[1:]
	return text, true
}

func cannotSave(err error) string { return "Cannot save: " + reason(err) + ". You can play on." }

// reason leaves out the path, which would not fit on the screen.
func reason(err error) string {
	if worded, ok := errors.AsType[cause](err); ok {
		return string(worded)
	}
	switch {
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return "the disk is full"
	case errors.Is(err, syscall.EROFS):
		return "the save folder is read-only"
	case errors.Is(err, fs.ErrPermission):
		return "permission is denied in the save folder"
	case errors.Is(err, syscall.ENOTDIR):
		return "a file is in the save folder's place"
	}
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		return errno.Error()
	}
	return err.Error()
}
