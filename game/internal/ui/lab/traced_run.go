package lab

import (
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// tracedRun is a level in play with the instruments attached. Its past can be gone back to.
type tracedRun struct {
	session    *play.Session
	history    *replay.History
	classifier *telemetry.Classifier
	trace      trace
	ghost      ghost
	arcs       arcs
	notes      notes
	terrain    *physics.Space
	measures   []level.Section // only the lab's own maps have any

	playedOn settings.Values // of the latest tick that was recorded

	bookmark      replay.Bookmark
	bookmarkTrace *trace
}

// newTracedRun attaches to a session that has run no tick.
func newTracedRun(session *play.Session) *tracedRun {
	w := session.World
	session.Cut()
	b := &tracedRun{
		session: session, history: replay.NewHistory(w, session.Settings()), classifier: telemetry.NewClassifier(w),
		ghost: ghost{world: w.Fork()}, arcs: arcs{probe: w.Fork()}, notes: notes{}, terrain: physics.NewSpace(w.Level.Terrain, nil, nil),
	}
	session.OnTick = b.record
	return b
}

func (b *tracedRun) tick() physics.Ticks { return b.session.World.Tick() }

// rewound reports whether ticks have been played that are now in the future.
func (b *tracedRun) rewound() bool { return b.tick() < b.history.Ticks() }

// sample gives what is known of a tick, or nil.
func (b *tracedRun) sample(tick physics.Ticks) *sample {
	if s := b.trace.slot(max(0, tick)); tick >= 1 && tick <= b.history.Ticks() && s.tick == tick {
		return s
	}
	return nil
}

func (b *tracedRun) record(in player.Input, events player.Events) {
	values, tuning, now := b.session.Settings(), b.session.Tuning(), b.session.World.Player()
	b.history.Record(in, values)
	b.playedOn = *values
	status, s := now.Status(tuning), b.trace.slot(b.tick())
	*s = sample{
		tick: b.tick(), input: in, grounded: now.Ground().Standing, atWall: status.WallTicks == 0,
		coyote: status.CoyoteOpen, wallCoyote: status.WallCoyoteOpen, buffered: status.JumpBuffered,
	}
	if before := b.sample(b.tick() - 1); before != nil && !events.Has(world.Respawned) {
		s.ghost = before.ghost
	}
	for _, press := range b.classifier.Tick(in, events, values, tuning) {
		if pressed := b.sample(press.Tick); pressed != nil && (press.Verdict.Saved() || press.Verdict.Missed()) {
			pressed.note = note{b.notes.of(press), press.Verdict, juice.Vec{X: float64(press.X), Y: float64(press.Y)}}
		}
		if press.Verdict.Saved() && press.Kind == telemetry.JumpPress {
			s.ghost, b.ghost.inStep = ghostSample{split: press.Tick}, false
		}
	}
	b.advanceGhost(&s.ghost)
}

// seek goes to any tick that has been played. Playing on from there replaces what followed.
func (b *tracedRun) seek(tick physics.Ticks) {
	b.history.Seek(tick)
	b.cut()
}

func (b *tracedRun) cut() {
	b.session.Particles.Clear()
	b.session.Cut()
	b.classifier.Cut()
	b.ghost.inStep = false
}

func (b *tracedRun) save() {
	kept := b.trace
	b.history.Save(&b.bookmark)
	b.bookmarkTrace = &kept
}

// load goes back to the saved state, and leaves the settings as they now are.
func (b *tracedRun) load() bool {
	if !b.history.Load(&b.bookmark) {
		return false
	}
	b.trace = *b.bookmarkTrace
	b.cut()
	return true
}
