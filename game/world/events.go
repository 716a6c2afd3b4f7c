package world

import (
	"slices"

	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// What the world does to the player. Step gives these in one set with the player's own events.
const (
	Respawned player.Event = 1 << (16 + iota)
	Rescued                // an invincible player was brought back to safe ground
	ReachedGoal
)

// Event is one thing that happened in a tick.
type Event struct {
	Name  string // as in a trace, such as "jump" or "collect"
	Thing *Thing // nil if no thing had a part in it
	At    physics.Point
}

// A tick keeps so many of its things' events, and so many with one name.
const maxEvents, maxAlike = 64, 8

// eventOrder is the order of a trace's events. Any other name follows these.
var eventOrder = [...]struct {
	name string
	bit  player.Event
}{
	{"dash", player.Dashed}, {"drop", player.Dropped}, {"jump", player.Jumped}, {"wall_jump", player.WallJumped},
	{"air_jump", player.AirJumped}, {"slide", player.Slid}, {"howl", player.Howled}, {"attack", player.Attacked}, {"hit", player.Hit}, {"defeat", 0},
	{"pogo", player.Pogoed}, {"corner", player.Nudged}, {"bump", player.Bumped}, {"land", player.Landed},
	{"crumble", 0}, {"crumbled", 0}, {"spring", player.Sprang}, {"checkpoint", 0},
	{"collect", 0}, {"hurt", player.Hurt}, {"death", player.Died}, {"rescue", Rescued},
	{"respawn", Respawned}, {"goal", ReachedGoal},
}

func (w *World) raise(name string, t *Thing, at physics.Point) {
	alike := 0
	for i := range w.raised {
		if w.raised[i].Name == name {
			alike++
		}
	}
	if alike < maxAlike && len(w.raised) < maxEvents {
		w.raised = append(w.raised, Event{name, t, at})
	}
}

// AppendEvents adds what happened in the latest Step. An event of the player's alone is at their feet.
func (w *World) AppendEvents(events []Event) []Event {
	if w.events.Set == 0 && len(w.raised) == 0 {
		return events
	}
	start := len(events)
	for _, entry := range eventOrder {
		before := len(events)
		for _, e := range w.raised {
			if e.Name == entry.name {
				events = append(events, e)
			}
		}
		if len(events) == before && w.events.Has(entry.bit) {
			events = append(events, Event{Name: entry.name, At: w.state.player.Box().Feet()})
		}
	}
	ordered := events[start:]
	for _, e := range w.raised {
		if !slices.Contains(ordered, e) {
			events = append(events, e)
		}
	}
	return events
}

// EventNames gives the names of the latest Step's events, each once, as a trace lists them.
func (w *World) EventNames() []string {
	var names []string
	for _, event := range w.AppendEvents(nil) {
		if !slices.Contains(names, event.Name) {
			names = append(names, event.Name)
		}
	}
	return names
}
