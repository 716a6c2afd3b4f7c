package paint

import (
	"image"
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/level"
)

// Sprite paints a frame with its anchor at (x, y).
func (b Brush) Sprite(frame assets.Frame, x, y float64) { b.Scaled(frame, x, y, 1, 1) }

// Icon paints the first frame of a sprite with its anchor at (x, y).
func (b Brush) Icon(name string, x, y float64) { b.Sprite(assets.Sprite(name).Frames[0], x, y) }

// Scaled paints a frame stretched about its anchor. A negative scale flips it.
func (b Brush) Scaled(frame assets.Frame, x, y, scaleX, scaleY float64) {
	to := level.Affine{A: scaleX, D: scaleY, X: x - float64(frame.Anchor.X)*scaleX, Y: y - float64(frame.Anchor.Y)*scaleY}
	b.Place(&level.Quad{Image: b.atlas.image, Src: frame.Rect, To: to, Tint: level.Tint(White)})
}

// Image paints a whole picture with its top left at (x, y).
func (b Brush) Image(picture *level.Image, x, y float64) {
	b.Paint(level.Quad{Image: picture, Src: picture.Pixels.Rect, To: level.Affine{A: 1, D: 1, X: x, Y: y}, Tint: level.Tint(White)})
}

// Tile fills an area with copies of a frame, from its top left. Only those in view cost anything.
func (b Brush) Tile(frame assets.Frame, area Rect) {
	b = b.Clipped(area)
	seen := b.Area()
	width, height := float64(frame.Rect.Dx()), float64(frame.Rect.Dy())
	frame.Anchor = image.Point{}
	for y := area.Top + math.Floor((seen.Top-area.Top)/height)*height; y < seen.Bottom; y += height {
		for x := area.Left + math.Floor((seen.Left-area.Left)/width)*width; x < seen.Right; x += width {
			b.Sprite(frame, x, y)
		}
	}
}

// NineSlice fills an area with a sprite of nine pieces: corners as they are, the rest repeated. In
// an area too small for them, the corners give up their inner parts.
func (b Brush) NineSlice(name string, area Rect) {
	pieces := assets.Sprite(name).Frames
	size := float64(pieces[0].Rect.Dy())
	rows := thirds(area.Top, area.Bottom, size)
	for i := range 3 {
		row := Rect{Left: area.Left, Top: rows[i], Right: area.Right, Bottom: rows[i+1]}
		clipped := b.Clipped(row)
		if i == 2 {
			row.Top = row.Bottom - size
		}
		clipped.ThreeSlice(pieces[3*i:3*i+3], row)
	}
}

// ThreeSlice fills an area with a left end, a repeated middle and a right end.
func (b Brush) ThreeSlice(pieces []assets.Frame, area Rect) {
	size := float64(pieces[0].Rect.Dx())
	columns := thirds(area.Left, area.Right, size)
	for i, piece := range pieces {
		column := Rect{Left: columns[i], Top: area.Top, Right: columns[i+1], Bottom: area.Bottom}
		clipped := b.Clipped(column)
		if i == 2 {
			column.Left = column.Right - size
		}
		clipped.Tile(piece, column)
	}
}

func thirds(low, high, end float64) [4]float64 {
	end = min(end, (high-low)/2)
	return [4]float64{low, low + end, high - end, high}
}

// Turned paints a frame turned about its anchor, so that its right points along the unit vector (dx, dy).
func (b Brush) Turned(frame assets.Frame, x, y, dx, dy float64) {
	b.Mapped(frame, level.Affine{A: dx, B: -dy, X: x, C: dy, D: dx, Y: y})
}

// Mapped paints a frame through any mapping of its pixels, counted from its anchor.
func (b Brush) Mapped(frame assets.Frame, m level.Affine) {
	to := level.Affine{A: 1, D: 1, X: -float64(frame.Anchor.X), Y: -float64(frame.Anchor.Y)}.Then(m)
	b.Paint(level.Quad{Image: b.atlas.image, Src: frame.Rect, To: to, Tint: level.Tint(White)})
}

// Circle paints a circular line on the grid of whole units. Only the rows in view cost anything.
func (b Brush) Circle(x, y, radius, thickness float64, color Color) {
	b = b.Shifted(math.Round(x), math.Round(y))
	view := b.Area()
	halfWidth := func(radius, row float64) float64 {
		return math.Round(math.Sqrt(larger(0, larger(0, radius)*radius-(row+0.5)*(row+0.5))))
	}
	end := min(math.Ceil(radius), view.Bottom)
	for row := math.Floor(max(-radius, view.Top)); row < end; {
		outer, inner, rows := halfWidth(radius, row), halfWidth(radius-thickness, row), 1.0
		for row+rows < end && halfWidth(radius, row+rows) == outer && halfWidth(radius-thickness, row+rows) == inner {
			rows++
		}
		b.Fill(At(-outer, row, outer-inner, rows), color)
		b.Fill(At(inner, row, outer-inner, rows), color)
		row += rows
	}
}

// Hoop is Circle for a faint line that may be large: it is a polygon, and keeps to no grid.
func (b Brush) Hoop(x, y, radius, thickness float64, color Color) {
	const sides = 40
	if radius < thickness {
		return
	}
	white := b.atlas.white
	turnY, turnX := math.Sincos(2 * math.Pi / sides)
	along, across := 2*(radius-thickness/2)*math.Tan(math.Pi/sides), thickness
	// Each side is square to the unit vector (dx, dy).
	for side, dx, dy := 0, 1.0, 0.0; side < sides; side, dx, dy = side+1, dx*turnX-dy*turnY, dx*turnY+dy*turnX {
		b.Place(&level.Quad{Image: b.atlas.image, Src: white, Tint: level.Tint(color), To: level.Affine{
			A: -dy * along / float64(white.Dx()), B: -dx * across / float64(white.Dy()), X: math.Round(x) + dx*radius + dy*along/2,
			C: dx * along / float64(white.Dx()), D: -dy * across / float64(white.Dy()), Y: math.Round(y) + dy*radius - dx*along/2,
		}})
	}
}
