package play

import (
	"math"

	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

const (
	// recentTicks is more than anyone is predicted by.
	recentTicks = 64
	// stalledUpdates without input, a rival is shown where they are known to be.
	stalledUpdates = 45
	// A correction fades by this share in each update, unless it is so large that it is better cut.
	correctionKept, largestCorrectionPx = 0.82, 160
)

// Rival is another racer in a world of their own. Their inputs come late, so the latest ticks are guessed, and rolled back.
type Rival struct {
	world   *world.World
	history *replay.History
	values  settings.Values
	note    func(replay.Ran) // kept, so that passing it allocates nothing

	known   physics.Ticks // the history's ticks that are true input
	felt    physics.Ticks // the ticks whose effects have been set off
	arrived int           // inputs, as of the latest update
	quiet   int           // updates since any did
	begun   bool
	recent  [recentTicks]rivalTick

	shown      rivalTick
	correction juice.Vec
	from, to   juice.Vec // the feet as drawn at the last two updates
}

// rivalTick is what a tick left, the last time that it was run.
type rivalTick struct {
	tick           physics.Ticks
	events         player.Events
	feet, velocity juice.Vec
	state          player.State
	facing         int
}

// NewRival takes a world of its own, before its first tick.
func NewRival(w *world.World, values *settings.Values) *Rival {
	r := &Rival{world: w, history: replay.NewHistory(w, values), values: *values}
	r.note = r.noteTick
	r.noteTick(replay.Ran{})
	r.shown = r.recent[0]
	r.from, r.to = r.shown.feet, r.shown.feet
	return r
}

func (r *Rival) noteTick(ran replay.Ran) {
	p, tick := r.world.Player(), r.world.Tick()
	r.recent[tick%recentTicks] = rivalTick{
		tick, ran.Events, vec(p.Box().Feet()), juice.Vec{X: p.Velocity().X.Float(), Y: p.Velocity().Y.Float()}, p.State(), p.Facing(),
	}
}

// PaceToward gives the tick to show next, when input up to a limit comes in bursts. It follows evenly, and catches up unless it is close.
func PaceToward(tick, limit physics.Ticks) physics.Ticks {
	const closeTicks, farTicks = 7, 120
	switch behind := limit - tick; {
	case behind > farTicks:
		return limit - closeTicks
	case behind > closeTicks:
		return tick + 2
	case behind > 0:
		return tick + 1
	}
	return tick
}

// Update takes all the rival's inputs so far, and moves them on by an update, to at most leadTicks past those.
// Each tick's effects are given to feel once, when its true input has been run, and never for a guess.
func (r *Rival) Update(inputs []player.Input, leadTicks physics.Ticks, feel func(player.Events, juice.Vec)) {
	if r.quiet++; len(inputs) != r.arrived {
		r.arrived, r.quiet = len(inputs), 0
		r.correct(inputs)
	}
	r.history.CatchUp(r.note)
	corrected := r.visible()
	if len(inputs) > 0 {
		for next := PaceToward(r.history.Ticks(), physics.Ticks(len(inputs))+leadTicks); r.history.Ticks() < next; {
			r.history.Add(inputOrGuess(inputs, r.history.Ticks()), &r.values)
		}
		r.known = min(physics.Ticks(len(inputs)), r.history.Ticks())
		r.history.CatchUp(r.note)
	}
	r.show(corrected)
	if !r.begun { // what went before has been felt in another view, or is long past
		r.begun, r.felt = true, r.known
	}
	// What is too old to be seen where it happened is left out.
	for r.felt = max(r.felt, r.world.Tick()-recentTicks); r.felt < min(r.known, r.world.Tick()); {
		r.felt++
		feel(r.recent[r.felt%recentTicks].events, r.recent[r.felt%recentTicks].feet)
	}
}

// inputOrGuess takes an index. The guess is that the buttons stay as they were.
func inputOrGuess(inputs []player.Input, index physics.Ticks) player.Input {
	if int(index) < len(inputs) {
		return inputs[index]
	}
	return player.Input{Held: inputs[len(inputs)-1].Held}
}

func (r *Rival) correct(inputs []player.Input) {
	for index := r.known; index < r.history.Ticks(); index++ {
		r.history.Correct(index+1, inputOrGuess(inputs, index))
	}
	r.known = min(physics.Ticks(len(inputs)), r.history.Ticks())
}

// visible is the latest tick that is fit to show. A death is never shown on a guess.
func (r *Rival) visible() rivalTick {
	tick := min(r.known, r.world.Tick())
	for tick < r.world.Tick() && r.quiet < stalledUpdates && !r.recent[(tick+1)%recentTicks].events.Has(player.Died) {
		tick++
	}
	return r.recent[tick%recentTicks]
}

// show keeps the drawn feet where they were through a correction, and lets the difference fade.
func (r *Rival) show(corrected rivalTick) {
	was := r.shown
	r.shown, r.from = r.visible(), r.to
	r.correction.X = (r.correction.X + was.feet.X - corrected.feet.X) * correctionKept
	r.correction.Y = (r.correction.Y + was.feet.Y - corrected.feet.Y) * correctionKept
	r.to = juice.Vec{X: r.shown.feet.X + r.correction.X, Y: r.shown.feet.Y + r.correction.Y}
	respawned := was.state == player.Dead && r.shown.state != player.Dead || r.shown.tick != was.tick && r.shown.events.Has(world.Respawned|world.Rescued)
	if respawned || max(math.Hypot(r.correction.X, r.correction.Y), math.Hypot(r.to.X-r.from.X, r.to.Y-r.from.Y)) > largestCorrectionPx {
		r.correction, r.from, r.to = juice.Vec{}, r.shown.feet, r.shown.feet
	}
}

// finished holds once the rival's true input has reached the goal.
func (r *Rival) finished() bool { return r.world.Finished() && r.world.Tick() <= r.known }

// Pose gives the rival when alpha of an update has gone by.
func (r *Rival) Pose(alpha float64) Pose {
	feet, state := juice.Vec{X: r.from.X + (r.to.X-r.from.X)*alpha, Y: r.from.Y + (r.to.Y-r.from.Y)*alpha}, r.shown.state
	if r.finished() {
		state = player.Idle
	}
	pose := PlainPose(feet, r.shown.velocity, state, r.shown.facing, int(r.shown.tick))
	pose.Dead = state == player.Dead
	return pose
}

// FeelRival shows and sounds what another racer did. It is faint, and neither shakes nor holds the player's own game.
func (s *Session) FeelRival(events player.Events, feet juice.Vec) {
	const loudest = 0.3
	if events.Set == 0 {
		return
	}
	loudness := loudest * s.nearness(physics.BoxOnFeet(physics.Point{X: physics.ToPx(feet.X), Y: physics.ToPx(feet.Y)}, 0, 0))
	switch {
	case loudness == 0:
	case events.Has(player.Died):
		s.feedback.Play(sound.Death, loudness)
		s.Particles.Death(juice.Vec{X: feet.X, Y: feet.Y - player.Height.Float()/2})
	case events.Has(player.Howled):
		s.feedback.Play(sound.Howl, loudness)
	case events.Has(player.Jumped | player.AirJumped | player.WallJumped | player.Sprang):
		s.Particles.Jump(feet)
	case events.Has(player.Landed):
		s.Particles.Land(feet, events.Impact.Float())
	}
}
