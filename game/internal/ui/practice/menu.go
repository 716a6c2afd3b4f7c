package practice

import (
	"fmt"
	"slices"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/menu"
)

const previewUpdates, fadeUpdates = 50, 12

var speedsPercent = []float64{100, 80, 60, 40}

// pauseMenu also opens a practice. It thins out for a moment to show a start that has been chosen.
type pauseMenu struct {
	*dialog.Dialog
	thinFor int // updates
}

func (p *Practice) newMenu() scene.Scene {
	app := p.app
	d := dialog.New(app, "Practice", 340)
	m := &pauseMenu{Dialog: d}
	// resuming gives a button that does something and goes back to the level.
	resuming := func(label, help string, shortcut input.Shortcut, do func()) *menu.Button {
		return d.Link(label, p.withPrompt(help, shortcut), func() scene.Transition {
			do()
			return scene.Pop()
		})
	}
	load := resuming("Load state", "Goes back to the saved instant.", input.LoadState, p.loadState)
	load.Disabled = p.saved.state == nil
	var speeds []string
	for _, percent := range speedsPercent {
		speeds = append(speeds, fmt.Sprintf("%g%%", percent))
	}
	startAt := &menu.Choice{Label: "Start at", Options: p.names, Get: func() int { return p.chosen }}
	explain := func() {
		startAt.Help = p.withPrompt(p.starts[p.chosen].origin.String(), input.PreviousCheckpoint, input.NextCheckpoint)
	}
	startAt.Set = func(start int) {
		p.choose(start)
		m.thinFor = previewUpdates
		explain()
	}
	explain()
	d.Add(
		&menu.Grid{Columns: 2, Cells: []menu.Row{
			d.Link("Go", "Nothing here sets a record or changes your progress.", scene.Pop),
			resuming("Start again", "From the place chosen below.", input.Restart, func() { p.choose(p.chosen) }),
		}},
		startAt,
		&menu.Grid{Columns: 2, Cells: []menu.Row{resuming("Save state", "Keeps this instant, with all the world.", input.SaveState, p.saveState), load}},
		&menu.Choice{
			Label: "Speed", Help: "For this practice only.", Options: speeds, Get: func() int { return slices.Index(speedsPercent, p.speedPercent) },
			Set: func(index int) { p.speedPercent, p.revision = speedsPercent[index], 0 },
		},
		&menu.Switch{
			Label: "Go back after a fall", Help: "To the start or the state that you used last, in place of the checkpoint.",
			Get: func() bool { return p.loadOnFall }, Set: func(on bool) { p.loadOnFall = on },
		},
		&menu.Switch{
			Label: "Show inputs and speed", Help: "Each button with the ticks it was held for, and the speed in px/s.", Default: true,
			Get: func() bool { return !p.hideReadouts }, Set: func(on bool) { p.hideReadouts = !on },
		},
		&menu.Grid{Columns: 3, Cells: []menu.Row{
			d.Link("Play it", "From the beginning, for a record.", func() scene.Transition { return app.PlayMap(p.source) }),
			d.Opens("Levels", "Choose another level.", app.Screens.LevelList),
			d.Opens("Speedrun", "Run a chapter or the whole game.", app.Screens.Speedruns),
			d.Opens("Assist", "Timing, extra moves and more.", func(app *scene.App) scene.Scene { return app.Screens.Assist(app, p) }),
			d.Opens("Options", "Controls, sound, display and effects.", app.Screens.Options),
			d.Link("Title", "", func() scene.Transition { return scene.Go(app.Screens.Title(app)) }),
		}},
	)
	d.Avoid = app.Devices.PauseButton()
	return m
}

func (p *Practice) withPrompt(help string, shortcuts ...input.Shortcut) string {
	for _, shortcut := range shortcuts {
		if prompt := p.app.Devices.ShortcutPrompt(shortcut); prompt != "" {
			help += " [" + prompt + "]"
		}
	}
	return help
}

func (*pauseMenu) IsPauseMenu() {}

func (m *pauseMenu) Update() scene.Transition {
	if m.App.Input.Resumes() {
		return scene.Pop()
	}
	m.Avoid, m.thinFor = m.App.Devices.PauseButton(), max(0, m.thinFor-1)
	return m.Dialog.Update()
}

// PaintInterface leaves the level undimmed.
func (m *pauseMenu) PaintInterface(b paint.Brush) {
	m.PaintPage(b.Tinted(paint.White.Faded(max(0.3, 1-float64(m.thinFor)/fadeUpdates))))
}
