package telemetry

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

const (
	// Saving allocates, so it waits for a break in play: a death, once this much is unsaved.
	saveAfterTicks = 20 * physics.TicksPerSecond
	roomPresses    = 2048
)

// Run feeds the log with one attempt at a level. While the telemetry setting is off, it still
// judges presses, but keeps nothing.
type Run struct {
	classifier *Classifier
	log        *Log
	world      *world.World
	sections   sections

	unsaved      change
	unsavedTicks physics.Ticks
	counted      bool
	on           bool
}

// Begin starts an attempt, before the world's first tick.
func (l *Log) Begin(w *world.World, source catalog.Source) *Run {
	lv := w.Level
	about := Level{ID: source.Level.Key(), Solid: source.Solid, As: source.Readings, Name: shorten(lv.Name), Hash: HashOf(lv)}
	if source.OnDisk {
		about.Path, _ = filepath.Abs(source.Path) // with no working folder, the report has no picture
	}
	r := &Run{classifier: NewClassifier(w), log: l, world: w}
	r.sections, about.Sections = divide(lv)
	about.Collectibles = len(lv.Collectibles)
	r.unsaved = change{erasures: l.erasures(), key: cmp.Or(about.ID, about.Path, "map "+about.Name), level: about, presses: make([]Press, 0, roomPresses)}
	l.runs = append(l.runs, r)
	return r
}

// HashOf is a level's hash as Level holds it.
func HashOf(lv *level.Level) string { return HashText(lv.Hash) }

// HashText is HashOf for a hash alone.
func HashText(hash uint64) string { return fmt.Sprintf("%016x", hash) }

func shorten(name string) string { return fmt.Sprintf("%.*s", maxNameRunes, name) }

// Tally sums up this run's presses. Callers only read it.
func (r *Run) Tally() *Tally { return r.classifier.Tally() }

// Tick is Classifier.Tick, and keeps what it learns. It saves at the goal, and at some deaths.
func (r *Run) Tick(in player.Input, events player.Events, values *settings.Values, tuning *player.Tuning) []Press {
	presses := r.classifier.Tick(in, events, values, tuning)
	r.heedErasure()
	if r.on = values.On(settings.Telemetry); !r.on {
		return presses
	}
	r.unsavedTicks++
	r.keep(presses)
	r.count(events)
	if events.Has(world.ReachedGoal) || events.Has(player.Died) && r.unsavedTicks >= saveAfterTicks ||
		len(r.unsaved.presses) > roomPresses-cap(presses) {
		r.Save()
	}
	return presses
}

func (r *Run) keep(presses []Press) {
	for _, press := range presses {
		press.Section = r.sections.of(press.Section)
		r.unsaved.level.Sections[press.Section].add(press)
		r.unsaved.presses = append(r.unsaved.presses, press)
	}
}

func (r *Run) count(events player.Events) {
	lv := &r.unsaved.level
	if !r.counted {
		lv.Attempts, r.counted = 1, true
	}
	r.sections.follow(lv.Sections, r.sections.of(r.classifier.section), events)
	if events.Has(player.Died) {
		lv.Deaths++
	}
	if r.world.CollectedCount() > 0 {
		lv.Collected = r.world.CollectedCount()
		r.sections.countCollected(lv.Sections, r.world)
	}
	if events.Has(world.ReachedGoal) {
		lv.Completions++
	}
}

// Save hands the log what the run has gathered. Call it on a pause, and before showing the log.
func (r *Run) Save() {
	if r.heedErasure(); r.unsavedTicks == 0 && len(r.unsaved.presses) == 0 {
		return
	}
	saved := r.unsaved
	saved.level.Sections, saved.presses = slices.Clone(saved.level.Sections), slices.Clone(saved.presses)
	r.log.document.Change(saved)
	r.clear()
}

// End settles the last press and saves. Call it when the run is left, and when the game closes.
func (r *Run) End() {
	r.settle()
	r.log.runs = slices.DeleteFunc(r.log.runs, func(run *Run) bool { return run == r })
}

func (r *Run) settle() {
	presses := r.classifier.finish()
	if r.heedErasure(); r.on {
		r.keep(presses)
	}
	r.Save()
}

func (r *Run) heedErasure() {
	if erasures := r.log.erasures(); erasures != r.unsaved.erasures {
		r.unsaved.erasures, r.counted, r.on = erasures, false, false
		r.sections.newLife()
		r.clear()
	}
}

func (r *Run) clear() {
	lv := &r.unsaved.level
	lv.Outcomes = Outcomes{Collectibles: lv.Collectibles}
	for i, section := range lv.Sections {
		lv.Sections[i] = Section{Name: section.Name, Outcomes: Outcomes{Collectibles: section.Collectibles}}
	}
	r.unsaved.presses, r.unsavedTicks = r.unsaved.presses[:0], 0
}
