package world

import (
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// surroundings is the world as the player's step sees it. The kinds' files add the methods of package
// player's features.
type surroundings World

func (s *surroundings) Plain() bool { return !s.has.water && !s.has.ladders && !s.has.surfaces }

func (s *surroundings) Wind(box physics.Box) physics.Velocity {
	if s.state.braced {
		return physics.Velocity{}
	}
	return (*World)(s).Wind(box)
}

// Strike hits the things in the arc. A downward swing that meets none can hit a hazard.
func (s *surroundings) Strike(arc player.Arc) (contact physics.Point, hit bool) {
	w := (*World)(s)
	for _, i := range w.thingsNear(arc.Bounds()) {
		if at, ok := w.behaviours[i].strike(w, arc); ok {
			contact, hit = at, true
		}
	}
	if hit || arc.Aim != player.AimDown {
		return contact, hit
	}
	return w.thornsIn(arc)
}

func (s *surroundings) Target(arc player.Arc) bool {
	w := (*World)(s)
	for _, i := range w.thingsNear(arc.Bounds()) {
		if w.behaviours[i].target(w, arc) {
			return true
		}
	}
	_, hit := w.thornsIn(arc)
	return hit
}

func (s *surroundings) HowlReturns(body physics.Box, ground physics.Ground) bool {
	return s.state.rings == [maxRings]ring{} && !(*World)(s).onlyEchoesUnder(body, ground)
}

func (w *World) thornsIn(arc player.Arc) (contact physics.Point, hit bool) {
	for _, shape := range w.space.Near(arc.Bounds()) {
		if shape.Material != physics.Hazard {
			continue
		}
		if at, ok := arc.Touches(shape.Box); ok {
			return physics.Point{X: arc.Bounds().Center().X, Y: at.Y}, true
		}
	}
	return contact, false
}

// Interrupts reports whether a move would meet a hazard, or a thing that changes its course.
func (s *surroundings) Interrupts(move physics.Sweep, vulnerable bool) bool {
	w := (*World)(s)
	for _, i := range w.thingsNear(move.Bounds()) {
		if w.behaviours[i].interrupts(w, move, vulnerable) {
			return true
		}
	}
	return !w.tuning.Invincible() && w.space.HitsHazard(hurtboxes(move))
}
