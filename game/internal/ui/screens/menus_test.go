package screens_test

import (
	"strings"
	"syscall"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/testing/steady"
	"github.com/coyote/coyote/game/internal/testing/uitest"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/settings"
)

type quadCounter int

func (c *quadCounter) Paint(level.Quad) { *c++ }

// menus gives, for each menu, the buttons that lead to it from the pause menu.
var menus = map[string][]string{
	"pause": {}, "levels": {"Levels"}, "assist": {"Assist"}, "options": {"Options"},
	"keyboard": {"Options", "Keyboard"}, "pad": {"Options", "Pad"}, "touch": {"Options", "Touch"},
	"saves": {"Options", "Saves"},
}

// reach opens a menu over the level that is being played, by the keyboard.
func reach(r *uitest.Rig, name string) {
	r.Apply(scene.Transition{Leave: len(r.Scenes) - 1})
	r.Update(1)
	r.Keys(ebiten.KeyEscape)
	for _, label := range menus[name] {
		r.Press(label)
	}
}

func TestEveryMenuFitsEveryScreen(t *testing.T) {
	r := uitest.New(t, &store.Memory{})
	r.PlayHalfway()
	for _, screen := range uitest.Windows() {
		r.Apply(scene.Go(r.Screens.Title(r.App)))
		r.Use(screen)
		r.Keep(screen.Name + "-title")
		r.PlayLevel("playground")
		r.Keep(screen.Name + "-play")
		for name := range menus {
			reach(r, name)
			r.Use(screen)
			r.Update(60)
			r.Keep(screen.Name + "-" + name)
			list, panel := r.List(), r.Dialog().Page.Area()
			if paint.Intersect(panel, r.Layout.Interface) != panel {
				t.Errorf("%s on %s: the panel %v leaves the screen", name, screen.Name, panel)
			}
			for i := range list.Rows {
				list.Focus(i)
				r.Update(1)
				row := list.RowArea(list.Focused())
				firstLine := row
				firstLine.Bottom = min(row.Bottom, row.Top+36)
				if paint.Intersect(firstLine, panel) != firstLine || screen.Touch && row.Bottom-row.Top < 36 {
					t.Errorf("%s on %s: row %d lies at %v in a panel of %v", name, screen.Name, list.Focused(), row, panel)
				}
			}
			r.Keep(screen.Name + "-" + name + "-end")
		}
	}
}

func TestSteadyMenusAllocateNothing(t *testing.T) {
	r := uitest.New(t, &store.Memory{})
	var quads quadCounter
	b := paint.NewBrush(uitest.Atlas(), &quads, r.Layout.Interface)
	measure := func(name string, frames int) {
		quads = 0
		round := func() {
			for range frames {
				r.Update(1)
				r.Top().PaintInterface(b)
			}
		}
		if count := steady.Allocations(3, round); count > 0 || quads == 0 {
			t.Errorf("%s: %g allocations and %d quads in %d frames", name, count, quads, frames)
		}
	}
	measure("title", 3)
	r.PlayLevel("canyon-1")
	for name := range menus {
		reach(r, name)
		r.Must(r.Store.Flush())
		frames := 3
		if name == "assist" {
			frames = 100 // long enough for the demonstration to start over
		}
		measure(name, frames)
	}
}

func TestEverySettingButMovementIsInOneMenu(t *testing.T) {
	r := uitest.New(t, &store.Memory{})
	shown := map[settings.Key]int{}
	r.PlayLevel("canyon-1")
	for name := range menus {
		reach(r, name)
		for key := range settings.Keys() {
			if name != "pause" && r.Dialog().SettingRow(key) != nil {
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

func TestAFailedSaveIsShownOnce(t *testing.T) {
	memory := &store.Memory{}
	memory.FailWith(syscall.ENOSPC)
	r := uitest.New(t, memory)
	r.Open(r.Screens.Assist(r.App, nil))
	r.FocusSetting(settings.CoyoteMs)
	var shown []string
	for range 3 {
		r.Keys(ebiten.KeyArrowRight)
		if r.Store.Flush() == nil {
			t.Error("the save was reported as done")
		}
		if r.Update(1); r.Toast.Text() != "" {
			shown = append(shown, r.Toast.Text())
		}
		r.Update(400)
	}
	if len(shown) != 1 || !strings.Contains(shown[0], "disk is full") || r.Values().Get(settings.CoyoteMs) != 150 {
		t.Errorf("shown %q, with coyote time at %g", shown, r.Values().Get(settings.CoyoteMs))
	}
}
