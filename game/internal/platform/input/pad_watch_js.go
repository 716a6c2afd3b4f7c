package input

import (
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// padWatch looks at the standard pads between slow frames. A browser has no events for their buttons,
// and the engine looks once a frame, so it would miss a tap that is over by the next.
type padWatch struct {
	timer js.Value // while it is looking
	look  js.Func
	seen  []watchedPad // in the browser's order
}

type watchedPad struct {
	name           string
	wasDown, wasUp PadButtons
}

func (w *padWatch) note(js.Value, []js.Value) any {
	pads := js.Global().Get("navigator").Call("getGamepads")
	for index := range pads.Length() {
		if index == len(w.seen) {
			w.seen = append(w.seen, watchedPad{})
		}
		if pad := pads.Index(index); pad.Truthy() && pad.Get("mapping").String() == "standard" {
			w.seen[index].note(pad)
		}
	}
	return nil
}

func (p *watchedPad) note(pad js.Value) {
	p.name = pad.Get("id").String()
	buttons := pad.Get("buttons")
	for button := range min(PadButton(buttons.Length()), ebiten.StandardGamepadButtonMax+1) {
		if buttons.Index(int(button)).Get("pressed").Bool() {
			p.wasDown = p.wasDown.With(button)
		} else {
			p.wasUp = p.wasUp.With(button)
		}
	}
}

// addTo knows the engine's pads only by their names, so it adds nothing to two of the same.
func (w *padWatch) addTo(pads []RawPad) {
	const slowFramesPerSecond = 50
	for i := range pads {
		name, namesakes := ebiten.GamepadName(pads[i].ID), 0
		for _, seen := range w.seen {
			if seen.name == name {
				pads[i].WasDown, pads[i].WasUp, namesakes = seen.wasDown, seen.wasUp, namesakes+1
			}
		}
		if namesakes > 1 {
			pads[i].WasDown, pads[i].WasUp = 0, 0
		}
	}
	clear(w.seen)
	w.keepLooking(len(pads) > 0 && ebiten.ActualFPS() < slowFramesPerSecond)
}

func (w *padWatch) keepLooking(wanted bool) {
	const everyMs = 8
	switch {
	case wanted == w.timer.Truthy():
	case wanted:
		w.look = js.FuncOf(w.note)
		w.timer = js.Global().Call("setInterval", w.look, everyMs)
	default:
		js.Global().Call("clearInterval", w.timer)
		w.look.Release()
		w.timer, w.seen = js.Undefined(), nil
	}
}
