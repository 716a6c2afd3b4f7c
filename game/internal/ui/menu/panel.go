package menu

import (
	"math"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/paint"
)

// frameWidth is the panel's border and the margin inside it.
const frameWidth = 10

// Panel is a frame with a title and a back button.
type Panel struct {
	Title string
	// Hint is a few words at the top right, shown if there is room.
	Hint   string
	NoBack bool

	area  paint.Rect
	state look
}

// Layout places the panel. Update does so too.
func (p *Panel) Layout(area paint.Rect, touchSized bool) {
	p.area, p.state.size = area, sizing(touchSized)
}

// Update gives Back for a tap on the back button. The back key is the List's to report.
func (p *Panel) Update(frame *input.Frame, area paint.Rect) Event {
	p.Layout(area, frame.TouchSized)
	p.state.pointer = frame.Pointer
	if frame.Pointer.Hovered || frame.Device != input.Mouse && frame.Step.Y != 0 {
		p.state.focused = frame.Pointer.Hovered && frame.Pointer.Over(p.backTarget())
	}
	if frame.Pointer.Tapped(p.backTarget()) {
		return Back
	}
	return None
}

// Chrome is the height that the panel takes from its area. touchSized is input.Frame's.
func (p *Panel) Chrome(touchSized bool) float64 {
	if size := sizing(touchSized); p.Title != "" || !p.NoBack {
		return 2*frameWidth + size.pick(24, 36) + 4
	}
	return 2 * frameWidth
}

// Content is the room inside the frame and below the title.
func (p *Panel) Content() paint.Rect {
	content := paint.Inset(p.area, frameWidth)
	content.Top += p.Chrome(bool(p.state.size)) - 2*frameWidth
	return content
}

func (p *Panel) header() paint.Rect {
	header := paint.Inset(p.area, frameWidth)
	header.Bottom = p.Content().Top - 4
	return header
}

func (p *Panel) backButton() paint.Rect {
	if p.NoBack {
		return paint.Rect{}
	}
	header, line := p.header(), p.state.size.line()
	return paint.At(header.Left, middleY(header)-line/2, p.state.size.pick(48, 56), line)
}

// backTarget takes in the corner of the frame.
func (p *Panel) backTarget() paint.Rect {
	target := p.backButton()
	if !p.NoBack {
		target.Left, target.Top = p.area.Left, p.area.Top
	}
	return target
}

// Draw paints the frame and its header.
func (p *Panel) Draw(brush paint.Brush) {
	if paint.Empty(p.area) {
		return
	}
	brush.NineSlice("panel", p.area)
	header, back := p.header(), p.backButton()
	if !p.NoBack {
		drawFace(brush, back, p.state.focused || p.state.pushed(p.backTarget()))
		brush.Icon("icon-left", middleX(back)-14, middleY(back))
		brush.Text("Back", middleX(back)-7, textTop(back), paint.Cream)
	}
	room := header
	if !p.NoBack {
		room.Left = back.Right + padding
	}
	zoom := 2.0
	if paint.Width(p.Title)*zoom > width(room) {
		zoom = 1
	}
	titleWidth := min(width(room), paint.Width(p.Title)*zoom)
	left := max(room.Left, middleX(header)-math.Floor(titleWidth/2))
	large, line := brush.Shifted(left, middleY(header)+zoom-1).Zoomed(zoom), paint.At(0, 0, titleWidth/zoom, 0)
	drawLabel(large.Shifted(0, 1), p.Title, line, paint.Ink)
	drawLabel(large, p.Title, line, paint.Gold)
	if header.Left = left + titleWidth + padding; paint.Width(p.Hint) <= width(header) {
		drawValue(brush, p.Hint, header, paint.Bone)
	}
}
