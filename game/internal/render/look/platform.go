package look

import (
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/physics"
)

func init() { looks["platform"] = look{under: paintTrack, paint: paintPlatform} }

func paintPlatform(v View) {
	switch {
	case v.ownPicture():
	case v.Thing.Traits.Solid:
		v.NineSlice("platform", v.rect())
	default:
		Plank(v.Brush, v.rect())
	}
}

// paintTrack dots a platform's path, so that the player can see where it will go.
func paintTrack(v View) {
	const spacing = 8
	center, points := v.Thing.Box.Center(), v.Thing.Path.Points()
	if v.Thing.Traits.Footing && !v.Thing.Traits.Solid {
		center.Y = v.Thing.Box.Top + 3*physics.Pixel
	}
	b := v.Shifted(center.X.Float(), center.Y.Float())
	view, dot := b.Area(), assets.Sprite("path-dot").Frames[0]
	reach := math.Hypot(view.Right-view.Left, view.Bottom-view.Top)/2 + spacing
	for i := 1; i < len(points); i++ {
		x, y, leg := points[i-1].X.Float(), points[i-1].Y.Float(), points[i].Minus(points[i-1])
		length := math.Hypot(leg.X.Float(), leg.Y.Float())
		dx, dy := leg.X.Float()/length, leg.Y.Float()/length
		// Only the stretch that passes the view is walked.
		nearest := ((view.Left+view.Right)/2-x)*dx + ((view.Top+view.Bottom)/2-y)*dy
		for along := max(spacing, math.Floor((nearest-reach)/spacing)*spacing); along < min(length, nearest+reach); along += spacing {
			b.Sprite(dot, math.Round(x+dx*along), math.Round(y+dy*along))
		}
	}
	for _, point := range points {
		b.Icon("pulley", point.X.Float(), point.Y.Float())
	}
}
