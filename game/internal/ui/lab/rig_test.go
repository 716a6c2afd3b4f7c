package lab

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/render/draw"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/render/raster"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

var atlas = paint.NewAtlas()

// rig runs the lab as the loop does, with devices and a screen of the test's own.
type rig struct {
	*Lab
	t     *testing.T
	raw   input.Raw
	quads quadCounter
	asked scene.Transition // by the latest update
}

type quadCounter int

func (c *quadCounter) Paint(level.Quad) { *c++ }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newRig(t *testing.T) *rig {
	t.Helper()
	return newRigOn(t, OwnMap(), nil)
}

func newRigOn(t *testing.T, source catalog.Source, start *physics.Point) *rig {
	t.Helper()
	saves := new(store.Memory).Open()
	t.Cleanup(func() { _ = saves.Close() })
	lv, err := source.LoadWithArt()
	must(t, err)
	app := scene.NewApp(saves, sound.Silent(), scene.Screens{})
	app.Layout = draw.Fit(640, 360, false)
	r := &rig{Lab: new(Opener).OpenOn(app, source, lv, start).(*Lab), t: t}
	t.Cleanup(r.Close)
	return r
}

// hold runs some updates with those keys down, and no others.
func (r *rig) hold(updates int, keys ...ebiten.Key) {
	for range updates {
		r.raw.KeysPressed = r.raw.KeysPressed[:0]
		for _, key := range keys {
			if !slices.Contains(r.raw.KeysDown, key) {
				r.raw.KeysPressed = append(r.raw.KeysPressed, key)
			}
		}
		r.raw.KeysDown = append(r.raw.KeysDown[:0], keys...)
		layout, controls := &r.app.Layout, r.TouchControls()
		r.app.Input = r.app.Devices.Update(&r.raw, input.Config{
			DevicePxPerInterfacePx: layout.InterfaceScale, DevicePxPerScreenPx: 1, Settings: r.app.Values(), Playing: true,
			Size: image.Pt(int(layout.Interface.Right), int(layout.Interface.Bottom)), Abilities: controls.Abilities, PointerArea: controls.PointerArea,
		})
		r.app.Focused = !r.raw.Unfocused
		r.app.Poll()
		r.Poll()
		r.asked = r.Update()
	}
}

func (r *rig) tap(keys ...ebiten.Key) {
	for _, key := range keys {
		r.hold(1, key)
		r.hold(1)
	}
}

// touch taps the middle of an area of the interface with a finger.
func (r *rig) touch(area paint.Rect) {
	r.raw.Touches = []input.RawTouch{{ID: 1, At: r.middleOf(area)}}
	r.hold(1)
	r.raw.Touches = nil
	r.hold(2)
}

func (r *rig) middleOf(area paint.Rect) input.Vec {
	scale := r.app.Layout.InterfaceScale
	return input.Vec{X: (area.Left + area.Right) / 2 * scale, Y: (area.Top + area.Bottom) / 2 * scale}
}

func (r *rig) world() *world.World { return r.shown().session.World }

// runOffTheLedge runs right until the next tick is that many past the last on the ground.
func (r *rig) runOffTheLedge(late physics.Ticks) {
	r.t.Helper()
	for range 600 {
		if r.world().Player().Status(r.own.session.Tuning()).AirTicks == late {
			return
		}
		r.hold(1, ebiten.KeyArrowRight)
	}
	r.t.Fatal("the coyote never left the ledge")
}

func (r *rig) lastNote() string {
	if s := r.shown().latestNote(r.shown().tick(), traceTicks); s != nil {
		return s.note.text
	}
	return ""
}

func (r *rig) paint() {
	r.PaintPicture(paint.NewBrush(atlas, &r.quads, paint.At(0, 0, juice.ViewWidth, juice.ViewHeight)), 1)
	r.PaintInterface(paint.NewBrush(atlas, &r.quads, r.app.Layout.Interface))
}

// keep writes the screen into the folder that COYOTE_SCREENSHOTS names, if it names one.
func (r *rig) keep(name string) {
	folder, layout := os.Getenv("COYOTE_SCREENSHOTS"), r.app.Layout
	if folder == "" {
		return
	}
	canvas, err := raster.New(layout.Interface, 2)
	must(r.t, err)
	b := paint.NewBrush(atlas, canvas, layout.Interface)
	b.Fill(b.Area(), paint.Ink)
	r.PaintPicture(b.Clipped(layout.Picture).Shifted(layout.Picture.Left, layout.Picture.Top).Zoomed(layout.PictureScale/layout.InterfaceScale), 1)
	r.PaintInterface(b)
	r.app.Devices.DrawTouch(b)
	r.app.Toast.Draw(b, b.Area())
	var file bytes.Buffer
	must(r.t, png.Encode(&file, canvas.Pixels))
	must(r.t, os.MkdirAll(folder, 0o755))
	must(r.t, os.WriteFile(filepath.Join(folder, "lab-"+name+".png"), file.Bytes(), 0o600))
}
