package game

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/draw"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/render/raster"
	"github.com/coyote/coyote/game/internal/testing/uitest"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/settings"
)

// onPhone gives the rig an upright phone's screen.
func (r *rig) onPhone() *rig {
	r.app.Layout, r.raw.TouchScreen = draw.Fit(360, 740, false), true
	r.wait(1)
	return r
}

// fingers runs one update with fingers at those places in the interface, and no others.
func (r *rig) fingers(places ...input.Vec) {
	r.raw.Touches = nil
	for id, at := range places {
		scale := r.app.Layout.InterfaceScale
		r.raw.Touches = append(r.raw.Touches, input.RawTouch{ID: ebiten.TouchID(id), At: input.Vec{X: at.X * scale, Y: at.Y * scale}})
	}
	r.wait(1)
}

// swipe moves one finger in a line, by a px or two in each update, and lifts it.
func (r *rig) swipe(from input.Vec, right, down float64) {
	const steps = 17
	for step := 0.0; step <= steps; step++ {
		r.fingers(input.Vec{X: from.X + right*step/steps, Y: from.Y + down*step/steps})
	}
	r.fingers()
}

func (r *rig) touch(at input.Vec) {
	r.fingers(at)
	r.fingers()
}

func middleOf(area paint.Rect) input.Vec {
	return input.Vec{X: (area.Left + area.Right) / 2, Y: (area.Top + area.Bottom) / 2}
}

// title is the heading of the menu on top, or nothing in a level.
func (r *rig) title() string { return r.menus().Title() }

func (r *rig) list() *menu.List { return &r.menus().Dialog().Page.List }

// choose presses Enter on the buttons with those labels, one after another.
func (r *rig) choose(labels ...string) {
	r.tb.Helper()
	for _, label := range labels {
		if !r.menus().Focus(label) {
			r.tb.Fatalf("%s has no button %q", r.title(), label)
		}
		r.tap(ebiten.KeyEnter)
	}
}

// notes gives the paragraphs of the menu on top.
func (r *rig) notes() (text string) {
	for _, row := range r.list().Rows {
		if note, ok := row.(menu.Note); ok {
			text += string(note) + "\n"
		}
	}
	return text
}

// rowOf scrolls to a setting's row, and gives its place.
func (r *rig) rowOf(key settings.Key) paint.Rect {
	index := slices.Index(r.list().Rows, r.menus().Dialog().SettingRow(key))
	r.list().Focus(index)
	r.wait(1)
	return r.list().RowArea(index)
}

// screen paints the whole window.
func (r *rig) screen() *image.RGBA {
	layout := r.app.Layout
	canvas, err := raster.New(layout.Interface, 1)
	if err != nil {
		r.tb.Fatal(err)
	}
	b := paint.NewBrush(atlas, canvas, layout.Interface)
	b.Fill(b.Area(), paint.Ink)
	r.beginFrame(0)
	r.PaintPicture(b.Clipped(layout.Picture).Shifted(layout.Picture.Left, layout.Picture.Top).Zoomed(layout.PictureScale / layout.InterfaceScale))
	r.PaintInterface(b)
	return canvas.Pixels
}

// keep writes the screen into the folder that COYOTE_SCREENSHOTS names, if it names one.
func (r *rig) keep(name string) {
	folder := os.Getenv("COYOTE_SCREENSHOTS")
	if folder == "" {
		return
	}
	var file bytes.Buffer
	if err := errors.Join(png.Encode(&file, r.screen()), os.MkdirAll(folder, 0o755), os.WriteFile(filepath.Join(folder, name+".png"), file.Bytes(), 0o600)); err != nil {
		r.tb.Fatal(err)
	}
}

// menus looks into the loop's scenes.
func (r *rig) menus() *uitest.Rig { return &uitest.Rig{App: r.app, Scenes: r.stack.scenes} }
