package lab

import (
	"math"
	"slices"

	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

const longestArcTicks = 150

// arc is where the feet will be after each of the coming ticks, up to a landing.
type arc struct {
	from   juice.Vec
	feet   [longestArcTicks]juice.Vec
	ticks  int
	peak   int // the index of the highest
	ending player.Event
}

// arcs are the jumps that the player could make now, or the rest of the one that they are in.
type arcs struct {
	probe   *world.World
	present world.State
	// other is the held jump under the profile that is not in use.
	held, tapped, other arc
	otherTuning         player.Tuning
}

// predictArcs runs the simulation ahead with the directions that are held. From a standstill it heads the
// way that the coyote faces. With other nil, there is no third arc.
func (b *tracedRun) predictArcs(held player.Buttons, other *settings.Values) {
	a, w, tuning := &b.arcs, b.session.World, b.session.Tuning()
	body := w.Player()
	a.held.ticks, a.tapped.ticks, a.other.ticks = 0, 0, 0
	if body.State() == player.Dead || w.Finished() {
		return
	}
	w.Snapshot(&a.present)
	way := held & (player.Left | player.Right)
	if body.Ground().Standing && way == 0 {
		if way = player.Right; body.Facing() < 0 {
			way = player.Left
		}
	}
	var press player.Buttons
	if body.Ground().Standing || body.Status(tuning).CoyoteOpen || body.State() == player.WallSliding {
		press = player.Jump
	} else {
		way |= held & (player.Down | player.Slant)
	}
	a.trace(&a.tapped, player.Input{Held: way, Pressed: press}, tuning)
	if press == 0 && !held.Has(player.Jump) {
		return
	}
	jump := player.Input{Held: way | player.Jump, Pressed: press}
	a.trace(&a.held, jump, tuning)
	if other != nil && press != 0 {
		a.otherTuning = w.Tune(other)
		a.trace(&a.other, jump, &a.otherTuning)
		if slices.Equal(a.other.feet[:a.other.ticks], a.held.feet[:a.held.ticks]) {
			a.other.ticks = 0
		}
	}
}

func (a *arcs) trace(into *arc, in player.Input, tuning *player.Tuning) {
	const endings = player.Landed | player.Died | player.Hurt | world.Rescued | world.ReachedGoal
	a.probe.Restore(&a.present)
	into.from, into.peak, into.ending = play.FeetOf(a.probe), 0, 0
	for into.ticks = 0; into.ticks < longestArcTicks && into.ending == 0; into.ticks++ {
		into.ending, in.Pressed = a.probe.Step(in, tuning).Set&endings, 0
		if into.feet[into.ticks] = play.FeetOf(a.probe); into.feet[into.ticks].Y < into.feet[into.peak].Y {
			into.peak = into.ticks
		}
	}
}

func (a *arc) end() juice.Vec { return a.feet[a.ticks-1] }

func (a *arc) risePx() int64 { return int64(math.Round(a.from.Y - a.feet[a.peak].Y)) }

// paint paints a dot for each tick, so that their spacing shows the speed.
func (a *arc) paint(b paint.Brush, size float64, color paint.Color) {
	for _, feet := range a.feet[:a.ticks] {
		paintDot(b, feet, size+2, paint.Ink.Faded(0.45))
	}
	for _, feet := range a.feet[:a.ticks] {
		paintDot(b, feet, size, color)
	}
	if a.ticks == 0 || a.ending == 0 {
		return
	}
	if a.ending.Has(player.Died | player.Hurt | world.Rescued) {
		color = missColor
	}
	b.Fill(paint.At(a.end().X-6, a.end().Y-1, 12, 2), color)
}

func paintDot(b paint.Brush, at juice.Vec, size float64, color paint.Color) {
	b.Fill(paint.At(at.X-size/2, at.Y-size/2, size, size), color)
}
