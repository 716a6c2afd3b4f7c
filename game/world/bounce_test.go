package world_test

import (
	"slices"
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/player"
)

// withPress is some input with jump tapped on one tick.
func withPress(inputs []player.Input, tick int) []player.Input {
	inputs = slices.Clone(inputs)
	inputs[tick-1].Held |= player.Jump
	inputs[tick-1].Pressed |= player.Jump
	return inputs
}

func holding(held player.Buttons, ticks int) []player.Input {
	return slices.Repeat([]player.Input{{Held: held}}, ticks)
}

func sameFlight(a, b run) bool {
	return slices.EqualFunc(a.frames, b.frames, func(a, b frame) bool { return a.x == b.x && a.y == b.y && slices.Equal(a.events, b.events) })
}

func TestRows5And6APressAroundASpringChangesNothingFromEdgeToEdge(t *testing.T) {
	for name, c := range map[string]struct {
		room *room.Room
		held player.Buttons
	}{
		"falling":         {sky().Spring(room.Box(790, 400, 36, 8), 160), 0},
		"beside a wall":   {sky().Spring(room.Box(790, 400, 24, 8), 160).Block(room.Box(814, 0, 16, floor), solid), 0},
		"running onto it": {hall().Spring(room.Box(900, floor-8, 16, 8), 160), player.Right},
	} {
		for _, w := range windows() {
			sets := []string{f("coyote_ms=%d", w.ms), f("jump_buffer_ms=%d", w.ms)}
			inputs := holding(c.held, 90)
			plain := playInputs(t, c.room, inputs, sets...)
			bounce := plain.first("spring")
			for tick := bounce - w.ticks - 1; tick <= bounce+w.ticks+1; tick++ {
				inside := tick >= bounce-w.ticks && tick <= bounce+w.ticks
				if sameFlight(plain, playInputs(t, c.room, withPress(inputs, tick), sets...)) != inside {
					t.Errorf("%s, windows of %d: a press on tick %d, with the bounce on %d", name, w.ticks, tick, bounce)
				}
			}
		}
	}
}

func pogoInputs(swingTick int) []player.Input {
	inputs := holding(0, 90)
	inputs[swingTick-1] = player.Input{Held: player.Down | player.Attack, Pressed: player.Attack}
	return inputs
}

func TestAPressAroundAPogoNeverLowersItOrSpendsTheAirJump(t *testing.T) {
	thorns := sky().Block(room.Box(700, 300, 200, 8), hazard)
	for swing := 22; swing <= 28; swing++ {
		inputs := pogoInputs(swing)[:60]
		plain := playInputs(t, thorns, inputs)
		bounce := plain.first("pogo")
		for tick := bounce - 7; tick <= bounce+6; tick++ {
			r := playInputs(t, thorns, withPress(inputs, tick))
			r.script = f("a swing on %d and a press on %d", swing, tick)
			tuning := r.world.Tune(valuesWith(t))
			r.holds("the air jump kept", r.world.Player().Status(&tuning).AirJumps == 1)
			r.holds("no later a bounce", r.first("pogo") <= bounce).holds("no lower a bounce", r.peak(r.first("pogo")).y <= plain.peak(bounce).y+1)
			r.holds("the same flight, once the swing is out", tick < swing || sameFlight(plain, r))
		}
	}
}

func TestASwingLongAfterAnAirJumpDoesNotReachBack(t *testing.T) {
	playInputs(t, sky().Block(room.Box(700, 300, 200, 8), hazard), withPress(pogoInputs(26), 16)[:34]).never("pogo")
}

func TestALaterJumpNeverLowersABounce(t *testing.T) {
	for name, r := range map[string]*room.Room{
		"air_jump":  hall().Spring(room.Box(800, floor-8, 16, 8), 200),
		"wall_jump": hall().Spring(room.Box(800, floor-8, 14, 8), 200).Block(room.Box(814, 0, 16, floor), solid),
	} {
		plain := playInputs(t, r, holding(0, 70))
		for tick := 8; tick < plain.peak(1).tick; tick++ {
			got := playInputs(t, r, withPress(holding(0, 70), tick)).happens(name, tick)
			got.holds(f("no lower for a press on %d", tick), got.peak(tick).y <= plain.peak(1).y+0.1)
		}
	}
}

func TestADashOffALedgeLeavesExactlyCoyoteTimeAndItsSpeed(t *testing.T) {
	for _, x := range []float64{780, 808, 829} {
		for _, w := range windows() {
			r, set := ledge().Spawn(x, shelf), f("coyote_ms=%d", w.ms)
			last := play(t, r, "20 right dash", set).leaves()
			for late := range w.ticks + 2 {
				got := play(t, r, pressAt(last+late, "right dash", "jump", 3), set)
				if at := got.at(last + late); at.has("jump") != (late <= w.ticks) || at.has("jump") && at.vx < 470 {
					t.Errorf("from x %g, %d of %d ticks late: %+v", x, late, w.ticks, at)
				}
			}
			play(t, r, pressAt(last+1, "right dash", "jump", 3), set, "dash_keeps_coyote=false").never("jump")
		}
	}
}
