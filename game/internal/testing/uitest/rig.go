// Package uitest runs the screens with no window, for their tests.
package uitest

import (
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"sync"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/render/draw"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/render/raster"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/inplay"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/game/internal/ui/screens"
	"github.com/coyote/coyote/game/internal/ui/story"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// Atlas gives the sprites and the font.
var Atlas = sync.OnceValue(paint.NewAtlas)

// Rig runs a stack of scenes with no window and no wipes.
type Rig struct {
	*scene.App
	t      *testing.T
	Scenes []scene.Scene
	Raw    input.Raw
}

// New starts at the title.
func New(t *testing.T, memory *store.Memory) *Rig {
	r := &Rig{App: screens.NewApp(memory.Open(), sound.Silent()), t: t}
	r.Clipboard = make(Clipboard, 1)
	t.Cleanup(func() { _ = r.Store.Close() })
	r.Scenes = []scene.Scene{r.Screens.Title(r.App)}
	return r
}

// Top is the scene in use.
func (r *Rig) Top() scene.Scene { return r.Scenes[len(r.Scenes)-1] }

// Dialog gives the dialog that the top scene is built on.
func (r *Rig) Dialog() *dialog.Dialog {
	top := reflect.ValueOf(r.Top())
	if plain, ok := top.Interface().(*dialog.Dialog); ok {
		return plain
	}
	return reflect.Indirect(top).FieldByName("Dialog").Interface().(*dialog.Dialog)
}

// List gives the rows of the top scene.
func (r *Rig) List() *menu.List { return &r.Dialog().Page.List }

// Apply carries out a transition.
func (r *Rig) Apply(next scene.Transition) {
	if next == (scene.Transition{}) {
		return
	}
	for _, gone := range r.Scenes[next.Kept(r.Scenes):] {
		if polled, ok := gone.(scene.Polled); ok {
			polled.Close()
		}
	}
	if r.Scenes = r.Scenes[:next.Kept(r.Scenes)]; next.Enter != nil {
		r.Scenes = append(r.Scenes, next.Enter)
	}
	r.Devices.ScreenChanged()
}

// Open covers the top scene with another.
func (r *Rig) Open(next scene.Scene) {
	r.Apply(scene.Push(next))
	r.Update(1)
}

// PlayLevel starts a built-in level.
func (r *Rig) PlayLevel(id string) *inplay.Level {
	r.Apply(r.PlayBuiltIn(id))
	r.Update(1)
	return r.Top().(*inplay.Level)
}

// Update runs that many updates.
func (r *Rig) Update(count int) {
	for range count {
		config := r.InputConfig(r.Top(), 1)
		config.DevicePxPerInterfacePx = 1
		r.Updates++
		r.Focused, r.Input = !r.Raw.Unfocused, r.Devices.Update(&r.Raw, config)
		r.Raw.KeysPressed, r.Raw.Text = nil, nil
		r.Poll()
		for _, each := range r.Scenes {
			if polled, ok := each.(scene.Polled); ok {
				polled.Poll()
			}
		}
		r.Apply(dialog.GuardRun(r.App, r.Scenes, r.Top().Update()))
	}
}

// TakeDrop carries out what has come from outside, if anything has, as the loop does before each update.
func (r *Rig) TakeDrop() {
	select {
	case drop := <-r.Drops:
		r.Apply(dialog.GuardRun(r.App, r.Scenes, drop(r.App, r.Scenes)))
	default:
	}
}

// DefaultKeys has a key for each button.
var DefaultKeys = [...]struct {
	Button player.Buttons
	Key    ebiten.Key
}{
	{player.Left, ebiten.KeyArrowLeft}, {player.Right, ebiten.KeyArrowRight}, {player.Up, ebiten.KeyArrowUp}, {player.Down, ebiten.KeyArrowDown},
	{player.Jump, ebiten.KeySpace}, {player.Dash, ebiten.KeyX}, {player.Attack, ebiten.KeyZ}, {player.Howl, ebiten.KeyF}, {player.Retry, ebiten.KeyR},
}

// Keys taps keys, one after another.
func (r *Rig) Keys(keys ...ebiten.Key) {
	for _, key := range keys {
		r.Raw.KeysPressed = []ebiten.Key{key}
		r.Update(2)
	}
}

// Buttons taps a pad's buttons, one after another.
func (r *Rig) Buttons(buttons ...input.PadButton) {
	for _, button := range buttons {
		r.Raw.Pads = []input.RawPad{{Down: input.PadButtons(0).With(button)}}
		r.Update(1)
		r.Raw.Pads[0].Down = 0
		r.Update(1)
	}
}

// Touch taps a point.
func (r *Rig) Touch(x, y float64) {
	r.Raw.Touches = []input.RawTouch{{At: input.Vec{X: x, Y: y}}}
	r.Update(1)
	r.Raw.Touches = nil
	r.Update(2)
}

// FocusSetting moves the focus to a setting's row.
func (r *Rig) FocusSetting(key settings.Key) {
	r.List().Focus(slices.Index(r.List().Rows, r.Dialog().SettingRow(key)))
	r.Update(1)
}

// Press confirms the button with that label.
func (r *Rig) Press(label string) {
	r.t.Helper()
	if !r.Focus(label) {
		r.t.Fatalf("there is no button %q", label)
	}
	r.Keys(ebiten.KeyEnter)
}

// Focus moves the focus to the button with that label, and reports whether there is one.
func (r *Rig) Focus(label string) bool {
	labelled := func(row menu.Row) bool {
		button, ok := row.(*menu.Button)
		return ok && button.Label == label
	}
	for i, row := range r.List().Rows {
		if grid, ok := row.(*menu.Grid); ok && slices.ContainsFunc(grid.Cells, labelled) {
			grid.Selected = slices.IndexFunc(grid.Cells, labelled)
		} else if !labelled(row) {
			continue
		}
		r.List().Focus(i)
		return true
	}
	return false
}

// Title is the heading of the top scene's page, or nothing if that scene is a level.
func (r *Rig) Title() string {
	if _, playing := r.Top().(scene.Playable); playing {
		return ""
	}
	return r.Dialog().Page.Panel.Title
}

// Keep writes the screen into the folder that COYOTE_SCREENSHOTS names, if it names one.
func (r *Rig) Keep(name string) {
	folder := os.Getenv("COYOTE_SCREENSHOTS")
	if folder == "" {
		return
	}
	canvas, err := raster.New(r.Layout.Interface, r.Layout.InterfaceScale)
	r.Must(err)
	b := paint.NewBrush(Atlas(), canvas, r.Layout.Interface)
	b.Fill(b.Area(), paint.Ink)
	picture := r.Layout.Picture
	for _, each := range slices.Backward(r.Scenes) {
		if setting, ok := each.(scene.Backdrop); ok {
			setting.PaintPicture(b.Clipped(picture).Shifted(picture.Left, picture.Top).Zoomed((picture.Right-picture.Left)/juice.ViewWidth), 1)
			break
		}
	}
	r.Top().PaintInterface(b)
	r.Devices.DrawTouch(b)
	r.Toast.Draw(b, scene.ToastArea(r.Top(), b.Area()))
	r.Must(os.MkdirAll(folder, 0o755))
	file, err := os.Create(filepath.Join(folder, name+".png"))
	r.Must(err)
	r.Must((&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, canvas.Pixels))
	r.Must(file.Close())
}

// Must ends the test on an error.
func (r *Rig) Must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

// Window is a size of window, and whether it is worked by touch.
type Window struct {
	Name          string
	Width, Height int
	Touch         bool
}

// Windows lists the windows that every menu must fit.
func Windows() []Window {
	return []Window{
		{"desktop", 1280, 720, false}, {"odd", 1000, 700, false}, {"phone", 844, 390, true}, {"upright", 390, 844, true},
		{"smallphone", 640, 360, true}, {"smallupright", 360, 600, true},
	}
}

// Use changes the window.
func (r *Rig) Use(screen Window) {
	r.Layout = draw.Fit(screen.Width, screen.Height, false)
	if screen.Touch {
		r.Touch(1, 1)
	}
}

// SkipStory notes every scene of the story as seen.
func (r *Rig) SkipStory() {
	for _, each := range story.Of(r.Campaign) {
		r.Progress.See(each.ID)
	}
}

// PlayHalfway finishes the first half of the campaign, and skips the level after.
func (r *Rig) PlayHalfway() {
	entries := r.Campaign.Levels()
	half := (len(entries) + 1) / 2
	for i, entry := range entries[:half] {
		source := catalog.InPack(r.Campaign, entry)
		lv, err := source.Load()
		r.Must(err)
		r.Progress.Finish(entry.ID, progress.Standard, progress.Record{LevelHash: telemetry.HashOf(lv), Ticks: 2000 + 777*i})
		for range i * i {
			r.Progress.Die(entry.ID)
		}
		for _, collectible := range lv.Collectibles[:min(i%3, len(lv.Collectibles))] {
			r.Progress.Collect(entry.ID, collectible.ID)
		}
	}
	r.Progress.Skip(entries[min(half, len(entries)-1)].ID)
}
