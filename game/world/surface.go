package world

import "github.com/coyote/coyote/physics"

// surface is solid terrain with a belt or a grip.
type surface struct {
	*Thing
	belt physics.Speed
	grip physics.Px
}

func init() {
	kinds["solid"] = kind{turn: airTurn, place: func(l *layout, t *Thing) behaviour {
		l.has.surfaces = true
		return &surface{t, t.Speed("belt"), physics.ToPx(t.Number("grip"))}
	}}
}

// Surface goes by whatever has a belt or a grip under any of the feet, so a belt carries right off its end.
func (s *surroundings) Surface(body physics.Box) (belt physics.Speed, grip physics.Px) {
	w := (*World)(s)
	if !w.has.surfaces {
		return 0, physics.Pixel
	}
	var left, right physics.Speed
	sole := physics.Box{Left: body.Left, Top: body.Bottom - 1, Right: body.Right, Bottom: body.Bottom + 1}
	for _, i := range w.thingsNear(sole) {
		if i >= w.firstAfter[airTurn] {
			break
		}
		if su, ok := w.behaviours[i].(*surface); ok && su.Box.Overlaps(sole) && anyMeets(su.Shapes, sole) {
			left, right, grip = min(left, su.belt), max(right, su.belt), max(grip, su.grip)
		}
	}
	if w.state.braced || grip == 0 {
		return 0, physics.Pixel
	}
	return left + right, grip
}

func anyMeets(shapes []physics.Shape, box physics.Box) bool {
	for i := range shapes {
		if shapes[i].Meets(box) {
			return true
		}
	}
	return false
}
