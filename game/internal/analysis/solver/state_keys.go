package solver

import (
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// digest folds numbers into a key.
type digest uint64

func (d digest) with(values ...int64) digest {
	for _, value := range values {
		d = (d ^ digest(value)) * 0x9e3779b97f4a7c15
		d ^= d >> 29
	}
	return d
}

func bitsOf(flags ...bool) (bits int64) {
	for i, flag := range flags {
		if flag {
			bits |= 1 << i
		}
	}
	return bits
}

// keys tell states apart at three grains.
type keys struct {
	region digest // a tile, and the charges left: what novelty counts visits to
	coarse digest // states that share it are tried once before any is tried again
	fine   digest // states that share it count as the same
}

// vicinity is what changes around the player.
type vicinity struct {
	coarse, fine digest
	nearness     int64 // of the nearest lift, in steps
	patience     int   // the ticks for which waiting could still bring something new
	enemyInReach bool
}

const (
	// Time is part of a state's key only this near to something that moves.
	coarseSight = 8 * tile
	fineSight   = 20 * tile
	swingSight  = 3 * tile
	longestWait = 3600
)

func (k *worker) vicinityOf(body physics.Box) vicinity {
	const liftStep, liftSteps = 2 * tile, 5
	w := k.world
	s := vicinity{nearness: liftSteps}
	k.near = w.AppendThings(k.near[:0], body.Grow(fineSight))
	for _, number := range k.near {
		t := &w.Things()[number]
		if t.Traits == (world.Traits{}) {
			continue
		}
		status := w.Status(t)
		s.enemyInReach = s.enemyInReach || t.Traits.Target && status.On && gap(body, status.Box) < swingSight
		if t.Traits.Footing && t.Path.Moves() {
			s.nearness = min(s.nearness, int64(gap(body, status.Box)/liftStep))
		}
		coarse, fine, patience, changes := phaseOf(t, &status, w.Clock())
		if !changes {
			continue
		}
		s.fine = s.fine.with(int64(number), fine)
		s.patience = max(s.patience, min(longestWait, patience))
		if gap(body, t.Area) < coarseSight {
			s.coarse = s.coarse.with(int64(number), coarse)
		}
	}
	return s
}

func gap(a, b physics.Box) physics.Px {
	return max(0, a.Left-b.Right, b.Left-a.Right, a.Top-b.Bottom, b.Top-a.Bottom)
}

// phaseOf tells a thing's states apart at two grains, and says for how many ticks waiting could
// bring another. A thing that is on and at rest has none.
func phaseOf(t *world.Thing, status *world.Status, clock physics.Ticks) (coarse, fine int64, patience int, changes bool) {
	switch left, period := int64(status.Left), t.Path.Period(); {
	case left > 0 && status.On:
		return -left/12 - 1, -left/3 - 1, int(left) + 8, true
	case left > 0:
		return left / 48, left / 12, int(left) + 8, true
	case !status.On:
		return -1 << 40, -1 << 40, 0, true
	case t.Traits.Footing && period > 0:
		return int64(clock % period / 12), int64(clock % period / 3), int(period), true
	case !t.Traits.Footing && t.Area.Grow(-1).Union(status.Box) != status.Box:
		place, facing := status.Box.Left+3*status.Box.Top, int64(status.Facing)
		return int64(place/tile)*4 + facing, int64(place/(4*px))*4 + facing, 240, true
	default:
		return 0, 0, 0, false
	}
}

// mark sets a state apart from its neighbours.
type mark int64

const (
	unmarked mark = iota
	atBrink       // the last tick on which a jump from the ground works
	rested        // it has stood still for a moment
)

// keysOf describes a player, who holds some buttons, in the worker's world.
func (k *worker) keysOf(p *player.Player, status *player.Status, held player.Buttons, stage int, m mark) keys {
	const perSecond = physics.Speed(px)
	feet, velocity, standing := p.Box().Feet(), p.Velocity(), p.Ground().Standing
	s := k.vicinityOf(p.Box())
	base := digest(1).with(int64(stage), int64(status.AirJumps), int64(status.AirDashes), int64(p.Hearts()), bitsOf(standing), int64(m))
	mood := base.with(bitsOf(
		status.CoyoteOpen, status.WallTicks == 0, status.DashReady, p.State() == player.Dashing, status.Invulnerable,
		status.SwingTicks < status.SwingRecovery, velocity.Y < 0 && held.Has(player.Jump),
	))
	return keys{
		region: base.with(int64(feet.X/tile), int64(feet.Y/tile), s.nearness),
		coarse: mood.with(int64(s.coarse), int64(feet.X/cellSize), int64(feet.Y/cellSize),
			int64(velocity.X/(85*perSecond)), int64(velocity.Y/(120*perSecond))),
		fine: mood.with(-1, int64(s.fine), int64(feet.X/px), int64(feet.Y/(2*px)),
			int64(velocity.X/(20*perSecond)), int64(velocity.Y/(30*perSecond))),
	}
}

// optionsOf leaves out the moves that would do nothing.
func (k *worker) optionsOf(before player.Buttons, around vicinity, thorough bool) options {
	p := k.world.Player()
	status, ground := p.Status(&k.tuning), p.Ground()
	swing := k.tuning.Moves().Attack && status.SwingTicks+1 >= status.SwingRecovery
	return options{
		before: before, standing: ground.Standing, rising: p.Velocity().Y < 0,
		jump:       ground.Standing || status.CoyoteOpen || status.WallTicks == 0 || status.WallCoyoteOpen,
		airJump:    status.AirJumps > 0 && p.State() != player.Dashing,
		drop:       ground.Standing && !ground.Solid,
		dash:       status.DashReady,
		pogo:       swing && !ground.Standing && (around.enemyInReach || k.hazardBelow(p.Box())),
		strike:     swing && around.enemyInReach,
		fallFaster: thorough && !ground.Standing && p.Velocity().Y >= 0,
	}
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
