package world

import (
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// foothold is the last ground that the player stood on, and could stand on again.
type foothold struct {
	feet  physics.Point // on a platform: as if it were at its start
	mover physics.MoverID
}

const (
	thornPatience = 2 * physics.TicksPerSecond
	// A hop over thorns is still among them.
	thornHop = 112 * physics.Pixel
	// Ground this far below the refuge, and this near to it, may be the floor of a pit with no way out.
	pitShallowest, pitDeepest, pitWidest = 48 * physics.Pixel, 160 * physics.Pixel, 160 * physics.Pixel
)

func (w *World) noteFoothold() {
	s := &w.state
	ground, feet := s.player.Ground(), s.player.Box().Feet()
	if ground.Lasting {
		s.foothold = foothold{feet: feet}
	} else if ground.Mover != 0 {
		s.foothold = foothold{feet.Minus(w.moverOffset(ground.Mover, w.space.Tick())), ground.Mover}
	}
}

func (w *World) moverOffset(id physics.MoverID, tick physics.Ticks) physics.Point {
	return w.space.Mover(id).Path.Offset(w.space.PathTick(id, tick))
}

// noteRefuge is for a player who is clear of thorns.
func (w *World) noteRefuge() {
	s := &w.state
	if !s.player.Ground().Lasting || rescuesOnlyFromPits(w.rules) {
		return
	}
	feet := s.player.Box().Feet()
	if off := feet.Minus(s.refuge); off.Y < pitShallowest || off.Y > pitDeepest || physics.Abs(off.X) > pitWidest {
		s.refuge, s.thornTicks = feet, 0
	}
}

// keepSafe rescues an invincible player from a pit, or from thorns that they have not got out of.
func (w *World) keepSafe(pit bool) {
	s := &w.state
	if rescuesOnlyFromPits(w.rules) {
		w.rescueToTheLip(pit)
		return
	}
	box := s.player.Box()
	beneath := physics.Sweep{From: player.Hurtbox(box), To: player.Hurtbox(box).Shift(0, thornHop)}
	switch {
	case pit && s.foothold.mover != 0 && !s.braced:
		w.rescue(w.footholdNow())
	case pit:
		w.rescue(w.safeNear(s.foothold))
	case w.amongThorns || w.space.HitsHazard(hurtboxes(w.move)):
		if s.thornTicks++; s.thornTicks >= thornPatience {
			w.rescue(w.safeNear(foothold{feet: s.refuge}))
		}
	case s.player.Ground().Mover != 0 || w.events.Has(player.Pogoed|player.Sprang):
		s.thornTicks = 0
	case s.thornTicks > 0 && !s.player.Ground().Standing && w.space.HitsHazard(beneath):
		s.thornTicks++
	default:
		w.noteRefuge()
	}
}

func (w *World) footholdNow() physics.Point {
	at := w.state.foothold
	if at.mover == 0 {
		return at.feet
	}
	offset := w.moverOffset(at.mover, w.space.Tick())
	return physics.Point{X: at.feet.X + offset.X, Y: at.feet.Y + offset.Y}
}

// safeNear gives safe ground at a foothold, else at the refuge, else the checkpoint.
func (w *World) safeNear(at foothold) physics.Point {
	s := &w.state
	if at.mover != 0 {
		at.feet = s.refuge
	}
	for _, feet := range [...]physics.Point{at.feet, s.refuge} {
		if spot, ok := w.safeGround.Near(w.space, bodyOn(feet), feet, s.player.Facing()); ok {
			return spot
		}
	}
	return s.respawnAt
}

// rescue puts the player down. The level goes on as it is.
func (w *World) rescue(feet physics.Point) {
	w.state.player.Relocate(feet, w.space)
	w.settle(true)
	w.run(atRescue)
	w.events.Set |= Rescued
}

// settle follows a respawn or a rescue.
func (w *World) settle(braced bool) {
	if s := &w.state; !rescuesOnlyFromPits(w.rules) {
		s.braced, s.thornTicks = braced, 0
		if s.player.Ground().Mover == 0 || s.refuge == (physics.Point{}) {
			s.refuge = s.player.Box().Feet()
		}
	}
}

func bodyOn(feet physics.Point) physics.Box {
	return physics.BoxOnFeet(feet, player.Width, player.Height)
}
