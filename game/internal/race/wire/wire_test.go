package wire

import (
	"flag"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

func init() { _ = flag.Set("rapid.seed", "1") } // the command line still overrides it

func hello(h Hello) []byte {
	h.Protocol, h.Rules = Version, physics.NewestRules
	return Request{Hello: &h}.Bytes()
}

func TestATapeArrivesWholeInMessagesUnderTheLimit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var sent, got Tape
		buttons := rapid.Uint16Range(0, uint16(allButtons))
		for level := range rapid.IntRange(1, 4).Draw(t, "levels") {
			held, changeEvery := buttons.Draw(t, "held"), rapid.IntRange(1, 700).Draw(t, "change")
			for tick := range rapid.IntRange(1, 1500).Draw(t, "ticks") {
				sent.Add(level, player.Input{Held: player.Buttons(held) ^ player.Buttons(tick/changeEvery%2), Pressed: player.Buttons(held)})
			}
		}
		for got.Len() < sent.Len() {
			stretch := sent.After(got.Len())
			stretch.Race = 1
			request, err := ReadRequest(Request{Inputs: []Inputs{stretch}}.Bytes())
			if err != nil || !got.Continues(request.Inputs[0]) {
				t.Fatalf("after %d ticks: %v", got.Len(), err)
			}
			for _, in := range request.Inputs[0].Ticks {
				got.Add(request.Inputs[0].Level, in)
			}
		}
		for level := range MaxLevels {
			if !slices.Equal(got.Level(level), sent.Level(level)) {
				t.Fatalf("level %d differs", level)
			}
		}
	})
}

// These are the protocol as it was released. They must read so for good, or Version must rise.
func TestVersionOneOnTheWire(t *testing.T) {
	request, err := ReadRequest([]byte{1, 2, 0, 1, 200, 1, 3, 3, 2, 2, 0, 1, 18, 16})
	right, jump := player.Input{Held: player.Right}, player.Input{Held: player.Right | player.Jump, Pressed: player.Jump}
	if want := []Inputs{{Race: 2, Level: 1, From: 200, LeadTicks: 3, Ticks: []player.Input{right, right, jump}}}; err != nil || !reflect.DeepEqual(request.Inputs, want) {
		t.Errorf("read %+v, %v", request.Inputs, err)
	}
	const want = `{"hello":{"protocol":1,"rules":2,"wish":{"name":"Ann"},"plan":{"course":"mine-2","players":3}}}`
	if got := hello(Hello{Wish: Wish{Name: "Ann"}, Plan: Plan{"mine-2", 3}}); string(got) != want {
		t.Errorf("wrote %s", got)
	}
}

func TestABadRequestIsRefusedByName(t *testing.T) {
	for want, message := range map[string][]byte{
		"version 2 of the race protocol, and the server has version 1": []byte(`{"hello":{"protocol":2,"wish":"of another type"}}`),
		"version 1 of the rules, and the server has version 2":         []byte(`{"hello":{"protocol":1,"rules":1}}`),
		"limit of 4 KB":            append(hello(Hello{}), strings.Repeat(" ", MaxRequestBytes)...),
		"limit is 24":              hello(Hello{Wish: Wish{Name: strings.Repeat("é", 25)}}),
		"no control characters":    hello(Hello{Wish: Wish{Name: "\x1b[2J"}}),
		"one line":                 Request{Wish: &Wish{Name: "a\u202eb"}}.Bytes(),
		"1 to 8 racers, and not 9": Request{Plan: &Plan{Players: 9}}.Bytes(),
		`"juice" is not a setting`: Request{Wish: &Wish{Ready: &Entry{Assists: Assists{Changed: map[string]float64{"juice": 0}}}}}.Bytes(),
		"not of Coyote's":          []byte("GET / HTTP/1.1"),
		"cut short":                {inputsMark, 1, 0, 0, 0, 0, 5, 4, 0, 0},
	} {
		if _, err := ReadRequest(message); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestANameIsAnyLineOf24Characters(t *testing.T) {
	if name, err := CleanName("\u200b \u200d"); name != "" || err != nil {
		t.Errorf("an invisible name gives %q, %v", name, err)
	}
	for _, name := range []string{strings.Repeat("狼", 24), `<b>"Zoë"</b> & $(x) %s`, "👩‍🚀"} {
		if got, err := ReadRequest(hello(Hello{Wish: Wish{Name: " " + name + "\n"}})); err != nil || got.Hello.Wish.Name != name {
			t.Errorf("%q became %+v, %v", name, got.Hello, err)
		}
	}
}

func TestTheLargestEntryAndStartFitTheirLimits(t *testing.T) {
	values := settings.Defaults()
	for key := range settings.Keys() {
		values.Set(key, key.Info().Min+(key.Info().Max-key.Info().Min)/7)
	}
	name, assists := strings.Repeat("<", MaxNameRunes), AssistsOf(&values, true)
	entry := &Entry{Race: 1, Course: "chapter-1", LevelHashes: slices.Repeat([]uint64{1<<64 - 1}, MaxLevels), Assists: assists}
	request, err := ReadRequest(hello(Hello{Token: strings.Repeat("x", 26), Wish: Wish{Name: name, Ready: entry}, Have: make([]physics.Ticks, MaxRacers)}))
	if err != nil || request.Hello.Wish.Ready.Assists.Over(values) != values || !reflect.DeepEqual(request.Hello.Wish.Ready, entry) {
		t.Errorf("the entry did not arrive whole: %v", err)
	}
	if size := len(News{Start: &Start{Entrants: slices.Repeat([]Entrant{{Name: name, Assists: assists}}, MaxRacers)}}.Bytes()); size > MaxNewsBytes {
		t.Errorf("a start takes %d bytes", size)
	}
}

func TestLinksAsPeoplePasteThem(t *testing.T) {
	for link, socket := range map[string]string{
		"http://127.0.0.1:8080/#race=ABCD":                               "ws://127.0.0.1:8080/race/ABCD",
		" <http://127.0.0.1:8080#race=abcd>\r\n":                         "ws://127.0.0.1:8080/race/ABCD",
		"192.168.1.5:8080/#race=Ab-12.":                                  "ws://192.168.1.5:8080/race/AB-12",
		"HTTPS://example.com/my game/index.html?from=chat#race=ABCD":     "wss://example.com/my%20game/race/ABCD",
		"http://[::1]:9/#race=ABCD":                                      "ws://[::1]:9/race/ABCD",
		"https://a.example/#race=ABCD&server=https%3A%2F%2Fb.example%2F": "wss://b.example/race/ABCD",
		"http://example.com/#race=ABC":                                   "",
		"http://example.com/#race=../../x":                               "",
		"ftp://example.com/#race=ABCD":                                   "",
		"http://example.com/":                                            "",
		"#race=ABCD":                                                     "",
	} {
		address, err := ParseLink(link)
		if socket == "" && err == nil || socket != "" && (err != nil || address.Socket() != socket) {
			t.Errorf("%q gives %+v, %v", link, address, err)
		} else if again, _ := ParseLink(address.Link()); err == nil && again != address {
			t.Errorf("%q is passed on as %q", link, address.Link())
		}
	}
}

func FuzzReadingMessages(f *testing.F) {
	f.Add(hello(Hello{Wish: Wish{Name: "Ann", Ready: &Entry{Assists: Assists{Changed: map[string]float64{"invincible": 1}}}}}))
	f.Add(News{Start: &Start{Entrants: []Entrant{{Name: "Bo"}}}, Room: &Room{Racers: []Racer{{}}, Standings: []Standing{{}}}}.Bytes())
	f.Add([]byte{1, 2, 0, 1, 200, 1, 3, 3, 2, 2, 0, 1, 18, 16})
	f.Fuzz(func(t *testing.T, message []byte) {
		if request, err := ReadRequest(message); err == nil && len(request.Bytes()) <= MaxRequestBytes {
			if again, err := ReadRequest(request.Bytes()); err != nil || string(again.Bytes()) != string(request.Bytes()) {
				t.Errorf("%+v is read again as %+v, %v", request, again, err)
			}
		}
		if news, err := ReadNews(message); err == nil && printable(news.Refusal+news.Notice) != news.Refusal+news.Notice {
			t.Errorf("%+v is not safe to print", news)
		}
	})
}
