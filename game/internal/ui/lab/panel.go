package lab

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/ui/menu"
)

// panel is the pages of sliders. The pointer can always work it, and keys and pads when it is focused.
type panel struct {
	open, focused bool
	list          menu.List
	tabs          menu.Grid
	pages         [pageCount][]menu.Row
	page          page
	// frame is the input that the list is given.
	frame   input.Frame
	heldFor int
}

// nudges work the panel while the other keys steer.
var nudges = [...]struct {
	key  ebiten.Key
	step image.Point
}{
	{ebiten.KeyBracketLeft, image.Pt(0, -1)}, {ebiten.KeyBracketRight, image.Pt(0, 1)},
	{ebiten.KeyMinus, image.Pt(-1, 0)}, {ebiten.KeyEqual, image.Pt(1, 0)},
}

func (l *Lab) buildPanel() {
	p := &l.panel
	p.open, p.tabs.Columns = true, int(pageCount)/2
	for each := range pageCount {
		p.pages[each] = append([]menu.Row{&p.tabs}, l.rowsOf(each)...)
		p.tabs.Cells = append(p.tabs.Cells, &menu.Custom{
			Bare: true, Help: pageTable[each].help, Press: func() { p.turnTo(each) },
			Paint: func(b paint.Brush, area paint.Rect, focused bool) {
				paintFace(b, area, each == p.page, focused)
				if focused && p.focused {
					b.Outline(area, paint.Gold)
				}
				b.Centered(pageTable[each].name, math.Floor((area.Left+area.Right)/2), math.Floor((area.Top+area.Bottom)/2)-6, paint.Cream)
			},
		})
	}
	p.turnTo(leniencyPage)
}

func (p *panel) turnTo(to page) {
	p.page, p.list.Rows, p.tabs.Selected = to, p.pages[to], int(to)
	p.list.Focus(1)
}

// showExport writes where the latest export went under the profile's buttons.
func (p *panel) showExport(where string) {
	p.pages[profilePage] = slices.DeleteFunc(slices.Clone(p.pages[profilePage]), func(row menu.Row) bool { _, old := row.(menu.Note); return old })
	p.pages[profilePage] = append(p.pages[profilePage], menu.Note("Exported to "+where))
	p.open = true
	p.turnTo(profilePage)
}

// togglePanelFocus shows or hides the panel for a pointer, and for a key or a pad moves the focus to it or back.
func (l *Lab) togglePanelFocus() {
	if p := &l.panel; l.app.Input.Pointer.Pressed {
		p.open, p.focused = !p.open, false
	} else {
		p.open, p.focused = true, !p.focused
	}
}

// panelParts divides the panel. Fingers need all of it for the list, and get their help in the banner.
func (l *Lab) panelParts() (list, help, keys paint.Rect) {
	const helpHeight, keysHeight = 2*paint.LineHeight + 7, 15
	list = paint.Inset(l.layout.panel, 3)
	if l.layout.touch {
		list.Top, list.Bottom = l.layout.panel.Top, l.layout.panel.Bottom
		return list, help, keys
	}
	help, keys = list, list
	keys.Top = list.Bottom - keysHeight + 2
	help.Top, help.Bottom = list.Bottom-keysHeight-helpHeight, list.Bottom-keysHeight
	list.Bottom = help.Top
	return list, help, keys
}

func (l *Lab) updatePanel() {
	p, in := &l.panel, &l.app.Input
	if !p.open {
		return
	}
	if p.frame = *in; !p.focused {
		p.frame.Step, p.frame.Confirm, p.frame.Back, p.frame.Reset = image.Point{}, false, false, false
	}
	l.nudge(&p.frame)
	p.tabs.Columns = int(pageCount) / 2
	area, _, _ := l.panelParts()
	if area.Right-area.Left > 340 {
		p.tabs.Columns = int(pageCount)
	}
	event := p.list.Update(&p.frame, area)
	l.app.PlayMenuSound(event)
	if l.layout.touch && in.Pointer.Pressed && in.Pointer.Over(area) && !l.demonstrating {
		l.banner.say(p.list.Help())
	}
	if event == menu.Back || in.Device == input.Touch || in.Pointer.Pressed && in.Pointer.Over(l.layout.window) {
		p.focused = false
	}
}

func (l *Lab) nudge(frame *input.Frame) {
	p, anyHeld := &l.panel, false
	for _, nudge := range nudges {
		pressed, held := l.key(nudge.key)
		if anyHeld = anyHeld || held; pressed || held && repeatsNow(p.heldFor, 4) {
			frame.Step, frame.Repeated = nudge.step, !pressed
		}
	}
	if p.heldFor++; !anyHeld {
		p.heldFor = 0
	}
	if pressed, _ := l.key(ebiten.KeyEnter); pressed {
		frame.Confirm = true
	}
}

func (l *Lab) paintPanel(b paint.Brush) {
	p := &l.panel
	if !p.open {
		return
	}
	area, help, keys := l.panelParts()
	b.Fill(l.layout.panelGround, paint.Ink)
	b.Fill(paint.Inset(l.layout.panel, 1), paint.Night.Faded(0.45))
	if p.focused {
		b.Outline(l.layout.panel, paint.Gold)
	}
	p.list.Layout(area, l.layout.touch)
	p.list.Draw(b)
	p.list.DrawHelp(b, help)
	if !paint.Empty(keys) {
		l.paintPanelKeys(b.Clipped(keys).Shifted(keys.Left+2, keys.Top))
	}
}

// paintPanelKeys says how to get in and out of the panel, and how to work it from outside.
func (l *Lab) paintPanelKeys(b paint.Brush) {
	var x float64
	hint := func(words string, keys ...string) {
		for _, key := range keys {
			if key != "" {
				x = paintKeyCap(b, key, x, 0) + 1
			}
		}
		x = b.Text(words, x+2, 0, paint.Bone) + 6
	}
	label := func(key ebiten.Key) string { return l.app.Devices.Label(input.Key(key)) }
	switch byPad := l.app.Input.Device == input.Pad; {
	case l.panel.focused && byPad:
		hint("play", l.shortcut(tuneTool))
		hint("reset", l.app.Devices.Label(input.Button(input.PadNorth)))
	case l.panel.focused:
		hint("play", l.shortcut(tuneTool))
		hint("reset", label(ebiten.KeyBackspace))
	case byPad:
		hint("sliders and every tool", l.shortcut(tuneTool))
	default:
		hint("panel", l.shortcut(tuneTool))
		hint("pick", label(nudges[0].key), label(nudges[1].key))
		hint("change", label(nudges[2].key), label(nudges[3].key))
	}
}
