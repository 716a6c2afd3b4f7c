package solver

import (
	"slices"

	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// isHeld holds in water and on a ladder.
func isHeld(p *player.Player) bool {
	return p.State() == player.Swimming || p.State() == player.Climbing
}

// hasFoothold holds wherever the player could stay.
func hasFoothold(p *player.Player) bool { return p.Ground().Standing || isHeld(p) }

// optionsOf leaves out the moves that would do nothing.
func (k *worker) optionsOf(before player.Buttons, around vicinity, thorough bool) options {
	p, c := k.world.Player(), k.course.lattice
	status, ground := p.Status(&k.tuning), p.Ground()
	swing := c.moves.Attack && status.SwingTicks+1 >= status.SwingRecovery
	struck := around.enemyInReach || around.inReach.Has(player.Attack)
	o := options{
		before: before, standing: ground.Standing, rising: p.Velocity().Y < 0 || isHeld(p),
		jump:       hasFoothold(p) || status.CoyoteOpen || status.WallTicks == 0 || status.WallCoyoteOpen,
		airJump:    status.AirJumps > 0 && p.State() != player.Dashing,
		drop:       ground.Standing && !ground.Solid,
		dash:       status.DashReady,
		pogo:       swing && !ground.Standing && (struck || k.hazardBelow(p.Box())),
		strike:     swing && struck,
		fallFaster: thorough && !hasFoothold(p) && p.Velocity().Y >= 0,
		smash:      around.inReach.Has(player.Dash),
		howl:       status.Howls > 0 && k.canBeHeard(p.Box().Center()),
		swimming:   p.State() == player.Swimming, nearHold: around.nearHold,
		slide: c.moves.Slide && !isHeld(p),
	}
	if speed := p.Velocity().X; 2*speed > c.runSpeed {
		o.heading = player.Right
	} else if 2*speed < -c.runSpeed {
		o.heading = player.Left
	}
	return o
}

func (k *worker) canBeHeard(middle physics.Point) bool {
	return slices.ContainsFunc(k.listeners, func(t *world.Thing) bool { return between(middle, t.Area) <= k.course.lattice.howlRange })
}

func (k *worker) hazardBelow(body physics.Box) bool {
	area := physics.Box{Left: body.Left - 2*tile, Top: body.Bottom - tile, Right: body.Right + 2*tile, Bottom: body.Bottom + 4*tile}
	k.shapes = k.world.Level.Terrain.AppendShapes(k.shapes[:0], area)
	for i := range k.shapes {
		if k.shapes[i].Material == physics.Hazard {
			return true
		}
	}
	return false
}
