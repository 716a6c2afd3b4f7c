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
	// before is the previous update's touches, and added this one's landings.
	before, added []RawTouch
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
	b.wasHidden = false
	// Browsers reuse ids, so a landing waits until its id has been seen to lift.
	waiting := b.landed[:0]
	for _, touch := range b.landed {
		sameID := func(other RawTouch) bool { return other.ID == touch.ID }
		if slices.ContainsFunc(waiting, sameID) || slices.ContainsFunc(b.added, sameID) {
			waiting = append(waiting, touch)
			continue
		}
		if raw.Touches = slices.DeleteFunc(raw.Touches, sameID); slices.ContainsFunc(b.before, sameID) {
			waiting = append(waiting, touch)
			continue
		}
		width, height := ebiten.ScreenSize()
		b.added = append(b.added, RawTouch{touch.ID, Vec{touch.At.X * float64(width), touch.At.Y * float64(height)}})
	}
	raw.Touches = append(raw.Touches, b.added...)
	b.landed, b.added, b.before = waiting, b.added[:0], append(b.before[:0], raw.Touches...)
}
