package lab

import (
	"math"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/settings"
)

const (
	panelWidth     = 228
	timelineHeight = 60
)

// layout is where the lab's parts lie, in interface px. A ground is the opaque area behind a part,
// and also holds the touch controls that the part itself stays clear of.
type layout struct {
	toolbar, toolbarGround   paint.Rect
	panel, panelGround       paint.Rect // empty while it is closed
	timeline, timelineGround paint.Rect
	window                   paint.Rect // what is left of the picture
	toolColumns              int
	touch                    bool
}

func (l *Lab) arrange() {
	screen, touch := l.app.Layout.Interface, l.app.Input.TouchSized
	screen.Right, screen.Bottom = math.Ceil(screen.Right), math.Ceil(screen.Bottom)
	l.layout = layout{touch: touch, toolColumns: toolCount}
	// The height and the width that the touch controls take from a bottom corner.
	var thumbs float64
	if touch {
		thumbs = 156 * l.app.Values().Get(settings.TouchSize) / 100
	}
	if screen.Bottom > screen.Right {
		l.layout.upright(screen, l.app.Layout.Picture, math.Ceil(thumbs), l.panel.open)
	} else {
		l.layout.wide(screen, math.Ceil(thumbs), l.app.Values().On(settings.TouchMirrored), l.panel.open)
	}
	l.layout.window = paint.Intersect(l.layout.window, l.app.Layout.Picture)
}

func (at *layout) wide(screen paint.Rect, thumbs float64, mirrored, open bool) {
	const cornerButtons = 108
	height, notch := 30.0, 0.0
	if at.touch {
		height, notch = 36, math.Floor(max(0, min(28, (screen.Right-640)/5)))
	}
	at.toolbarGround = paint.At(0, 0, screen.Right, height)
	at.toolbar = paint.Rect{Left: notch + 1, Top: 1, Right: screen.Right - 1, Bottom: height - 1}
	at.window = paint.Rect{Top: height, Right: screen.Right, Bottom: screen.Bottom - timelineHeight}
	if open {
		at.panelGround = paint.Rect{Top: height, Right: notch + panelWidth, Bottom: screen.Bottom}
		at.panel, at.window.Left = at.panelGround, at.panelGround.Right
		at.panel.Left = notch
		if at.panel.Bottom -= thumbs; !mirrored {
			at.panel.Bottom += math.Floor(thumbs / 6) // the pad is lower than the buttons
		}
	}
	at.timelineGround = paint.Rect{Left: at.window.Left, Top: at.window.Bottom, Right: screen.Right, Bottom: screen.Bottom}
	at.timeline = at.timelineGround
	if at.touch {
		at.toolbar.Right -= notch + cornerButtons
		at.timeline.Left, at.timeline.Right = max(at.timeline.Left, notch+thumbs), screen.Right-notch-thumbs
	}
}

func (at *layout) upright(screen, picture paint.Rect, thumbs float64, open bool) {
	const toolRow = 32
	at.toolColumns = toolCount / 2
	top := math.Floor(max(0, picture.Top-2*toolRow-timelineHeight))
	at.toolbar = paint.At(1, top, screen.Right-2, 2*toolRow)
	at.toolbarGround = paint.At(0, 0, screen.Right, at.toolbar.Bottom)
	at.timeline = paint.At(0, at.toolbar.Bottom, screen.Right, timelineHeight)
	at.timelineGround = at.timeline
	at.window = paint.Rect{Top: at.timeline.Bottom, Right: screen.Right, Bottom: screen.Bottom}
	if open {
		at.panel = paint.Rect{Top: math.Ceil(picture.Bottom), Right: screen.Right, Bottom: screen.Bottom}
		if at.touch {
			const cornerButtons = 67
			at.panel.Bottom -= thumbs + cornerButtons + math.Floor(max(16, min(96, (screen.Bottom-540)/4)))
		}
		at.panelGround = at.panel
	}
}

func (at *layout) tool(index int) paint.Rect {
	bar, column, row := at.toolbar, float64(index%at.toolColumns), float64(index/at.toolColumns)
	pitch, height := (bar.Right-bar.Left)/float64(at.toolColumns), (bar.Bottom-bar.Top)/float64(toolCount/at.toolColumns)
	return paint.Rect{
		Left: bar.Left + math.Floor(column*pitch), Top: bar.Top + row*height,
		Right: bar.Left + math.Floor((column+1)*pitch), Bottom: bar.Top + (row+1)*height,
	}
}
