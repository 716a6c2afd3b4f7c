package world

import (
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// meetFixtures applies whatever the player's move touched. Reaching the goal outranks any harm in
// the same tick.
func (w *World) meetFixtures(move physics.Sweep) {
	s := &w.state
	w.noteFoothold()
	w.noteCrumbled()
	area := move.Bounds().Grow(1)
	for _, i := range w.fixturesNear(area) {
		if f := &w.fixtures[i]; f.Area.Overlaps(area) && !s.Finished && s.Player.State() != player.Dead {
			w.meet(f, move)
		}
	}
	switch pit := w.space.Below(s.Player.Box()); {
	case s.Finished:
	case w.tuning.Invincible():
		if pit {
			w.rescue()
		}
	case pit || w.space.HitsHazard(hurtboxes(move)):
		w.events.Set |= s.Player.Kill().Set
	}
}

func (w *World) meet(f *Fixture, move physics.Sweep) {
	s := &w.state
	switch f.Kind {
	case Crumble:
		w.treadOnCrumble(f.Index)
	case Collectible:
		if !s.collected.has(f.Index) && touches(move, f.Area) {
			s.collected.add(f.Index)
			w.events.Set |= Collected
		}
	case Checkpoint:
		// Standing in two that overlap must not trade them back and forth.
		if touches(move, f.Area) && (s.Checkpoint < 0 || !touches(move, w.Level.Checkpoints[s.Checkpoint].Box)) {
			s.Checkpoint, s.RespawnAt = int32(f.Index), f.Area.Feet()
			w.events.Set |= Checkpointed
		}
	case Goal:
		if touches(move, f.Area) {
			s.Finished = true
			w.events.Set |= ReachedGoal
		}
	case Spring:
		if touches(move, f.Area) {
			spring := &w.Level.Springs[f.Index]
			w.events.Set |= s.Player.Spring(move, spring.Box, spring.Height, w.tuning, w.space).Set
		}
	case Foe:
		if !w.events.Has(player.Hurt) && s.Player.Vulnerable(w.tuning) && w.bites(f.Index, move) {
			wound := s.Player.Wound(w.enemies[f.Index].At(w.space.Tick()).Center(), w.tuning)
			w.events.Set, w.events.Contact = w.events.Set|wound.Set, wound.Contact
		}
	case Wind, Section, Sign, Platform:
	}
}

func touches(move physics.Sweep, box physics.Box) bool {
	return move.Hits(physics.Rect(box, physics.Hazard))
}

func hurtboxes(move physics.Sweep) physics.Sweep {
	return physics.Sweep{From: player.Hurtbox(move.From), To: player.Hurtbox(move.To)}
}

// bites reports whether a move meets an enemy. It is taken relative to the enemy, so that two fast
// things cannot pass through each other.
func (w *World) bites(index int, move physics.Sweep) bool {
	if w.state.defeated.has(index) {
		return false
	}
	enemy, hurt := &w.enemies[index], hurtboxes(move)
	now, before := enemy.At(w.space.Tick()), enemy.At(w.space.Tick()-1)
	hurt.From = hurt.From.Shift(now.Left-before.Left, now.Top-before.Top)
	return touches(hurt, now)
}

func (w *World) noteFoothold() {
	s := &w.state
	ground, feet := s.Player.Ground(), s.Player.Box().Feet()
	if ground.Lasting {
		s.Foothold = foothold{Feet: feet}
	} else if ground.Mover != 0 {
		s.Foothold = foothold{feet.Minus(w.space.Mover(ground.Mover).Path.Offset(w.space.Tick())), ground.Mover}
	}
}

// rescue returns an invincible player from a pit. The level goes on as it is.
func (w *World) rescue() {
	s := &w.state
	feet := s.Foothold.Feet
	if s.Foothold.Mover != 0 {
		offset := w.space.Mover(s.Foothold.Mover).Path.Offset(w.space.Tick())
		feet = physics.Point{X: feet.X + offset.X, Y: feet.Y + offset.Y}
	}
	s.Player.Relocate(feet, w.space)
	w.events.Set |= Rescued
}
