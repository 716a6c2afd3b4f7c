package game

import (
	"fmt"
	"syscall/js"
	"testing"

	"github.com/coyote/coyote/game/internal/race/client"
	"github.com/coyote/coyote/game/internal/race/course"
	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/races"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

const rolledBackTicks = 8

// amongRivals lies under the real race screens. It stands in for the server and the devices, so that the race keeps
// to the frames. In each update every rival's guess proves wrong, and they all stay in view.
type amongRivals struct {
	app     *scene.App
	route   []player.Input
	opening []js.Value // the messages that start the race
	inputs  []js.Value // one for each tick
	tick    int
}

func messageEvent(news wire.News) js.Value {
	message, event := news.Bytes(), js.Global().Get("Object").New()
	array := js.Global().Get("Uint8Array").New(len(message))
	js.CopyBytesToJS(array, message)
	event.Set("type", "message")
	event.Set("data", array.Get("buffer"))
	return event
}

func raceOfEight(id string) func(*testing.B, *scene.App) act {
	return func(b *testing.B, app *scene.App) act {
		on, _ := course.Find(id) // Load finds no level in a course that is not there
		levels, err := on.Load()
		if err != nil || len(levels) == 0 {
			b.Fatal(id, err)
		}
		js.Global().Call("eval", "globalThis.WebSocket = class { constructor() { globalThis.socket = this } send() {} close() {} }")
		a := &amongRivals{app: app, route: routeOf(b, id)}
		start, room := &wire.Start{Race: 1, Course: id, LevelHashes: course.Hashes(levels)}, &wire.Room{Plan: wire.Plan{Course: id}, Racing: true}
		for i := range wire.MaxRacers {
			start.Entrants = append(start.Entrants, wire.Entrant{Member: i + 1, Name: fmt.Sprint("Coyote ", i+1)})
			room.Standings = append(room.Standings, wire.Standing{Entrant: i, Place: i + 1, Outcome: wire.Running, GapTicks: physics.Ticks(6 * i)})
		}
		// The clock starts well ahead, as the benchmark may play faster than real time.
		const clockMs = 100_000
		for _, news := range []wire.News{{ClockMs: clockMs, Welcome: &wire.Welcome{Member: 1, Token: "-"}}, {Start: start}, {Room: room}} {
			a.opening = append(a.opening, messageEvent(news))
		}
		for tick := range a.route {
			news := wire.News{ClockMs: clockMs}
			for entrant := 1; entrant < wire.MaxRacers; entrant++ {
				if from := tick - rolledBackTicks - 3*entrant; from >= 0 {
					in := a.route[from]
					in.Held |= player.Retry * player.Buttons(from%2) // held and never pressed, it does nothing
					news.Inputs = append(news.Inputs, wire.Inputs{Race: 1, Entrant: entrant, From: physics.Ticks(from), LeadTicks: rolledBackTicks, Ticks: []player.Input{in}})
				}
			}
			a.inputs = append(a.inputs, messageEvent(news))
		}
		return a
	}
}

func (a *amongRivals) over() bool { return a.tick >= len(a.route)-1 }

func (a *amongRivals) Update() scene.Transition {
	return scene.Push(races.NewRoom(a.app, wire.Address{Server: "http://127.0.0.1/", Code: "ABCD"}, client.Options{}))
}

func (a *amongRivals) Poll() {
	_, racing := browser.stack.top().(scene.Playable)
	switch socket := js.Global().Get("socket"); {
	case racing && !a.over():
		a.app.Input.Held, a.app.Input.Pressed = a.route[a.tick].Held, a.route[a.tick].Pressed
		socket.Call("onmessage", a.inputs[a.tick])
		a.tick++
	case socket.Truthy():
		for _, event := range a.opening {
			socket.Call("onmessage", event)
		}
		a.opening = nil
	}
}

func (*amongRivals) Close()                     { js.Global().Delete("socket") }
func (*amongRivals) PaintInterface(paint.Brush) {}
