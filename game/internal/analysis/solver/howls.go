package solver

import (
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// addHowls adds the howls of a recorded route. A howl has no flight. It has done its work at the first
// ground that lasts after the next howl, or after its ring and all that it could have woken have run out.
func (t *Recording) addHowls(tuning *player.Tuning) {
	speed, reach := tuning.Howl()
	var longest physics.Ticks
	for i := range t.world.Things() {
		if traits := &t.world.Things()[i].Traits; traits.StruckBy.Has(player.Howl) {
			longest = max(longest, traits.Lasts)
		}
	}
	const overtime = 5 * physics.TicksPerSecond // to get to a gate that it opened for good
	span := int(reach/speed.PerTick()) + int(max(longest, overtime))

	t.world.Restore(&t.states[0])
	p, open := t.world.Player(), len(t.Presses)
	var latest Press
	for tick := range t.tape {
		in := inputOf(t.held(tick-1), t.tape[tick])
		if in.Pressed.Has(player.Howl) {
			latest = Press{Tick: tick + 1, Event: player.Howled, At: p.Box().Feet(), Section: t.world.Section(), button: player.Howl}
		}
		if t.world.Step(in, tuning).Has(player.Howled) {
			t.Presses = append(t.Presses, latest)
		}
		for ; open < len(t.Presses); open++ {
			howl := &t.Presses[open]
			if over := open+1 < len(t.Presses) || tick >= howl.Tick+span; tick < len(t.tape)-1 && (!over || !p.Ground().Lasting) {
				break
			}
			howl.end = foothold{tick: tick, feet: p.Box().Feet()}
		}
	}
}

// howlSucceeds plays the route with one howl moved. It must then get as far, alive.
func (t *Recording) howlSucceeds(howl *Press, shift int, tuning *player.Tuning) bool {
	const slack = 2 * tile
	pressed := howl.Tick - 1
	if pressed+shift < 0 {
		return false
	}
	released := t.tape.endOfRun(pressed, player.Howl)
	buttons := func(tick int) player.Buttons {
		switch held := t.held(tick); {
		case tick == pressed+shift:
			return held | player.Howl
		case tick >= pressed && tick < released:
			return held &^ player.Howl
		default:
			return held
		}
	}
	start := (pressed + min(0, shift)) / snapshotEvery * snapshotEvery
	t.world.Restore(&t.states[start/snapshotEvery])
	for tick := start; tick <= howl.end.tick; tick++ {
		if t.spent++; t.world.Step(inputOf(buttons(tick-1), buttons(tick)), tuning).Has(fatal) {
			return false
		}
	}
	off := t.world.Player().Box().Feet().Minus(howl.end.feet)
	return t.world.Finished() || max(physics.Abs(off.X), physics.Abs(off.Y)) <= slack
}
