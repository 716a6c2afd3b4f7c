package input

import (
	"strings"
	"sync"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// Browsers report the wheel in CSS px.
const wheelUnitsPerNotch = 100

// betweenUpdates catches what the engine's polling misses in a browser, and keeps the browser's own
// shortcuts from the engine, which would swallow them.
type betweenUpdates struct {
	mutex  sync.Mutex
	claims KeyClaims
	// A hidden tab gets no updates, and has its focus back by the next one.
	wasHidden      bool
	leftFullscreen bool
	typed          []TypedKey
	// The engine hears only of a release over its canvas.
	mouseDown   bool
	touchScreen bool
	touches     touchQueue
	pads        padWatch
	canvasSize  Vec // in CSS px
}

func (b *betweenUpdates) watch() {
	document := js.Global().Get("document")
	listen := func(handle func(event js.Value), names ...string) {
		const capturing = true
		listener := js.FuncOf(func(_ js.Value, arguments []js.Value) any {
			b.mutex.Lock()
			defer b.mutex.Unlock()
			handle(arguments[0])
			return nil
		})
		for _, name := range names {
			document.Call("addEventListener", name, listener, capturing)
		}
	}
	b.touchScreen = js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
	listen(func(js.Value) { b.wasHidden = b.wasHidden || document.Get("hidden").Bool() }, "visibilitychange")
	listen(func(js.Value) { b.pads.keepLooking(false) }, "visibilitychange")
	listen(b.noteTouches, "touchstart", "touchmove", "touchend", "touchcancel")
	listen(func(event js.Value) { b.mouseDown = event.Get("buttons").Int()&1 != 0 }, "mousedown", "mousemove", "mouseup")
	listen(followMouseOutside, "pointerdown")
	listen(b.passShortcutOn, "keydown")
	listen(b.noteTyped, "keydown")
	listen(func(js.Value) { b.leftFullscreen = b.leftFullscreen || !ebiten.IsFullscreen() }, "fullscreenchange", "webkitfullscreenchange")
	listen(func(event js.Value) {
		if event.Get("ctrlKey").Bool() { // it zooms
			event.Call("stopPropagation")
		}
	}, "wheel")
}

func onCanvas(event js.Value) bool { return event.Get("target").Get("tagName").String() == "CANVAS" }

func followMouseOutside(event js.Value) {
	if onCanvas(event) && event.Get("isTrusted").Bool() && event.Get("pointerType").String() == "mouse" {
		event.Get("target").Call("setPointerCapture", event.Get("pointerId"))
	}
}

func keyOf(event js.Value) (key ebiten.Key, known bool) {
	known = key.UnmarshalText([]byte(strings.TrimPrefix(event.Get("code").String(), "Key"))) == nil
	return key, known
}

// noteTyped takes only a character typed with no modifier, which is the one printed on the key.
func (b *betweenUpdates) noteTyped(event js.Value) {
	for _, modifier := range [...]string{"Shift", "Control", "Alt", "AltGraph", "Meta"} {
		if event.Call("getModifierState", modifier).Bool() {
			return
		}
	}
	text := []rune(event.Get("key").String())
	if key, known := keyOf(event); known && len(text) == 1 {
		b.typed = append(b.typed, TypedKey{key, text[0]})
	}
}

func (b *betweenUpdates) passShortcutOn(event js.Value) {
	key, known := keyOf(event)
	if !known {
		if event.Get("code").Truthy() { // a key that the game cannot use, such as a volume key
			event.Call("stopPropagation")
		}
		return
	}
	if !b.claims.has(key, modifiers{event.Get("ctrlKey").Truthy(), event.Get("altKey").Truthy(), event.Get("metaKey").Truthy()}) {
		event.Call("stopPropagation")
	}
}

func (b *betweenUpdates) noteTouches(event js.Value) {
	if !onCanvas(event) {
		return
	}
	canvas, touches, kind := event.Get("target"), event.Get("changedTouches"), event.Get("type").String()
	b.canvasSize = Vec{canvas.Get("clientWidth").Float(), canvas.Get("clientHeight").Float()}
	for i := range touches.Length() {
		touch := touches.Index(i)
		id, at := touch.Get("identifier").Int(), Vec{touch.Get("clientX").Float(), touch.Get("clientY").Float()}
		if kind == "touchstart" {
			b.touches.start(id, at)
		}
		if b.touches.move(id, at); kind == "touchend" || kind == "touchcancel" {
			b.touches.end(id, kind == "touchcancel")
		}
	}
}

func (b *betweenUpdates) addTo(raw *Raw, claims KeyClaims) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	raw.Unfocused, raw.Mouse.Down, raw.TouchScreen = raw.Unfocused || b.wasHidden, raw.Mouse.Down && b.mouseDown, b.touchScreen
	raw.LeftFullscreen, raw.KeysTyped = b.leftFullscreen, append(raw.KeysTyped[:0], b.typed...)
	b.wasHidden, b.leftFullscreen, b.typed, b.claims = false, false, b.typed[:0], claims
	// The engine's own scaling is off (see game/window_js.go), so it gives CSS px.
	raw.Mouse.At = raw.Mouse.At.times(js.Global().Get("devicePixelRatio").Float())
	b.pads.addTo(raw.Pads)
	width, height := ebiten.ScreenSize()
	b.touches.snapshot(raw, Vec{float64(width) / b.canvasSize.X, float64(height) / b.canvasSize.Y})
}
