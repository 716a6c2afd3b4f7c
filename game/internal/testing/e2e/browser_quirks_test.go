package e2e_test

import (
	"fmt"
	"image"
	"image/draw"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/coyote/coyote/game/internal/render/paint"
)

// newPlainHTTPTab reaches the site as a phone on the network does, with no secure context. The
// browser itself takes the made-up name for the loopback address.
func newPlainHTTPTab(t *testing.T) *tab {
	b := newTab(t, chromedp.Flag("host-resolver-rules", "MAP coyote.test 127.0.0.1"), chromedp.Flag("no-proxy-server", true))
	b.site = strings.Replace(b.site, "127.0.0.1", "coyote.test", 1)
	return b
}

// typeKey presses or releases the key in a place, which the layout gives a meaning.
func (b *tab) typeKey(code, meaning string, down bool) {
	b.t.Helper()
	kind := input.DispatchKeyEventTypeKeyUp
	if down {
		kind = input.DispatchKeyEventTypeRawKeyDown
	}
	_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: code, Key: meaning})
	must(b.t, err)
}

// listenIn sets audio to the page's AudioContext, and loudness() to the peak of what goes to the speakers.
const listenIn = `{
	const connect = AudioNode.prototype.connect;
	AudioNode.prototype.connect = function (speakers) {
		const analyser = this.context.createAnalyser(), samples = new Float32Array(analyser.fftSize);
		connect.call(this, analyser);
		window.audio = this.context;
		window.loudness = () => (analyser.getFloatTimeDomainData(samples), Math.max(...samples));
		return connect.call(this, speakers);
	};
}`

func TestTheGamePlaysAndSoundsOverPlainHTTP(t *testing.T) {
	b := newPlainHTTPTab(t)
	b.beforeEachPage(listenIn)
	b.open("")
	b.await("!isSecureContext")
	finishTrack(t, b, func() { b.key("ArrowRight", true) })
	b.key("ArrowRight", false)
	b.open("")
	b.tap("ArrowDown")
	b.await("window.loudness?.() > 0.001")
}

func TestSoundThatTheBrowserStoppedResumes(t *testing.T) {
	b := newTab(t)
	b.beforeEachPage(listenIn)
	b.open("")
	b.tap("ArrowDown")
	b.await("window.loudness?.() > 0.001")
	for _, comeBack := range []func(){
		func() { b.tap("ArrowDown") },
		func() { run(b, chromedp.MouseClickXY(5, 5)) },
		func() { b.text(`document.dispatchEvent(new Event("visibilitychange"))`) },
	} {
		b.text("audio.suspend()")
		b.await(`audio.state === "suspended"`)
		comeBack()
		b.await(`audio.state === "running"`)
	}
}

func TestAPictureDraggedFromAPageIsRefusedWithAWarning(t *testing.T) {
	b := newTab(t)
	b.open("")
	toast := image.Rect(0, 310, 640, 360)
	before := countColor(b.picture(), toast, paint.Sand)
	// Like such a picture, a file that is made in a page has no entry.
	b.text(`(() => {
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add("https://example.com/cat.png", "text/uri-list");
		dataTransfer.items.add(new File(["picture"], "cat.png", { type: "image/png" }));
		document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
	})()`)
	b.until("the warning", func(picture image.Image) bool { return countColor(picture, toast, paint.Sand) > before+300 })
	keep(t, "drop-refused", b.picture())
	finishTrack(t, b, func() { b.key("ArrowRight", true) })
}

func TestLeavingFullScreenPauses(t *testing.T) {
	b := newTab(t)
	b.open("")
	finishTrack(t, b, func() {
		b.tap("F11")
		b.await("document.fullscreenElement")
		b.frames(5)
		// This is all that a page learns of that Esc.
		b.text(`new Promise(left => { document.onfullscreenchange = left; document.exitFullscreen(); })`)
		b.frames(5)
		keep(t, "left-full-screen", b.picture())
		b.tap("Escape") // resumes, or else would pause
		b.key("ArrowRight", true)
	})
}

func TestThePictureStaysSharpAndPointersLandWhenThePixelRatioChanges(t *testing.T) {
	b := newTab(t)
	show := func(width, height int, ratio float64, deviceSize string) {
		run(b, chromedp.EmulateViewport(int64(width), int64(height), chromedp.EmulateScale(ratio), chromedp.EmulateTouch))
		b.await(fmt.Sprintf(`(c => c.width + "×" + c.height)(document.querySelector("canvas")) === %q`, deviceSize))
		b.frames(3)
	}
	letters := func() int { picture := b.picture(); return countColor(picture, picture.Bounds(), paint.Cream) }
	b.open("?level=canyon-1")
	b.tap("Escape")
	show(phone.X, phone.Y, 1, "780×360")
	belowTheCorners := image.NewRGBA(image.Rect(0, 110, phone.X, phone.Y)) // which are teal too
	draw.Draw(belowTheCorners, belowTheCorners.Rect, b.picture(), belowTheCorners.Rect.Min, draw.Src)
	slider, sharp := findCoyoteSlider(t, belowTheCorners), letters()

	show(phone.X/2, phone.Y/2, 2, "780×360") // zoomed in
	if got := letters(); got != sharp || sharp < 300 {
		t.Errorf("%d px of letters became %d when zoomed", sharp, got)
	}
	run(b, chromedp.MouseClickXY(float64(slider.X+10)/2, float64(slider.Y+1)/2))
	b.await(`localStorage["coyote/settings.json"]?.includes("coyote_ms")`)

	show(phone.X, phone.Y, 1, "780×360")
	show(phone.X, phone.Y, 0.5, "390×180") // on another monitor, only the ratio changes
	finishTrack(t, b, func() { byTouch(heldTab{b, map[int]bool{}}).run(true) })
}

func TestNoKeySticksAfterCmd(t *testing.T) {
	b := newHeldTab(t)
	b.open("")
	startDropped(b, writeTrack(t), "track.tmx")
	b.wait(5)
	// macOS reports the release neither of a key that was down before Cmd, nor of one pressed with it.
	b.typeKey("KeyA", "a", true)
	b.wait(5)
	b.typeKey("MetaLeft", "Meta", true)
	b.typeKey("ArrowLeft", "ArrowLeft", true)
	b.wait(5)
	b.typeKey("MetaLeft", "Meta", false)
	b.wait(90)
	nearTheStart, picture := image.Rect(phone.X/2-100, 280, phone.X/2+30, 330), b.picture()
	if keep(t, "after-cmd", picture); countColor(picture, nearTheStart, paint.Teal) == 0 {
		t.Error("the coyote ran on")
	}
}

func TestPromptsNameAFrenchKeyboardsKeysWhereTheBrowserDoesNotTellItsLayout(t *testing.T) {
	b := newPlainHTTPTab(t)
	letters := func() int { return countColor(b.picture(), image.Rect(250, 255, 390, 283), paint.Cream) }
	read := func(sign string) int {
		file := filepath.Join(t.TempDir(), fmt.Sprintf("sign-%x.tmx", sign))
		object := `<object id="9" type="sign" x="260" y="280" width="120" height="40"><properties><property name="text" value="` + sign + `"/></properties></object>`
		must(t, os.WriteFile(file, []byte(strings.Replace(track, "</objectgroup>", object+"</objectgroup>", 1)), 0o600))
		b.open("")
		startDropped(b, file, filepath.Base(file))
		b.until("the sign", func(image.Image) bool { return letters() > 0 }) // once it has faded in
		return letters()
	}
	french := read("[W] [W] [W] [W] [W] [W]")
	american := read("{attack} {attack} {attack} {attack} {attack} {attack}")
	b.await("!navigator.keyboard")
	if american == french {
		t.Fatalf("both signs have %d px of letters", french)
	}
	b.typeKey("KeyW", "z", true) // the player obeys the sign
	b.typeKey("KeyW", "z", false)
	b.until("the sign's change", func(image.Image) bool { return letters() == french })
	keep(t, "french-sign", b.picture())
}

func TestTheHatOfAnUnknownPadSteersInChromium(t *testing.T) {
	for name, axes := range map[string][2]string{
		"one axis": {"[0, 0, 0, 0, 0, 0, 0, 0, 0, 9/7]", "[0, 0, 0, 0, 0, 0, 0, 0, 0, -3/7]"},
		"two axes": {"[0, 0, 0, 0, 0, 0]", "[0, 0, 0, 0, 1, 0]"},
	} {
		t.Run(name, func(t *testing.T) {
			b := newTab(t)
			b.beforeEachPage(`window.pad = { index: 0, id: "Unknown", mapping: "", buttons: Array(12).fill({ pressed: false, value: 0 }), axes: ` + axes[0] + ` };
				navigator.getGamepads = () => [pad];`)
			b.open("")
			finishTrack(t, b, func() { b.text("pad.axes = " + axes[1]) })
		})
	}
}

func TestEscInFullScreenPausesInFirefox(t *testing.T) {
	f := newFirefox(t)
	f.open("")
	finishTrack(t, f, func() {
		f.screen.tap(xF11)
		f.await("document.fullscreenElement")
		f.text(`document.onfullscreenchange = () => window.left = !document.fullscreenElement`)
		f.frames(5)
		f.screen.tap(xEscape)
		f.await("window.left")
		f.frames(5)
		keep(t, "firefox-left-full-screen", f.picture())
		f.tap("Escape") // resumes, or else would pause
		f.key("ArrowRight", true)
	})
}
