package sound

import (
	"runtime"
	"syscall/js"
	"time"

	"github.com/ebitengine/oto/v3"
)

// aheadBy outlasts a collection of the heap on a slow phone, and delays a menu's sounds little.
const aheadBy = 100 * time.Millisecond

// runner sends oto's audio worklet sound that it has not yet asked for. The worklet queues whatever it is sent.
type runner struct {
	port         js.Value // of the worklet, if there is one
	player       *oto.Player
	bufferFrames int
	until        time.Time
}

// catchWorklet stands in for the class of worklets until oto has made its one, which it keeps to itself.
func (r *runner) catchWorklet() {
	const name = "AudioWorkletNode"
	class := js.Global().Get(name)
	if !class.Truthy() {
		return
	}
	js.Global().Set(name, js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		js.Global().Set(name, class)
		node := class.New(arguments[0], arguments[1], arguments[2])
		r.port = node.Get("port")
		return node
	}))
}

func (r *runner) begin(player *oto.Player, bufferFrames int) {
	r.player, r.bufferFrames = player, bufferFrames
}

func (r *runner) run(now time.Time) {
	if !r.port.Truthy() {
		return
	}
	if r.until.Before(now) {
		r.until = now
	}
	for r.until.Sub(now) < aheadBy && r.refilled() {
		r.port.Call("onmessage") // as if the worklet had asked
		r.until = r.until.Add(time.Duration(r.bufferFrames) * time.Second / sampleRate)
	}
}

// refilled lets oto's goroutine fill the player's buffer, which takes it one turn.
func (r *runner) refilled() bool {
	const mostTurns = 100
	for range mostTurns {
		if r.player.BufferedSize() >= r.bufferFrames*bytesPerFrame {
			return true
		}
		runtime.Gosched()
	}
	return false
}
