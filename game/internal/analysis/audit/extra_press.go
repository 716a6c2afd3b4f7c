package audit

import (
	"slices"

	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

const (
	bounces = player.Sprang | player.Pogoed
	jumps   = player.Jumped | player.WallJumped | player.AirJumped | player.Dropped
	// These end a press by the precedence table.
	endsPress = player.Hurt | player.Died | world.ReachedGoal
)

// branch plays on from a state with only the steering held, and with or without a tap of jump at its start.
type branch struct {
	events      []player.Event
	top         physics.Px // of the rise that is under way, or of the first bounce
	underWater  bool       // after the first tick
	firstFooted int        // the first tick to end on ground that is not a pool's bed, or -1
}

func branchFrom(w *world.World, tuning *player.Tuning, steering player.Buttons, first player.Input, ticks int) branch {
	b := branch{top: w.Player().Box().Bottom, firstFooted: -1}
	for tick := 0; tick < ticks || w.Player().Velocity().Y < 0 && tick < 200 && !w.Finished(); tick++ {
		in := player.Input{Held: steering}
		if tick == 0 {
			in = player.Input{Held: steering | first.Held, Pressed: first.Pressed}
		}
		b.events = append(b.events, w.Step(in, tuning).Set)
		if tick >= ticks-1 && b.events[tick].Has(bounces) {
			break // a spring further on is another bounce, which any jump may meet or miss
		}
		b.underWater = b.underWater || tick == 0 && w.Player().State() == player.Swimming && w.Player().Status(tuning).AirTicks > 0
		if b.top = min(b.top, w.Player().Box().Bottom); b.firstFooted < 0 && w.Player().Ground().Standing && w.Player().State() != player.Swimming {
			b.firstFooted = tick
		}
	}
	return b
}

func (b branch) first(event player.Event) int {
	return slices.IndexFunc(b.events, func(e player.Event) bool { return e.Has(event) })
}

// tryExtraPresses tries one more press of jump on every tick of a route.
func (r *Report) tryExtraPresses(route replay.Script) {
	w, values := world.New(r.level), settings.Defaults()
	tuning := w.Tune(&values)
	buffer, coyote := int(physics.ToTicks(values.Get(settings.JumpBufferMs))), int(physics.ToTicks(values.Get(settings.CoyoteMs)))
	var before world.State
	var held player.Buttons
	sinceBounce, bouncing := 1000, false
	for in := range route.Inputs() {
		p, steering := *w.Player(), in.Held&(player.Left|player.Right)
		status := p.Status(&tuning)
		w.Snapshot(&before)
		plain := branchFrom(w, &tuning, steering, player.Input{}, buffer+2)
		w.Restore(&before)
		// Where jump was still down, a press is between letting go and holding on, and may end as either does.
		kept := plain
		if held.Has(player.Jump) {
			kept = branchFrom(w, &tuning, steering, player.Input{Held: player.Jump}, buffer+2)
			w.Restore(&before)
		}
		pressed := branchFrom(w, &tuning, steering, player.Input{Held: player.Jump, Pressed: player.Jump}, buffer+2)
		w.Restore(&before)

		free := p.State() != player.Stunned && p.State() != player.Swimming && !plain.underWater && sinceBounce >= coyote && !status.JumpBuffered
		due := p.Ground().Standing || status.CoyoteOpen || plain.firstFooted >= 0 && plain.firstFooted < buffer ||
			p.State() != player.Dashing && (status.AirJumps > 0 || status.WallTicks == 0 || status.WallCoyoteOpen)
		if free && due && pressed.first(jumps|bounces|endsPress) < 0 {
			r.fault("a press on tick %d is lost", w.Tick()+1)
		}
		coming := plain.first(bounces)
		if coming >= 0 && coming <= buffer && pressed.first(bounces) != coming && pressed.first(bounces) != kept.first(bounces) && !status.JumpBuffered {
			r.fault("a press on tick %d moves a bounce", w.Tick()+1)
		}
		// A jump that meets a ceiling, or kicks out of an updraft, is no fault of the bounce's.
		if (bouncing || coming >= 0 && coming <= buffer) && pressed.top > max(plain.top, kept.top)+physics.Pixel && pressed.first(player.Bumped|player.WallJumped|endsPress) < 0 {
			r.fault("a press on tick %d lowers a bounce by %.1f px", w.Tick()+1, (pressed.top - plain.top).Float())
		}

		events := w.Step(in, &tuning)
		held = in.Held
		if sinceBounce++; events.Has(bounces) {
			sinceBounce, bouncing = 0, true
		}
		bouncing = bouncing && w.Player().Velocity().Y < 0 && !events.Has(player.Dashed|player.Hurt|jumps)
	}
}
