package solver

import (
	"cmp"
	"math"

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
	region, coarse, fine digest
	nearness             int64      // of the nearest lift, in steps
	lead                 int64      // over the nearest harm that is on its one trip, in steps
	astray               physics.Px // from a ferry whose way the player is over
	patience             int        // the ticks for which waiting could still bring something new

	inReach                player.Buttons // the moves that have something to set off
	enemyInReach, nearHold bool
}

const (
	// Time is part of a state's key only this near to something that moves.
	coarseSight = 8 * tile
	fineSight   = 20 * tile
	swingSight  = 3 * tile
	longestWait = 3600

	liftStep, liftSteps = 2 * tile, 5
	leadStep, leadSteps = 3 * tile, 4
)

func (k *worker) vicinityOf(body physics.Box) vicinity {
	s, sight := vicinity{nearness: liftSteps, lead: leadSteps}, body.Grow(fineSight)
	for _, number := range k.now.thingsAround(sight) {
		t := &k.world.Things()[number]
		if !t.Area.Overlaps(sight) {
			continue
		}
		status := k.now.status(t)
		s.noteNearness(t, status, gap(body, status.Box))
		if t.Traits.Ferries && body.Right > t.Area.Left && body.Left < t.Area.Right && gap(body, t.Area) < fineSight {
			s.astray = min(cmp.Or(s.astray, math.MaxInt64), 1+max(0, body.Left-status.Box.Right, status.Box.Left-body.Right))
		}
		if t.Traits.Ferries && status.Act <= world.Swooping && gap(body, status.Box) < coarseSight {
			// Waiting for it to set off is worth as much as going somewhere new.
			s.region = s.region.with(int64(status.Act), int64(status.ActTick/20))
		}
		coarse, fine, patience, changes := phaseOf(t, status)
		if !changes {
			continue
		}
		s.fine = s.fine.with(int64(number), fine)
		s.patience = max(s.patience, min(longestWait, patience))
		if gap(body, t.Area) < coarseSight {
			s.coarse = s.coarse.with(int64(number), coarse)
		}
	}
	k.noteSignals(&s, body)
	return s
}

func (s *vicinity) noteNearness(t *world.Thing, status *world.Status, off physics.Px) {
	traits := &t.Traits
	if off < swingSight {
		s.enemyInReach = s.enemyInReach || traits.Target && status.On
		s.nearHold = s.nearHold || traits.Holds
		if status.On || !traits.Solid {
			s.inReach |= traits.StruckBy &^ player.Howl
		}
	}
	switch {
	case traits.Footing && t.Path.Moves():
		s.nearness = min(s.nearness, int64(off/liftStep))
	case traits.Harms && onItsTrip(t, status):
		s.lead = min(s.lead, int64(off/leadStep))
	}
}

// onItsTrip holds for a thing that has set off along a path with an end, and is not there yet.
func onItsTrip(t *world.Thing, status *world.Status) bool {
	return t.Path.Duration() != physics.Never && !status.Waiting && status.PathTick < t.Path.Duration()
}

// noteSignals adds what matters however far off it is: the rings, and what givers and fixtures have come to.
func (k *worker) noteSignals(s *vicinity, body physics.Box) {
	for _, r := range k.now.rings {
		middle, radius := r.middle, r.radius
		s.region, s.patience = s.region|1, max(s.patience, k.ringTicks)
		s.coarse = s.coarse.with(int64(middle.X/(3*tile)), int64(middle.Y/(3*tile)), int64(radius/(2*tile)))
		s.fine = s.fine.with(int64(middle.X/cellSize), int64(middle.Y/tile), int64(radius/cellSize))
	}
	for _, t := range k.signals {
		status := k.now.status(t)
		s.region = s.region.with(1 + bitsOf(status.On, status.Follows, status.Waiting) + 8*int64(status.Act))
		if t.Path.Moves() && !t.Traits.StruckAtEnd && t.Traits.StruckBy.Has(k.lattice.strikes()) && !status.On {
			// Waiting for it to come within reach is worth as much as going somewhere new.
			s.region = s.region.with(int64(min(gap(body, status.Box), 2*k.lattice.howlRange) / (3 * tile)))
		}
		if t.Traits.Lasts > 0 {
			s.coarse, s.fine = s.coarse.with(int64(status.Left/12)), s.fine.with(int64(status.Left/3))
		}
	}
}

func gap(a, b physics.Box) physics.Px {
	return max(0, a.Left-b.Right, b.Left-a.Right, a.Top-b.Bottom, b.Top-a.Bottom)
}

// phaseOf tells a thing's states apart at two grains, and says for how many ticks waiting could
// bring another. A thing that is on and at rest has none.
func phaseOf(t *world.Thing, status *world.Status) (coarse, fine int64, patience int, changes bool) {
	coarse, fine, patience, changes = timerPhaseOf(t, status)
	along := status.PathTick
	switch end := t.Path.Duration(); {
	case !t.Path.Moves() || along == 0 && !t.Traits.Footing || status.Waiting:
		return coarse, fine, patience, changes
	case end == physics.Never:
		along %= t.Path.Period()
		patience = max(patience, int(t.Path.Period()))
	default:
		patience = max(patience, int(end-along))
	}
	return coarse<<20 + int64(along/12), fine<<20 + int64(along/3), patience, true
}

// timerPhaseOf is phaseOf without the path that a status tells of.
func timerPhaseOf(t *world.Thing, status *world.Status) (coarse, fine int64, patience int, changes bool) {
	switch left := int64(status.Left); {
	case left > 0 && status.On:
		return -left/12 - 1, -left/3 - 1, int(left) + 8, true
	case left > 0 && t.Traits.Harms:
		return left / 12, left / 3, int(left) + 240, true
	case left > 0:
		return left / 48, left / 12, int(left) + 8, true
	case !status.On:
		return -1 << 40, -1 << 40, 0, true
	case t.Traits.Target && status.PathTick == 0 && !status.Waiting && t.Area.Grow(-1).Union(status.Box) != status.Box:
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

// keysOf describes a player, who holds some buttons, in the worker's world. It also gives what their place
// costs beyond its distance: the lead over a chase that they have lost, and getting ahead of a ferry, which gains nothing.
func (k *worker) keysOf(p *player.Player, status *player.Status, held player.Buttons, stage int, m mark) (keys, int32) {
	const perSecond = physics.Speed(px)
	feet, velocity, standing := p.Box().Feet(), p.Velocity(), hasFoothold(p)
	s := k.vicinityOf(p.Box())
	base := digest(1).with(int64(stage), int64(status.AirJumps), int64(status.AirDashes), int64(p.Hearts()), bitsOf(standing), int64(m))
	if s.region != 0 || k.course.lattice.moves.Howl {
		base = base.with(int64(s.region), int64(status.Howls))
	}
	if k.course.lattice.moves.Slide {
		base = base.with(int64(k.course.lattice.overspeed(p) / (80 * perSecond)))
	}
	mood := base.with(bitsOf(
		status.CoyoteOpen, status.WallTicks == 0, status.DashReady, p.State() == player.Dashing, status.Invulnerable,
		status.SwingTicks < status.SwingRecovery, velocity.Y < 0 && held.Has(player.Jump),
		k.course.lattice.moves.Slide && held.Has(player.Down),
	))
	return keys{
		region: base.with(int64(feet.X/tile), int64(feet.Y/tile), s.nearness+8*(leadSteps-s.lead)),
		coarse: mood.with(int64(s.coarse), int64(feet.X/cellSize), int64(feet.Y/cellSize),
			int64(velocity.X/(85*perSecond)), int64(velocity.Y/(120*perSecond))),
		fine: mood.with(-1, int64(s.fine), int64(feet.X/px), int64(feet.Y/(2*px)),
			int64(velocity.X/(20*perSecond)), int64(velocity.Y/(30*perSecond))),
	}, int32(leadSteps-s.lead)*chaseCost + int32(3*straightCost*s.astray/(2*cellSize))
}
