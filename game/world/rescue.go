package world

import "github.com/coyote/coyote/physics"

// foothold is the last ground that the player stood on, and could stand on again.
type foothold struct {
	feet  physics.Point // on a platform: as if it were at its start
	mover physics.MoverID
}

func (w *World) noteFoothold() {
	s := &w.state
	ground, feet := s.player.Ground(), s.player.Box().Feet()
	if ground.Lasting {
		s.foothold = foothold{feet: feet}
	} else if ground.Mover != 0 {
		s.foothold = foothold{feet.Minus(w.space.Mover(ground.Mover).Path.Offset(w.space.Tick())), ground.Mover}
	}
}

// rescue returns an invincible player from a pit. The level goes on as it is.
func (w *World) rescue() {
	s := &w.state
	feet := s.foothold.feet
	if s.foothold.mover != 0 {
		offset := w.space.Mover(s.foothold.mover).Path.Offset(w.space.Tick())
		feet = physics.Point{X: feet.X + offset.X, Y: feet.Y + offset.Y}
	}
	s.player.Relocate(feet, w.space)
	w.events.Set |= Rescued
}
