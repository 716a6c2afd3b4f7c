package inplay

import (
	"slices"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/save/packstore"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/replaystore"
	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// attempt keeps the books of one run through a level, and saves what it achieves as it happens.
type attempt struct {
	app     *scene.App
	pack    *pack.Pack // or nil
	key     string     // the level's name in saves
	session *play.Session
	whole   bool // it began at the spawn, so its time can be a record
	visit   bool // it is a race in a level that is not open, so it is not whole
	moved   bool // the player has pressed something

	recorder *replay.Recorder // nil if a reload moved the player, which no replay can repeat
	presses  *telemetry.Run

	class     progress.Class
	revision  uint64 // of the settings that class has taken in
	deaths    int
	collected int

	foundBefore []bool // each sun-stone, as the run began
	newStones   int
	secretIDs   []int

	previous    progress.Record // the best before this run
	hadPrevious bool
	best        bool
}

func newAttempt(app *scene.App, source catalog.Source, session *play.Session, start *physics.Point) *attempt {
	r := &attempt{
		app: app, pack: source.Pack, key: source.Key(), session: session, whole: start == nil,
		recorder:  replay.NewRecorder(session.World, source.Origin(start), session.Settings()),
		presses:   app.Telemetry.Begin(session.World, source),
		secretIDs: catalog.SecretIDs(session.World),
	}
	r.foundBefore = r.found()
	if !source.OnDisk && source.ID != "" { // the author of a map wants to see its stones as they are
		session.ShowFound(r.foundBefore)
	}
	return r
}

// found says of each sun-stone whether any run has found it.
func (r *attempt) found() []bool {
	return r.app.Progress.Level(r.key).FoundAmong(catalog.StoneIDs(r.session.World.Level))
}

func (r *attempt) tick(in player.Input, events player.Events) {
	r.moved = r.moved || in != player.Input{}
	if r.recorder != nil {
		r.recorder.Tick(in, events, r.session.Settings())
	}
	r.presses.Tick(in, events, r.session.Settings(), r.session.Tuning())
	if revision := r.app.Settings.Revision(); revision != r.revision {
		r.class, r.revision = r.class.With(*r.app.Values()), revision
	}
	if r.recorder != nil {
		r.recorder.Classify(r.class.String(), r.app.Input.Device == input.Touch)
	}
	if events.Has(player.Died) {
		r.deaths++
	}
	if r.whole {
		r.noteProgress(events)
	}
	if events.Has(world.ReachedGoal) {
		r.finish()
	}
}

func (r *attempt) noteProgress(events player.Events) {
	w := r.session.World
	if w.Tick() == 1 {
		r.app.Progress.Attempt(r.key)
	}
	if events.Has(player.Died) {
		r.app.Progress.Die(r.key)
	}
	if count := w.CollectedCount(); count > r.collected {
		r.collected = count
		for i, found := range r.found() {
			if w.HasCollected(i) && !found {
				r.app.Progress.Collect(r.key, w.Level.Collectibles[i].ID)
				r.newStones++
			}
		}
	}
	for i, id := range r.secretIDs {
		if w.HasFound(i) && !slices.Contains(r.app.Progress.Level(r.key).Secrets, id) {
			r.app.Progress.Discover(r.key, id)
		}
	}
}

func (r *attempt) finish() {
	name, _ := r.saveReplay()
	if w := r.session.World; r.whole {
		record := progress.Record{LevelHash: telemetry.HashOf(w.Level), Ticks: int(w.Tick()), Deaths: r.deaths, Replay: name}
		for _, split := range r.splits() {
			record.SplitTicks = append(record.SplitTicks, int(split))
		}
		r.previous, r.hadPrevious = r.app.Progress.Level(r.key).Best(r.class, record.LevelHash)
		r.best = r.app.Progress.Finish(r.key, r.class, record)
	}
	packID, _ := pack.SplitKey(r.key)
	replaystore.Prune(r.app.Store, r.app.Progress, packID)
}

func (r *attempt) saveReplay() (name string, saved bool) {
	if r.recorder == nil || r.session.World.Tick() == 0 {
		return "", false
	}
	packstore.NoteFolder(r.app.Store, r.pack)
	return replaystore.Save(r.app.Store, r.recorder.Replay()), true
}

func (r *attempt) splits() []physics.Ticks {
	if r.recorder == nil {
		return nil
	}
	return r.recorder.Splits()
}
