package solver

import (
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// MaxShift is how many ticks early or late a press is tried.
const MaxShift = 30

// Outcomes says whether a press succeeds when it is moved, from MaxShift ticks early to as many late.
type Outcomes [2*MaxShift + 1]bool

// Window is a run of shifts that all succeed. Early ones are negative.
type Window struct{ First, Ticks int }

// Last is the latest shift in the window.
func (w Window) Last() int { return w.First + w.Ticks - 1 }

// At takes a shift beyond those that were tried to end as the furthest did.
func (o *Outcomes) At(shift int) bool { return o[max(-MaxShift, min(MaxShift, shift))+MaxShift] }

// Window gives the run that holds the press as it was made. Under other settings than the route's
// that press may fail, and it gives the longest run.
func (o *Outcomes) Window() (longest Window) {
	var run Window
	for shift := -MaxShift; shift <= MaxShift; shift++ {
		if !o.At(shift) {
			run = Window{}
			continue
		}
		if run.Ticks++; run.Ticks == 1 {
			run.First = shift
		}
		holdsPress := run.First <= 0 && shift >= 0
		if holdsPress || run.Ticks > longest.Ticks && (!o.At(0) || shift < 0) {
			longest = run
		}
	}
	return longest
}

// Try moves each press in turn, under any settings. Each attempt starts from the route as it was
// recorded, so that one jump's result does not depend on another's.
func (t *Recording) Try(values *settings.Values) []Outcomes {
	tuning := t.world.Tune(values)
	outcomes := make([]Outcomes, len(t.Presses))
	for i := range outcomes {
		for shift := -MaxShift; shift <= MaxShift; shift++ {
			outcomes[i][shift+MaxShift] = t.succeeds(i, shift, &tuning)
		}
	}
	return outcomes
}

// width measures the window of a press that works, no further than is enough.
func (t *Recording) width(index, enough int, tuning *player.Tuning) int {
	width := 1
	for _, step := range [...]int{1, -1} {
		for shift := step; width < enough && t.succeeds(index, shift, tuning); shift += step {
			width++
		}
	}
	return width
}

// succeeds lets the flight's later presses either keep their place or move along, because a player
// times those by eye.
func (t *Recording) succeeds(index, shift int, tuning *player.Tuning) bool {
	press := &t.Presses[index]
	if press.button == player.Howl {
		return t.howlSucceeds(press, shift, tuning)
	}
	a := attempt{Recording: t, Press: press, shift: shift, follow: shift, next: len(t.tape)}
	if index+1 < len(t.Presses) && t.Presses[index+1].button != player.Howl && t.Presses[index+1].Tick-1 <= press.end.lastOwn {
		a.next = t.Presses[index+1].Tick - 1
	} else if press.end.event == player.Pogoed {
		a.next = t.lastPress(player.Attack, press.end.tick)
	}
	if a.run(tuning) {
		return true
	}
	a.follow = 0
	return shift != 0 && a.next < len(t.tape) && a.run(tuning)
}

// lastPress gives the latest tick, up to one, on which a button went down; -1 if there is none.
func (t *Recording) lastPress(button player.Buttons, tick int) int {
	for ; tick >= 0; tick-- {
		if t.tape[tick].Has(button) && !t.held(tick-1).Has(button) {
			break
		}
	}
	return tick
}

func (t *Recording) held(tick int) player.Buttons {
	if tick < 0 {
		return t.before
	}
	return t.tape[tick]
}

// attempt is one flight with one press moved. Left, right and the howl stay as the route has them.
type attempt struct {
	*Recording
	*Press
	shift, follow int // of the press, and of those after it
	next          int // the tick of the first of those
}

func (a *attempt) buttons(tick int) player.Buttons {
	pressed, last := a.Tick-1, max(a.Tick-1, a.end.lastOwn)
	var held player.Buttons
	switch {
	case tick >= a.next+a.follow && tick > pressed+a.shift:
		held = a.tape[min(last, tick-a.follow)]
	case tick >= pressed+a.shift:
		held = a.tape[min(last, max(pressed, a.next-1), tick-a.shift)]
	default:
		held = a.held(min(tick, pressed-1))
		if tick == pressed+a.shift-1 {
			held &^= a.button
		}
	}
	const kept = sideways | player.Howl
	return held&^kept | a.tape[min(tick, last)]&kept
}

func (a *attempt) run(tuning *player.Tuning) bool {
	const overtime = 60
	pressed := a.Tick - 1
	// A press cannot come before the one that it follows.
	if moved := pressed + a.shift; moved < 0 || a.shift < 0 && a.lastPress(a.button, pressed-1) >= max(0, moved-1) {
		return false
	}
	start := max(0, pressed+min(0, a.shift)-1) / snapshotEvery * snapshotEvery
	a.world.Restore(&a.states[start/snapshotEvery])
	before, acted := a.held(start-1), false
	for tick := start; tick <= a.end.tick+max(0, a.shift)+overtime; tick++ {
		held := a.buttons(tick)
		events := a.world.Step(inputOf(before, held), tuning).Set
		a.spent++
		switch {
		case a.world.Finished():
			return true
		case events.Has(fatal) || events.Has(player.Hurt) && !a.end.hurt && tick >= pressed+min(0, a.shift):
			return false
		case (acted || tick >= a.end.tick) && a.hasArrived(tick, events, tuning):
			return true
		}
		before, acted = held, acted || tick >= pressed+a.shift && events.Has(jumps|player.Dashed|player.Pogoed)
	}
	return false
}

func (a *attempt) hasArrived(tick int, events player.Event, tuning *player.Tuning) bool {
	const wallSlack, bounceSlack = 8 * px, 3 * tile
	p := a.world.Player()
	off := p.Box().Feet().Minus(a.end.feet)
	switch a.end.event {
	case player.Landed:
		// Coming down early on the same floor is not yet being past whatever the jump was for.
		past := tick >= a.end.tick || off.X*physics.Sign(a.end.feet.X-a.At.X) >= 0
		return past && p.Ground().Standing && a.onSameSurface(p)
	case tookHold:
		return isHeld(p) && (tick >= a.end.tick || !a.inOneHold(a.At, a.end.feet)) && a.inOneHold(p.Box().Feet(), a.end.feet)
	case player.WallJumped:
		status := p.Status(tuning)
		return status.WallTicks == 0 && status.Wall == a.end.wall && physics.Abs(off.X) <= tile && off.Y <= wallSlack
	case player.Pogoed, player.Sprang:
		return events.Has(a.end.event) && max(physics.Abs(off.X), physics.Abs(off.Y)) <= bounceSlack
	default:
		return false
	}
}

// inOneHold reports whether two places are in the same water or on the same ladder, or in pieces that touch.
func (a *attempt) inOneHold(feet, other physics.Point) bool {
	holdAt := func(feet physics.Point) (area physics.Box, found bool) {
		for _, number := range a.world.AppendThings(nil, physics.BoxOnFeet(feet, player.Width, player.Height)) {
			if t := &a.world.Things()[number]; t.Traits.Holds {
				return t.Area, true
			}
		}
		return area, false
	}
	one, found := holdAt(feet)
	another, alsoFound := holdAt(other)
	return found && alsoFound && one.Grow(px).Overlaps(another)
}

// onSameSurface reports whether the player could walk to where the route landed.
func (a *attempt) onSameSurface(p *player.Player) bool {
	const pace = 4 * px
	if mover := p.Ground().Mover; mover != 0 || a.end.mover != 0 {
		return mover == a.end.mover
	}
	body := physics.Body{Box: p.Box()}
	for {
		rest := a.end.feet.Minus(body.Feet())
		if physics.Abs(rest.Y) > physics.Abs(rest.X)+2*px {
			return false
		}
		if rest.X == 0 {
			return true
		}
		blocked := a.floors.MoveX(&body, max(-pace, min(pace, rest.X)), physics.Gait{Walking: true})
		hurtbox := player.Hurtbox(body.Box)
		if blocked || !a.floors.Ground(&body).Standing || a.floors.HitsHazard(physics.Sweep{From: hurtbox, To: hurtbox}) {
			return false
		}
	}
}
