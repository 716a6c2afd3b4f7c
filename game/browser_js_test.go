package game

import (
	"cmp"
	"flag"
	"runtime"
	"slices"
	"strings"
	"syscall/js"
	"testing"
	"time"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/inplay"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/player"
)

var (
	hurry  = flag.Int("hurry", 4, "BrowserFrame draws and measures one update in this `many`")
	linger = flag.Duration("linger", 5*time.Second, "BrowserStart chooses a level this `long` after selecting it")
)

// act is a scene that plays itself.
type act interface {
	scene.Scene
	over() bool
}

// frameActs are what BenchmarkBrowserFrame measures. Another needs only a line here.
var frameActs = []struct {
	name string
	open func(*testing.B, *scene.App) act
}{
	{"canyon-6", alongRoute("canyon-6")}, {"mine-6", alongRoute("mine-6")}, {"gorge-6", alongRoute("gorge-6")},
	{"mesa-6", alongRoute("mesa-6")}, {"town-6", alongRoute("town-6")}, {"shrine-6", alongRoute("shrine-6")},
	{"race", raceOfEight("gorge-6")},
}

// routeOf gives the input of each tick of a level's stored route.
func routeOf(b *testing.B, id string) []player.Input {
	script, err := replay.ReadScript(strings.NewReader(ask(b, "routes/"+id+"/standard.txt")))
	if err != nil {
		b.Fatal(err)
	}
	return slices.Collect(script.Inputs())
}

// routed is a level in which a stored route stands in for the devices.
type routed struct {
	*inplay.Level
	app   *scene.App
	route []player.Input
}

func alongRoute(id string) func(*testing.B, *scene.App) act {
	return func(b *testing.B, app *scene.App) act {
		return routed{playingMap(b, id)(app).(*inplay.Level), app, routeOf(b, id)}
	}
}

func (r routed) over() bool {
	w := r.Session().World
	return w.Finished() || int(w.Tick()) >= len(r.route)
}

func (r routed) Update() scene.Transition {
	if r.over() {
		return scene.Transition{}
	}
	in := r.route[r.Session().World.Tick()]
	r.app.Input.Held, r.app.Input.Pressed = in.Held, in.Pressed
	return r.Level.Update()
}

// enter puts a scene in the place of all others, between two frames.
func (h *browserHost) enter(next scene.Scene) { h.stack.apply(scene.Go(next)) }

// percentile sorts the values.
func percentile[T cmp.Ordered](values []T, percent int) T {
	slices.Sort(values)
	return values[(len(values)-1)*percent/100]
}

func reportMs(b *testing.B, name string, d time.Duration) {
	b.ReportMetric(d.Seconds()*1000, name+"-ms")
}

// BenchmarkBrowserFrame is the game's own Update and Draw in each frame of an act, slowed down.
func BenchmarkBrowserFrame(b *testing.B) {
	const warmUpFrames, framesPerAllocationCount = 30, 8
	for _, each := range frameActs {
		b.Run(each.name, func(b *testing.B) {
			browser.reopen()
			playing := each.open(b, browser.app)
			browser.enter(playing)
			browser.inLockstep(b)
			browser.passFrames(warmUpFrames)
			slowDown(b)
			browser.unmeasuredUpdates = *hurry - 1
			var times []time.Duration
			var allocations []uint64
			browser.until(func(cost frameCost) bool {
				if browser.countsAllocations {
					allocations = append(allocations, cost.allocations)
				} else {
					times = append(times, cost.time)
				}
				browser.countsAllocations = (len(times)+len(allocations))%framesPerAllocationCount == 0 && !playing.over()
				return playing.over()
			})
			b.ReportMetric(0, "ns/op")
			reportMs(b, "median", percentile(times, 50))
			reportMs(b, "p99", percentile(times, 99))
			b.ReportMetric(float64(percentile(allocations, 50)), "median-allocs")
		})
	}
}

// considering is the title, for a player who has some other level in mind.
type considering struct {
	scene.Backdrop
	entry pack.Level
}

func (considering) PaintInterface(paint.Brush) {}

func (c considering) Update() scene.Transition {
	browser.app.Expect(browser.app.Campaign, c.entry)
	return scene.Transition{}
}

// BenchmarkBrowserStart is the time from choosing a level to the end of the first frame that is played, slowed down,
// and the time for which the music was silent, from when the level was selected until the wipe had gone.
func BenchmarkBrowserStart(b *testing.B) {
	for _, entry := range pack.Campaign().Levels() {
		b.Run(entry.ID, func(b *testing.B) {
			browser.reopen()
			browser.enter(considering{browser.stack.backdrop(), pack.Level{}})
			browser.passFrames(45)
			if speakers := js.Global().Get("speakers"); !speakers.Truthy() || speakers.Get("state").String() != "running" || !browser.app.Focused {
				b.Fatal("no music is playing")
			}
			slowDown(b)
			js.Global().Set("silentMs", 0)
			browser.enter(considering{browser.stack.backdrop(), entry})
			time.Sleep(*linger)
			var chosen time.Time
			browser.app.Drops <- func(app *scene.App, _ []scene.Scene) scene.Transition {
				chosen = time.Now()
				return app.PlayMap(catalog.InPack(app.Campaign, entry))
			}
			browser.until(func(frameCost) bool {
				level, entered := browser.stack.top().(*inplay.Level)
				return entered && level.Session().World.Tick() > 0
			})
			reportMs(b, "start", time.Since(chosen))
			browser.until(func(frameCost) bool { return browser.stack.wipe.left == 0 })
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(js.Global().Get("silentMs").Float(), "silent-ms")
		})
	}
}

// BenchmarkBrowserCPU is the share of a core that the page uses, and that the process which draws for it does.
func BenchmarkBrowserCPU(b *testing.B) {
	const settleUpdates, span = 240, 5 * time.Second
	inLevel := func(b *testing.B) { browser.enter(alongRoute("gorge-1")(b, browser.app)) }
	for _, each := range []struct {
		name  string
		begin func(*testing.B)
	}{
		{"play", inLevel},
		{"paused", func(b *testing.B) { inLevel(b); browser.passFrames(30); browser.paused = true }},
		{"options", func(*testing.B) { browser.stack.apply(scene.Push(browser.app.Screens.Options(browser.app))) }},
		{"title", func(*testing.B) {}},
		{"hidden", func(b *testing.B) {
			inLevel(b)
			ask(b, "window/minimized")
			b.Cleanup(func() { ask(b, "window/normal") })
		}},
	} {
		b.Run(each.name, func(b *testing.B) {
			browser.reopen()
			each.begin(b)
			if each.name != "hidden" {
				settled := browser.app.Updates + settleUpdates
				browser.until(func(frameCost) bool { return browser.app.Updates > settled })
			} else if time.Sleep(span); !js.Global().Get("document").Get("hidden").Bool() {
				b.Fatal("the page is not hidden")
			}
			page, graphics, updates, began := askNumber(b, "cpu-seconds/renderer"), askNumber(b, "cpu-seconds/GPU"), browser.app.Updates, time.Now()
			time.Sleep(span)
			seconds := time.Since(began).Seconds()
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(browser.app.Updates-updates)/seconds, "updates/s")
			b.ReportMetric(100*(askNumber(b, "cpu-seconds/renderer")-page)/seconds, "page-%")
			b.ReportMetric(100*(askNumber(b, "cpu-seconds/GPU")-graphics)/seconds, "graphics-%")
		})
	}
}

// BenchmarkBrowserMemory plays every level to its goal, twice, and draws a frame for each four seconds of play.
func BenchmarkBrowserMemory(b *testing.B) {
	const megabyte = 1e6
	browser.reopen()
	for _, pass := range []string{"first", "second"} {
		b.Run(pass, func(b *testing.B) {
			browser.inLockstep(b)
			for _, entry := range pack.Campaign().Levels() {
				playing := alongRoute(entry.ID)(b, browser.app).(routed)
				browser.enter(playing)
				browser.unmeasuredUpdates = 239
				browser.until(func(frameCost) bool { return playing.over() })
				if browser.unmeasuredUpdates = 0; !playing.Session().World.Finished() {
					b.Fatal(entry.ID, " was not finished")
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(askNumber(b, "private-bytes/renderer")/megabyte, "page-MB")
			b.ReportMetric(js.Global().Get("instance").Get("exports").Get("mem").Get("buffer").Get("byteLength").Float()/megabyte, "wasm-MB")
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			b.ReportMetric(float64(stats.HeapAlloc)/megabyte, "live-MB")
		})
	}
}
