package speedrun

import (
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/physics"
)

// Attempt is one run of a course. It saves what it achieves as it happens. Callers only read its fields.
type Attempt struct {
	*Course
	// Class is the most assisted that the run has been.
	Class progress.Class
	// Ticks is the clock as the level in play began.
	Ticks physics.Ticks
	// SegmentTicks gives the time spent on each level that is done.
	SegmentTicks []physics.Ticks

	records *Records
	before  [progress.Assisted + 1]*Comparison
	begun   bool
	tries   [][]byte
}

// NewAttempt saves nothing yet.
func (r *Records) NewAttempt(course *Course, class progress.Class) *Attempt {
	a := &Attempt{Course: course, Class: class, records: r}
	for _, each := range progress.Classes() {
		a.before[each] = r.Comparison(course, each)
	}
	return a
}

// Against gives the records of the run's class, as they were before it.
func (a *Attempt) Against() *Comparison { return a.before[a.Class] }

// Playing is told the class of the level in play, from its first tick on.
func (a *Attempt) Playing(class progress.Class) {
	if !a.begun {
		a.begun, a.Class = true, class
		a.records.document.Change(change{category: a.key(), class: class, attempts: 1})
	}
	a.Class = max(a.Class, class)
}

// Begun reports whether the clock has started.
func (a *Attempt) Begun() bool { return a.begun }

// Finished reports whether every level is done.
func (a *Attempt) Finished() bool { return len(a.SegmentTicks) == len(a.Segments) }

// Current is the level to be played, until the run is finished.
func (a *Attempt) Current() Segment { return a.Segments[len(a.SegmentTicks)] }

// Add takes a try at the current level. One that does not meet the goal still costs its time.
func (a *Attempt) Add(try *replay.Replay, metGoal bool) {
	if try.Ticks() == 0 {
		return
	}
	a.tries, a.Ticks = append(a.tries, try.Bytes()), a.Ticks+try.Ticks()
	if !metGoal {
		return
	}
	level, ticks := a.Current(), a.Ticks-total(a.SegmentTicks)
	a.SegmentTicks = append(a.SegmentTicks, ticks)
	a.records.document.Change(change{level: level.Key(), segment: segmentKey(a.Goal, a.Class, level.Hash), ticks: ticks})
	if a.Finished() {
		a.records.finish(a.Course, a.File(), a.SegmentTicks)
	}
}

// Split is how a level that is done compares.
type Split struct {
	// At is the clock at its end, and Ticks the time spent on it.
	At, Ticks physics.Ticks
	// Behind is against the best run, if Compared.
	Behind   physics.Ticks
	Compared bool
	// Gold says that it beat the best segment.
	Gold bool
}

// Split gives that of a level that is done.
func (a *Attempt) Split(index int) Split {
	against, at, ticks := a.Against(), total(a.SegmentTicks[:index+1]), a.SegmentTicks[index]
	return Split{At: at, Ticks: ticks, Behind: at - against.Splits[index], Compared: against.Best() > 0, Gold: ticks < against.BestSegments[index]}
}

// File gives a finished run as one file.
func (a *Attempt) File() *File {
	return &File{PackID: a.Pack.SavesID(), Category: a.Category, Class: a.Class, Ticks: a.Ticks, tries: a.tries}
}
