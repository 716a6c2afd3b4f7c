package game

import (
	"runtime/debug"
	"syscall/js"

	"github.com/coyote/coyote/level"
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

// keepMusicThroughLoading is needed where sound is made on the thread that loads.
func (w *window) keepMusicThroughLoading() { level.WhileLoading = w.app.Mixer.RunAhead }
