package game

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/render/draw"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/render/raster"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/testing/uitest"
	"github.com/coyote/coyote/game/internal/ui/inplay"
	"github.com/coyote/coyote/game/internal/ui/screens"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

var (
	atlas = paint.NewAtlas()
	view  = paint.At(0, 0, 640, 360)
)

// rig is the real loop with a keyboard, a clock and a screen of the test's own.
type rig struct {
	*loop
	tb    testing.TB
	raw   input.Raw
	quads quadCounter
}

type quadCounter int

func (c *quadCounter) Paint(level.Quad) { *c++ }

type choices map[settings.Key]float64

func newRig(tb testing.TB, chosen choices, first func(*scene.App) scene.Scene) *rig {
	tb.Helper()
	return newRigOn(tb, new(store.Memory).Open(), chosen, first)
}

func newRigOn(tb testing.TB, saves *store.Store, chosen choices, first func(*scene.App) scene.Scene) *rig {
	tb.Helper()
	tb.Cleanup(func() { _ = saves.Close() })
	app := screens.NewApp(saves, sound.Silent())
	app.Layout = draw.Fit(640, 360, false)
	for key, value := range chosen {
		app.Settings.Set(key, value)
	}
	r := &rig{loop: newLoop(app, first(app)), tb: tb}
	tb.Cleanup(func() { r.stack.apply(scene.Transition{Quit: true}) })
	return r
}

func playing(lv *level.Level) func(*scene.App) scene.Scene {
	return func(app *scene.App) scene.Scene { return inplay.NewLevel(app, catalog.Source{Path: "room"}, lv, nil) }
}

func playingMap(tb testing.TB, name string) func(*scene.App) scene.Scene {
	tb.Helper()
	source, err := catalog.Find(name)
	if err != nil {
		tb.Fatal(err)
	}
	lv, err := source.LoadWithArt()
	if err != nil {
		tb.Fatal(err)
	}
	return func(app *scene.App) scene.Scene { return inplay.NewLevel(app, source, lv, nil) }
}

func (r *rig) session() *play.Session { return r.stack.scenes[0].(*inplay.Level).Session() }

// hold runs one update with those buttons' keys down.
func (r *rig) hold(buttons player.Buttons) {
	var keys [len(uitest.DefaultKeys)]ebiten.Key
	down := keys[:0]
	for _, binding := range uitest.DefaultKeys {
		if buttons.Has(binding.Button) {
			down = append(down, binding.Key)
		}
	}
	r.holdKeys(down...)
}

func (r *rig) holdKeys(keys ...ebiten.Key) {
	r.raw.KeysPressed = r.raw.KeysPressed[:0]
	for _, key := range keys {
		if !slices.Contains(r.raw.KeysDown, key) {
			r.raw.KeysPressed = append(r.raw.KeysPressed, key)
		}
	}
	r.raw.KeysDown = append(r.raw.KeysDown[:0], keys...)
	r.update(&r.raw, 1)
}

// flick runs one update in which a key goes down and comes up again.
func (r *rig) flick(key ebiten.Key) {
	r.raw.KeysDown, r.raw.KeysPressed = r.raw.KeysDown[:0], append(r.raw.KeysPressed[:0], key)
	r.update(&r.raw, 1)
}

func (r *rig) wait(updates int) {
	for range updates {
		r.hold(0)
	}
}

func (r *rig) paint(now time.Duration, target level.Painter) {
	r.beginFrame(now)
	r.PaintPicture(r.brush(target))
	r.PaintInterface(paint.NewBrush(atlas, target, r.app.Layout.Interface))
}

func (r *rig) brush(target level.Painter) paint.Brush { return paint.NewBrush(atlas, target, view) }

// now is the time at which the latest update fell due.
func (r *rig) now() time.Duration { return time.Duration(r.app.Updates) * time.Second / 60 }

func (r *rig) canvas() *raster.Canvas {
	canvas, err := raster.New(view, 1)
	if err != nil {
		r.tb.Fatal(err)
	}
	return canvas
}

// picture paints a frame with the clock standing still.
func (r *rig) picture() *image.RGBA {
	canvas := r.canvas()
	r.paint(0, canvas)
	return canvas.Pixels
}

// ticksOf gives the buttons of each tick of a script whose lines end in semicolons.
func ticksOf(tb testing.TB, text string) (held []player.Buttons) {
	tb.Helper()
	runs, err := replay.ReadScript(strings.NewReader(strings.ReplaceAll(text, ";", "\n")))
	if err != nil {
		tb.Fatal(err)
	}
	for in := range runs.Inputs() {
		held = append(held, in.Held)
	}
	return held
}
