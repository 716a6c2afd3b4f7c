package world

import (
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// surroundings is the world as the player's step sees it.
type surroundings World

// Wind is the air that touches the box.
func (s *surroundings) Wind(box physics.Box) (total physics.Velocity) {
	w := (*World)(s)
	if len(w.Level.Winds) == 0 {
		return total
	}
	for _, i := range w.fixturesNear(box) {
		if f := &w.fixtures[i]; f.Kind == Wind && f.Area.Overlaps(box) {
			wind := w.Level.Winds[f.Index].Velocity
			// The strongest each way counts, so that zones which touch or overlap blow as one.
			total = physics.Velocity{X: combine(total.X, wind.X), Y: combine(total.Y, wind.Y)}
		}
	}
	return total
}

func combine(a, b physics.Speed) physics.Speed { return max(a, b, 0) + min(a, b, 0) }

// Strike defeats the beetles and vultures in the arc. Cacti are hit and stay, and so are hazards by
// a downward swing.
func (s *surroundings) Strike(arc player.Arc) (contact physics.Point, hit bool) {
	w := (*World)(s)
	for _, i := range w.fixturesNear(arc.Bounds()) {
		f := &w.fixtures[i]
		if f.Kind != Foe || w.state.defeated.has(f.Index) {
			continue
		}
		enemy := &w.enemies[f.Index]
		if at, ok := arc.Touches(enemy.At(w.space.Tick())); ok {
			contact, hit = at, true
			if enemy.Species != Cactus {
				w.state.defeated.add(f.Index)
				w.events.Set |= Defeated
			}
		}
	}
	if hit || arc.Aim != player.AimDown {
		return contact, hit
	}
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

// Interrupts reports whether a move would meet a hazard, an enemy, a spring or a returning block.
func (s *surroundings) Interrupts(move physics.Sweep, vulnerable bool) bool {
	w := (*World)(s)
	for _, i := range w.fixturesNear(move.Bounds()) {
		f := &w.fixtures[i]
		if f.Kind == Spring && touches(move, f.Area) || f.Kind == Foe && vulnerable && w.bites(f.Index, move) {
			return true
		}
		// A block that is due back where the player is will wait, so it is nothing to land on.
		if f.Kind == Crumble && w.state.crumbles[f.Index].Until == w.space.Tick() && f.Area.Overlaps(move.From) {
			return true
		}
	}
	return !w.tuning.Invincible() && w.space.HitsHazard(hurtboxes(move))
}
