package telemetry

import (
	"cmp"
	"maps"
	"slices"

	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/physics"
)

// FileName is the document's name in the store.
const FileName = "telemetry.json"

// What bounds the file.
const (
	maxLevels    = 40  // the latest played
	maxSections  = 24  // of a level
	maxTelling   = 150 // of a level's latest saved and missed presses, each with its place
	maxPlain     = 50  // of its others; the counts cover every press
	maxReady     = 50  // of its latest saved and missed dashes and pogos
	maxRecent    = 200 // late presses, and as many early ones, that Fit looks at
	maxNameRunes = 80
)

// Log is telemetry.json. Its methods belong to one goroutine, and never wait for storage.
type Log struct {
	document *store.Document[file, change]
	runs     []*Run // begun, and not yet ended
}

type file struct {
	// Erasures tells every copy of the game that the presses which it has yet to save are unwanted.
	Erasures int              `json:"erasures,omitempty"`
	Levels   map[string]Level `json:"levels,omitempty"`
	// Late and Early are the latest presses' distances in ticks from an edge and from a landing.
	Late  []physics.Ticks `json:"late,omitempty"`
	Early []physics.Ticks `json:"early,omitempty"`
}

// change is some play to add to a level, or else the erasure of everything.
type change struct {
	erase    bool
	erasures int // the file's, when the play began
	key      string
	level    Level
	presses  []Press
}

// Open reads telemetry.json.
func Open(s *store.Store) *Log {
	return &Log{document: store.OpenDocument(s, store.Format[file, change]{
		Name: FileName, Version: 1, Apply: (*file).apply, Merge: (*file).mergeImported, Erases: func(c change) bool { return c.erase },
	})}
}

// Sound is false if the file could not be read.
func (l *Log) Sound() bool { return l.document.Sound() }

// Levels lists the levels that have been played, the latest first.
func (l *Log) Levels() []Level {
	levels := l.document.Value().Levels
	var list []Level
	for _, key := range latestFirst(levels) {
		list = append(list, levels[key])
	}
	return list
}

// Fit suggests windows from the latest presses in any level, so that it follows a player who improves.
func (l *Log) Fit() Fit { return l.Recent().Fit() }

// Recent holds the presses that Fit uses, and only their offsets: each counts as Jumped.
func (l *Log) Recent() *Tally {
	recent := new(Tally)
	count := func(h *Histogram, distances []physics.Ticks, side physics.Ticks) {
		for _, distance := range distances {
			if distance > 0 && distance <= Reach {
				h.At(side*distance).Jumped++
			}
		}
	}
	count(&recent.Edge, l.document.Value().Late, 1)
	count(&recent.Landing, l.document.Value().Early, -1)
	return recent
}

// Erase forgets everything: the damaged files too, and what any run in any copy of the game has not yet saved.
func (l *Log) Erase() { l.document.Change(change{erase: true}) }

func (l *Log) erasures() int { return l.document.Value().Erasures }

// SaveRuns saves every run in progress, for a page that goes out of sight and may not come back.
func (l *Log) SaveRuns() {
	for _, run := range l.runs {
		run.Save()
	}
}

// SettleRuns is SaveRuns for a page that is closing: a press that awaits its verdict gets one now.
func (l *Log) SettleRuns() {
	for _, run := range l.runs {
		run.settle()
	}
}

func (f *file) apply(c change) {
	if c.erase {
		*f = file{Erasures: f.Erasures + 1}
		return
	}
	if c.erasures < f.Erasures {
		return
	}
	if f.Levels == nil {
		f.Levels = map[string]Level{}
	}
	level := f.Levels[c.key]
	level.merge(&c.level)
	for _, other := range f.Levels {
		level.Turn = max(level.Turn, other.Turn+1)
	}
	for _, p := range c.presses {
		if p.Kind == JumpPress {
			level.Lines = append(level.Lines, p.line())
		} else if p.Moment == Ready {
			level.ReadyLines = append(level.ReadyLines, p.line())
		}
		if p.Moment == Edge && p.Offset > 0 {
			f.Late = append(f.Late, p.distance())
		} else if p.Moment == Landing && p.Offset < 0 {
			f.Early = append(f.Early, p.distance())
		}
	}
	level.Lines, f.Late, f.Early = latestLines(level.Lines), latest(f.Late), latest(f.Early)
	level.ReadyLines = latestReady(level.ReadyLines)
	f.Levels[c.key] = level
	for _, key := range latestFirst(f.Levels)[min(len(f.Levels), maxLevels):] {
		delete(f.Levels, key)
	}
}

func latestFirst(levels map[string]Level) []string {
	return slices.SortedFunc(maps.Keys(levels), func(a, b string) int {
		return cmp.Or(cmp.Compare(levels[b].Turn, levels[a].Turn), cmp.Compare(a, b))
	})
}

func latest(distances []physics.Ticks) []physics.Ticks {
	return slices.Delete(distances, 0, max(0, len(distances)-maxRecent))
}

func latestReady(lines []string) []string {
	return slices.Delete(lines, 0, max(0, len(lines)-maxReady))
}

// latestLines gives each kind its own room, so that routine jumps never push the misses off the map.
func latestLines(lines []string) (kept []string) {
	telling, plain := 0, 0
	for _, line := range slices.Backward(lines) {
		press, _ := parsePress(line)
		count, most := &plain, maxPlain
		if press.Verdict.Saved() || press.Verdict.Missed() {
			count, most = &telling, maxTelling
		}
		if *count++; *count <= most {
			kept = append(kept, line)
		}
	}
	slices.Reverse(kept)
	return kept
}
