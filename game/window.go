package game

import (
	"math"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/draw"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/settings"
)

// window is the loop as Ebitengine runs it.
type window struct {
	*loop
	poller      input.Poller
	atlas       *paint.Atlas
	screen      *draw.Screen
	started     time.Time
	frameBegan  time.Duration // or 0 between two frames
	deviceScale float64
	fullscreen  fullscreen
	dropRefused atomic.Bool
	failure     error // of a Draw, which the next Update returns
}

func newWindow(l *loop, atlas *paint.Atlas) *window {
	w := &window{loop: l, atlas: atlas, screen: draw.NewScreen(atlas), started: time.Now(), deviceScale: 1}
	w.refuseUnreadableDrops()
	w.shareThread()
	ebiten.SetScreenClearedEveryFrame(false) // a frame that is not drawn leaves the one before
	return w
}

func (w *window) Update() (err error) {
	defer w.survive(&err)
	if w.failure != nil {
		return w.failure
	}
	began := w.now()
	if files := ebiten.DroppedFiles(); files != nil {
		w.dropped(files)
	}
	if w.dropRefused.Swap(false) {
		w.app.Toast.Warn("That is not a file on this device. Save it first, and drop the saved file.")
	}
	if !w.update(w.poller.Poll(w.app.Devices.Claims()), w.deviceScale) {
		return ebiten.Termination
	}
	w.fullscreen.follow(w.app)
	w.meter.worked(w.now() - began)
	return nil
}

func (w *window) Draw(target *ebiten.Image) {
	defer w.survive(&w.failure)
	if w.failure != nil {
		return
	}
	began := w.now()
	if w.beginFrame(w.frameBegan); w.rest.needsDrawing(w.loop, w.atlas) {
		w.screen.Frame(target, w.app.Layout, w.loop)
	}
	if picture := w.app.LoadAhead(); picture != nil {
		w.app.Mixer.RunAhead()
		w.screen.Upload(picture)
	}
	w.meter.worked(w.now() - began)
	w.meter.endFrame(w.frameBegan)
	w.frameBegan = 0
}

// now also notes the start of a frame, which is steadier than the end of its updates.
func (w *window) now() time.Duration {
	now := time.Since(w.started)
	if w.frameBegan == 0 {
		w.frameBegan = now
		growStack()
	}
	return now
}

// Layout asks for device pixels: the game does its own scaling.
func (w *window) Layout(width, height int) (int, int) {
	var scale float64
	w.deviceScale, scale = pixelRatios()
	width, height = max(1, int(math.Round(float64(width)*scale))), max(1, int(math.Round(float64(height)*scale)))
	w.app.Layout = draw.Fit(width, height, w.app.Values().On(settings.WholePixels))
	return width, height
}

// fullscreen keeps the setting and the window in step, whichever changes. A browser, for one,
// leaves fullscreen by itself on Esc, and refuses it before the first click.
type fullscreen struct {
	wanted bool
	grace  int // updates that the window has left to catch up
}

func (f *fullscreen) follow(app *scene.App) {
	const patienceUpdates = 90
	if wanted := app.Values().On(settings.Fullscreen); wanted != f.wanted {
		f.wanted, f.grace = wanted, patienceUpdates
		ebiten.SetFullscreen(wanted)
	}
	// Asking costs a trip to the main thread, so it is done seldom.
	if f.grace = max(0, f.grace-1); f.grace == 0 && app.Updates%30 == 0 && ebiten.IsFullscreen() != f.wanted {
		f.wanted = !f.wanted
		app.Toggle(settings.Fullscreen)
	}
}
