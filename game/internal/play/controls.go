package play

import (
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// Controls is what the devices did in one update.
type Controls struct {
	Held, Pressed player.Buttons
	ShortHop      bool // its own button was pressed
}

var actions = [...]player.Buttons{player.Jump, player.Dash, player.Attack, player.Howl}

// controls applies the assists that change what a button means. They act before the simulation,
// so a replay needs to know nothing of them.
type controls struct {
	latch player.Latch

	guard    [len(actions)]physics.Ticks // updates for which a press is still ignored
	accepted player.Buttons
	fullJump bool
	wasDown  bool
	aiming   bool
	resuming bool           // this is the first update after a pause
	aim      player.Buttons // the direction of a dash that was just aimed
}

func (c *controls) sample(in Controls, values *settings.Values, dashReady bool) {
	if c.resuming && !in.Held.Has(player.Dash) { // it was let go in a menu, and not to dash
		c.aiming = false
	}
	c.resuming = false
	c.ignoreRepresses(&in, physics.ToTicks(values.Get(settings.RepressGuardMs)))
	if values.On(settings.AlwaysFullJump) {
		c.holdJump(&in)
	}
	down := (in.Held | in.Pressed).Has(player.Down) && !in.Held.Has(player.Slant)
	if values.On(settings.DropButton) && down && !c.wasDown {
		in.Pressed |= player.Drop
	}
	c.wasDown = down
	if values.On(settings.DashAimPause) {
		c.aimDash(&in, dashReady)
	} else {
		c.aiming = false
	}
	c.latch.Sample(in.Held, in.Pressed)
}

func (c *controls) take() player.Input { return c.latch.Take() }

// ignoreRepresses drops a press that comes soon after the same button was let go.
func (c *controls) ignoreRepresses(in *Controls, guard physics.Ticks) {
	for i, button := range actions {
		if in.Pressed.Has(button) && c.guard[i] > 0 && !c.accepted.Has(button) {
			in.Pressed &^= button
		}
		c.accepted |= in.Pressed & button
		if c.guard[i] = max(0, c.guard[i]-1); c.accepted.Has(button) && !in.Held.Has(button) {
			c.accepted &^= button
			c.guard[i] = guard
		}
		if !c.accepted.Has(button) {
			in.Held &^= button
		}
	}
}

// holdJump keeps jump down from one press to the next, unless that press was the short hop's.
func (c *controls) holdJump(in *Controls) {
	if in.Pressed.Has(player.Jump) || in.ShortHop {
		c.fullJump = !in.ShortHop
		in.Pressed |= player.Jump
	}
	if in.Held &^= player.Jump; c.fullJump {
		in.Held |= player.Jump
	}
}

// aimDash turns holding dash into a pause, and letting go into the press.
func (c *controls) aimDash(in *Controls, ready bool) {
	if in.Pressed.Has(player.Dash) && ready {
		c.aiming = true
		in.Pressed &^= player.Dash
	}
	const directions = player.Left | player.Right | player.Up | player.Down
	if c.aim = in.Held & directions; c.aiming && !in.Held.Has(player.Dash) {
		c.aiming = false
		// Directions tried and dropped while aiming must not steer the dash.
		waiting := c.latch.Take().Pressed &^ directions
		in.Pressed |= player.Dash | waiting
	}
	in.Held &^= player.Dash
}
