package campaign

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/coyote/coyote/game/internal/analysis/playtest"
	"github.com/coyote/coyote/game/internal/analysis/solver"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/settings"
)

// route is one stored script, and the search that makes it.
type route struct {
	name    string
	preset  settings.Preset
	options solver.Options
}

func carefulRoute() route { return route{"careful", settings.Standard, solver.Options{Careful: true}} }

func routesOf(lv *level.Level) []route {
	var routes []route
	for _, preset := range playtest.Presets() {
		routes = append(routes, route{name: string(preset), preset: preset})
	}
	for index := range lv.Collectibles {
		routes = append(routes, route{fmt.Sprintf("collectible-%d", index+1), settings.Standard, solver.Options{Collect: []int{index}}})
	}
	return append(routes, carefulRoute())
}

func (r route) path(id string) string { return filepath.Join("testdata", id, r.name+".txt") }

func (r route) values(t *testing.T) *settings.Values {
	t.Helper()
	values := settings.Defaults()
	if err := values.ApplyPreset(r.preset); err != nil {
		t.Fatal(err)
	}
	return &values
}

func (r route) load(t testing.TB, id string) replay.Script {
	t.Helper()
	text, err := os.ReadFile(r.path(id))
	if err != nil {
		t.Fatalf("%v; %s", err, cure(id))
	}
	inputs, err := replay.ReadScript(bytes.NewReader(text))
	if err != nil {
		t.Fatalf("%s: %v", r.path(id), err)
	}
	return inputs
}

func cure(id string) string {
	return "remake it with `go test ./game/internal/testing/campaign -run Level/" + id + " -remake`"
}

// remakeRoutes leaves a route as it is if the search for it fails.
func remakeRoutes(t *testing.T, id string, lv *level.Level) {
	t.Helper()
	if err := os.MkdirAll(filepath.Join("testdata", id), 0o755); err != nil {
		t.Fatal(err)
	}
	routes := routesOf(lv)
	for _, r := range routes {
		result, err := solver.Solve(lv, r.values(t), r.options)
		if err != nil {
			t.Fatalf("%s: %v", r.name, err)
		}
		if r.options.Careful && !result.Careful {
			t.Errorf("%s: the careful search gave up, so this is an ordinary route", r.name)
		}
		if err := os.WriteFile(r.path(id), []byte(result.Route.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	stored, _ := filepath.Glob(route{name: "collectible-*"}.path(id)) // the pattern is well formed
	for _, path := range stored {
		if slices.ContainsFunc(routes, func(r route) bool { return r.path(id) == path }) {
			continue
		}
		if err := os.Remove(path); err != nil {
			t.Error(err)
		}
	}
}
