package input

import (
	"slices"
	"sync"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// Browsers report the wheel in CSS px.
const wheelUnitsPerNotch = 100

// betweenUpdates catches what the engine's polling misses in a browser. A hidden tab gets no updates
// and has its focus back by the next one; a quick touch can begin and end between two.
type betweenUpdates struct {
	mutex     sync.Mutex
	wasHidden bool
	// landed has positions as shares of the page's size.
	landed []RawTouch
}

func (b *betweenUpdates) watch() {
	document := js.Global().Get("document")
	listen := func(name string, handle func(event js.Value)) {
		const capturing = true
		document.Call("addEventListener", name, js.FuncOf(func(_ js.Value, arguments []js.Value) any {
			b.mutex.Lock()
			defer b.mutex.Unlock()
			handle(arguments[0])
			return nil
		}), capturing)
	}
	listen("visibilitychange", func(js.Value) { b.wasHidden = b.wasHidden || document.Get("hidden").Bool() })
	listen("touchstart", func(event js.Value) {
		canvas, touches := event.Get("target"), event.Get("changedTouches")
		if canvas.Get("tagName").String() != "CANVAS" {
			return
		}
		for i := range touches.Length() {
			touch := touches.Index(i)
			b.landed = append(b.landed, RawTouch{ebiten.TouchID(touch.Get("identifier").Int()), Vec{
				touch.Get("clientX").Float() / canvas.Get("clientWidth").Float(),
				touch.Get("clientY").Float() / canvas.Get("clientHeight").Float(),
			}})
		}
	})
}

func (b *betweenUpdates) addTo(raw *Raw) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	raw.Unfocused = raw.Unfocused || b.wasHidden
	for _, touch := range b.landed {
		if !slices.ContainsFunc(raw.Touches, func(seen RawTouch) bool { return seen.ID == touch.ID }) {
			width, height := ebiten.ScreenSize()
			raw.Touches = append(raw.Touches, RawTouch{touch.ID, Vec{touch.At.X * float64(width), touch.At.Y * float64(height)}})
		}
	}
	b.wasHidden, b.landed = false, b.landed[:0]
}
