package game

import (
	"runtime"
	"runtime/debug"
	"syscall/js"
	"time"

	"github.com/coyote/coyote/internal/breath"
)

// A page never gets back the memory that its program has once used, so the heap may grow by less before it is collected.
func init() { debug.SetGCPercent(50) }

// pixelRatios gives the device px to a CSS px, and to one of the size that Layout is given. The
// engine would read the first only once, so it runs with DisableHiDPI, and the page gives it its
// size in device px.
func pixelRatios() (perScreenPx, perLayoutPx float64) {
	return js.Global().Get("devicePixelRatio").Float(), 1
}

// refuseUnreadableDrops keeps from the engine a file that is on no disk, such as a picture dragged
// from another page. It has no entry, and the engine would panic.
func (w *window) refuseUnreadableDrops() {
	const capturing = true
	js.Global().Call("addEventListener", "drop", js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		event := arguments[0]
		items := event.Get("dataTransfer").Get("items")
		for i := range items.Length() {
			if item := items.Index(i); item.Get("kind").String() == "file" && item.Call("webkitGetAsEntry").IsNull() {
				event.Call("preventDefault")
				event.Call("stopPropagation")
				w.dropRefused.Store(true)
			}
		}
		return nil
	}), capturing)
}

// shareThread has slow work stop now and then for whatever the browser has waiting. A message comes back at once, where a timer takes 4 ms.
func (w *window) shareThread() {
	const stretch = 4 * time.Millisecond
	channel, resumed := js.Global().Get("MessageChannel").New(), make(chan struct{})
	channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any { resumed <- struct{}{}; return nil }))
	out, since := channel.Get("port2"), time.Now()
	breath.Take = func() {
		if time.Since(since) > stretch {
			w.app.Mixer.RunAhead()
			out.Call("postMessage", 0)
			<-resumed
			since = time.Now()
		}
	}
}

// growStack makes room for a whole frame at once. The engine runs each on a new goroutine, whose small stack would
// otherwise be doubled and copied several times, from deep inside the drawing.
//
//go:noinline
func growStack() {
	var room [20 << 10]byte
	runtime.KeepAlive(&room)
}
