package look

import (
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

// paintBlocks fills an area with whole copies of frames, which take turns and are stretched a little to fit.
func paintBlocks(b paint.Brush, frames []assets.Frame, area paint.Rect) {
	width, height := float64(frames[0].Rect.Dx()), float64(frames[0].Rect.Dy())
	stepX, stepY := fit(area.Right-area.Left, width), fit(area.Bottom-area.Top, height)
	seen := paint.Intersect(area, b.Area())
	for y := area.Top + math.Floor((seen.Top-area.Top)/stepY)*stepY; y < seen.Bottom-0.01; y += stepY {
		for x := area.Left + math.Floor((seen.Left-area.Left)/stepX)*stepX; x < seen.Right-0.01; x += stepX {
			turn := int(math.Round((x-area.Left)/stepX + (y-area.Top)/stepY))
			b.Scaled(frames[max(0, turn)%len(frames)], x, y, stepX/width, stepY/height)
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

// strip repeats a frame along a line from (x, y), with the frame's top facing the line's left hand. The
// line runs along the unit vector (dx, dy), and the copies are stretched a little to fit.
func strip(b paint.Brush, frame assets.Frame, x, y, dx, dy, length float64) {
	width, view := float64(frame.Rect.Dx()), paint.Inset(b.Area(), -float64(frame.Rect.Dy()))
	step := fit(length, width)
	// Only the stretch that passes the view is walked.
	nearest := ((view.Left+view.Right)/2-x)*dx + ((view.Top+view.Bottom)/2-y)*dy
	reach := math.Hypot(view.Right-view.Left, view.Bottom-view.Top)/2 + step
	for along := max(0, math.Floor((nearest-reach)/step)*step); along < min(length-0.01, nearest+reach); along += step {
		b.Mapped(frame, level.Affine{A: dx * step / width, B: -dy, X: x + dx*along, C: dy * step / width, D: dx, Y: y + dy*along})
	}
}

// around lays a strip along each side of an area, facing out.
func around(b paint.Brush, frame assets.Frame, r paint.Rect) {
	width, height := r.Right-r.Left, r.Bottom-r.Top
	strip(b, frame, r.Right, r.Bottom, -1, 0, width)
	strip(b, frame, r.Left, r.Bottom, 0, -1, height)
	strip(b, frame, r.Right, r.Top, 0, 1, height)
	strip(b, frame, r.Left, r.Top, 1, 0, width)
}

// dashes outlines an area with a broken line.
func dashes(b paint.Brush, r paint.Rect, color paint.Color) {
	const period, dash = 6, 3
	seen := paint.Intersect(r, b.Area())
	for x := r.Left + math.Floor((seen.Left-r.Left)/period)*period; x < seen.Right; x += period {
		b.Fill(paint.At(x, r.Top, min(dash, r.Right-x), 1), color)
		b.Fill(paint.At(x, r.Bottom-1, min(dash, r.Right-x), 1), color)
	}
	for y := r.Top + math.Floor((seen.Top-r.Top)/period)*period; y < seen.Bottom; y += period {
		b.Fill(paint.At(r.Left, y, 1, min(dash, r.Bottom-y)), color)
		b.Fill(paint.At(r.Right-1, y, 1, min(dash, r.Bottom-y)), color)
	}
}

// corners marks an area with a bracket at each corner.
func corners(b paint.Brush, r paint.Rect, arm float64, color paint.Color) {
	for _, x := range [...]float64{r.Left, r.Right - arm} {
		for _, y := range [...]float64{r.Top, r.Bottom - arm} {
			b.Clipped(paint.At(x, y, arm, arm)).Outline(r, color)
		}
	}
}

// EdgeAt is the height of a shape's edge, in whole px, at a share of the way along it.
func EdgeAt(edge physics.Edge, along float64) float64 {
	return math.Round(edge.AtLeft.Float() + (edge.AtRight-edge.AtLeft).Float()*min(1, along))
}

// Plank paints a one-way surface along the top of an area.
func Plank(b paint.Brush, area paint.Rect) {
	pieces := assets.Sprite("platform-oneway").Frames
	area.Bottom = area.Top + float64(pieces[0].Rect.Dy())
	b.ThreeSlice(pieces, area)
}
