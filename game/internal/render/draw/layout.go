// Package draw puts quads on the screen: it batches them for the graphics card, and scales the
// game's canvas to the window.
package draw

import (
	"math"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/juice"
)

// uprightWidth is the least width of the interface on a screen that is held upright.
const uprightWidth = 360

// Layout says where things go on a screen. The interface has its own pixels, and covers all of it.
type Layout struct {
	// PictureScale and InterfaceScale are the device pixels to one of theirs.
	PictureScale, InterfaceScale float64
	// Interface is the whole screen, and Picture the game's 640 × 360 view, in the interface's pixels.
	Interface, Picture paint.Rect
}

// Fit lays out a screen of that many device pixels. On an upright screen the picture goes near the
// top, and leaves the rest to menus and thumbs.
func Fit(width, height int, wholePixels bool) Layout {
	w, h := float64(max(1, width)), float64(max(1, height))
	scale := min(w/juice.ViewWidth, h/juice.ViewHeight)
	if wholePixels && scale > 1 {
		scale = math.Floor(scale)
	}
	l := Layout{PictureScale: scale, InterfaceScale: scale}
	above := 0.5
	if h > w {
		l.InterfaceScale, above = min(w/uprightWidth, h/600), 0.2
		if whole := math.Floor(l.InterfaceScale); whole >= 0.85*l.InterfaceScale {
			l.InterfaceScale = whole
		}
	}
	l.Interface = paint.At(0, 0, w/l.InterfaceScale, h/l.InterfaceScale)
	pictureWidth, pictureHeight := juice.ViewWidth*scale, juice.ViewHeight*scale
	left, top := math.Floor((w-pictureWidth)/2), math.Floor((h-pictureHeight)*above)
	l.Picture = paint.At(left/l.InterfaceScale, top/l.InterfaceScale, pictureWidth/l.InterfaceScale, pictureHeight/l.InterfaceScale)
	return l
}

// FromPicture converts a point of the game's view to the interface's pixels.
func (l Layout) FromPicture(x, y float64) (float64, float64) {
	ratio := l.PictureScale / l.InterfaceScale
	return l.Picture.Left + x*ratio, l.Picture.Top + y*ratio
}
