package options

import (
	"fmt"
	"math"
	"strconv"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/settings"
)

const remapHelp = "{confirm} to change, {reset} to remove. Menus keep their usual controls."

// remap is the page of one device's bindings: a line for each action, with a place for each control.
type remap struct {
	*dialog.Dialog
	device input.Device
	lines  [input.ActionCount]*menu.Grid
	places []*menu.Custom

	// action and place are what a capture is for.
	action input.Action
	place  int
	// news says what the latest change did, in place of the help until the focus moves.
	news string
}

func newKeyboardControls(app *scene.App) scene.Scene {
	r := newRemap(app, "Keyboard", input.Keyboard)
	r.Add(r.resetRow("Reset the keys"))
	return r
}

func newPadControls(app *scene.App) scene.Scene {
	r := newRemap(app, "Pad", input.Pad)
	r.Add(menu.Heading("Stick"), stickRow(app))
	r.AddSettings(settings.StickDeadZone)
	r.Add(r.resetRow("Reset the buttons"))
	return r
}

func newRemap(app *scene.App, title string, device input.Device) *remap {
	r := &remap{Dialog: dialog.New(app, title, 480), device: device}
	for action := range input.ActionCount {
		line := &menu.Grid{Label: action.Label(), LabelWidth: 70, Columns: input.MaxBindings}
		for place := range input.MaxBindings {
			cell := &menu.Custom{
				Help:  remapHelp,
				Paint: func(b paint.Brush, area paint.Rect, _ bool) { r.paintPlace(b, area, action, place) },
				Press: func() { r.listen(action, place) },
				Clear: func() bool { return r.remove(action, place) },
			}
			line.Cells, r.places = append(line.Cells, cell), append(r.places, cell)
		}
		r.lines[action] = line
		r.Add(line)
	}
	r.explain()
	return r
}

func (r *remap) bound(action input.Action) []input.Control {
	return r.App.Devices.Bindings.Of(action, r.device)
}

func (r *remap) resetRow(label string) menu.Row {
	bindings := &r.App.Devices.Bindings
	var before input.Bindings
	return r.Undoable(label, "Goes back to those that the game starts with.", func() {
		before = *bindings
		bindings.Reset(r.device)
		r.save()
	}, func() {
		*bindings = before
		r.save()
	})
}

func (r *remap) save() {
	named := func(bindings input.Bindings) (b store.Bindings) {
		b.Keys, b.Pad = bindings.Names()
		return b
	}
	r.App.Settings.UseDefaultBindings(named(input.DefaultBindings()))
	r.App.Settings.SetBindings(named(r.App.Devices.Bindings))
	for _, line := range r.lines {
		line.Marked = false
	}
}

func (r *remap) listen(action input.Action, place int) {
	if _, _, connected := r.App.Devices.Stick(); r.device == input.Pad && !connected {
		r.news = "Connect a pad, and press one of its buttons to wake it."
		return
	}
	r.action, r.place, r.news = action, place, ""
	r.App.Devices.Capture(r.device)
}

func (r *remap) bind(control input.Control) {
	devices := r.App.Devices
	conflict := devices.Bindings.Bind(r.action, r.place, control)
	r.save()
	name, mine, other := devices.Label(control), r.action.Label(), conflict.Other.Label()
	r.lines[conflict.Other].Marked = conflict.Outcome != input.Bound
	switch conflict.Outcome {
	case input.Bound:
		r.news = fmt.Sprintf("[%s] is now %s.", name, mine)
	case input.Taken:
		r.news = fmt.Sprintf("[%s] was %s, and is now %s. %[2]s still has [%[4]s].", name, other, mine, devices.Label(r.bound(conflict.Other)[0]))
	case input.Swapped:
		r.news = fmt.Sprintf("[%s] was all that %s had, so the two swapped: %[2]s is now [%[3]s].", name, other, devices.Label(conflict.Given))
	case input.Refused:
		r.news = fmt.Sprintf("[%s] is all that %s has. Give %[2]s another first.", name, other)
	}
	r.App.PlayMenuSound(menu.Changed)
}

func (r *remap) remove(action input.Action, place int) bool {
	bound := r.bound(action)
	if place >= len(bound) {
		return false
	}
	name := r.App.Devices.Label(bound[place])
	if !r.App.Devices.Bindings.Unbind(bound[place]) {
		r.news = fmt.Sprintf("[%s] stays, so that there is always a way to use %s.", name, action.Label())
		return false
	}
	r.save()
	r.news = fmt.Sprintf("[%s] is now free.", name)
	return true
}

func (r *remap) Update() scene.Transition {
	in := &r.App.Input
	if in.Captured {
		r.bind(in.Control)
	} else if in.Step.X != 0 || in.Step.Y != 0 || in.Pointer.Pressed {
		r.news = ""
	}
	next := r.Dialog.Update()
	r.explain()
	return next
}

func (r *remap) explain() {
	help := r.news
	if help == "" && r.App.Input.Device == input.Touch {
		help = "Tap a place to change it."
	} else if help == "" {
		help = r.App.Devices.Expand(remapHelp)
	}
	for _, place := range r.places {
		place.Help = help
	}
}

func (r *remap) paintPlace(b paint.Brush, area paint.Rect, action input.Action, place int) {
	x, y := math.Floor((area.Left+area.Right)/2), math.Floor((area.Top+area.Bottom)/2)-7
	switch bound := r.bound(action); {
	case place < len(bound):
		label := r.App.Devices.Label(bound[place])
		b.Text(label, max(area.Left+3, x-math.Floor(paint.Width(label)/2)), y, paint.Cream)
	case place == len(bound):
		b.Centered("+", x, y, paint.Bone)
	}
}

func (r *remap) PaintInterface(b paint.Brush) {
	r.Dialog.PaintInterface(b)
	seconds := r.App.Devices.CaptureSecondsLeft()
	if seconds == 0 {
		return
	}
	screen := b.Area()
	b.Fill(screen, paint.Ink.Faded(0.6))
	b = b.Shifted(math.Floor(screen.Right/2), math.Floor(screen.Bottom/2))
	b.NineSlice("panel", paint.At(-130, -46, 260, 92))
	b.Centered([...]string{input.Keyboard: "Press a key for", input.Pad: "Press a button for"}[r.device], 0, -34, paint.Cream)
	b.Shifted(0, -20).Zoomed(2).Centered(r.action.Label(), 0, 0, paint.Gold)
	b.Centered("Esc, a tap or waiting leaves it as it is.", 0, 8, paint.Haze)
	b.Centered(strconv.Itoa(seconds), 0, 22, paint.Haze)
}
