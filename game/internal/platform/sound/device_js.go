package sound

import (
	"syscall/js"
	"time"

	"github.com/ebitengine/oto/v3"
)

// bufferFrames is refilled on the thread that draws. An audio worklet asks for
// more when half is left, so half must outlast a frame and the browser's own buffer.
func bufferFrames() int {
	if !js.Global().Get("isSecureContext").Truthy() {
		return 2048 // without HTTPS there is only a ScriptProcessorNode, which takes only powers of two
	}
	return 2560
}

// preparePlatform mutes a hidden tab, where the game loop has stopped and cannot.
func (m *Mixer) preparePlatform() {
	document := js.Global().Get("document")
	if !document.Truthy() {
		return
	}
	m.ahead.catchWorklet()
	look := func() { m.hidden.Store(document.Get("hidden").Truthy()) }
	look()
	document.Call("addEventListener", "visibilitychange", js.FuncOf(func(js.Value, []js.Value) any {
		look()
		return nil
	}))
}

// resumeAfterInterruptions restarts a device that the browser has stopped, as iOS does for a call or
// another app; oto resumes it only once. A browser may allow this only during a gesture.
func resumeAfterInterruptions(device *oto.Context) {
	document := js.Global().Get("document")
	resume := js.FuncOf(func(js.Value, []js.Value) any {
		if !document.Get("hidden").Bool() {
			_ = device.Resume() // it never fails in a browser
		}
		return nil
	})
	for _, name := range []string{"visibilitychange", "focus", "touchend", "mouseup", "keydown"} {
		const capturing = true
		js.Global().Call("addEventListener", name, resume, capturing)
	}
}

// suspendWhileHidden stops the device of a hidden tab, which would go on asking for silence.
func suspendWhileHidden(device *oto.Context) {
	const fadedOut = 500 * time.Millisecond
	document := js.Global().Get("document")
	document.Call("addEventListener", "visibilitychange", js.FuncOf(func(js.Value, []js.Value) any {
		time.AfterFunc(fadedOut, func() {
			if document.Get("hidden").Bool() {
				_ = device.Suspend() // it never fails in a browser
			}
		})
		return nil
	}))
}
