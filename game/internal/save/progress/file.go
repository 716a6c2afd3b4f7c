package progress

import (
	"github.com/coyote/coyote/game/internal/save/store"
)

// FileName is the document's name in the store.
const FileName = "progress.json"

// file is progress.json.
type file struct {
	LastPlayed string           `json:"last_played,omitempty"`
	Levels     map[string]Level `json:"levels,omitempty"`
	Scarf      string           `json:"scarf,omitempty"`
	ScenesSeen []string         `json:"scenes_seen,omitempty"`
}

// change holds increments and facts, never totals, so it means the same on top of another copy's saves.
type change struct {
	level             string
	attempts, deaths  int
	finished, skipped bool
	found, secret     bool
	objectID          int
	class             Class
	record            Record
	// Either of these makes a change that is of no level.
	scarf, scene string
}

func format() store.Format[file, change] {
	return store.Format[file, change]{Name: FileName, Version: 1, Urgent: true, Apply: (*file).apply, Merge: (*file).merge}
}

func (f *file) apply(c change) {
	switch {
	case c.scarf != "":
		f.Scarf = c.scarf
	case c.scene != "":
		f.ScenesSeen = with(f.ScenesSeen, c.scene)
	default:
		f.applyToLevel(c)
	}
}

func (f *file) applyToLevel(c change) {
	if f.Levels == nil {
		f.Levels = map[string]Level{}
	}
	if c.attempts > 0 {
		f.LastPlayed = c.level
	}
	level := f.Levels[c.level]
	level.Attempts += c.attempts
	level.Deaths += c.deaths
	if (c.finished || c.skipped) && !level.Passed() {
		level.PassedIn = edition
	}
	level.Finished = level.Finished || c.finished
	level.Skipped = level.Skipped || c.skipped
	if c.found {
		level.Collectibles = with(level.Collectibles, c.objectID)
	}
	if c.secret {
		level.Secrets = with(level.Secrets, c.objectID)
	}
	level.offer(c.class.String(), c.record)
	f.Levels[c.level] = level
}
