package races_test

import (
	"fmt"
	"log/slog"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/race/client"
	"github.com/coyote/coyote/game/internal/race/course"
	"github.com/coyote/coyote/game/internal/race/server"
	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/testing/uitest"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/game/internal/ui/races"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/player"
)

// toTheGoal finishes the playground in 198 ticks, from wherever the coyote is.
const toTheGoal = "1 retry\n3 right dash\n12 right down jump\n64 right down\n4 right jump dash\n114 right down jump\n"

// party is players with one server, who are all updated in real time.
type party struct {
	t       *testing.T
	server  string
	players []*person
}

type person struct {
	*uitest.Rig
	party *party
}

func newParty(t *testing.T) *party {
	t.Parallel()
	web := httptest.NewServer(server.New(server.Config{MaxRooms: 9, RoomsPerAddress: 9, ConnectionsPerAddress: 99, Log: slog.New(slog.DiscardHandler)}))
	t.Cleanup(web.Close)
	return &party{t: t, server: web.URL + "/"}
}

func (p *party) add(name string) *person {
	each := &person{uitest.New(p.t, new(store.Memory)), p}
	each.LinkPage, p.players = p.server, append(p.players, each)
	each.Racer.SetName(name)
	p.t.Cleanup(func() { each.Apply(scene.Transition{Quit: true}) })
	return each
}

// enter adds a player who opens the link of the room ABCD.
func (p *party) enter(name string, plan wire.Plan) *person {
	each := p.add(name)
	each.Apply(scene.Go(races.NewRoom(each.App, wire.Address{Page: p.server, Server: p.server, Code: "ABCD"}, client.Options{Plan: plan})))
	each.awaitButton("Ready")
	return each
}

func (p *party) update(count int) {
	for range count {
		for _, each := range p.players {
			each.TakeDrop()
			each.Update(1)
		}
		time.Sleep(time.Second / 60)
	}
}

func (p *party) await(what string, done func() bool) {
	p.t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); p.update(1) {
		if time.Now().After(deadline) {
			p.t.Fatalf("%s never happened", what)
		}
	}
}

func (p *party) inputs(text string) []player.Input {
	script, err := replay.ReadScript(strings.NewReader(text))
	if err != nil {
		p.t.Fatal(err)
	}
	return slices.Collect(script.Inputs())
}

// route is a level's stored route, after a retry.
func (p *party) route(id string) string {
	text, err := os.ReadFile("../../testing/campaign/testdata/" + id + "/standard.txt")
	if err != nil {
		p.t.Fatal(err)
	}
	return "1 retry\n" + string(text)
}

// addScripted adds a racer with no screens, who stands for a while and then runs a level's stored route.
func (p *party) addScripted(name, id string, waitTicks int) {
	inputs := p.inputs(fmt.Sprintf("%d\n%s", waitTicks, p.route(id)))
	go func() {
		c := client.Join(wire.Address{Server: p.server, Code: "ABCD"}, client.Options{Name: name})
		defer c.Leave()
		// It is cut off as the test ends.
		_ = c.RunScript(p.t.Context(), func(on course.Course) (client.Script, error) {
			levels, err := on.Load()
			return client.Script{Levels: levels, Inputs: [][]player.Input{inputs}, Finishes: true}, err
		}, nil)
	}()
}

func (each *person) on(screen string) bool {
	return strings.HasSuffix(fmt.Sprintf("%T", each.Top()), "races."+screen)
}

func (each *person) awaitScreen(screen string) {
	each.party.t.Helper()
	each.party.await("the screen "+screen, func() bool { return each.on(screen) })
}

func (each *person) awaitButton(label string) {
	each.party.t.Helper()
	each.party.await("the button "+label, func() bool { return each.Focus(label) })
}

func (each *person) awaitText(text string) {
	each.party.t.Helper()
	each.party.await("the text "+text, func() bool { return strings.Contains(each.text(), text) })
}

// text is the page's words.
func (each *person) text() (text string) {
	for _, row := range each.List().Rows {
		switch row := row.(type) {
		case menu.Note, menu.Heading:
			text += fmt.Sprintln(row)
		case *menu.Button:
			text += row.Label + " | " + row.Detail + "\n"
		}
	}
	return text
}

func (each *person) typeText(text string) {
	each.Raw.Text = []rune(text)
	each.Keys(ebiten.KeyS, ebiten.KeyEnter) // as a key, S would move the focus
}

// play types a script on the default keys.
func (each *person) play(text string) {
	for _, in := range append(each.party.inputs(text), player.Input{}) {
		each.Raw.KeysDown = nil
		for _, bound := range uitest.DefaultKeys {
			button, key := bound.Button, bound.Key
			if in.Held.Has(button) {
				each.Raw.KeysDown = append(each.Raw.KeysDown, key)
			}
			if in.Pressed.Has(button) {
				each.Raw.KeysPressed = append(each.Raw.KeysPressed, key)
			}
		}
		each.party.update(1)
	}
}

// keepInEveryWindow takes the screenshots of a screen.
func (each *person) keepInEveryWindow(name string) {
	if os.Getenv("COYOTE_SCREENSHOTS") == "" {
		return
	}
	for _, window := range slices.Backward(uitest.Windows()) {
		if window.Name == "desktop" || strings.HasPrefix(window.Name, "small") {
			each.Use(window)
			if !window.Touch {
				each.Keys(ebiten.KeyF9)
			}
			each.Keep("race-" + name + "-" + window.Name)
		}
	}
}
