package e2e_test

import (
	"encoding/json"
	"fmt"
	"image"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/coyote/coyote/game/internal/save/progress"
)

func (b heldTab) cancelFingers() {
	clear(b.fingers)
	_, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchCancel, TouchPoints: []*input.TouchPoint{}})
	must(b.t, err)
}

// playButtonHeight measures the first thing below the picture on an upright title screen.
func playButtonHeight(picture image.Image) (px int) {
	for y := 315; y < 400; y++ {
		if picture.At(100, y) != picture.At(5, y) {
			px++
		} else if px > 0 {
			break
		}
	}
	return px
}

func TestAPhoneInChromiumStartsWithLargeButtonsAndHonoursACancelledTouch(t *testing.T) {
	b := newHeldTab(t)
	run(b.tab, chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.open("")
	b.wait(2)
	untouched, play, nowhere := b.picture(), image.Pt(180, 345), image.Pt(10, 730)
	keep(t, "chromium-phone-title", untouched)
	b.setFinger(1, play, true)
	b.wait(2)
	b.cancelFingers()
	b.wait(2)
	thumbs{b}.swipe(nowhere)
	b.wait(30)
	if before, after := playButtonHeight(untouched), playButtonHeight(b.picture()); before < 34 || after != before {
		t.Fatalf("Play was %d px tall, and after a cancelled touch on it and a tap elsewhere %d", before, after)
	}
	thumbs{b}.swipe(play)
	b.wait(40)
	keep(t, "chromium-phone-opening", b.picture())
	thumbs{b}.swipe(nowhere) // skips it
	if started := b.saved("canyon-1", func(l progress.Level) bool { return l.Attempts > 0 }); started.Attempts != 1 {
		t.Errorf("a tap on Play gave %+v", started)
	}
	b.wait(20)
	thumbs{b}.swipe(image.Pt(332, 484))
	keep(t, "chromium-phone-paused", b.picture())
}

func TestACancelledTouchOnThePadStopsTheCoyoteInChromium(t *testing.T) {
	b := newHeldTab(t)
	b.start(t, "leap.tmx")
	byTouch(b).run(true)
	b.wait(3)
	b.cancelFingers()
	b.wait(120) // time enough to run off the ledge and fall
	fell := func(l progress.Level) bool { return l.Deaths > 0 }
	if fell(b.savedNow("leap.tmx")) {
		t.Fatal("the coyote ran on")
	}
	if byTouch(b).run(true); !fell(b.saved("leap.tmx", fell)) {
		t.Error("the pad no longer works")
	}
}

func (b heldTab) savedNow(name string) progress.Level {
	return b.saved(name, func(progress.Level) bool { return true })
}

func (b *tab) mouse(kind input.DispatchMouseEventType, at image.Point, down bool) {
	b.t.Helper()
	event := input.DispatchMouseEventParams{Type: kind, X: float64(at.X), Y: float64(at.Y), Button: input.MouseButtonLeft, ClickCount: 1}
	if !down && kind == input.DispatchMouseEventTypeMouseMoved {
		event.Button = input.MouseButtonNone
	}
	_, err := chromedp.Call(b.ctx, input.DispatchMouseEvent, event)
	must(b.t, err)
	b.frames(3)
}

func TestAKnobLetGoOutsideTheWindowStaysThereInChromium(t *testing.T) {
	const moved, pressed, released = input.DispatchMouseEventTypeMouseMoved, input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased
	b := newTab(t)
	run(b, chromedp.EmulateViewport(int64(phone.X), int64(phone.Y)))
	b.open("")
	b.tap("ArrowDown", "Enter")
	track, outside := findCoyoteSlider(t, b.picture()).Add(image.Pt(4, 0)), image.Pt(phone.X+50, 100)
	saved := func(ms int) string {
		return fmt.Sprintf(`/"coyote_ms": *%d\b/.test(localStorage["coyote/settings.json"])`, ms)
	}
	b.mouse(pressed, track, true)
	b.mouse(moved, outside, true)
	b.mouse(released, outside, false)
	b.mouse(moved, track, false)
	b.await(saved(300))
	b.tap("ArrowLeft") // from where the knob now is
	b.await(saved(283))
	b.mouse(pressed, track.Sub(image.Pt(4, 0)), true)
	b.await(saved(0))
	// A release can also go unreported, behind a system's dialog.
	b.mouse(moved, track.Add(image.Pt(200, 0)), false)
	b.tap("ArrowRight")
	b.await(saved(17))
}

func TestChromiumKeepsItsOwnShortcuts(t *testing.T) {
	type press struct {
		Code    string `json:"code"`
		Control bool   `json:"ctrlKey"`
	}
	b := newTab(t)
	want := func(swallowed bool, presses ...press) {
		t.Helper()
		for _, p := range presses {
			text, err := json.Marshal(p)
			must(t, err)
			if got := run(b, chromedp.Evaluate[bool](fmt.Sprintf(`["keydown", "keyup"].map(type => !document.querySelector("canvas").dispatchEvent(
				new KeyboardEvent(type, {...%s, key: "", bubbles: true, cancelable: true})))[0]`, text))); got != swallowed {
				t.Errorf("%+v is kept from the browser: %t", p, got)
			}
		}
	}
	b.open("?level=canyon-1")
	want(false, press{"KeyR", true}, press{"F5", false}, press{"Equal", true}, press{"Tab", false}, press{"F12", false})
	want(true, press{"KeyR", false}, press{"Space", false}, press{"ArrowDown", false})
}
