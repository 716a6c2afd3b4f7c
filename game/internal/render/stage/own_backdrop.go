package stage

import (
	"math"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
)

// nearestParallax is how fast the last of an author's layers goes by, against the map.
const nearestParallax = 0.3

// paintOwnBackdrop paints an author's pictures, if the level has any. The first is a sky that stays put.
// Each later one stands on the bottom of the view, repeats sideways, and is nearer than the one before.
func paintOwnBackdrop(b paint.Brush, lv *level.Level) bool {
	if lv.Art == nil || len(lv.Art.Backdrop) == 0 || lv.Art.Backdrop[0].Pixels == nil {
		return false
	}
	view, layers := b.Area(), lv.Art.Backdrop
	b.Fill(view, paint.Sky)
	Cover(b, layers[0])
	for i, layer := range layers[1:] {
		const leastRepeatPx = 16
		size := layer.Pixels.Rect.Size()
		zoom := max(min(1, juice.ViewHeight/float64(size.Y)), leastRepeatPx/float64(size.X))
		width, parallax := zoom*float64(size.X), nearestParallax*float64(i+1)/float64(len(layers)-1)
		for x := view.Left - wrap(parallax*view.Left, width); x < view.Right; x += width {
			b.Shifted(x, view.Bottom).Zoomed(zoom).Image(layer, 0, -float64(size.Y))
		}
	}
	return true
}

// Cover fills a brush's area with a picture, which keeps its shape and loses what overhangs.
func Cover(b paint.Brush, picture *level.Image) {
	area, size := b.Area(), picture.Pixels.Rect.Size()
	width, height := float64(size.X), float64(size.Y)
	zoom := math.Max((area.Right-area.Left)/width, (area.Bottom-area.Top)/height)
	b.Shifted((area.Left+area.Right)/2, (area.Top+area.Bottom)/2).Zoomed(zoom).Image(picture, -width/2, -height/2)
}
