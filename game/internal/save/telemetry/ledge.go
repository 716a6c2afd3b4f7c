package telemetry

import (
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// lastLedge is the edge that the player last walked off. A press soon after it may be a late jump over a
// trench, or a fair one from the foot of a step, and only what lay ahead tells them apart.
type lastLedge struct {
	start   world.State // of the last tick that began on it
	heading player.Buttons
	// fresh holds until anything but a fall and a run has followed.
	fresh bool
}

// jumpOutcome is what a jump from a ledge would have met.
type jumpOutcome uint8

const (
	sameFloor    jumpOutcome = iota // nothing that stepping down does not reach
	farWall                         // the side of something that it could not get onto
	higherGround                    // than where the player now is
)

const (
	// leastDepth keeps uneven ground from being a trench.
	leastDepth = 4 * physics.Pixel
	// A trial jump is followed for at most longestTrial, and for runOnTicks of that on the ground.
	longestTrial physics.Ticks = 3 * physics.TicksPerSecond
	runOnTicks   physics.Ticks = physics.TicksPerSecond / 2
)

// follow takes a tick that began in the state before, and ended with the player now.
func (l *lastLedge) follow(before *world.State, now *player.Player, in player.Input, events player.Events, tuning *player.Tuning) {
	switch walkedOff := now.Status(tuning).WalkedOff; {
	case walkedOff && before.Player().Ground().Standing:
		l.start, *before = *before, l.start // the caller is about to overwrite it
		l.heading, l.fresh = in.Held&(player.Left|player.Right), true
	case events.Has(endings|detours) || !walkedOff && !now.Ground().Standing:
		l.fresh = false
	}
}

// ticksTo counts from the edge to a later tick.
func (l *lastLedge) ticksTo(tick physics.Ticks) physics.Ticks { return tick - l.start.Tick() - 1 }

// isBehind reports whether a wall on that side is the ledge's own.
func (l *lastLedge) isBehind(side int) bool { return side != l.start.Player().Facing() }

// try jumps from the edge in a spare world, for a player whose feet have since come down to floor.
func (l *lastLedge) try(probe *world.World, floor physics.Px, tuning *player.Tuning) jumpOutcome {
	if floor-l.start.Player().Box().Bottom < leastDepth {
		return sameFloor
	}
	probe.Restore(&l.start)
	jumper, in := probe.Player(), player.Input{Held: l.heading | player.Jump, Pressed: player.Jump}
	met := sameFloor
	for tick, ran := physics.Ticks(0), physics.Ticks(0); tick < longestTrial && ran < runOnTicks; tick++ {
		if probe.Step(in, tuning).Has(endings | player.Hurt) {
			break
		}
		if in.Pressed = 0; !jumper.Ground().Standing {
			continue
		}
		above := floor-jumper.Box().Bottom >= leastDepth
		switch {
		case above && ran == 0:
			return higherGround
		case above, l.heading != 0 && jumper.Velocity().X == 0:
			met = farWall
		}
		ran++
	}
	return met
}
