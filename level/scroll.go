package level

import (
	"math"

	"github.com/coyote/coyote/level/internal/tiled"
)

const fastestScroll = 2000 // px/s

func (b *builder) scrollOf(l *layer) float64 {
	if len(l.Properties) == 0 {
		return 0
	}
	props := &properties{problems: &b.problems, place: func() string { return layerPlace(l) }, sources: [][]tiled.Property{l.Properties}}
	return props.number("scroll", 0, -fastestScroll, fastestScroll)
}

// settleScroll stops a layer that would slide out of sight, or away from where it is felt.
func (b *builder) settleScroll(l *layer) {
	var why string
	switch {
	case l.scroll == 0 || l.Kind == tiled.Group:
		return
	case l.Kind == tiled.ObjectLayer:
		why = "objects do not repeat; use a tile layer or an image layer"
	case l.collides:
		why = "it collides; set its class to decor, or give a solid a belt"
	case l.Kind == tiled.ImageLayer && !l.RepeatX:
		why = "its picture does not repeat; tick Repeat X"
	case l.Kind == tiled.TileLayer && b.unbounded():
		why = "an infinite map has no width to repeat after; use an image layer"
	default:
		return
	}
	b.warnf(layerPlace(l), "scroll has no effect here, as %s", why)
	l.scroll = 0
}

// walkScrolling moves a layer by whole pixels of its art, which keeps its seams shut.
func (a *Art) walkScrolling(l *artLayer, view View, shift tiled.Point, withMarkers bool, painter Painter) {
	shift.X += math.Round(l.scroll*view.ScrollSeconds*a.Detail) * a.scale
	if l.picture != nil {
		a.walkImage(l, view.Area, shift, painter)
		return
	}
	lap, seen := float64(a.doc.Width)*a.cell.X, a.inLayer(l.layer, view.Area, shift)
	first, end := copiesSeen((seen.Left-l.reach.Right+a.cell.X)/lap, (seen.Right-l.reach.Left)/lap, true)
	for n := first; n < end; n++ {
		a.walkTiles(l.layer, view, tiled.Point{X: shift.X + float64(n)*lap*a.scale, Y: shift.Y}, withMarkers, painter)
	}
}
