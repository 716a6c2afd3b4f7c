package sound

import "syscall/js"

// bufferFrames is refilled on the thread that draws, when half is left, so half must outlast a frame.
// It is a power of two because a page served without HTTPS gets a ScriptProcessorNode, which takes no other size.
const bufferFrames = 2048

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
