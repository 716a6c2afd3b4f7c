package world

import "github.com/coyote/coyote/physics"

// treadOnCrumble sets off a whole block that the player stands on.
func (w *World) treadOnCrumble(index int) {
	s, crumble, now := &w.state, &w.Level.Crumbles[index], w.space.Tick()
	box := s.Player.Box()
	underfoot := box.Bottom == crumble.Box.Top && box.Shift(0, 1).Overlaps(crumble.Box)
	if !underfoot || !s.Player.Ground().Standing || now < s.crumbles[index].Until {
		return
	}
	away := physics.Absence{From: now + max(1, crumble.Delay), Until: physics.Never}
	if crumble.Return > 0 {
		away.Until = away.From + crumble.Return
	}
	s.crumbles[index] = away
	s.CrumblesBusyUntil = max(s.CrumblesBusyUntil, away.From)
	w.events.Set |= Crumbling
}

func (w *World) noteCrumbled() {
	now := w.space.Tick()
	if now > w.state.CrumblesBusyUntil {
		return
	}
	for _, away := range w.state.crumbles {
		if away.From == now {
			w.events.Set |= Crumbled
		}
	}
}

// keepCrumblesOffPlayer holds back a block that is due to return where the player is.
func (w *World) keepCrumblesOffPlayer() {
	s := &w.state
	if len(s.crumbles) == 0 {
		return
	}
	box := s.Player.Box()
	for _, i := range w.fixturesNear(box) {
		if f := &w.fixtures[i]; f.Kind == Crumble && s.crumbles[f.Index].Until == s.Clock+1 && f.Area.Overlaps(box) {
			s.crumbles[f.Index].Until++
		}
	}
}
