// Package campaign holds the built-in levels to their standard, with routes stored in testdata.
package campaign

import (
	"os"
	"slices"
	"testing"

	"github.com/coyote/coyote/game/internal/analysis/audit"
	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/settings"
)

func load(t testing.TB, id string) *level.Level {
	t.Helper()
	source, _ := catalog.BuiltIn(id)
	lv, err := source.Load()
	if err != nil {
		t.Fatal(err)
	}
	return lv
}

func TestLevel(t *testing.T) {
	for _, entry := range pack.Campaign().Levels() {
		t.Run(entry.ID, func(t *testing.T) {
			t.Parallel()
			report := audit.Level(entry, load(t, entry.ID), os.DirFS("testdata/"+entry.ID))
			for _, fault := range report.Faults {
				t.Error(fault)
			}
			if stored, _ := pack.Campaign().Medals(entry.ID); stored != report.Medals {
				t.Error("its medals are not those of its routes")
			}
			if t.Failed() {
				t.Log("after a change, run: go run ./game/internal/tools/routes", entry.ID)
			}
		})
	}
}

func TestThereAreSixChaptersOfEightThatEndInASetPieceAHardLevelAndASecret(t *testing.T) {
	var shapes []string
	for _, chapter := range pack.Campaign().Chapters {
		shape := ""
		for _, entry := range chapter.Levels {
			shape += map[[3]bool]string{{}: "m", {true}: "P", {false, true}: "H", {false, true, true}: "S"}[[3]bool{entry.SetPiece, entry.Optional, entry.Secret}]
		}
		shapes = append(shapes, shape)
	}
	if !slices.Equal(shapes, slices.Repeat([]string{"mmmmmPHS"}, 6)) {
		t.Errorf("the chapters are %v", shapes)
	}
}

func TestTheCampaignIsLongEnoughAndSpreadsWhatItHas(t *testing.T) {
	uses, featured, main, ticks := audit.NewUses(), 0, 0, map[settings.Preset]int{}
	for _, entry := range pack.Campaign().Levels() {
		lv, routes := load(t, entry.ID), os.DirFS("testdata/"+entry.ID)
		if err := uses.Add(entry.ID, lv, routes); err != nil {
			t.Fatal(err)
		}
		if featured += min(1, len(lv.Features)); entry.Optional {
			continue
		}
		main++
		for _, preset := range [...]settings.Preset{settings.Strict, settings.Standard} {
			route := audit.Route{Name: string(preset), Preset: preset}
			script, _ := route.Read(routes) // TestLevel reports one that is missing
			ticks[preset] += int(route.Play(lv, script).Ticks)
		}
	}
	for _, use := range uses {
		if fault := use.Fault(); fault != "" {
			t.Error(fault)
		}
	}
	minutes, meanSeconds := float64(ticks[settings.Strict])/3600, float64(ticks[settings.Standard])/60/float64(main)
	t.Logf("%d levels name a feature; the main ones take %.1f minutes under strict, and %.1f s each under standard", featured, minutes, meanSeconds)
	if featured < 42 || minutes < 30 || meanSeconds < 50 {
		t.Error("want 42 levels, 30 minutes and 50 s")
	}
}
