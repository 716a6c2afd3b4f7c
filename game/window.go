package game

import (
	"errors"
	"fmt"
	"image"
	"math"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/draw"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/settings"
)

// Run opens the window on a scene, and returns when the player quits. It is for game/cli: its
// arguments cannot be made outside this module.
func Run(app *scene.App, first scene.Scene) error {
	atlas := paint.NewAtlas()
	w := newWindow(newLoop(app, first), atlas)
	ebiten.SetWindowTitle(app.Campaign.Name)
	ebiten.SetWindowSize(firstWindowSize())
	ebiten.SetWindowSizeLimits(juice.ViewWidth/2, juice.ViewHeight/2, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	var icons []image.Image
	for _, frame := range assets.Sprite("window-icon").Frames {
		icons = append(icons, atlas.Cut(frame))
	}
	ebiten.SetWindowIcon(icons)

	err := ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{DisableHiDPI: true, X11ClassName: "Coyote", X11InstanceName: "coyote"})
	if _, crashed := errors.AsType[crashError](err); crashed {
		return err
	}
	w.stack.apply(scene.Transition{Quit: true})
	if err != nil && app.Updates == 0 {
		err = fmt.Errorf("cannot open a window (%w); playing needs a display with OpenGL, Metal or DirectX, and no other command does", err)
	}
	return err
}

// firstWindowSize is twice the view, or less where that leaves no room for a title bar and a task bar.
func firstWindowSize() (width, height int) {
	const widthShare, heightShare, across, down = 0.95, 0.85, 16, 9
	unit := 2 * juice.ViewWidth / across
	if monitor := ebiten.Monitor(); monitor != nil {
		width, height := monitor.Size()
		unit = max(1, min(unit, int(widthShare*float64(width)/across), int(heightShare*float64(height)/down)))
	}
	return unit * across, unit * down
}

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
