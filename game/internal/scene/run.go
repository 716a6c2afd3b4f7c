package scene

import (
	"fmt"

	"github.com/coyote/coyote/game/internal/catalog"
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/progress"
	"github.com/coyote/coyote/game/internal/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// run keeps the books of one attempt at a level, and saves what it achieves as it happens.
type run struct {
	app     *App
	key     string // the level's name in saves
	session *play.Session
	whole   bool // it began at the spawn, so its time can be a record

	class    progress.Class
	revision uint64 // of the settings that class has taken in
	deaths   int

	previous    progress.Record // the best before this run
	hadPrevious bool
	best        bool
}

func newRun(app *App, source catalog.Source, session *play.Session, start *physics.Point) *run {
	return &run{app: app, key: source.Key(), session: session, whole: start == nil}
}

func hashOf(lv *level.Level) string { return fmt.Sprintf("%016x", lv.Hash) }

func (r *run) tick(_ player.Input, events player.Events) {
	w := r.session.World
	if revision := r.app.Settings.Revision(); revision != r.revision {
		r.class, r.revision = r.class.With(*r.app.Values()), revision
	}
	if !r.whole {
		return
	}
	if w.Tick() == 1 {
		r.app.Progress.Attempt(r.key)
	}
	if events.Has(player.Died) {
		r.deaths++
		r.app.Progress.Die(r.key)
	}
	if events.Has(world.Collected) {
		for i, collectible := range w.Level.Collectibles {
			if w.HasCollected(i) && !r.app.Progress.Level(r.key).Found(collectible.ID) {
				r.app.Progress.Collect(r.key, collectible.ID)
			}
		}
	}
	if events.Has(world.ReachedGoal) {
		r.finish()
	}
}

func (r *run) finish() {
	w := r.session.World
	record := progress.Record{LevelHash: hashOf(w.Level), Ticks: int(w.Tick()), Deaths: r.deaths}
	r.previous, r.hadPrevious = r.app.Progress.Level(r.key).Best(r.class, record.LevelHash)
	r.best = r.app.Progress.Finish(r.key, r.class, record)
}

func (r *run) end() {}
