package speedrun

import (
	"cmp"
	"fmt"

	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/physics"
)

// document is speedruns.json.
type document struct {
	// Categories is keyed by category, then by class.
	Categories map[string]map[string]history `json:"categories,omitempty"`
	// BestSegments is keyed by level, then by segmentKey. Levels share no state, so chapter and whole-game runs share these.
	BestSegments map[string]map[string]physics.Ticks `json:"best_segments,omitempty"`
}

type history struct {
	Attempts int             `json:"attempts,omitempty"`
	Bests    map[string]best `json:"bests,omitempty"` // by the course's hash
}

type best struct {
	SegmentTicks []physics.Ticks `json:"segment_ticks"`
	File         string          `json:"file,omitempty"`
}

func segmentKey(goal Goal, class progress.Class, levelHash string) string {
	return fmt.Sprintf("%s/%s/%s", goal, class, levelHash)
}

// change is an attempt or a finished run of a category, or else a segment of a level.
type change struct {
	category   string
	class      progress.Class
	attempts   int
	courseHash string
	best       best

	level, segment string
	ticks          physics.Ticks
}

func format() store.Format[document, change] {
	return store.Format[document, change]{Name: "speedruns.json", Version: 1, Urgent: true, Apply: (*document).apply, Merge: (*document).merge}
}

func (d *document) apply(c change) {
	if c.level != "" {
		d.offerSegment(c.level, c.segment, c.ticks)
		return
	}
	held := d.Categories[c.category][c.class.String()]
	held.Attempts += c.attempts
	if len(held.Bests[c.courseHash].SegmentTicks) != len(c.best.SegmentTicks) { // one of another length is no run of this course
		delete(held.Bests, c.courseHash)
	}
	held.offer(c.courseHash, c.best)
	put(&d.Categories, c.category, c.class.String(), held)
}

// merge keeps the best of both. Attempts take the greater, since the two may share a past.
func (d *document) merge(from *document, renamed store.RenamedBlobs) {
	for category, byClass := range from.Categories {
		for class, other := range byClass {
			held := d.Categories[category][class]
			held.Attempts = max(held.Attempts, other.Attempts)
			for hash, run := range other.Bests {
				run.File = cmp.Or(renamed[run.File], run.File)
				held.offer(hash, run)
			}
			put(&d.Categories, category, class, held)
		}
	}
	for level, segments := range from.BestSegments {
		for key, ticks := range segments {
			d.offerSegment(level, key, ticks)
		}
	}
}

func (h *history) offer(courseHash string, run best) {
	ticks, held := total(run.SegmentTicks), total(h.Bests[courseHash].SegmentTicks)
	if ticks == 0 || held > 0 && held <= ticks {
		return
	}
	if h.Bests == nil {
		h.Bests = map[string]best{}
	}
	h.Bests[courseHash] = run
}

func (d *document) offerSegment(level, key string, ticks physics.Ticks) {
	if ticks > 0 {
		put(&d.BestSegments, level, key, least(d.BestSegments[level][key], ticks))
	}
}

func put[V history | physics.Ticks](maps *map[string]map[string]V, outer, inner string, value V) {
	if *maps == nil {
		*maps = map[string]map[string]V{}
	}
	if (*maps)[outer] == nil {
		(*maps)[outer] = map[string]V{}
	}
	(*maps)[outer][inner] = value
}

// names reports whether a record names a file.
func (d *document) names(file string) bool {
	for _, byClass := range d.Categories {
		for _, held := range byClass {
			for _, run := range held.Bests {
				if run.File == file {
					return true
				}
			}
		}
	}
	return false
}
