package telemetry

import (
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// ReadyReach is Reach for dashes and pogos: the widest that their buffers can be.
const ReadyReach = 12

// readyPress is a press of dash or attack while its fate is open. Those moves are never late, but
// can be asked for before they are ready.
type readyPress struct {
	// Press is the verdict if nothing more comes of it.
	Press
	open bool
	// aside marks a swing that was not aimed down in the air. It counts only if it bounces after all.
	aside bool
}

// judgeDash takes a tick's part in the presses of dash.
func (c *Classifier) judgeDash(in player.Input, events player.Events, values *settings.Values, tuning *player.Tuning) {
	p := &c.dash
	if in.Pressed.Has(player.Dash) {
		c.settleReady(p)
		*p = readyPress{Press: c.pressOf(DashPress, bufferOf(values, settings.DashBufferMs)), open: true}
	}
	switch {
	case !p.open:
		return
	case events.Has(player.Dashed):
		p.took(Dash, c.world.Tick())
	case c.pressAgain(in, player.Dash, tuning).Has(player.Dashed):
		p.missed(c.world.Tick())
	case !c.outlived(p, events):
		return
	}
	c.settleReady(p)
}

// judgePogo takes a tick's part in the presses of attack. A press waits for its swing, and the swing
// for its bounce, so two can be open at once.
func (c *Classifier) judgePogo(in player.Input, events player.Events, values *settings.Values, tuning *player.Tuning) {
	if in.Pressed.Has(player.Attack) {
		c.settleReady(&c.attack)
		c.attack = readyPress{
			Press: c.pressOf(PogoPress, bufferOf(values, settings.AttackBufferMs)), open: true,
			aside: !in.Held.Has(player.Down) || c.before.Player().Ground().Standing,
		}
	}
	switch p := &c.attack; {
	case events.Has(player.Attacked):
		c.settleReady(&c.swing)
		c.swing, p.open = *p, false
	case !p.open:
	default:
		again := c.pressAgain(in, player.Attack, tuning)
		if again.Has(player.Attacked) && c.probeBounces(again, in.Held, tuning) {
			p.missed(c.world.Tick())
		}
		if again.Has(player.Attacked) || c.outlived(p, events) {
			c.settleReady(p)
		}
	}

	status := c.world.Player().Status(tuning)
	if events.Has(player.Pogoed) {
		c.swing.took(Pogo, c.world.Tick()-status.SwingTicks)
	}
	if events.Has(player.Pogoed|endings) || status.SwingTicks+1 >= status.SwingLength {
		c.settleReady(&c.swing)
	}
}

func bufferOf(values *settings.Values, key settings.Key) Settings {
	return Settings{Buffer: physics.ToTicks(values.Get(key)), SpeedPercent: int(values.Get(settings.GameSpeed))}
}

// pressAgain runs the latest tick in the probe, as if the press had come only now. That is what a
// buffer would have done, whatever it was that the move waited for.
func (c *Classifier) pressAgain(in player.Input, button player.Buttons, tuning *player.Tuning) player.Events {
	c.probe.Restore(&c.before)
	in.Pressed |= button
	return c.probe.Step(in, tuning)
}

// probeBounces follows the swing that pressAgain began with those events.
func (c *Classifier) probeBounces(events player.Events, held player.Buttons, tuning *player.Tuning) bool {
	for range c.probe.Player().Status(tuning).SwingLength - 1 {
		if events.Has(player.Pogoed | endings) {
			break
		}
		events = c.probe.Step(player.Input{Held: held}, tuning)
	}
	return events.Has(player.Pogoed)
}

// outlived reports whether no buffer could hold a press any longer.
func (c *Classifier) outlived(p *readyPress, events player.Events) bool {
	return events.Has(endings) || c.before.Player().State() == player.Dead || c.world.Tick()-p.Tick >= ReadyReach
}

// took judges a press whose move began in a tick.
func (p *readyPress) took(move Move, began physics.Ticks) {
	p.Verdict, p.Move = OnTime, move
	if began > p.Tick {
		p.Verdict, p.Moment, p.Offset = SavedByBuffer, Ready, p.Tick-began
	}
}

// missed judges a press that was gone by the tick in which its move was ready.
func (p *readyPress) missed(ready physics.Ticks) {
	p.Verdict, p.Moment, p.Offset = TooEarly, Ready, p.Tick-ready
}

func (c *Classifier) settleReady(p *readyPress) {
	if p.open && (!p.aside || p.Verdict != Unrelated) {
		c.reach(p.Press)
	}
	p.open = false
}
