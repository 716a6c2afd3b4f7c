package e2e_test

import (
	"encoding/base64"
	"encoding/json"
	"image"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/progress"
)

const (
	savedReplays = `Object.keys(localStorage).filter(key => key.endsWith(".replay"))`
	// noteCopies counts what the game copies, and lets it reach the clipboard.
	noteCopies = `(write => navigator.clipboard.writeText = text => write(text).then(() => { window.copies = (window.copies ?? 0) + 1 }))(
		navigator.clipboard.writeText.bind(navigator.clipboard))`
)

// runToResults waits, runs right until one more replay is saved, and lets the results appear.
func (b heldTab) runToResults(waitUpdates int) {
	b.t.Helper()
	before := b.text(savedReplays + ".length")
	b.wait(waitUpdates)
	b.key("ArrowRight", true)
	b.wait(110)
	b.key("ArrowRight", false)
	b.wait(90)
	b.await(savedReplays + ".length > " + before)
}

func (b heldTab) press(codes ...string) {
	b.t.Helper()
	for _, code := range codes {
		b.key(code, true)
		b.key(code, false)
		b.wait(2)
	}
}

// copyLink presses the last button of the results' first row, and gives what the clipboard then holds.
func (b heldTab) copyLink() string {
	b.t.Helper()
	b.text(noteCopies)
	b.press("ArrowRight", "ArrowRight", "ArrowRight", "Enter")
	b.await("window.copies === 1")
	b.wait(5)
	return b.clipboard()
}

// showsQRCode looks for more pure white than any text has.
func showsQRCode(picture image.Image) bool {
	return countColor(picture, picture.Bounds(), paint.White) > 10_000
}

func TestAChallengeGoesByLinkToASecondPlayerWhoWinsAndAnswersInChromium(t *testing.T) {
	folder, site := filepath.Dir(writeTrack(t)), t.TempDir()
	must(t, os.WriteFile(filepath.Join(folder, "first.tmx"), []byte(track), 0o600))
	must(t, os.WriteFile(filepath.Join(folder, "pack.json"),
		[]byte(`{"name": "Track", "profile": {"run_speed": 200}, "chapters": [{"levels": ["first.tmx", "track.tmx"]}]}`), 0o600))
	command(t, "export", folder, "-o", filepath.Join(site, "game"))
	host := httptest.NewServer(http.FileServer(http.Dir(site)))
	t.Cleanup(host.Close)
	page := host.URL + "/game/"
	ticksOf := func(link string) int {
		t.Helper()
		output := command(t, "verify", "--json", link, "--map", folder)
		var verdict struct {
			OK, Finished bool
			Ticks        int
			Class        string
		}
		if must(t, json.Unmarshal(output, &verdict)); !strings.HasPrefix(link, page+"#run=") || !verdict.OK || !verdict.Finished || verdict.Class != "standard" {
			t.Fatalf("%s is %s", link, output)
		}
		return verdict.Ticks
	}

	first := newHeldTab(t)
	first.site = page
	first.open("?level=track")
	first.runToResults(40)
	keep(t, "challenge-results", first.picture())
	challenge := first.copyLink()
	if keep(t, "challenge-link", first.picture()); !showsQRCode(first.picture()) {
		t.Error("there is no QR code")
	}

	// The second player has a browser of their own, and has not passed the level before this one.
	second := newHeldTab(t)
	second.site = challenge
	second.open("")
	second.wait(40)
	second.await(savedReplays + `.length === 1 && location.hash === ""`)
	keep(t, "challenge-opened", second.picture())
	second.runToResults(20)
	keep(t, "challenge-won", second.picture())
	answer := second.copyLink()
	if theirs, ours := ticksOf(challenge), ticksOf(answer); ours > theirs-40 {
		t.Errorf("the answer takes %d ticks, and the challenge %d", ours, theirs)
	}

	// The answer reaches the first player's open tab.
	first.text(`location = "` + answer + `"`)
	first.await(`location.hash === ""`)
	first.wait(40)
	first.await(savedReplays + `.some(key => key.includes(".received-"))`)
	keep(t, "challenge-answered", first.picture())
}

func TestADroppedMapsRunIsRacedAndTheLabsLinkIsLeftBehindInChromium(t *testing.T) {
	b := newHeldTab(t)
	b.open("#profile=v1-coyote_ms-150-3a2abced")
	b.wait(5)
	b.await(`location.hash.startsWith("#profile=")`)
	b.press("Escape", "ArrowUp", "Enter") // Quit to title
	b.wait(40)
	b.await(`location.hash === ""`)

	b.drop(writeTrack(t))
	b.saved("track.tmx", func(l progress.Level) bool { return l.Attempts > 0 })
	b.runToResults(20)
	data, err := base64.StdEncoding.DecodeString(b.text("localStorage[" + savedReplays + "[0]]"))
	must(t, err)
	file := filepath.Join(t.TempDir(), "run.replay")
	must(t, os.WriteFile(file, data, 0o600))
	before := b.picture()
	b.drop(file)
	for tries := 0; tries < 100 && countColor(b.picture(), before.Bounds(), paint.Gold) == countColor(before, before.Bounds(), paint.Gold); tries++ {
		b.wait(5)
	}
	b.wait(30)
	keep(t, "dropped-run", b.picture())
	b.press("ArrowDown", "Enter") // Race its ghost
	if b.saved("track.tmx", func(l progress.Level) bool { return l.Attempts > 1 }).Attempts != 2 {
		t.Error("the race did not start")
	}
}
