package replay

import (
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// pathGrain is how finely a path keeps places.
const pathGrain = physics.Pixel / 8

// step is the player after one tick, as a path keeps it.
type step struct {
	x, y int32 // in grains
	look look
}

// look is a player.State, with two flags between its lowest four bits and the rest.
type look uint16

const (
	lowStateBits look = 1<<4 - 1
	facingLeft   look = 1 << 4
	teleported   look = 1 << 5
)

func lookOf(state player.State) look { return look(state)&lowStateBits | look(state)>>4<<6 }

// state shows one from a later release as a fall.
func (l look) state() player.State {
	if state := l&lowStateBits | l>>6<<4; state <= look(lastState) {
		return player.State(state)
	}
	return player.Falling
}

const lastState = player.Climbing

func stepOf(w *world.World, events player.Events) step {
	p := w.Player()
	feet := p.Box().Feet()
	s := step{int32(feet.X / pathGrain), int32(feet.Y / pathGrain), lookOf(p.State())}
	if p.Facing() < 0 {
		s.look |= facingLeft
	}
	if events.Has(world.Respawned | world.Rescued) {
		s.look |= teleported
	}
	return s
}

// Place is where the player was after a tick, and how they looked.
type Place struct {
	X, Y   float64 // the middle of the feet, in world px
	VX, VY float64 // px/s, over the tick
	State  player.State
	Facing int // -1 or 1
	// Teleported says that the tick was a respawn or a rescue, so there is no between to draw.
	Teleported bool
}

// At gives the path at a tick. Tick 0 is the start, and after its end the path stays where it is.
func (r *Replay) At(tick physics.Ticks) Place {
	tick = max(0, min(tick, r.Ticks()))
	now, before := r.path[tick], r.path[max(0, tick-1)]
	grain := pathGrain.Float()
	place := Place{
		X: float64(now.x) * grain, Y: float64(now.y) * grain,
		State: now.look.state(), Facing: 1, Teleported: now.look&teleported != 0,
	}
	if now.look&facingLeft != 0 {
		place.Facing = -1
	}
	if !place.Teleported {
		place.VX = float64(now.x-before.x) * grain * physics.TicksPerSecond
		place.VY = float64(now.y-before.y) * grain * physics.TicksPerSecond
	}
	return place
}
