package game

import (
	"errors"
	"fmt"
	"image"
	"runtime/debug"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/juice"
)

// Run opens the window on a scene, and returns when the player quits. It is for game/cli: its
// arguments cannot be made outside this module.
func Run(app *scene.App, first func(*scene.App) scene.Scene) error {
	ebiten.SetWindowTitle(app.Campaign.Name)
	loaded := sync.OnceValue(func() *window {
		const seldomPercent = 800 // a heap that starts from nothing would be collected a dozen times
		defer debug.SetGCPercent(debug.SetGCPercent(seldomPercent))
		return newWindow(newLoop(app, first(app)), paint.NewAtlas())
	})
	go loaded()
	ebiten.SetWindowSize(firstWindowSize())
	ebiten.SetWindowSizeLimits(juice.ViewWidth/2, juice.ViewHeight/2, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)

	err := ebiten.RunGameWithOptions(&launch{loaded: loaded}, &ebiten.RunGameOptions{DisableHiDPI: true, X11ClassName: "Coyote", X11InstanceName: "coyote"})
	if _, crashed := errors.AsType[crashError](err); crashed {
		return err
	}
	loaded().stack.apply(scene.Transition{Quit: true})
	if err != nil && app.Updates == 0 {
		err = fmt.Errorf("cannot open a window (%w); playing needs a display with OpenGL, Metal or DirectX, and no other command does", err)
	}
	return err
}

// launch is a window whose first scene is loaded while the engine starts.
type launch struct {
	*window
	loaded func() *window
}

// Layout comes before any Update or Draw.
func (l *launch) Layout(width, height int) (int, int) {
	if l.window == nil {
		l.window = l.loaded()
		var icons []image.Image
		for _, frame := range assets.Sprite("window-icon").Frames {
			icons = append(icons, l.atlas.Cut(frame))
		}
		ebiten.SetWindowIcon(icons)
		ebiten.SetWindowTitle(l.app.Campaign.Name) // the scene may be another pack's
	}
	return l.window.Layout(width, height)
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
