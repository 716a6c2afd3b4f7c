package demo

import (
	"math"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/render/stage"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

const (
	pictureHeight, rulerHeight = 136, 16
	// Height is what Paint needs: the picture, a ruler of frames and two lines of caption.
	Height = pictureHeight + rulerHeight + 2*paint.LineHeight + 4
)

// Paint paints the lesson in an area that is at least Width by Height.
func (d *Demo) Paint(b paint.Brush, s *stage.Stage, area paint.Rect) {
	width := min(boothPx, area.Right-area.Left)
	b = b.Shifted(math.Floor((area.Left+area.Right-width)/2), area.Top)
	frame := paint.At(0, 0, width, pictureHeight)
	d.paintPicture(b.Clipped(paint.Inset(frame, 1)), s)
	b.Outline(frame, paint.Ink)

	y := float64(pictureHeight + 2)
	if d.lesson.moment != nil {
		d.paintRuler(b.Shifted(2, y), width-4)
		y += rulerHeight
	}
	b.Text(d.lesson.what, 2, y, paint.Cream)
	color := paint.SandLit
	caption, worked := d.Outcome()
	if worked {
		color = paint.Lime
	}
	b.Text(caption, 2, y+paint.LineHeight, color)
}

func (d *Demo) paintPicture(view paint.Brush, s *stage.Stage) {
	area, m := view.Area(), d.session.Moment(1)
	m.Camera = juice.Vec{
		X: d.left() - math.Floor((area.Right-area.Left-Width)/2),
		Y: d.level.Terrain.Bounds().Bottom.Float() - (area.Bottom - area.Top),
	}
	s.Session(view, d.session, m, d.paintPath)
}

func (d *Demo) paintPath(b paint.Brush) {
	for _, at := range d.path {
		dot := paint.At(math.Round(at.X)-1, math.Round(at.Y)-3, 2, 2)
		b.Fill(paint.Inset(dot, -1), paint.Ink.Faded(0.6))
		b.Fill(dot, paint.Cream)
	}
	if d.lesson.press.buttons != 0 {
		d.paintPress(b)
	}
}

// paintPress marks where the button goes down, with a label that is lit while it is held.
func (d *Demo) paintPress(b paint.Brush) {
	label := "Jump"
	switch d.lesson.press.buttons {
	case player.Dash:
		label = "Dash"
	case player.Attack:
		label = "Attack"
	case player.Howl:
		label = "Howl"
	case player.Down:
		label = "Down"
	default:
	}
	x, y, width := math.Round(d.marked.X), math.Round(d.marked.Y)-2, paint.Width(label)+7
	paintMark(b, x, y)
	tag, face, ink := paint.At(max(x-width-5, b.Area().Left+2), min(y+4, b.Area().Bottom-14), width, 13), paint.Ink, paint.Gold
	if since := d.frame - d.pressAt; since > 0 && since <= max(8, d.lesson.press.frames) {
		face, ink = ink, face
	}
	b.Fill(tag, face)
	b.Text(label, tag.Left+4, tag.Top-1, ink)
}

func paintMark(b paint.Brush, x, y float64) {
	for inset, color := range [...]paint.Color{paint.Ink, paint.Gold} {
		for row, size := 0.0, float64(4-inset); row < size; row++ {
			b.Fill(paint.At(x-size+row, y-row-1, 2*(size-row), 2*row+2), color)
		}
	}
}

// paintRuler paints a cell for each frame of the setting's range, with time running to the right. The
// cells of the window are lit, and the press is marked.
func (d *Demo) paintRuler(b paint.Brush, width float64) {
	l := d.lesson
	cells, window := int(physics.ToTicks(l.key.Info().Max)), int(physics.ToTicks(d.chosen.Get(l.key)))
	nameWidth := paint.Width(l.momentName) + 6
	pitch := math.Floor((width - nameWidth) / float64(cells))
	nameX, momentX, firstX, step, pressed := 0.0, nameWidth-3, nameWidth, pitch, l.press.from
	if l.press.from < 0 {
		end := pitch * float64(cells)
		nameX, momentX, firstX, step, pressed = end+6, end, end-pitch, -pitch, -l.press.from-1
	}
	b.Text(l.momentName, nameX, 0, paint.Haze)
	b.Fill(paint.At(momentX, 0, 2, 14), paint.Haze)
	for cell := range cells {
		color := paint.Mauve
		if cell < window {
			color = paint.Teal
		}
		b.Fill(paint.At(firstX+step*float64(cell), 3, pitch-1, 8), color)
	}
	paintMark(b, firstX+step*float64(pressed)+math.Floor((pitch-1)/2), 7)
}
