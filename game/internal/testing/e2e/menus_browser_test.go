package e2e_test

import (
	"encoding/json"
	"fmt"
	"image"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/save/progress"
)

// heldClock lets a test stop the page's time and hand it out in updates, so that a slow machine
// changes nothing.
const heldClock = `{
	const realFrame = requestAnimationFrame.bind(window), realNow = performance.now.bind(performance);
	let holding, now, waiting = [];
	performance.now = () => now ?? realNow();
	// Time stops only as a frame is asked for: before that the engine may be asleep, and would never wake.
	window.requestAnimationFrame = next => holding ? (now ??= realNow(), waiting.push(next)) : realFrame(next);
	const drawn = async () => { while (!waiting.length) await new Promise(next => setTimeout(next, 1)); };
	window.passUpdates = async count => {
		holding = true;
		for (; count > 0; count -= 5) {
			await drawn();
			await new Promise(next => realFrame(time => {
				now += Math.min(count, 5) * 1000 / 60 + 0.001; // after a frame that draws nothing, the engine sleeps out the rest of a sixtieth
				waiting.splice(0).forEach(callback => callback(time));
				next();
			}));
		}
		await drawn();
		return true;
	};
}`

// heldTab is a page of a phone's size whose clock the test holds.
type heldTab struct {
	*tab
	fingers map[int]bool
}

func newHeldTab(t *testing.T) heldTab {
	b := newTab(t)
	run(b, chromedp.EmulateViewport(int64(phone.X), int64(phone.Y), chromedp.EmulateMobile, chromedp.EmulateTouch))
	_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: heldClock})
	must(t, err)
	return heldTab{b, map[int]bool{}}
}

func (b heldTab) wait(updates int) {
	run(b.tab, chromedp.Evaluate[bool](fmt.Sprintf("passUpdates(%d)", updates), chromedp.EvalAwaitPromise))
}

func (b heldTab) screenshot() image.Image          { return b.picture() }
func (b heldTab) setKey(key ebiten.Key, down bool) { b.key(key.String(), down) }

func (b heldTab) setFinger(id int, at image.Point, down bool) {
	kind := input.DispatchTouchEventTypeTouchEnd
	if down && b.fingers[id] {
		kind = input.DispatchTouchEventTypeTouchMove
	} else if down {
		kind = input.DispatchTouchEventTypeTouchStart
	}
	b.fingers[id] = down
	point := &input.TouchPoint{X: float64(at.X), Y: float64(at.Y), ID: new(float64(id))}
	_, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{point}})
	must(b.t, err)
}

// saved lets the game run until what it has saved of a map satisfies done, or for ten seconds.
func (b heldTab) saved(name string, done func(progress.Level) bool) progress.Level {
	var file struct{ Levels map[string]progress.Level }
	for range 120 {
		must(b.t, json.Unmarshal([]byte(run(b.tab, chromedp.Evaluate[string](`localStorage["coyote/progress.json"] ?? "{}"`))), &file))
		if done(file.Levels[name]) {
			break
		}
		b.wait(5)
	}
	return file.Levels[name]
}

// start loads the page anew, and drops a copy of the map on it.
func (b heldTab) start(t *testing.T, name string) {
	b.open("")
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{writeLeapMap(t, name)}, DragOperationsMask: 1}
	for _, kind := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDrop} {
		_, err := chromedp.Call(b.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 300, Y: 100, Data: data})
		must(t, err)
	}
	if b.saved(name, func(l progress.Level) bool { return l.Attempts > 0 }).Attempts == 0 {
		t.Fatal("the map never started")
	}
}

func TestTheCoyoteSliderSavesALateJumpAndIsKeptInChromium(t *testing.T) {
	finished := func(l progress.Level) bool { return l.Finished }
	for name, use := range map[string]func(console) hands{"chromium-keyboard": onKeyboard, "chromium-touch": byTouch} {
		t.Run(name, func(t *testing.T) {
			b := newHeldTab(t)
			h := use(b)
			b.start(t, "first.tmx")
			jumpLate(b, h)
			h.widenCoyoteTime(t)
			jumpLate(b, h)
			wantLeap(t, "around the change", b.saved("first.tmx", finished), 1)
			b.start(t, "second.tmx")
			jumpLate(b, h)
			wantLeap(t, "after a reload", b.saved("second.tmx", finished), 0)
			keep(t, filepath.Base(t.Name())+"-leap", b.picture())
		})
	}
}
