package look

import (
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/juice"
)

// paintBlocks fills an area with whole copies of a frame, stretched a little to fit.
func paintBlocks(b paint.Brush, frame assets.Frame, area paint.Rect) {
	width, height := float64(frame.Rect.Dx()), float64(frame.Rect.Dy())
	stepX, stepY := fit(area.Right-area.Left, width), fit(area.Bottom-area.Top, height)
	seen := paint.Intersect(area, b.Area())
	for y := area.Top + math.Floor((seen.Top-area.Top)/stepY)*stepY; y < seen.Bottom-0.01; y += stepY {
		for x := area.Left + math.Floor((seen.Left-area.Left)/stepX)*stepX; x < seen.Right-0.01; x += stepX {
			b.Scaled(frame, x, y, stepX/width, stepY/height)
		}
	}
}

// fit gives the size nearest to piece of which a whole number fills length.
func fit(length, piece float64) float64 { return max(1, length/max(1, math.Round(length/piece))) }

// Scatter calls place for one point in each cell of a lattice that has drifted by offset. The points
// follow from their cells alone, so there is nothing to keep between frames.
func Scatter(area paint.Rect, cell float64, offset juice.Vec, place func(x, y, chance float64)) {
	for row := math.Floor((area.Top - offset.Y) / cell); row*cell+offset.Y < area.Bottom; row++ {
		for column := math.Floor((area.Left - offset.X) / cell); column*cell+offset.X < area.Right; column++ {
			bits := (uint64(int64(column))*0x9e3779b97f4a7c15 ^ uint64(int64(row))*0xc2b2ae3d27d4eb4f + 1) * 0xd6e8feb86659fd93
			bits ^= bits >> 29
			part := func(shift int) float64 { return float64(bits>>shift&0xff) / 256 }
			place((column+part(16))*cell+offset.X, (row+part(24))*cell+offset.Y, part(32))
		}
	}
}

// Plank paints a one-way surface along the top of an area.
func Plank(b paint.Brush, area paint.Rect) {
	pieces := assets.Sprite("platform-oneway").Frames
	area.Bottom = area.Top + float64(pieces[0].Rect.Dy())
	b.ThreeSlice(pieces, area)
}
