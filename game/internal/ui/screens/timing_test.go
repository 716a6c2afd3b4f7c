package screens_test

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/game/internal/testing/uitest"
	"github.com/coyote/coyote/game/internal/ui/inplay"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/settings"
)

// hold runs some updates with those keys down.
func hold(r *uitest.Rig, updates int, keys ...ebiten.Key) {
	r.Raw.KeysPressed = slices.DeleteFunc(slices.Clone(keys), func(key ebiten.Key) bool { return slices.Contains(r.Raw.KeysDown, key) })
	r.Raw.KeysDown = keys
	r.Update(updates)
}

// mustShow checks the top dialog's notes, and that its first choice is in view in every window.
func mustShow(t *testing.T, r *uitest.Rig, name string, notes ...menu.Note) {
	t.Helper()
	for _, note := range notes {
		if !slices.Contains(r.List().Rows, menu.Row(note)) {
			t.Errorf("%s lacks %q: %v", name, note, r.List().Rows)
		}
	}
	for _, screen := range uitest.Windows() {
		r.Use(screen)
		r.Update(30)
		r.Keep(screen.Name + "-" + name)
		if row := r.List().RowArea(r.List().Focused()); paint.Intersect(row, r.Dialog().Page.Area()) != row {
			t.Errorf("%s on %s: the focus lies at %v", name, screen.Name, row)
		}
	}
}

func TestTheCalibrationCourseLeadsToASuggestionThatIsUsed(t *testing.T) {
	const right, jump = ebiten.KeyArrowRight, ebiten.KeySpace
	r := uitest.New(t, &store.Memory{})
	r.Settings.Set(settings.Juice, 0)
	w := r.PlayLevel(catalog.CalibrationID).Session().World
	coyote := w.Player()
	top := coyote.Box().Bottom
	for gap := 0; !w.Finished() && r.Updates < 9000; {
		stood := coyote.Ground().Standing
		switch hold(r, 1, right); {
		case stood && !coyote.Ground().Standing && gap < 20:
			hold(r, 2+gap%10, right) // from 3 to 12 frames late
			hold(r, 14, right, jump)
			gap++
		case coyote.Ground().Standing && coyote.Box().Bottom > top && coyote.Velocity().X == 0:
			hold(r, 14, right, jump)
		}
	}
	hold(r, 200)
	mustShow(t, r, "calibration-results")
	r.Press("Fit it to me")
	mustShow(t, r, "fit", "Coyote time: 183 ms would have caught nine in ten of your 20 late presses.")
	r.Press("Use the suggestion")
	if got := r.Values().Get(settings.CoyoteMs); got != 183 {
		t.Errorf("coyote time is %g ms", got)
	}
}

func TestTheResultsSayWhatTheDashAndAttackBuffersWouldHaveSaved(t *testing.T) {
	const down, right, dash, attack = ebiten.KeyArrowDown, ebiten.KeyArrowRight, ebiten.KeyX, ebiten.KeyZ
	lv := room.Draw(`
		.P..............
		................
		................
		................
		................
		................
		................
		................
		................
		................
		^^^^...........G
		################`).Level()
	r := uitest.New(t, &store.Memory{})
	r.Settings.Set(settings.Juice, 0)
	r.Settings.Set(settings.Invincible, 1)
	r.Apply(scene.Go(inplay.NewLevel(r.App, catalog.Source{Path: "room"}, lv, nil)))
	twice := func(apart int, key ebiten.Key, held ...ebiten.Key) {
		for _, wait := range []int{apart - 1, 30} {
			hold(r, 1, append(held, key)...)
			hold(r, wait, held...)
		}
	}
	hold(r, 4)
	twice(15, attack, down) // a swing recovers in 18
	twice(17, dash)         // and a dash in 21
	hold(r, 300, right)
	hold(r, 100)
	mustShow(t, r, "results")
	r.Press("Timing")
	mustShow(t, r, "timing",
		"Dashes: 1 on time, 0 saved, 1 too early; 67 ms of dash buffer would have saved 1.",
		"Pogos: 0 on time, 0 saved, 1 too early; 50 ms of attack buffer would have saved 1.")
}
