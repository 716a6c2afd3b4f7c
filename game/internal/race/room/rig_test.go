package room

import (
	"log/slog"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

var starts Starts

// toTheGoal finishes the playground in goalTicks.
const (
	toTheGoal = "3 right dash\n12 right down jump\n64 right down\n4 right jump dash\n114 right down jump\n"
	goalTicks = 197
)

func inputsOf(t testing.TB, text string) []player.Input {
	t.Helper()
	script, err := replay.ReadScript(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return slices.Collect(script.Inputs())
}

func storedRoute(t *testing.T, id string) []player.Input {
	t.Helper()
	text, err := os.ReadFile("../../testing/campaign/testdata/" + id + "/standard.txt")
	if err != nil {
		t.Fatal(err)
	}
	return inputsOf(t, string(text))
}

// rig is a room whose clock the test moves.
type rig struct {
	*Room
	t   testing.TB
	now time.Duration
}

func newRig(t testing.TB) *rig {
	r := &rig{t: t}
	r.Room = New(&starts, func() time.Duration { return r.now }, slog.New(slog.DiscardHandler))
	return r
}

// pass moves the clock, while those who are present keep pinging.
func (r *rig) pass(d time.Duration, present ...*guest) (open bool) {
	r.now += d
	for _, g := range present {
		g.link.Take(wire.Request{PingMs: new(int64)})
	}
	return r.Advance()
}

// guest is a member, with what they have been told.
type guest struct {
	*rig
	link    *Link
	name    string
	welcome wire.Welcome
	start   wire.Start
	state   wire.Room
	tapes   [wire.MaxRacers]wire.Tape
	own     wire.Tape
	told    string // the latest notice or refusal
}

func (r *rig) try(hello wire.Hello) (*guest, error) {
	link, err := r.Join(&hello)
	if err != nil {
		return nil, err
	}
	return (&guest{rig: r, link: link, name: hello.Wish.Name}).read(), nil
}

func (r *rig) join(name string) *guest {
	r.t.Helper()
	g, err := r.try(wire.Hello{Wish: wire.Wish{Name: name}, Plan: wire.Plan{Course: "playground"}})
	if err != nil {
		r.t.Fatal(err)
	}
	return g
}

// started gives racers of the playground at the moment of their start.
func (r *rig) started(names ...string) (racers []*guest) {
	for _, name := range names {
		racers = append(racers, r.join(name))
	}
	for _, g := range racers {
		g.ready(wire.Assists{})
	}
	r.pass(countdown)
	return racers
}

func (g *guest) read() *guest {
	g.t.Helper()
	for more := true; more; {
		var message []byte
		if message, more = g.link.Next(); message == nil {
			break
		}
		news, err := wire.ReadNews(message)
		switch {
		case err != nil:
			g.t.Fatal(err)
		case news.Welcome != nil:
			g.welcome = *news.Welcome
		case news.Start != nil:
			g.start, g.tapes, g.own = *news.Start, [wire.MaxRacers]wire.Tape{}, wire.Tape{}
		case news.Room != nil:
			g.state = *news.Room
		case news.Notice+news.Refusal != "":
			g.told = news.Notice + news.Refusal
		}
		for _, s := range news.Inputs {
			if !g.tapes[s.Entrant].Continues(s) {
				g.t.Fatalf("%s is sent ticks from %d, and has %d", g.name, s.From, g.tapes[s.Entrant].Len())
			}
			for _, in := range s.Ticks {
				g.tapes[s.Entrant].Add(s.Level, in)
			}
		}
	}
	return g
}

func (g *guest) ready(assists wire.Assists) {
	g.read()
	entry := &wire.Entry{Race: g.start.Race + 1, Course: g.course.ID, LevelHashes: g.course.hashes, Assists: assists}
	g.link.Take(wire.Request{Wish: &wire.Wish{Name: g.name, Ready: entry}})
}

func (g *guest) send(level int, inputs []player.Input) {
	sent := g.read().own.Len()
	for _, in := range inputs {
		g.own.Add(level, in)
	}
	for sent < g.own.Len() {
		s := g.own.After(sent)
		s.Race, sent = g.start.Race, sent+physics.Ticks(len(s.Ticks))
		g.link.Take(wire.Request{Inputs: []wire.Inputs{s}})
	}
}

type line struct {
	place   int
	name    string
	outcome wire.Outcome
	ticks   physics.Ticks
}

func (g *guest) wantStandings(racing bool, want ...line) {
	g.t.Helper()
	var got []line
	for _, s := range g.read().state.Standings {
		got = append(got, line{s.Place, g.start.Entrants[s.Entrant].Name, s.Outcome, s.Ticks})
	}
	if !slices.Equal(got, want) || g.state.Racing != racing {
		g.t.Errorf("racing is %v, with %v; want %v, with %v", g.state.Racing, got, racing, want)
	}
}

func (g *guest) wantTold(text string) {
	g.t.Helper()
	if !strings.Contains(g.read().told, text) {
		g.t.Errorf("%s was told %q, want %q", g.name, g.told, text)
	}
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want %q", err, text)
	}
}
