package lab

import (
	"cmp"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/ui/menu"
)

const noButton input.PadButton = -1

// tool is one function of the lab: a button, a key, and perhaps one of the pad's spare buttons.
type tool struct {
	label, help string
	key         ebiten.Key
	button      input.PadButton
	use         func()
	on          *bool // for one that stays on
	// repeats makes it act again and again while it is held, this many updates apart.
	repeats int
	heldFor int
}

// The toolbar's order.
const (
	menuTool = iota
	tuneTool
	flipTool
	pauseTool
	rewindTool
	stepTool
	saveTool
	loadTool
	arcTool
	boxesTool
	ghostTool
	demoTool
	toolCount
)

func (l *Lab) tools() [toolCount]tool {
	toggle := func(label, help string, key ebiten.Key, on *bool) tool {
		return tool{label: label, help: help, key: key, button: noButton, on: on, use: func() { *on = !*on }}
	}
	return [toolCount]tool{
		menuTool: {label: "Menu", help: "Export, or leave the lab.", key: ebiten.KeyEscape, button: input.PadStart, use: l.openMenu},
		tuneTool: {
			label: "Tune", help: "Shows or hides the panel. Its key moves you between the panel and the coyote.",
			key: ebiten.KeyTab, button: ebiten.StandardGamepadButtonFrontTopLeft, use: l.togglePanelFocus, on: &l.panel.open,
		},
		flipTool: {
			label: "A B", help: "Flips between the two profiles.", key: ebiten.KeyQ, button: noButton, use: l.swapProfiles,
		},
		pauseTool: {
			label: "Pause", help: "Stops time, or lets it go on from here.",
			key: ebiten.KeyP, button: ebiten.StandardGamepadButtonLeftStick, use: l.togglePause, on: &l.paused,
		},
		rewindTool: {
			label: "Rewind", help: "Goes back a frame, or more while held. You can also drag the timeline.",
			key: ebiten.KeyComma, button: ebiten.StandardGamepadButtonFrontBottomLeft, use: l.rewind, repeats: 1,
		},
		stepTool: {
			label: "Step", help: "Runs one frame with what you hold. With nothing held, it retraces a rewind.",
			key: ebiten.KeyPeriod, button: ebiten.StandardGamepadButtonFrontBottomRight, use: l.step, repeats: 4,
		},
		saveTool: {label: "Save", help: "Keeps this instant.", key: ebiten.KeyK, button: noButton, use: l.saveState},
		loadTool: {
			label: "Load", help: "Goes back to the saved instant, and keeps your settings.",
			key: ebiten.KeyL, button: ebiten.StandardGamepadButtonRightStick, use: l.loadState,
		},
		arcTool:   toggle("Arc", "The jump, held and tapped, run ahead by the simulation.", ebiten.KeyT, &l.showArcs),
		boxesTool: toggle("Boxes", "The shapes that the simulation collides.", ebiten.KeyH, &l.showBoxes),
		ghostTool: toggle("Ghost", "At each saved jump, plays your inputs with leniency off.", ebiten.KeyG, &l.showGhost),
		demoTool: {
			label: "Demo", help: "Runs off a ledge, and presses jump after the delay.", key: ebiten.KeyE, button: noButton, use: l.toggleDemo, on: &l.demonstrating,
		},
	}
}

type toolbar struct {
	tools [toolCount]tool
	// hovered is the tool under the mouse, or nil.
	hovered *tool
}

// unbound reports whether the player has left a control to the lab. Their own bindings come first.
func (l *Lab) unbound(control input.Control) bool {
	_, bound := l.app.Devices.Bindings.ActionOf(control)
	return !bound
}

// key gives the state of a key that the lab may use.
func (l *Lab) key(key ebiten.Key) (pressed, held bool) {
	in, free := &l.app.Input, l.unbound(input.Key(key))
	return free && in.KeyPressed(key), free && in.KeyHeld(key)
}

// repeatsNow reports whether something that has been held for some updates should act again.
func repeatsNow(heldFor, every int) bool {
	const delayUpdates = 16
	return every > 0 && heldFor >= delayUpdates && heldFor%every == 0
}

func (bar *toolbar) update(l *Lab) {
	in, pointer := &l.app.Input, l.app.Input.Pointer
	if pointer.Hovered || pointer.Pressed || in.Pressed != 0 {
		bar.hovered = nil
	}
	for i := range bar.tools {
		t, area := &bar.tools[i], l.layout.tool(i)
		pressed, held := l.key(t.key)
		if t.button != noButton && l.unbound(input.Button(t.button)) {
			pressed, held = pressed || in.PadPressed(t.button), held || in.PadHeld(t.button)
		}
		if pointer.BeganIn(area) {
			pressed, held = pressed || pointer.Pressed, held || pointer.Down
		}
		if pointer.Hovered && pointer.Over(area) {
			bar.hovered = t
		}
		// A finger cannot hover, so an instrument explains itself as it is switched on.
		if pressed && in.Device == input.Touch && i >= arcTool && !*t.on {
			l.banner.say(t.help)
		}
		if t.heldFor++; !held {
			t.heldFor = 0
		}
		if pressed {
			l.app.PlayMenuSound(menu.Moved)
		}
		if pressed || repeatsNow(t.heldFor, t.repeats) {
			t.use()
		}
	}
}

// shortcut names a tool's key or button on the device in use, if it has one.
func (l *Lab) shortcut(index int) string {
	t := &l.toolbar.tools[index]
	control := input.Key(t.key)
	switch device := l.app.Input.Device; {
	case device == input.Touch, device == input.Pad && t.button == noButton:
		return ""
	case index == menuTool:
		return l.app.Devices.Prompt(input.Pause)
	case device == input.Pad:
		control = input.Button(t.button)
	}
	if !l.unbound(control) {
		return ""
	}
	label := l.app.Devices.Label(control)
	return cmp.Or(smallMarks[label], label)
}

// smallMarks names the keys whose own mark is a speck on a key cap.
var smallMarks = map[string]string{",": "comma", ".": "dot", ";": "semi", ":": "colon"}

func (l *Lab) paintToolbar(b paint.Brush) {
	b.Fill(l.layout.toolbarGround, paint.Ink)
	for i := range l.toolbar.tools {
		t, area := &l.toolbar.tools[i], paint.Inset(l.layout.tool(i), 1)
		on := t.on != nil && *t.on
		paintFace(b, area, on, t.heldFor > 0 || t == l.toolbar.hovered)
		key := l.shortcut(i)
		x, y := math.Floor((area.Left+area.Right)/2), math.Floor((area.Top+area.Bottom)/2)-7
		if key != "" {
			y -= 6
			paintKeyCap(b, key, x-math.Floor(paint.Width(key)/2)-3, y+12)
		}
		if i != flipTool {
			b.Centered(t.label, x, y, paint.Cream)
			continue
		}
		for side, name := range profileNames {
			left, color := x-13+13*float64(side), paint.Bone
			if side == l.profiles.inUse {
				color = paint.Ink
				b.Fill(paint.At(left, y+2, 13, 9), paint.Gold)
			}
			b.Text(name, left+4, y, color)
		}
	}
}

// paintFace paints a flat button. One that is on has a bar at its top as well as its own colour.
func paintFace(b paint.Brush, area paint.Rect, on, lit bool) {
	face := paint.Night
	switch {
	case lit:
		face = paint.Mauve
	case on:
		face = paint.Plum
	}
	b.Fill(area, face)
	if area.Bottom = area.Top + 1; on {
		b.Fill(area, paint.Teal)
	}
}

// paintKeyCap paints a key's name, and gives the x after it.
func paintKeyCap(b paint.Brush, name string, x, y float64) float64 {
	b.Fill(paint.At(x, y+1, paint.Width(name)+5, 11), paint.Ink)
	return b.Text(name, x+3, y, paint.Sand) + 2
}
