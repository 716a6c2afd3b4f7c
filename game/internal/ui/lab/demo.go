package lab

import (
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

const (
	longestDelayTicks = telemetry.Reach + 2
	demoStandTicks    = 24
	demoRestTicks     = 70
)

// demo runs off a ledge of its own, again and again, and presses jump a set time after the edge.
type demo struct {
	*tracedRun
	// delay counts from the last tick that starts on the ground.
	delay  physics.Ticks
	probe  *world.World
	now    world.State
	edgeX  float64
	rested int
}

func newDemo(lv *level.Level, values *settings.Values, feedback play.Feedback) *demo {
	d := &demo{tracedRun: newTracedRun(play.New(lv, values, feedback)), edgeX: lv.Sections[0].Box.Center().X.Float()}
	d.probe, d.measures = d.session.World.Fork(), lv.Sections
	d.apply(*values)
	return d
}

// apply leaves out the assists that would rescue a late press.
func (d *demo) apply(values settings.Values) {
	values.Set(settings.ExtraAirJumps, 0)
	values.Set(settings.Invincible, 0)
	d.session.Apply(&values)
}

func (d *demo) fell() bool { return d.session.World.Clock() < d.tick() }

func (d *demo) crossed() bool {
	return d.session.World.Player().Ground().Standing && play.FeetOf(d.session.World).X > d.edgeX
}

// input depends on the world alone, so it holds after a rewind too.
func (d *demo) input() player.Input {
	w, run := d.session.World, player.Input{Held: player.Right}
	status := w.Player().Status(d.session.Tuning())
	switch {
	case d.tick() < demoStandTicks || d.fell() || d.crossed():
		return player.Input{}
	case status.WalkedOff && d.delay > 0 && status.AirTicks == d.delay, d.delay == 0 && d.onBrink(run):
		return player.Input{Held: player.Right | player.Jump, Pressed: player.Jump}
	case status.AirTicks > 0 && (!status.WalkedOff || status.AirTicks > d.delay):
		run.Held |= player.Jump
	}
	return run
}

func (d *demo) onBrink(run player.Input) bool {
	d.session.World.Snapshot(&d.now)
	d.probe.Restore(&d.now)
	d.probe.Step(run, d.session.Tuning())
	return d.session.World.Player().Ground().Standing && !d.probe.Player().Ground().Standing
}

// update is one sixtieth of a second.
func (d *demo) update() {
	const stuckTicks = 15 * physics.TicksPerSecond
	if d.session.Due() {
		if d.rested++; !d.fell() && !d.crossed() {
			d.rested = 0
		}
		if d.rested > demoRestTicks || d.tick() > stuckTicks {
			d.seek(0)
		}
		d.session.Step(d.input())
	}
	d.session.Animate()
}
