package game

import (
	"flag"
	"os"
	"runtime"
	"strconv"
	"syscall/js"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/screens"
)

// browserHost is the real window with its sound, in the page of tools/bench. Benchmarks run beside it.
type browserHost struct {
	*window
	// unmeasuredUpdates are run before each that the engine asks for, to get through a level sooner.
	unmeasuredUpdates int
	// countsAllocations disturbs a frame's time.
	countsAllocations bool
	frame             frameCost
	afterFrame        func(frameCost)
}

// frameCost is that of the game's own Update and Draw.
type frameCost struct {
	time        time.Duration
	allocations uint64
}

var (
	browser browserHost
	mixer   *sound.Mixer
)

func TestMain(m *testing.M) {
	if flag.Parse(); flag.Lookup("test.bench").Value.String() == "" {
		os.Exit(m.Run())
	}
	mixer = sound.Open()
	browser.window = newWindow(freshLoop(), atlas)
	go func() {
		<-time.After(time.Second)
		document := js.Global().Get("document")
		document.Call("dispatchEvent", js.Global().Get("MouseEvent").New("mouseup")) // sound waits for a gesture
		<-time.After(2 * time.Second)
		os.Exit(m.Run())
	}()
	panic(ebiten.RunGameWithOptions(&browser, &ebiten.RunGameOptions{DisableHiDPI: true}))
}

func freshLoop() *loop {
	app := screens.NewApp(new(store.Memory).Open(), mixer)
	return newLoop(app, app.Screens.Title(app))
}

// reopen starts the game afresh, on the title.
func (h *browserHost) reopen() {
	old := h.loop
	h.loop = freshLoop()
	old.stack.apply(scene.Transition{Quit: true})
	_ = old.app.Store.Close()
}

func (h *browserHost) Update() (err error) {
	for range h.unmeasuredUpdates {
		if err := h.window.Update(); err != nil {
			return err
		}
	}
	h.measure(func() { err = h.window.Update() })
	return err
}

func (h *browserHost) Draw(target *ebiten.Image) {
	h.measure(func() { h.window.Draw(target) })
	if h.afterFrame != nil {
		h.afterFrame(h.frame)
	}
	h.frame = frameCost{}
}

func (h *browserHost) measure(work func()) {
	if !h.countsAllocations {
		began := time.Now()
		work()
		h.frame.time += time.Since(began)
		return
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	h.frame.allocations += after.Mallocs - before.Mallocs
}

// until calls done at the end of each frame, and returns when it has said yes.
func (h *browserHost) until(done func(frameCost) bool) {
	finished := make(chan struct{})
	h.afterFrame = func(cost frameCost) {
		if done(cost) {
			h.afterFrame = nil
			close(finished)
		}
	}
	<-finished
}

func (h *browserHost) passFrames(count int) {
	h.until(func(frameCost) bool { count--; return count <= 0 })
}

// inLockstep has the engine ask for one update a frame until a benchmark ends, however slow the frames are.
func (h *browserHost) inLockstep(b *testing.B) {
	ebiten.SetTPS(ebiten.SyncWithFPS)
	b.Cleanup(func() { h.unmeasuredUpdates = 0; ebiten.SetTPS(ebiten.DefaultTPS) })
}

// ask gives the answer of tools/bench to a request.
func ask(b *testing.B, path string) string {
	b.Helper()
	answers := make(chan []js.Value, 1)
	answered := js.FuncOf(func(_ js.Value, answer []js.Value) any { answers <- answer; return nil })
	defer answered.Release()
	js.Global().Call("ask", path, answered)
	answer := <-answers
	if !answer[0].Bool() {
		b.Fatal(path, ": ", answer[1].String())
	}
	return answer[1].String()
}

func askNumber(b *testing.B, path string) float64 {
	b.Helper()
	number, err := strconv.ParseFloat(ask(b, path), 64)
	if err != nil {
		b.Fatal(err)
	}
	return number
}

var slowdown = flag.String("slowdown", "4", "how many `times` slower a phone is taken to be")

// slowDown lasts until the benchmark ends.
func slowDown(b *testing.B) {
	ask(b, "slowdown/"+*slowdown)
	b.Cleanup(func() { ask(b, "slowdown/1") })
}
