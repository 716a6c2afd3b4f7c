package game

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/render/draw"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/demo"
	"github.com/coyote/coyote/game/internal/ui/front"
	"github.com/coyote/coyote/game/internal/ui/inplay"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/game/internal/ui/options"
	"github.com/coyote/coyote/player"
)

func TestThePauseMenuNamesTheClassThatTheRunIsSavedAs(t *testing.T) {
	r, _ := authoring(t)
	key := r.stack.scenes[0].(*inplay.Level).Key()
	want := func(note string) {
		t.Helper()
		if r.wait(1); r.notes() != note+"\n" {
			t.Errorf("it says %q, want %q", r.notes(), note)
		}
	}
	r.tap(ebiten.KeyEscape)
	want("This run: standard")
	r.choose("Assist")
	r.tap(ebiten.KeyArrowRight, ebiten.KeyEscape)
	want("This run: assisted") // if it goes on like this
	r.choose("Assist")
	r.tap(ebiten.KeyArrowLeft, ebiten.KeyArrowLeft, ebiten.KeyArrowLeft, ebiten.KeyArrowLeft)
	r.keep("assist-strict")
	r.tap(ebiten.KeyEscape)
	want("This run: standard · a restart: strict")
	r.keep("pause-strict")
	for r.tap(ebiten.KeyEscape); !r.session().World.Finished(); {
		r.hold(player.Right)
	}
	if records := r.app.Progress.Level(key).Records; len(records) != 1 || records["standard"] == nil {
		t.Errorf("the records are %v", records)
	}
}

func (r *rig) shows(want paint.Color, area image.Rectangle) bool {
	screen := r.screen()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if paint.From(color.NRGBA(screen.RGBAAt(x, y))) == want {
				return true
			}
		}
	}
	return false
}

// Standard forgives 6 frames and touch 2 more, and the demonstration presses 8 late.
func TestTheDemonstrationShowsWhatPlayOnThatDeviceWouldDo(t *testing.T) {
	r := newRig(t, nil, func(app *scene.App) scene.Scene { return app.Screens.Assist(app, nil) }).onPhone()
	aside := r.menus().Dialog().Page.Aside()
	caption := image.Rect(int(aside.Left), int(aside.Top)+demo.Height-paint.LineHeight-2, int(aside.Right), int(aside.Top)+demo.Height)
	if !r.shows(paint.Lime, caption) {
		t.Error("by touch, the late jump is not shown as saved")
	}
	if r.tap(ebiten.KeyArrowDown); r.shows(paint.Lime, caption.Inset(-20).Add(image.Pt(0, -10))) {
		t.Error("by keyboard, it is")
	}
}

func TestAToastCoversNoTitleAndCanBeReadAgain(t *testing.T) {
	const news = "A long piece of news, which takes two or three lines on any screen, and which went by before anyone had read it."
	for name, open := range map[string]func(*scene.App) scene.Scene{
		"title": front.NewTitle, "levels": front.NewLevelList, "options": options.NewOptions, "play": playingMap(t, "canyon-1"),
	} {
		for _, size := range []image.Point{{640, 360}, {360, 740}, {740, 360}} {
			r := newRig(t, nil, open)
			r.app.Layout, r.raw.TouchScreen = draw.Fit(size.X, size.Y, false), size.X != 640
			r.app.Toast.Warn(news)
			r.wait(30)
			r.keep(fmt.Sprint("toast-", name, "-", size.X))
			with := r.screen().Pix
			r.app.Toast = menu.Toast{}
			if without, half := r.screen().Pix, len(with)/2; !bytes.Equal(with[:half], without[:half]) || bytes.Equal(with, without) {
				t.Errorf("%s at %v: the toast is in the upper half, or nowhere", name, size)
			}
		}
	}
	r := newRig(t, nil, options.NewOptions)
	r.app.Toast.Warn(news)
	r.app.Toast.Show("Replaced at once")
	r.app.Toast.Show("The latest")
	r.wait(1000)
	r.choose("Messages")
	if r.keep("messages"); r.app.Toast.Text() != "" || !strings.HasPrefix(r.notes(), "• The latest\n• Replaced at once\n• "+news) {
		t.Errorf("the messages are %q", r.notes())
	}
}
