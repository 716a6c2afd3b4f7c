package speedrun

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"time"

	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/physics"
)

const (
	// Folder is where the store keeps the files of best runs.
	Folder   = "speedruns"
	fileDate = "2006-01-02-150405"
	// keptBeaten is how many files stay that no record names. One may be another tab's, whose record is on its way.
	keptBeaten = 3
)

// Records is speedruns.json. Its methods belong to one goroutine.
type Records struct {
	saves    *store.Store
	document *store.Document[document, change]
}

// Open reads speedruns.json.
func Open(saves *store.Store) *Records { return &Records{saves, store.OpenDocument(saves, format())} }

// Arrivals grows whenever another copy's runs, or an import, have been taken in.
func (r *Records) Arrivals() uint64 { return r.document.Arrivals() }

// Comparison is what a run of one class is measured against. A time of 0 is unknown.
type Comparison struct {
	Attempts int
	// Splits gives the best run's clock at the end of each level, and File its name in the store.
	Splits []physics.Ticks
	File   string
	// BestSegments gives the least time that any run has spent on each level.
	BestSegments []physics.Ticks
	// SetAside is the best time from before any of the levels changed.
	SetAside physics.Ticks
}

// Best is the best run's time.
func (c *Comparison) Best() physics.Ticks { return c.Splits[len(c.Splits)-1] }

// SumOfBest is known once every level has a best segment.
func (c *Comparison) SumOfBest() physics.Ticks {
	if slices.Contains(c.BestSegments, 0) {
		return 0
	}
	return total(c.BestSegments)
}

// total is 0 for times that no run can have had.
func total(segments []physics.Ticks) (sum physics.Ticks) {
	for _, ticks := range segments {
		if ticks <= 0 || ticks > replay.MaxTicks-sum {
			return 0
		}
		sum += ticks
	}
	return sum
}

// Comparison gives the records of a class on a course.
func (r *Records) Comparison(course *Course, class progress.Class) *Comparison {
	stored, count, today := r.document.Value(), len(course.Segments), course.hash()
	held := stored.Categories[course.key()][class.String()]
	c := &Comparison{Attempts: max(0, held.Attempts), Splits: make([]physics.Ticks, count), BestSegments: make([]physics.Ticks, count)}
	for i, segment := range course.Segments {
		c.BestSegments[i] = max(0, stored.BestSegments[segment.Key()][segmentKey(course.Goal, class, segment.Hash)])
	}
	for hash, run := range held.Bests {
		if hash != today {
			c.SetAside = least(c.SetAside, total(run.SegmentTicks))
		}
	}
	if run := held.Bests[today]; len(run.SegmentTicks) == count && total(run.SegmentTicks) > 0 {
		c.File = run.File
		for i, ticks := range run.SegmentTicks {
			c.Splits[i], c.BestSegments[i] = total(run.SegmentTicks[:i+1]), least(c.BestSegments[i], ticks)
		}
	}
	return c
}

// least passes over a time that is unknown.
func least(a, b physics.Ticks) physics.Ticks {
	if a <= 0 || b <= 0 {
		return max(a, b, 0)
	}
	return min(a, b)
}

// Load reads the file of a best run.
func (r *Records) Load(name string) (*File, error) {
	data, err := r.saves.Get(name)
	if err != nil {
		return nil, err
	}
	file, err := Parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", r.saves.Where(name), err)
	}
	return file, nil
}

// Stem names a course and a class in a file's name.
func (c *Course) Stem(class progress.Class) string {
	return fmt.Sprintf("%s-%s-%s-%s", cmp.Or(pack.Plain(c.Pack.Name), "pack"), cmp.Or(pack.Plain(c.Scope(c.Pack)), "chapter"), pack.Plain(c.Goal.String()), class)
}

// finish keeps a run if it is the best of its class.
func (r *Records) finish(course *Course, file *File, segments []physics.Ticks) {
	if held := r.Comparison(course, file.Class).Best(); held > 0 && held <= file.Ticks {
		return
	}
	run := best{SegmentTicks: slices.Clone(segments)}
	if len(file.tries) <= maxTries {
		run.File = fmt.Sprintf("%s/%s-%s-%d%s", Folder, time.Now().Format(fileDate), course.Stem(file.Class), file.Ticks, Extension)
		_ = r.saves.Put(run.File, file.Bytes()) // fails only on a bad name; trouble with the disk becomes a notice
	}
	r.document.Change(change{category: course.key(), class: file.Class, courseHash: course.hash(), best: run})
	r.prune()
}

// prune deletes the oldest files that finish stored, but none that holds a record, or may.
func (r *Records) prune() {
	if !r.document.Sound() {
		return
	}
	names, _ := r.saves.List(Folder) // a folder that cannot be read holds none
	names = slices.DeleteFunc(names, func(name string) bool {
		base := path.Base(name)
		_, err := time.Parse(fileDate, base[:min(len(base), len(fileDate))])
		return err != nil || path.Ext(name) != Extension || r.document.Value().names(name)
	})
	for _, name := range names[:max(0, len(names)-keptBeaten)] {
		_ = r.saves.Delete(name)
	}
}
