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

// scene is what changes around the player.
type scene struct {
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

func (k *worker) look(body physics.Box) scene {
	const liftStep, liftSteps = 2 * tile, 5
	w, clock := k.world, k.world.Clock()
	s := scene{nearness: liftSteps}
	k.near = w.AppendFixtures(k.near[:0], body.Grow(fineSight))
	for _, number := range k.near {
		var coarse, fine int64
		patience := 0
		fixture := w.Fixture(number)
		switch fixture.Kind {
		case world.Platform:
			platform := &w.Level.Platforms[fixture.Index]
			period := platform.Path.Period()
			if period == 0 {
				continue
			}
			offset := platform.Path.Offset(clock)
			s.nearness = min(s.nearness, int64(gap(body, platform.Box.Shift(offset.X, offset.Y))/liftStep))
			coarse, fine, patience = int64(clock%period/12), int64(clock%period/3), int(period)
		case world.Foe:
			if w.IsDefeated(fixture.Index) {
				continue
			}
			enemy := &w.Enemies()[fixture.Index]
			box := enemy.At(clock)
			s.enemyInReach = s.enemyInReach || gap(body, box) < swingSight
			if fixture.Area != box {
				place, facing := box.Left+3*box.Top, int64(enemy.Facing(clock))
				coarse, fine, patience = int64(place/tile)*4+facing, int64(place/(4*px))*4+facing, 240
			}
		case world.Crumble:
			away := w.Crumble(fixture.Index)
			switch {
			case clock >= away.Until:
				continue
			case clock < away.From:
				coarse, fine, patience = int64(clock-away.From)/12-1, int64(clock-away.From)/3-1, int(away.From-clock)+8
			case away.Until != physics.Never:
				coarse, fine, patience = int64(away.Until-clock)/48, int64(away.Until-clock)/12, int(away.Until-clock)+8
			}
		default:
			continue
		}
		s.fine = s.fine.with(int64(number), fine)
		s.patience = max(s.patience, min(longestWait, patience))
		if gap(body, fixture.Area) < coarseSight {
			s.coarse = s.coarse.with(int64(number), coarse)
		}
	}
	return s
}

func gap(a, b physics.Box) physics.Px {
	return max(0, a.Left-b.Right, b.Left-a.Right, a.Top-b.Bottom, b.Top-a.Bottom)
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
	s := k.look(p.Box())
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
func (k *worker) optionsOf(before player.Buttons, around scene, thorough bool) options {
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
