package scene

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/render/draw"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/render/raster"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/settings"
)

var menuAtlas = sync.OnceValue(paint.NewAtlas)

// menuRig runs a stack of scenes with no window and no wipes.
type menuRig struct {
	*App
	t      *testing.T
	scenes []Scene
	raw    input.Raw
}

func newMenuRig(t *testing.T, memory *store.Memory) *menuRig {
	r := &menuRig{App: NewApp(memory.Open(), sound.Silent()), t: t}
	t.Cleanup(func() { _ = r.Store.Close() })
	r.scenes = []Scene{NewTitle(r.App)}
	return r
}

func (r *menuRig) top() Scene { return r.scenes[len(r.scenes)-1] }

func (r *menuRig) list() *menu.List { return &sheetOf(r.top()).Page.List }

func (s *Sheet) sheet() *Sheet { return s }

func sheetOf(scene Scene) *Sheet { return scene.(interface{ sheet() *Sheet }).sheet() }

func (r *menuRig) apply(next Transition) {
	if next == (Transition{}) {
		return
	}
	if r.scenes = r.scenes[:max(0, len(r.scenes)-next.Leave)]; next.Enter != nil {
		r.scenes = append(r.scenes, next.Enter)
	}
	r.Devices.Swallow()
}

func (r *menuRig) open(next Scene) {
	r.apply(Push(next))
	r.update(1)
}

func (r *menuRig) playLevel(id string) *Level {
	r.apply(playBuiltIn(r.App, id))
	r.update(1)
	return r.top().(*Level)
}

func (r *menuRig) update(count int) {
	for range count {
		config := input.Config{
			DevicePxPerInterfacePx: 1, DevicePxPerScreenPx: 1, Settings: r.Values(),
			Size: image.Pt(int(r.Layout.Interface.Right), int(r.Layout.Interface.Bottom)),
		}
		if playable, ok := r.top().(Playable); ok {
			config.Playing, config.Abilities = true, playable.TouchControls().Abilities
		}
		r.Updates++
		r.Focused, r.Input = !r.raw.Unfocused, r.Devices.Update(&r.raw, config)
		r.raw.KeysPressed = nil
		r.Tend()
		for _, each := range r.scenes {
			if resident, ok := each.(Resident); ok {
				resident.Tend()
			}
		}
		r.apply(r.top().Update())
	}
}

func (r *menuRig) keys(keys ...ebiten.Key) {
	for _, key := range keys {
		r.raw.KeysPressed = []ebiten.Key{key}
		r.update(2)
	}
}

func (r *menuRig) buttons(buttons ...input.PadButton) {
	for _, button := range buttons {
		r.raw.Pads = []input.RawPad{{Down: input.PadButtons(0).With(button)}}
		r.update(1)
		r.raw.Pads[0].Down = 0
		r.update(1)
	}
}

func (r *menuRig) touch(x, y float64) {
	r.raw.Touches = []input.RawTouch{{At: input.Vec{X: x, Y: y}}}
	r.update(1)
	r.raw.Touches = nil
	r.update(2)
}

func (r *menuRig) focusSetting(key settings.Key) {
	r.list().Focus(slices.Index(r.list().Rows, sheetOf(r.top()).settings[key]))
	r.update(1)
}

// press confirms the button with that label.
func (r *menuRig) press(label string) {
	r.t.Helper()
	at := slices.IndexFunc(r.list().Rows, func(row menu.Row) bool {
		button, ok := row.(*menu.Button)
		return ok && button.Label == label
	})
	if at < 0 {
		r.t.Fatalf("there is no button %q", label)
	}
	r.list().Focus(at)
	r.keys(ebiten.KeyEnter)
}

// keep writes the screen into the folder that COYOTE_SCREENSHOTS names, if it names one.
func (r *menuRig) keep(name string) {
	folder := os.Getenv("COYOTE_SCREENSHOTS")
	if folder == "" {
		return
	}
	canvas, err := raster.New(r.Layout.Interface, r.Layout.InterfaceScale)
	r.must(err)
	b := paint.NewBrush(menuAtlas(), canvas, r.Layout.Interface)
	b.Fill(b.Area(), paint.Ink)
	picture := r.Layout.Picture
	for _, each := range slices.Backward(r.scenes) {
		if setting, ok := each.(Setting); ok {
			setting.PaintPicture(b.Clipped(picture).Shifted(picture.Left, picture.Top).Zoomed((picture.Right-picture.Left)/juice.ViewWidth), 1)
			break
		}
	}
	r.top().PaintInterface(b)
	r.Devices.DrawTouch(b)
	r.must(os.MkdirAll(folder, 0o755))
	file, err := os.Create(filepath.Join(folder, name+".png"))
	r.must(err)
	r.must((&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, canvas.Pixels))
	r.must(file.Close())
}

func (r *menuRig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

type menuScreen struct {
	name          string
	width, height int
	touch         bool
}

func menuScreens() []menuScreen {
	return []menuScreen{
		{"desktop", 1280, 720, false}, {"odd", 1000, 700, false}, {"phone", 844, 390, true}, {"upright", 390, 844, true},
		{"smallphone", 640, 360, true}, {"smallupright", 360, 600, true},
	}
}

func (r *menuRig) use(screen menuScreen) {
	r.Layout = draw.Fit(screen.width, screen.height, false)
	if screen.touch {
		r.touch(1, 1)
	}
}
