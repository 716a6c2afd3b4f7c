package sound

import "syscall/js"

// bufferFrames is refilled on the thread that draws. An audio worklet asks for
// more when half is left, so half must outlast a frame and the browser's own buffer.
func bufferFrames() int {
	if !js.Global().Get("AudioWorkletNode").Truthy() {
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
	look := func() { m.hidden.Store(document.Get("hidden").Truthy()) }
	look()
	document.Call("addEventListener", "visibilitychange", js.FuncOf(func(js.Value, []js.Value) any {
		look()
		return nil
	}))
}
