package stage

import (
	"image"
	"image/color"
	"math"

	"github.com/coyote/coyote/game/internal/render/look"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
)

// Rain is tiled from a picture, since a quad for each drop would be half of a frame's work.
const rainTilePx, rainStrengths = 208, 5

var rainSheets = [...]struct {
	pxPerSecond, opacity float64
	dropsAcross, dropPx  int
}{{250, 0.15, 8, 8}, {390, 0.27, 5, 12}}

// rainIn is how hard it rains, from 0 to 1.
func rainIn(theme string, light float64) float64 {
	if theme != "gorge" {
		return 0
	}
	return unit((light - 0.1) / 0.9)
}

// drawRain gives a row of tiles for each sheet. Each tile has the drops of the one before it, and more.
func drawRain() *level.Image {
	const slantPx = 4
	pixels := image.NewRGBA(image.Rect(0, 0, rainStrengths*rainTilePx, len(rainSheets)*rainTilePx))
	for row, sheet := range rainSheets {
		look.Scatter(paint.At(0, 0, rainTilePx, rainTilePx), rainTilePx/float64(sheet.dropsAcross), juice.Vec{}, func(x, y, chance float64) {
			for column := int(chance * rainStrengths); column < rainStrengths; column++ {
				for down := range sheet.dropPx {
					at := image.Pt(int(x)-down/slantPx, int(y)+down).Mod(image.Rect(0, 0, rainTilePx, rainTilePx))
					pixels.Set(column*rainTilePx+at.X, row*rainTilePx+at.Y, color.White)
				}
			}
		})
	}
	return &level.Image{Pixels: pixels}
}

// paintRain paints two sheets of slanting rain. A map's rock and back walls cover it, so caves are dry.
func paintRain(b paint.Brush, tiles *level.Image, rain, seconds float64) {
	if rain == 0 {
		return
	}
	view, column := b.Area(), int(math.Ceil(rain*rainStrengths))-1
	for row, sheet := range rainSheets {
		tile := image.Rect(0, 0, rainTilePx, rainTilePx).Add(image.Pt(column, row).Mul(rainTilePx))
		fallenPx, tint := sheet.pxPerSecond*seconds, level.Tint(paint.Haze.Faded(sheet.opacity))
		for y := view.Top - wrap(view.Top-fallenPx, rainTilePx); y < view.Bottom; y += rainTilePx {
			for x := view.Left - wrap(view.Left+fallenPx/4, rainTilePx); x < view.Right; x += rainTilePx {
				b.Place(&level.Quad{Image: tiles, Src: tile, To: level.Affine{A: 1, D: 1, X: x, Y: y}, Tint: tint})
			}
		}
	}
}
