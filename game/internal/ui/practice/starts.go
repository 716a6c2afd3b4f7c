package practice

import (
	"fmt"
	"slices"
	"strings"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/replaystore"
	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// origin says whose run a start's world is from. A lesser one is preferred.
type origin uint8

const (
	fromSpawn origin = iota
	fromBest
	fromJackrabbit
	fromPractice
	// fromNoRun has the player at the checkpoint, and all else as the level begins.
	fromNoRun
)

func (o origin) String() string {
	return [...]string{
		fromSpawn:      "The level from its beginning.",
		fromBest:       "As it was when your best run got here.",
		fromJackrabbit: "As it was when the jackrabbit got here.",
		fromPractice:   "As it was when you got here just now.",
		fromNoRun:      "No run has got here yet, so keys and switches are as the level begins.",
	}[o]
}

// start is a place to practise from, and the whole world as it is there.
type start struct {
	checkpoint int // -1 for the spawn
	origin     origin
	state      world.State
}

// starts has the spawn, the checkpoints that runs take in the order that they take them, and then the rest.
type starts []*start

func startsOf(app *scene.App, source catalog.Source, lv *level.Level) starts {
	var all starts
	all.note(world.New(lv), fromSpawn)
	all.followJackrabbit(source, lv)
	if best, ok := bestRun(app, source, lv); ok {
		w := world.New(lv)
		best.Play(w).CatchUp(func(replay.Ran) { all.note(w, fromBest) })
	}
	all.placeAtTheRest(lv)
	return all
}

// bestRun prefers that of the class being played.
func bestRun(app *scene.App, source catalog.Source, lv *level.Level) (*replay.Replay, bool) {
	for _, class := range [...]progress.Class{progress.Classify(*app.Values()), progress.Standard, progress.Strict, progress.Assisted} {
		record, _ := app.Progress.Level(source.Key()).Best(class, telemetry.HashOf(lv))
		if run, err := replaystore.Load(app.Store, record.Replay); err == nil && run.Rules == physics.NewestRules && run.Verify(lv) == nil {
			return run, true
		}
	}
	return nil, false
}

func (s *starts) followJackrabbit(source catalog.Source, lv *level.Level) {
	medals, _ := source.Medals()
	route, err := replay.ReadScript(strings.NewReader(medals.Route))
	if err != nil {
		return // the level has no route to follow
	}
	w, standard := world.New(lv), lv.Standard()
	tuning := w.Tune(&standard)
	for in := range route.Inputs() {
		w.Step(in, &tuning)
		s.note(w, fromJackrabbit)
	}
}

// placeAtTheRest has the player touch each checkpoint that no run took, and respawn there.
func (s *starts) placeAtTheRest(lv *level.Level) {
	w, standard := world.New(lv), lv.Standard()
	tuning := w.Tune(&standard)
	for index, checkpoint := range lv.Checkpoints {
		for _, feet := range [...]physics.Point{checkpoint.Box.Feet(), checkpoint.Box.Center()} {
			if s.index(index) >= 0 {
				break
			}
			w.Restore(&(*s)[0].state)
			w.StartAt(feet)
			w.Step(player.Input{}, &tuning)
			if w.Step(player.Input{Pressed: player.Retry}, &tuning); w.Checkpoint() == index {
				s.note(w, fromNoRun)
			}
		}
	}
}

func (s starts) index(checkpoint int) int {
	return slices.IndexFunc(s, func(each *start) bool { return each.checkpoint == checkpoint })
}

// note keeps a world as the start for its checkpoint, unless that has one from as good a run.
func (s *starts) note(w *world.World, from origin) {
	if w.Finished() || w.Player().State() == player.Dead {
		return
	}
	at := s.index(w.Checkpoint())
	if at >= 0 && (*s)[at].origin <= from {
		return
	}
	kept := &start{checkpoint: w.Checkpoint(), origin: from}
	if w.Snapshot(&kept.state); at < 0 {
		*s = append(*s, kept)
	} else {
		(*s)[at] = kept
	}
}

func (s starts) names() []string {
	names := []string{"The start"}
	for i := 1; i < len(s); i++ {
		names = append(names, fmt.Sprintf("Checkpoint %d of %d", i, len(s)-1))
	}
	return names
}
