package replays

import (
	"math"

	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// viewer plays a replay above a bar of controls.
type viewer struct {
	app      *scene.App
	run      *replay.Replay
	music    string
	playback playback
	playing  bool
	bar      *menu.List
	toggle   *menu.Button
	leave    func() scene.Transition
	leaving  bool
}

// NewViewer watches a replay on a level that has been loaded with its art. Back does what leave gives.
func NewViewer(app *scene.App, lv *level.Level, run *replay.Replay, leave func() scene.Transition) scene.Scene {
	v := &viewer{app: app, run: run, music: play.MusicOf(lv), playing: true, leave: leave}
	if err := run.Verify(lv); err != nil {
		app.Toast.Warn("Showing the path as it was recorded: " + err.Error())
		v.playback = newPathPlayback(lv, run)
	} else {
		v.playback = newSimulatedPlayback(app, lv, run)
	}
	skip := func(label string, ticks physics.Ticks, pause bool) *menu.Button {
		return &menu.Button{Label: label, Centered: true, Press: func() { v.seek(v.playback.tick()+ticks, pause) }}
	}
	v.toggle = &menu.Button{Label: "Pause", Centered: true, Press: v.playOrPause}
	v.bar = menu.NewList(
		&menu.Slider{
			Label: "Time", Max: float64(max(1, run.Ticks())), Step: 1,
			Get: func() float64 { return float64(v.playback.tick()) }, Set: func(tick float64) { v.seek(physics.Ticks(tick), true) },
			Format: func(tick float64) string { return hud.TimeText(int(tick)) + " / " + hud.TimeText(int(run.Ticks())) },
		},
		&menu.Grid{Selected: 1, Cells: []menu.Row{
			skip("− 2 s", -2*physics.TicksPerSecond, false), v.toggle, skip("Step", 1, true), skip("+ 2 s", 2*physics.TicksPerSecond, false),
			&menu.Button{Label: "Export", Centered: true, Press: func() { export(app, run) }},
			&menu.Button{Label: "Back", Centered: true, Press: func() { v.leaving = true }},
		}},
	)
	v.bar.Focus(1)
	return v
}

func (v *viewer) seek(tick physics.Ticks, pause bool) {
	v.playback.seek(max(0, min(v.run.Ticks(), tick)))
	v.playing = v.playing && !pause
}

func (v *viewer) playOrPause() {
	if v.playing = !v.playing; v.playing && v.playback.tick() >= v.run.Ticks() {
		v.playback.seek(0)
	}
}

func (v *viewer) barArea() paint.Rect { return dialog.BarArea(v.app, v.bar, 520) }

func (v *viewer) Update() scene.Transition {
	event := v.bar.Update(&v.app.Input, v.barArea())
	if v.app.PlayMenuSound(event); event == menu.Back || v.leaving {
		return v.leave()
	}
	v.playing = v.playing && !v.app.Input.Interrupted && v.playback.tick() < v.run.Ticks()
	if v.toggle.Label = "Play"; v.playing {
		v.toggle.Label = "Pause"
	}
	v.playback.update(v.playing)
	return scene.Transition{}
}

// ToastArea keeps toasts off the bar.
func (v *viewer) ToastArea() paint.Rect {
	area := v.app.Layout.Interface
	area.Bottom = v.barArea().Top
	return area
}

func (v *viewer) Music() string { return v.music }

func (v *viewer) PaintPicture(view paint.Brush, alpha float64) {
	v.playback.paint(v.app.Stage, view, alpha)
}

func (v *viewer) PaintInterface(b paint.Brush) {
	area, picture := v.barArea(), v.app.Layout.Picture
	b.Fill(paint.Inset(area, -3), paint.Ink.Faded(0.85))
	v.bar.Layout(area, v.app.Input.TouchSized)
	v.bar.Draw(b)
	x, y := math.Round(picture.Left)+hud.Margin, math.Round(picture.Top)+hud.Margin
	b.Outlined(v.run.LevelName, b.Outlined("Replay: ", x, y, paint.Gold), y, paint.Cream)
	if live, ok := v.playback.(*simulatedPlayback); ok {
		in, _ := live.history.Input(live.tick())
		paintButtons(b.Shifted(x, y+paint.LineHeight+4), in.Held|in.Pressed)
	}
}

// paintButtons lights the buttons that are down.
func paintButtons(b paint.Brush, down player.Buttons) {
	var x float64
	for _, key := range [...]struct {
		button player.Buttons
		label  string
	}{{player.Left, "←"}, {player.Right, "→"}, {player.Up, "↑"}, {player.Down, "↓"}, {player.Jump, "jump"}, {player.Dash, "dash"}, {player.Attack, "attack"}, {player.Howl, "howl"}} {
		face, text, width := paint.Night, paint.Bone, paint.Width(key.label)+7
		if down.Has(key.button) {
			face, text = paint.Gold, paint.Ink
		}
		b.Fill(paint.At(x, 0, width, paint.LineHeight+2), face)
		b.Text(key.label, x+4, 0, text)
		x += width + 2
	}
}
