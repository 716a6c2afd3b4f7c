// Package game is the Ebitengine loop and the stack of scenes that it runs.
package game

import (
	"io/fs"
	"time"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/game/internal/ui/screens"
	"github.com/coyote/coyote/settings"
)

// loop is the game apart from its window: devices in, quads out.
type loop struct {
	app   *scene.App
	stack stack
	blend blend
	alpha float64 // of the frame being drawn
	meter meter
	rest  rest
	// No scene runs while a wipe closes, so these are kept for the one that follows it.
	interrupted, paused bool
}

func newLoop(app *scene.App, first scene.Scene) *loop {
	return &loop{app: app, stack: stack{app: app, scenes: []scene.Scene{first}}}
}

// update is one sixtieth of a second. It reports whether the game goes on.
func (l *loop) update(raw *input.Raw, devicePxPerScreenPx float64) bool {
	app := l.app
	app.Updates++
	l.blend.updated()
	app.Focused = !raw.Unfocused
	app.Input = app.Devices.Update(raw, app.InputConfig(l.stack.top(), devicePxPerScreenPx))
	if app.Input.ToggleFullscreen {
		app.Toggle(settings.Fullscreen)
	}
	if app.Input.ToggleFrameTimes {
		app.Toggle(settings.ShowFrameTime)
	}
	app.Poll()
	l.takeDrop()
	l.keepThroughWipe(&app.Input)
	if l.stack.update() {
		app.Devices.ScreenChanged()
		l.rest.wake()
	}
	l.rest.updated(raw)
	values := app.Values()
	app.Mixer.SetVolumes(values.Get(settings.EffectsVolume)/100, values.Get(settings.MusicVolume)/100)
	app.Mixer.SetMuted(raw.Unfocused)
	if backdrop := l.stack.backdrop(); backdrop != nil {
		progress := 1.0
		if layered, ok := backdrop.(scene.Layered); ok {
			progress = layered.MusicProgress()
		}
		app.Mixer.SetProgress(progress)
		app.Mixer.SetMusic(backdrop.Music())
	}
	return len(l.stack.scenes) > 0
}

func (l *loop) keepThroughWipe(in *input.Frame) {
	in.Interrupted, in.Pause = in.Interrupted || l.interrupted, in.Pause || l.paused
	closing := l.stack.wipe.closing()
	l.interrupted, l.paused = in.Interrupted && closing, in.Pause && closing
}

// dropped starts reading files that were dropped on the window.
func (l *loop) dropped(files fs.FS) { go func() { l.app.Drops <- screens.ReadDrop(files) }() }

func (l *loop) takeDrop() {
	select {
	case drop := <-l.app.Drops:
		l.stack.request(drop(l.app, l.stack.scenes))
	default:
	}
}

// beginFrame notes the time of the frame about to be painted. Nothing else reads a clock.
func (l *loop) beginFrame(now time.Duration) { l.alpha = l.blend.at(now) }

// PaintPicture paints the 640 × 360 view.
func (l *loop) PaintPicture(view paint.Brush) {
	if backdrop := l.stack.backdrop(); backdrop != nil {
		backdrop.PaintPicture(view, l.alpha)
	}
}

// PaintInterface paints all that lies over the view.
func (l *loop) PaintInterface(b paint.Brush) {
	if top := l.stack.top(); top != nil {
		top.PaintInterface(b)
	}
	l.app.Devices.DrawTouch(b)
	l.stack.wipe.paint(b, l.alpha)
	if l.app.Store.Trouble() != "" {
		hud.PaintUnsaved(b)
	}
	l.app.Toast.Draw(b, scene.ToastArea(l.stack.top(), b.Area()))
	if l.app.Values().On(settings.ShowFrameTime) {
		l.meter.paint(b)
	}
}
