package level

import (
	"math"

	"github.com/coyote/coyote/physics"
)

// SafeGround finds places where a player can be put down and left: on ground that lasts, and clear of
// hazards, springs, enemies that stay put, and whatever can become solid or crush. It never changes.
type SafeGround struct {
	threats []physics.Sweep
	index   physics.Index
}

// The search goes this far up, to each side and down, in steps.
const (
	searchUp, upStep       = 96 * physics.Pixel, 16 * physics.Pixel
	searchAside, asideStep = 320 * physics.Pixel, 4 * physics.Pixel
	searchDown, downStep   = 512 * physics.Pixel, 64 * physics.Pixel

	// A place with this much ground and no hazard on each side is worth going further for.
	elbowRoom, crampedCost = 10 * physics.Pixel, 48 * physics.Pixel
)

// NewSafeGround gathers what a level's things threaten.
func NewSafeGround(lv *Level) *SafeGround {
	g := &SafeGround{}
	for i := range lv.Objects {
		switch o := &lv.Objects[i]; o.Class {
		case "spring", "cactus", "crumble", "gate", "echo":
			g.threats = append(g.threats, physics.Sweep{From: o.Box, To: o.Box})
			if o.Class == "spring" {
				g.threats = append(g.threats, physics.Sweep{From: o.Box, To: o.Box.Shift(0, -physics.Pixel)})
			}
		case "hazard", "platform":
			g.addPath(o)
		}
	}
	g.index = physics.NewIndex(len(g.threats), func(i int) physics.Box { return g.threats[i].Bounds() })
	return g
}

// addPath leaves out the way of a chase, which is held back after a respawn, but not its start.
func (g *SafeGround) addPath(o *Object) {
	start, oneWay := o.Box, o.Flag("oneway")
	if oneWay {
		start.Bottom = start.Top + 1 // which only lifts
	} else {
		g.threats = append(g.threats, physics.Sweep{From: start, To: start})
	}
	if o.Flag("once") {
		return
	}
	// A graze can nudge a player into the way. A corner is cut, by as much as the travel of a tick.
	const graze = 2 * physics.Pixel
	points, velocity := o.Path.Points(), o.Path.Velocity(1)
	cut := physics.Abs(velocity.X.PerTick()) + physics.Abs(velocity.Y.PerTick())
	from := start
	for i, point := range points {
		to := start.Shift(point.X, point.Y)
		if !oneWay || to.Top != from.Top {
			g.threats = append(g.threats, physics.Sweep{From: from.Grow(graze), To: to.Grow(graze)})
		}
		if 0 < i && i < len(points)-1 {
			g.threats = append(g.threats, physics.Sweep{From: to.Grow(cut), To: to.Grow(cut)})
		}
		from = to
	}
}

// AtCheckpoint gives the place for a player who has touched a checkpoint with that body. It is the
// floor that they crossed it over, if that is safe.
func (g *SafeGround) AtCheckpoint(space *physics.Space, checkpoint, body physics.Box, facing int) (physics.Point, bool) {
	const narrow = 48 * physics.Pixel
	wanted := physics.Point{X: checkpoint.Feet().X, Y: max(checkpoint.Top, min(body.Bottom, checkpoint.Bottom))}
	for _, x := range [...]physics.Px{wanted.X, max(checkpoint.Left, min(body.Feet().X, checkpoint.Right))} {
		start := outOfOneWay(space, space.Settle(playerOn(physics.Point{X: x, Y: wanted.Y}), physics.Px(facing)))
		// The middle of a wide one may be behind a wall.
		reached := start.Grow(1).Overlaps(checkpoint) && (checkpoint.Right-checkpoint.Left <= narrow || space.Free(start.Union(start.Shift(body.Left-start.Left, 0))))
		if spot, ok := g.below(space, start, checkpoint.Bottom+tileHeight*physics.Pixel-start.Bottom); ok && reached {
			return spot.Feet(), true
		}
	}
	return g.Near(space, body, wanted, facing)
}

// Near gives the place nearest to a point that a body could get to by going up, across and down.
// Between two that are equally near, it takes the one behind the player.
func (g *SafeGround) Near(space *physics.Space, body physics.Box, wanted physics.Point, facing int) (physics.Point, bool) {
	best := candidate{cost: math.MaxInt64}
	raised := physics.Body{Box: space.NearestFree(body, physics.Px(facing))}
	for lift := physics.Px(0); lift <= searchUp; lift += upStep {
		for _, side := range [...]physics.Px{-physics.Px(facing), physics.Px(facing)} {
			best = g.across(space, raised, side, wanted, best)
		}
		if space.Rise(&raised, upStep) {
			break
		}
	}
	return best.feet, best.cost < math.MaxInt64
}

type candidate struct {
	feet physics.Point
	cost physics.Px
}

// across looks down from every step to one side, as far as a wall or a hazard, for a better place than the best.
func (g *SafeGround) across(space *physics.Space, walker physics.Body, side physics.Px, wanted physics.Point, best candidate) candidate {
	for start := walker.Left; physics.Abs(walker.Left-start) <= searchAside && !harmful(space, walker.Box); {
		aside := walker.Feet().X - wanted.X
		if side*aside > best.cost {
			break
		}
		if spot, ok := g.below(space, walker.Box, min(searchDown, best.cost)); ok {
			if cost := physics.Abs(aside) + physics.Abs(spot.Bottom-wanted.Y) + g.cramp(space, spot); cost < best.cost {
				best = candidate{spot.Feet(), cost}
			}
		}
		if space.MoveX(&walker, side*asideStep, physics.Gait{}) {
			break
		}
	}
	return best
}

func harmful(space *physics.Space, box physics.Box) bool {
	return space.HitsHazard(physics.Sweep{From: box, To: box})
}

// below gives where a box comes to rest within a drop, if that is safe.
func (g *SafeGround) below(space *physics.Space, box physics.Box, drop physics.Px) (physics.Box, bool) {
	body := physics.Body{Box: box}
	for !space.Ground(&body).Standing {
		from := body.Box
		space.Fall(&body, downStep)
		if body.Box == from || body.Bottom-box.Bottom > drop || space.Below(body.Box) || space.HitsHazard(physics.Sweep{From: from, To: body.Box}) {
			return box, false
		}
	}
	return body.Box, space.Ground(&body).Lasting && space.Free(body.Box) && !harmful(space, body.Box) && !g.threatened(body.Box)
}

func (g *SafeGround) threatened(box physics.Box) bool {
	var near [32]int32
	for _, i := range g.index.Append(near[:0], box) {
		if g.threats[i].Hits(physics.Rect(box, physics.Solid)) {
			return true
		}
	}
	return false
}

// cramp is the cost of standing at a lip, or close beside harm.
func (g *SafeGround) cramp(space *physics.Space, box physics.Box) physics.Px {
	for _, side := range [...]physics.Px{-1, 1} {
		body := physics.Body{Box: box}
		space.MoveX(&body, side*elbowRoom, physics.Gait{Walking: true})
		if !space.Ground(&body).Standing || harmful(space, body.Box) || g.threatened(body.Box) {
			return crampedCost
		}
	}
	return 0
}

// checkCheckpoints warns of each one whose foot is not where the player would come back.
func (b *builder) checkCheckpoints() {
	var ground *SafeGround
	var space *physics.Space
	for _, thing := range b.pickups {
		if thing.class != "checkpoint" || thing.unreachable {
			continue
		}
		if ground == nil {
			ground, space = NewSafeGround(b.level), b.startingSpace()
		}
		foot := thing.box.Feet()
		start := outOfOneWay(space, space.Settle(playerOn(foot), 1))
		spot, ok := ground.below(space, start, tileHeight*physics.Pixel)
		switch moved := spot.Feet().Minus(foot); {
		case !ok:
			b.warnf(thing.place(), "this checkpoint does not stand on safe ground that lasts, so the player is moved to the nearest when they come back; put its foot on the floor, clear of hazards")
		case !space.Free(physics.Box{Left: foot.X, Top: foot.Y, Right: foot.X, Bottom: foot.Y}.Shift(0, -carelessDepth-1).Grow(1)) || physics.Abs(moved.X) > playerWidth/2:
			b.warnf(thing.place(), "this checkpoint's foot is sunk in rock, so the player is moved onto the floor when they come back; put its foot on the floor")
		}
	}
}
