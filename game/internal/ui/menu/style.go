package menu

import (
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/render/paint"
)

const (
	// indent leaves room for the cursor at a row's left, and padding is the margin at its right.
	indent, padding = 17, 6
	iconWidth       = 14
)

func width(r paint.Rect) float64   { return r.Right - r.Left }
func height(r paint.Rect) float64  { return r.Bottom - r.Top }
func middleX(r paint.Rect) float64 { return math.Floor((r.Left + r.Right) / 2) }
func middleY(r paint.Rect) float64 { return math.Floor((r.Top + r.Bottom) / 2) }

// textTop is where a line starts whose capitals are centred in the area.
func textTop(r paint.Rect) float64 { return middleY(r) - 7 }

// cutRight splits a strip off an area's right.
func cutRight(r paint.Rect, strip float64) (rest, right paint.Rect) {
	rest, right = r, r
	rest.Right -= strip
	right.Left = rest.Right
	return rest, right
}

// cutLeft splits a strip off an area's left.
func cutLeft(r paint.Rect, strip float64) (left, rest paint.Rect) { return cutRight(r, width(r)-strip) }

// inside is the part of a row that its content takes.
func inside(row paint.Rect) paint.Rect {
	row.Left, row.Right = row.Left+indent, row.Right-padding
	return row
}

// drawLabel paints a line at an area's left, and ends it with an ellipsis if it is too long, as a name from a map may be.
func drawLabel(brush paint.Brush, text string, area paint.Rect, color paint.Color) {
	kept, ellipsis := paint.Cut(text, width(area))
	brush.Text(ellipsis, brush.Text(kept, area.Left, textTop(area), color), textTop(area), color)
}

func drawCentered(brush paint.Brush, text string, area paint.Rect, color paint.Color) {
	area.Left += max(0, math.Floor((width(area)-paint.Width(text)+1)/2))
	drawLabel(brush, text, area, color)
}

// drawValue paints a line at an area's right, and gives the room that is left.
func drawValue(brush paint.Brush, text string, area paint.Rect, color paint.Color) paint.Rect {
	rest, value := cutRight(area, min(width(area), paint.Width(text)))
	drawLabel(brush, text, value, color)
	rest.Right -= padding
	return rest
}

func drawFace(brush paint.Brush, area paint.Rect, lit bool) {
	if lit {
		brush.NineSlice("button-focused", area)
	} else {
		brush.NineSlice("button", area)
	}
}

func drawCursor(brush paint.Brush, line paint.Rect, state look) {
	brush.Sprite(assets.Sprite("cursor").At(state.updates), line.Left+7, middleY(line)-1)
}

// drawStrip paints the ground of a row that holds a value. The cursor points at its first line.
func drawStrip(brush paint.Brush, area, firstLine paint.Rect, state look) {
	if state.focused {
		drawFace(brush, area, true)
		drawCursor(brush, firstLine, state)
		return
	}
	brush.Fill(paint.Inset(area, 1), paint.Ink.Faded(0.55))
}

// drawKey paints a small button inside a row, and gives a brush for its symbol.
func drawKey(brush paint.Brush, area paint.Rect, state look, enabled bool) paint.Brush {
	if !enabled {
		brush = brush.Tinted(paint.White.Faded(0.4))
	}
	drawFace(brush, paint.Inset(area, state.size.pick(2, 3)), enabled && state.pushed(area))
	return brush
}

func dimmed(brush paint.Brush, dim bool) paint.Brush {
	if dim {
		return brush.Tinted(paint.White.Faded(0.6))
	}
	return brush
}
