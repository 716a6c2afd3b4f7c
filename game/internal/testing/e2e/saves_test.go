package e2e_test

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/save/telemetry"
)

const release1Data = checkout + "/game/cli/testdata/release-1/data"

func TestAFileNamedAloneOpensAndRelease1sOwnKeyJumps(t *testing.T) {
	data := filepath.Join(t.TempDir(), "data")
	must(t, os.CopyFS(data, os.DirFS(release1Data)))
	g := launch(t, data, writeLeapMap(t, "leap.tmx"))
	g.AdvanceTicks(10)
	g.tap(ebiten.KeyF)
	g.AdvanceTicks(60)
	g.quit()
	if played := telemetry.Open(store.OpenToRead(data)).Levels()[0]; filepath.Base(played.Path) != "leap.tmx" || played.Tally().Verdicts[telemetry.OnTime] != 1 {
		t.Errorf("the latest play is %+v", played)
	}

	g = launch(t, data, filepath.Join(data, "replays", "2026-12-26-191709-canyon-1-1011.replay"))
	g.AdvanceTicks(1)
	start, _ := findScarf(g.picture())
	g.AdvanceTicks(60)
	if at, found := findScarf(g.picture()); !found || at.X < start.X+20 {
		t.Errorf("the replay took the coyote from %v to %v", start, at)
	}
}

// beforeEachPage runs a script ahead of the page's own.
func (b *tab) beforeEachPage(script string) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	must(b.t, err)
}

// beside opens another tab of the same browser.
func (b *tab) beside() (other *tab, closeIt func()) {
	ctx, closeIt := chromedp.NewContext(b.ctx)
	b.t.Cleanup(closeIt)
	copied := *b
	copied.ctx = ctx
	run(&copied, chromedp.EmulateViewport(640, 360))
	return &copied, closeIt
}

func (b *tab) comeToFront() {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, page.BringToFront, cdp.Empty{})
	must(b.t, err)
}

func stored(name string) string { return `JSON.parse(localStorage["coyote/` + name + `"] ?? "{}")` }

var titleToSaves = []string{"ArrowDown", "ArrowDown", "ArrowRight", "Enter", "ArrowUp", "ArrowUp", "Enter"}

func TestTwoTabsMoveOneSliderInTurn(t *testing.T) {
	first := newTab(t)
	second, _ := first.beside()
	for _, b := range []*tab{first, second} {
		b.comeToFront()
		b.open("?level=canyon-1")
		b.tap("Escape", "ArrowDown")
	}
	for i, want := range []string{"117", "133", "150"} {
		b := []*tab{first, second}[i%2]
		b.comeToFront()
		b.frames(3)
		b.tap("ArrowRight")
		b.await(stored("settings.json") + ".coyote_ms == " + want)
	}
}

func TestPressesOutliveAReloadAndAClosedTab(t *testing.T) {
	presses := stored("telemetry.json") + `.levels?.["canyon-1"].presses?.length`
	witness := newTab(t)
	b, closeIt := witness.beside()
	b.open("?level=canyon-1")
	b.frames(10)
	b.tap("Space")
	if run(b, chromedp.Evaluate[bool]("Boolean("+presses+")")) {
		t.Fatal("the press was saved before the page went, which proves nothing")
	}
	b.open("?level=canyon-1")
	b.await(presses + " == 1")
	b.frames(10)
	b.tap("Space")
	_, err := chromedp.Call(b.ctx, page.Close, cdp.Empty{})
	must(t, err)
	closeIt()
	run(witness, chromedp.Navigate(witness.site+"icon.png"))
	witness.await(presses + " == 2")
}

// hasSign looks for the coral edge of the sign that hangs from the top of the screen.
func hasSign(picture image.Image) bool {
	for y := range 20 {
		if r, g, b, _ := picture.At(picture.Bounds().Dx()/2, y).RGBA(); r>>8 == 0xf2 && g>>8 == 0x59 && b>>8 == 0x4b {
			return true
		}
	}
	return false
}

func TestTheSignStandsWhileTheBrowserKeepsNothing(t *testing.T) {
	b := newTab(t)
	b.open("?level=canyon-1")
	b.tap("Escape", "ArrowDown")
	for range 2 {
		run(b, chromedp.Evaluate[bool](`for (let size = 1 << 22, i = 0; size; i++) {
			try { localStorage.setItem(i, "x".repeat(size)); } catch { size >>= 1; }
		} true`))
		b.tap("ArrowRight")
		b.until("the sign", hasSign)
		keep(t, "saves-full", b.picture())
		run(b, chromedp.Evaluate[bool](`localStorage.clear(), true`))
		b.until("the end of the sign", func(picture image.Image) bool { return !hasSign(picture) })
		b.tap("ArrowLeft")
		b.await(stored("settings.json") + ".coyote_ms === undefined")
	}

	b.beforeEachPage(`Object.defineProperty(window, "localStorage", {get() { throw new DOMException("denied", "SecurityError"); }})`)
	b.open("")
	b.until("the sign on the title", hasSign)
	b.tap(titleToSaves...)
	keep(t, "saves-blocked", b.picture())
}

func TestSavesTravelThroughTheBrowsersMenusAndItIsAskedToKeepThem(t *testing.T) {
	b, downloads, zipped := newTab(t), t.TempDir(), filepath.Join(t.TempDir(), "mine.zip")
	command(t, "saves", "export", zipped, "--data-dir", release1Data)
	_, err := chromedp.Call(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads})
	must(t, err)
	_, err = chromedp.Call(b.ctx, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	must(t, err)
	b.beforeEachPage(`{
		const persist = navigator.storage.persist.bind(navigator.storage);
		navigator.storage.persist = () => (window.askedToPersist = true, persist());
	}`)
	b.open("")
	b.await("window.askedToPersist")
	b.tap(titleToSaves...)
	keep(t, "saves-page", b.picture())
	b.tap("ArrowDown", "Enter")
	b.await(`document.querySelector("input[type=file]")`)
	before := b.picture()
	run(b, chromedp.SetUploadFiles("input[type=file]", []string{zipped}))
	// The question is narrower than the page that it covers.
	b.until("the question", func(picture image.Image) bool { return picture.At(125, 180) != before.At(125, 180) })
	keep(t, "saves-question", b.picture())
	b.tap("ArrowDown", "Enter")
	b.await(stored("progress.json") + `.levels?.["shrine-4"].finished`)

	b.tap("ArrowUp", "Enter")
	var exported []string
	b.until("the download", func(image.Image) bool {
		exported, _ = filepath.Glob(filepath.Join(downloads, "coyote-saves-*.zip"))
		return len(exported) == 1
	})
	keep(t, "saves-exported", b.picture())
	back := t.TempDir()
	command(t, "saves", "import", exported[0], "--data-dir", back)
	for _, show := range []string{"progress", "settings", "report"} {
		if !bytes.Equal(command(t, show, "--json", "--data-dir", back), command(t, show, "--json", "--data-dir", release1Data)) {
			t.Errorf("`coyote %s` differs after the journey", show)
		}
	}
	if runs, _ := os.ReadDir(filepath.Join(back, "replays")); len(runs) != 16 {
		t.Errorf("%d replays came back", len(runs))
	}
}

// inkPixels counts those in the colour of a toast's plate.
func inkPixels(picture image.Image) (count int) {
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if r, g, b, _ := picture.At(x, y).RGBA(); r>>8 == 0x1a && g>>8 == 0x10 && b>>8 == 0x24 {
				count++
			}
		}
	}
	return count
}

func TestAPlayerWithProgressInSafariIsRemindedToExport(t *testing.T) {
	b := newTab(t)
	b.beforeEachPage(`Object.defineProperty(navigator, "vendor", {value: "Apple Computer, Inc."}); navigator.storage.persist = async () => false`)
	b.open("")
	b.frames(15)
	plain := b.picture()
	run(b, chromedp.Evaluate[bool](`localStorage["coyote/progress.json"] = '{"levels":{"canyon-1":{"finished":true}}}', true`))
	b.open("")
	b.until("the reminder", func(picture image.Image) bool { return inkPixels(picture) > inkPixels(plain)+3000 })
	keep(t, "saves-safari-reminder", b.picture())
	b.tap(titleToSaves...)
	keep(t, "saves-safari", b.picture())
}
