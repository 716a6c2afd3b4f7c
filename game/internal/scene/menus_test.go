package scene

import (
	"strings"
	"syscall"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/settings"
)

type quadCounter int

func (c *quadCounter) Paint(level.Quad) { *c++ }

func menusOver(l *Level) map[string]func(*App) Scene {
	return map[string]func(*App) Scene{
		"levels": newLevelSelect, "options": newOptions, "keyboard": newKeyboardControls, "pad": newPadControls, "touch": newTouchControls,
		"pause":  func(*App) Scene { return newPause(l) },
		"assist": func(app *App) Scene { return newAssist(app, l) },
	}
}

// playHalfway finishes the first half of the campaign, and skips the level after.
func (r *menuRig) playHalfway() {
	stops := campaign()
	half := (len(stops) + 1) / 2
	for i, stop := range stops[:half] {
		source, _ := catalog.BuiltIn(stop.ID)
		lv, err := source.Load()
		r.must(err)
		r.Progress.Finish(stop.ID, progress.Standard, progress.Record{LevelHash: telemetry.HashOf(lv), Ticks: 2000 + 777*i})
		for range i * i {
			r.Progress.Die(stop.ID)
		}
		for _, collectible := range lv.Collectibles[:min(i%3, len(lv.Collectibles))] {
			r.Progress.Collect(stop.ID, collectible.ID)
		}
	}
	r.Progress.Skip(stops[min(half, len(stops)-1)].ID)
}

func TestEveryMenuFitsEveryScreen(t *testing.T) {
	r := newMenuRig(t, &store.Memory{})
	r.playHalfway()
	for _, screen := range menuScreens() {
		r.apply(Go(NewTitle(r.App)))
		r.use(screen)
		r.keep(screen.name + "-title")
		l := r.playLevel("playground")
		r.keep(screen.name + "-play")
		r.open(newResults(l))
		r.keep(screen.name + "-results")
		r.apply(Pop())
		for name, open := range menusOver(l) {
			r.open(open(r.App))
			r.update(60)
			r.keep(screen.name + "-" + name)
			list, panel := r.list(), sheetOf(r.top()).Page.Area()
			if paint.Intersect(panel, r.Layout.Interface) != panel {
				t.Errorf("%s on %s: the panel %v leaves the screen", name, screen.name, panel)
			}
			for i := range list.Rows {
				list.Focus(i)
				r.update(1)
				row := list.RowArea(list.Focused())
				firstLine := row
				firstLine.Bottom = min(row.Bottom, row.Top+36)
				if paint.Intersect(firstLine, panel) != firstLine || screen.touch && row.Bottom-row.Top < 36 {
					t.Errorf("%s on %s: row %d lies at %v in a panel of %v", name, screen.name, list.Focused(), row, panel)
				}
			}
			r.keep(screen.name + "-" + name + "-end")
			r.apply(Pop())
		}
	}
}

func TestSteadyMenusAllocateNothing(t *testing.T) {
	r := newMenuRig(t, &store.Memory{})
	var quads quadCounter
	b := paint.NewBrush(menuAtlas(), &quads, r.Layout.Interface)
	steady := func(name string, frames int) {
		quads = 0
		round := func() {
			for range frames {
				r.update(1)
				r.top().PaintInterface(b)
			}
		}
		// Other goroutines' allocations count too, but they do not recur.
		if count := min(testing.AllocsPerRun(3, round), testing.AllocsPerRun(3, round)); count > 0 || quads == 0 {
			t.Errorf("%s: %g allocations and %d quads in %d frames", name, count, quads, frames)
		}
	}
	steady("title", 3)
	l := r.playLevel("canyon-1")
	for name, open := range menusOver(l) {
		r.open(open(r.App))
		r.must(r.Store.Flush())
		frames := 3
		if name == "assist" {
			frames = 100 // long enough for the demonstration to start over
		}
		steady(name, frames)
		r.apply(Pop())
	}
}

func TestEverySettingButMovementIsInOneMenu(t *testing.T) {
	r := newMenuRig(t, &store.Memory{})
	shown := map[settings.Key]int{}
	for name, open := range menusOver(r.playLevel("canyon-1")) {
		for key := range sheetOf(open(r.App)).settings {
			if name != "pause" {
				shown[key]++
			}
		}
	}
	for key := range settings.Keys() {
		if key.Info().Group != settings.Movement && shown[key] != 1 {
			t.Errorf("%s is in %d menus", key, shown[key])
		}
	}
}

func TestResetKeepsToItsPageAndCanBeUndone(t *testing.T) {
	r := newMenuRig(t, &store.Memory{})
	for key, value := range map[settings.Key]float64{
		settings.CoyoteMs: 200, settings.Invincible: 1, settings.GameSpeed: 50, settings.MusicVolume: 5, settings.Juice: 0, settings.Telemetry: 0,
	} {
		r.Settings.Set(key, value)
	}
	chosen := *r.Values()
	r.open(newAssist(r.App, nil))
	r.press("Reset everything here")
	if v := r.Values(); progress.Classify(*v) != progress.Standard || v.Get(settings.MusicVolume) != 5 {
		t.Errorf("the assists' reset left %v", v)
	}
	if r.press("Undo the reset"); *r.Values() != chosen {
		t.Errorf("undoing gave %v, want %v", r.Values(), chosen)
	}
	r.press("Reset everything here")
	r.open(newOptions(r.App))
	want := settings.Defaults()
	want.Set(settings.Telemetry, 0) // a reset is no consent
	if r.press("Reset these options"); *r.Values() != want {
		t.Errorf("both resets left %v", r.Values())
	}
}

func TestAssistFollowsItsSliders(t *testing.T) {
	r := newMenuRig(t, &store.Memory{})
	r.open(newAssist(r.App, nil))
	a := r.top().(*assist)
	if a.demo.Worked() || a.records != "Records: standard" {
		t.Errorf("at first the late jump worked: %t, and the note is %q", a.demo.Worked(), a.records)
	}
	r.keys(ebiten.KeyArrowRight)
	if preset, _ := r.Values().Preset(); preset != "adventure" || !a.demo.Worked() || a.records != "Records: assisted" {
		t.Errorf("with preset %q the late jump worked: %t, and the note is %q", preset, a.demo.Worked(), a.records)
	}
	for _, key := range keysOf(settings.Leniency, settings.Assists, settings.InputAssists) {
		r.focusSetting(key)
		toward, away := ebiten.KeyArrowRight, ebiten.KeyArrowLeft
		if key == settings.GameSpeed {
			toward, away = away, toward
		}
		for _, way := range []ebiten.Key{away, toward} {
			for range 11 {
				r.keys(way)
			}
			if a.demo.Worked() != (way == toward) {
				t.Errorf("%s at %g: the demonstration worked: %t", key, r.Values().Get(key), a.demo.Worked())
			}
			r.update(55)
			r.keep("lesson-" + key.String() + "-" + way.String())
		}
	}
}

func TestSkippingOpensTheNextLevel(t *testing.T) {
	r := newMenuRig(t, &store.Memory{})
	l := r.playLevel("canyon-1")
	r.keys(ebiten.KeyEscape, ebiten.KeyArrowRight, ebiten.KeyEnter)
	r.press("Skip this level")
	if done := r.Progress.Level("canyon-1"); !done.Skipped || done.Finished || len(r.scenes) != 1 || r.top() == Scene(l) {
		t.Errorf("after skipping, the progress is %+v and the scenes are %v", done, r.scenes)
	}
}

func TestLevelSelectShowsRecordsAndKeepsLockedLevelsShut(t *testing.T) {
	r := newMenuRig(t, &store.Memory{})
	lv := r.playLevel("canyon-1").session.World.Level
	r.Progress.Finish("canyon-1", progress.Standard, progress.Record{LevelHash: telemetry.HashOf(lv), Ticks: 90})
	r.Progress.Finish("canyon-1", progress.Assisted, progress.Record{LevelHash: telemetry.HashOf(lv), Ticks: 60})
	r.open(newLevelSelect(r.App))
	if help := r.list().Rows[1].(*menu.Grid).Cells[0].(*menu.Custom).Help; help != "Best: standard 0:01.50 • assisted 0:01.00" {
		t.Errorf("the first level's records read %q", help)
	}
	if r.keys(ebiten.KeyArrowRight, ebiten.KeyEnter); len(r.scenes) != 2 {
		t.Fatal("a locked level was started")
	}
	r.keys(ebiten.KeyArrowLeft, ebiten.KeyEnter)
	if l, ok := r.top().(*Level); !ok || l.source.ID != "canyon-2" {
		t.Errorf("the card in focus led to %T", r.top())
	}
}

func TestPauseSlidersActAtOnce(t *testing.T) {
	r := newMenuRig(t, &store.Memory{})
	l := r.playLevel("canyon-1")
	r.keys(ebiten.KeyEscape, ebiten.KeyArrowDown, ebiten.KeyArrowRight, ebiten.KeyArrowDown, ebiten.KeyArrowLeft)
	if v := l.session.Settings(); v.Get(settings.CoyoteMs) != 117 || v.Get(settings.JumpBufferMs) != 100 {
		t.Errorf("the level has %g and %g ms", v.Get(settings.CoyoteMs), v.Get(settings.JumpBufferMs))
	}
}

func TestAnInterruptionPausesAndReleasesEverything(t *testing.T) {
	for name, interrupt := range map[string]func(*menuRig){
		"losing focus": func(r *menuRig) {
			r.raw.KeysDown, r.raw.KeysPressed = []ebiten.Key{ebiten.KeyArrowRight}, []ebiten.Key{ebiten.KeyArrowRight}
			r.update(10)
			r.raw.Unfocused = true // the key's release goes to another window
			r.update(2)
			r.raw.Unfocused = false
		},
		"unplugging the pad": func(r *menuRig) {
			r.raw.Pads = []input.RawPad{{Stick: input.Vec{X: 1}}}
			r.update(10)
			r.raw.Pads = nil
		},
	} {
		r := newMenuRig(t, &store.Memory{})
		w := r.playLevel("canyon-1").session.World
		interrupt(r)
		r.update(2)
		if _, paused := r.top().(pause); !paused || w.Player().Velocity().X == 0 {
			t.Fatalf("%s did not pause a run", name)
		}
		r.keys(ebiten.KeyEnter)
		if r.update(15); w.Player().Velocity().X != 0 {
			t.Errorf("after %s, the coyote runs on", name)
		}
	}
}

func TestAFailedSaveIsShownOnce(t *testing.T) {
	memory := &store.Memory{}
	memory.FailWith(syscall.ENOSPC)
	r := newMenuRig(t, memory)
	r.open(newAssist(r.App, nil))
	r.focusSetting(settings.CoyoteMs)
	var shown []string
	for range 3 {
		r.keys(ebiten.KeyArrowRight)
		if r.Store.Flush() == nil {
			t.Error("the save was reported as done")
		}
		if r.update(1); r.Toast.Text() != "" {
			shown = append(shown, r.Toast.Text())
		}
		r.update(400)
	}
	if len(shown) != 1 || !strings.Contains(shown[0], "disk is full") || r.Values().Get(settings.CoyoteMs) != 150 {
		t.Errorf("shown %q, with coyote time at %g", shown, r.Values().Get(settings.CoyoteMs))
	}
}
