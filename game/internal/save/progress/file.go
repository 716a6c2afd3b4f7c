package progress

import (
	"slices"

	"github.com/coyote/coyote/game/internal/save/store"
)

// file is progress.json.
type file struct {
	LastPlayed string           `json:"last_played,omitempty"`
	Levels     map[string]Level `json:"levels,omitempty"`
}

// change holds increments and facts, never totals, so it means the same on top of another copy's saves.
type change struct {
	level             string
	attempts, deaths  int
	finished, skipped bool
	found             bool
	objectID          int
	class             Class
	record            Record
}

func format() store.Format[file, change] {
	return store.Format[file, change]{Name: "progress.json", Version: 1, Urgent: true, Apply: (*file).apply}
}

func (f *file) apply(c change) {
	if f.Levels == nil {
		f.Levels = map[string]Level{}
	}
	if c.attempts > 0 {
		f.LastPlayed = c.level
	}
	level := f.Levels[c.level]
	level.Attempts += c.attempts
	level.Deaths += c.deaths
	level.Finished = level.Finished || c.finished
	level.Skipped = level.Skipped || c.skipped
	if c.found && !level.Found(c.objectID) {
		level.Collectibles = append(level.Collectibles, c.objectID)
		slices.Sort(level.Collectibles)
	}
	if level.beatenBy(c.class, c.record) {
		level.keep(c.class, c.record)
	}
	f.Levels[c.level] = level
}

func (l *Level) keep(class Class, record Record) {
	if l.Records == nil {
		l.Records = map[string]map[string]Record{}
	}
	if l.Records[class.String()] == nil {
		l.Records[class.String()] = map[string]Record{}
	}
	hash := record.LevelHash
	record.LevelHash = "" // it is the key, as in the file
	l.Records[class.String()][hash] = record
}
