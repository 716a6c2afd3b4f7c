package e2e_test

import (
	"encoding/json"
	"fmt"
	"image"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/testing/uitest"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/player"
)

// racer is the real game, with its updates handed out by the test.
type racer struct {
	name    string
	setKey  func(key ebiten.Key, down bool)
	wait    func(updates int)
	picture func() image.Image
	// replays gives the files that it has saved.
	replays func() [][]byte
}

func (r racer) tap(keys ...ebiten.Key) {
	for _, key := range keys {
		r.setKey(key, true)
		r.wait(1)
		r.setKey(key, false)
		r.wait(2)
	}
}

// settle lets a wipe pass, and the server answer.
func (r racer) settle() {
	for range 5 {
		r.wait(10)
		time.Sleep(100 * time.Millisecond)
	}
}

func browserRacer(t *testing.T, name string, b anyBrowser) racer {
	code := func(key ebiten.Key) string {
		if key <= ebiten.KeyZ {
			return "Key" + key.String()
		}
		return key.String()
	}
	return racer{
		name: name, picture: b.picture,
		setKey: func(key ebiten.Key, down bool) { b.key(code(key), down) },
		wait:   func(updates int) { b.text(fmt.Sprintf("passUpdates(%d)", updates)) },
		replays: func() (files [][]byte) {
			must(t, json.Unmarshal([]byte(b.text("JSON.stringify("+savedReplays+".map(key => localStorage[key]))")), &files))
			return files
		},
	}
}

func desktopRacer(t *testing.T, name, link string) racer {
	dataDir := t.TempDir()
	g := launch(t, dataDir, "race", link, "--name", name)
	return racer{
		name: name, picture: func() image.Image { return g.picture() },
		setKey: func(key ebiten.Key, down bool) {
			if down {
				g.PressKey(key)
			} else {
				g.ReleaseKey(key)
			}
		},
		wait: func(updates int) { g.AdvanceTicks(updates); g.picture() },
		replays: func() (files [][]byte) {
			names, _ := filepath.Glob(filepath.Join(dataDir, "replays", "*"+replay.Extension)) // the pattern is valid
			for _, name := range names {
				data, err := os.ReadFile(name)
				must(t, err)
				files = append(files, data)
			}
			return files
		},
	}
}

// playTogether types a script on every racer's keys, no faster than the clock.
func playTogether(t *testing.T, text string, racers ...racer) {
	script, err := replay.ReadScript(strings.NewReader(text))
	must(t, err)
	var held player.Buttons
	for _, hold := range script {
		time.Sleep(time.Duration(hold.Ticks) * time.Second / 60) // first, since the updates may then pass at once
		for _, r := range racers {
			for _, bound := range uitest.DefaultKeys {
				if down := hold.Held.Has(bound.Button); down != held.Has(bound.Button) {
					r.setKey(bound.Key, down)
				}
			}
			r.wait(int(hold.Ticks))
		}
		held = hold.Held
	}
}

func TestChromiumFirefoxAndTheDesktopRaceThroughTheMenus(t *testing.T) {
	const up, down, left, right, enter = ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyEnter
	f, s := newFirefox(t), startRaceServer(t)
	built, err := http.Get(s.url)
	must(t, err)
	must(t, built.Body.Close())
	c := newTab(t)
	_, err = chromedp.Call(c.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: heldClock})
	must(t, err)
	ask[struct{}](f, "script.addPreloadScript", fields{"functionDeclaration": "() => " + heldClock})

	c.site = s.url
	c.open("")
	chromium := browserRacer(t, "Coyote 1", c)
	chromium.tap(up, right, enter) // Race
	chromium.settle()
	chromium.tap(enter) // Make a room
	chromium.settle()
	chromium.tap(right, right, enter, up, right, enter) // Course: Playground
	chromium.settle()
	chromium.tap(left, enter) // Invite
	chromium.settle()
	link := c.clipboard()
	if keep(t, "race-invitation", chromium.picture()); !strings.HasPrefix(link, s.url+"#race=") || !showsQRCode(chromium.picture()) {
		t.Fatalf("the link is %q, or it has no QR code", link)
	}
	chromium.tap(ebiten.KeyEscape, up, right, down, left) // Racers needed: 3

	f.site = link
	f.open("")
	firefox := browserRacer(t, "Coyote 2", f)
	firefox.settle()
	desktop := desktopRacer(t, "Desk", link)
	racers := []racer{chromium, firefox, desktop}
	for _, r := range racers {
		r.settle()
	}
	for _, r := range racers {
		r.tap(enter) // Ready
	}
	keep(t, "race-lobby", firefox.picture())
	// A held clock can gain on the server's, so the server's countdown passes first.
	s.await("race", 1, func() { playTogether(t, "10", racers...) })
	time.Sleep(4 * time.Second)
	playTogether(t, strings.Repeat("30\n", 10), racers...)
	playTogether(t, "40 right\n1", racers...)
	keep(t, "race-running", chromium.picture())

	// A reload takes up the run where it was.
	c.text("location.reload(), window.stale = true")
	c.await("!window.stale && " + gameIsShown)
	chromium.wait(1)
	playTogether(t, "20\n20\n20\n1 retry\n"+playgroundRoute+"1", racers...)
	results := s.await("result", len(racers), func() { playTogether(t, "10", racers...) })
	playTogether(t, "60\n60\n60\n60", racers...)

	if refusals := s.logged("refused"); len(refusals) > 0 {
		t.Errorf("the server refused %+v", refusals)
	}
	for i, r := range racers {
		keep(t, fmt.Sprint("race-results-", i), r.picture())
		wantReplayOfResult(t, r, results)
	}
}

// wantReplayOfResult holds the server's time for a racer to what their own game recorded, which must be the script.
func wantReplayOfResult(t *testing.T, r racer, results []logLine) {
	t.Helper()
	files := r.replays()
	if len(files) != 1 {
		t.Fatalf("%s has saved %d replays, and the results are %+v", r.name, len(files), results)
	}
	file := filepath.Join(t.TempDir(), "run.replay")
	must(t, os.WriteFile(file, files[0], 0o600))
	want := raceResult{Name: r.name}
	must(t, json.Unmarshal(command(t, "verify", "--json", file), &want))
	script := string(command(t, "script", file))
	// A reload takes with it the last ticks that had not yet been sent.
	if !want.Finished || !regexp.MustCompile(`^\d+\n(38|39|40) right\n\d+\n1 retry\n`+playgroundRoute+"$").MatchString(script) {
		t.Errorf("%s ran %+v:\n%s", r.name, want, script)
	}
	for _, got := range results {
		if got.raceResult == want {
			t.Logf("%s took %d ticks", r.name, got.Ticks)
			return
		}
	}
	t.Errorf("the results are %+v, want %+v among them", results, want)
}
