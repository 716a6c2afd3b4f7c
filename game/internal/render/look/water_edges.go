package look

import (
	"math"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/juice"
)

// spillPx is the furthest that water is drawn outside its box.
const spillPx = 44

// An edge is tested for what holds it in pieces, and drawn in slices.
const spillPiecePx, spillSlicePx = 16, 2

var (
	spillBlue = paint.Color{R: 0.2, G: 0.42, B: 0.78, A: 1}
	foamWhite = paint.Color{R: 0.8, G: 0.9, B: 1, A: 1}
)

// dry reports whether there is neither rock nor water at a point of a thing that has moved.
func (v *View) dry(x, y float64, moved juice.Vec) bool {
	return v.Scene.open(x+moved.X, y+moved.Y, 1) && !v.Scene.wet(x+moved.X, y+moved.Y)
}

// paintSpill lets water pour from the sides and the bottom that nothing holds. It is fainter than what can be swum in.
func (v *View) paintSpill(moved juice.Vec) {
	if seen := paint.Intersect(v.rect(), paint.Inset(v.Area(), -spillPx)); !paint.Empty(seen) {
		v.paintSideSpill(seen, moved)
		v.paintBottomSpill(seen, moved)
	}
}

func (v *View) paintSideSpill(seen paint.Rect, moved juice.Vec) {
	area := v.rect()
	travel := v.shift(1).X - v.shift(0).X
	for _, out := range [...]float64{-1, 1} {
		edge := area.Left + (area.Right-area.Left)*(1+out)/2
		if edge < seen.Left || edge > seen.Right {
			continue
		}
		// A surge drags a long tail, and everything else has a skirt.
		flarePx := 10.0
		if travel*out < 0 {
			flarePx = min(spillPx-6, flarePx+14*math.Abs(travel))
		}
		for top := area.Top + math.Floor((seen.Top-area.Top)/spillPiecePx)*spillPiecePx; top < seen.Bottom; top += spillPiecePx {
			bottom := min(top+spillPiecePx, area.Bottom)
			if !v.dry(edge+3*out, (top+bottom)/2, moved) {
				continue
			}
			var ripplePx, skirtPx, foamPx, none sliceWidths
			for i := range ripplePx {
				y := top + float64(i*spillSlicePx)
				depth := (y - area.Top) / (area.Bottom - area.Top)
				ripple := 3 + 1.5*math.Sin(y/5-9*v.Seconds) + 1.2*math.Sin(y/11-5*v.Seconds+out)
				ripplePx[i], skirtPx[i], foamPx[i] = math.Round(ripple), math.Round(ripple+flarePx*depth*depth), math.Round(ripple)+1
			}
			piece := v.Clipped(paint.Rect{Left: edge - spillPx, Top: top, Right: edge + spillPx, Bottom: bottom}).Shifted(edge, top)
			paintBand(piece, out, &none, &skirtPx, spillBlue.Faded(0.5))
			paintBand(piece, out, &none, &ripplePx, spillBlue.Faded(0.7))
			paintBand(piece, out, &ripplePx, &foamPx, foamWhite.Faded(0.75))
		}
	}
}

// sliceWidths are how far from the edge something is, in each slice of a piece.
type sliceWidths [spillPiecePx / spillSlicePx]float64

// paintBand fills between two wavy lines, with one quad for neighbouring slices that are alike.
func paintBand(b paint.Brush, out float64, near, far *sliceWidths, color paint.Color) {
	for first, end := 0, 1; first < len(near); end++ {
		if end == len(near) || near[end] != near[first] || far[end] != far[first] {
			left, right := near[first], far[first]
			if out < 0 {
				left, right = -right, -left
			}
			b.Fill(paint.Rect{Left: left, Top: float64(first * spillSlicePx), Right: right, Bottom: float64(end * spillSlicePx)}, color)
			first = end
		}
	}
}

func (v *View) paintBottomSpill(seen paint.Rect, moved juice.Vec) {
	area := v.rect()
	if seen.Bottom < area.Bottom {
		return
	}
	for left := area.Left + math.Floor((seen.Left-area.Left)/spillPiecePx)*spillPiecePx; left < seen.Right; left += spillPiecePx {
		right := min(left+spillPiecePx, area.Right)
		if !v.dry((left+right)/2, area.Bottom+3, moved) {
			continue
		}
		for x := left; x < right; x += spillSlicePx {
			chance := math.Mod(x*x*0.0618, 1)
			lengthPx := spillPx * (0.55 + 0.25*math.Sin(x/9+3*v.Seconds) + 0.2*chance)
			for _, share := range [...]float64{1, 0.6, 0.25} {
				v.Fill(paint.At(x, area.Bottom, min(spillSlicePx, right-x), math.Round(lengthPx*share)), spillBlue.Faded(0.33))
			}
			if fallen := math.Mod(1.6*v.Seconds+7*chance, 1); chance < 0.4 {
				v.Fill(paint.At(x, area.Bottom+math.Round(fallen*(spillPx-5)), 1, 5), foamWhite.Faded(0.7*(1-fallen)))
			}
		}
	}
}

// paintFoam boils over each top corner that stands in the open, and most at the front of a surge.
func (v *View) paintFoam(moved juice.Vec) {
	const puffs = 9
	area, travel := v.rect(), v.shift(1).X-v.shift(0).X
	for _, out := range [...]float64{-1, 1} {
		edge := area.Left + (area.Right-area.Left)*(1+out)/2
		if !paint.Contains(paint.Inset(v.Area(), -spillPx), edge, area.Top) ||
			!v.dry(edge+3*out, area.Top+6, moved) || !v.dry(edge-3*out, area.Top-3, moved) {
			continue
		}
		sizePx := 3 + min(3, max(0, 1.5*travel*out))
		for i := range puffs {
			// Each puff rolls along the top, over the edge and down, and shrinks.
			age := math.Mod(1.3*v.Seconds+float64(i)/puffs, 1)
			scatter := math.Sin(float64(i) * 2.4)
			x := edge + out*(sizePx*(4*math.Sqrt(age)-2.6)+2*scatter)
			y := area.Top + sizePx*(11*age*age-3.5*age) + scatter
			v.Shifted(math.Round(x), math.Round(y)).Disc(math.Ceil(sizePx*(1-0.75*age)), foamWhite.Faded(0.8))
		}
	}
}
