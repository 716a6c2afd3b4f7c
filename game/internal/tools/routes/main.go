// Routes makes the stored routes and the medals of built-in levels, runs the searches that are too slow
// for go test, and prints each level's figures and the rules that it breaks. Run it in the checkout's root.
//
//	go run ./game/internal/tools/routes canyon-1 mine-2   # with no ids, every level
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/coyote/coyote/game/internal/analysis/audit"
	"github.com/coyote/coyote/game/internal/analysis/solver"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/settings"
)

const mapsDir = "assets/maps"

var (
	fresh  = flag.Bool("fresh", false, "search again for routes that still work")
	quick  = flag.Bool("quick", false, "leave out the searches from each checkpoint and without the first feature")
	effort = flag.Int64("effort", 0, "the `ticks` that a search may simulate; the solver's own by default")
)

func main() {
	flag.Parse()
	campaign, err := pack.Read(os.DirFS(mapsDir))
	if err != nil {
		fmt.Fprintln(os.Stderr, err.Error()+"; run this in the checkout's root")
		os.Exit(1)
	}
	entries := campaign.Levels()
	if flag.NArg() > 0 {
		entries = nil
	}
	for _, id := range flag.Args() {
		// A level that is not yet listed is held to the standard of a later main level.
		entry := pack.Level{ID: id, File: id + ".tmx", Chapter: 2}
		if i := slices.IndexFunc(campaign.Levels(), func(l pack.Level) bool { return l.ID == id }); i >= 0 {
			entry = campaign.Levels()[i]
		}
		entries = append(entries, entry)
	}
	status := 0
	for _, entry := range entries {
		if err := examine(entry); err != nil {
			fmt.Printf("%s:\n%v\n", entry.ID, err)
			status = 1
		}
	}
	os.Exit(status)
}

func examine(entry pack.Level) error {
	lv, err := level.Load(filepath.Join(mapsDir, entry.File), level.OpenDisk, level.Options{BuiltIn: builtIn()})
	if err != nil {
		return err
	}
	folder := filepath.Join(audit.RoutesDir, entry.ID)
	if err := storeRoutes(lv, folder); err != nil {
		return err
	}
	report := audit.Level(entry, lv, os.DirFS(folder))
	fmt.Printf("| `%s` | %s | %.0f s | %.0f s | %.0f s | %d ms | %.1f |\n", entry.ID, lv.Name, report.Seconds(audit.Fast),
		report.Seconds(string(settings.Strict)), report.Seconds(audit.Careful), report.NarrowestMs, report.Difficulty)
	faults := []error{storeMedals(entry.ID, report.Medals)}
	for _, fault := range report.Faults {
		faults = append(faults, errors.New(fault))
	}
	if !*quick {
		faults = append(faults, searchSlowly(lv))
	}
	return errors.Join(faults...)
}

func builtIn() (ids []string) {
	for _, entry := range pack.Campaign().Levels() {
		ids = append(ids, entry.ID)
	}
	return ids
}

// storeRoutes searches only for the routes that neither their own file nor another route can serve for.
func storeRoutes(lv *level.Level, folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	var made []replay.Script
	var failures []error
	routes := audit.Routes(lv)
	for _, route := range routes {
		candidates := made
		if route.Name == audit.Fast || route.Options.Careful {
			candidates = nil
		}
		if stored, err := route.Read(os.DirFS(folder)); err == nil && !*fresh {
			candidates = append([]replay.Script{stored}, candidates...)
		}
		script, err := firstThatWorks(lv, route, candidates)
		if err == nil {
			made, err = append(made, script), os.WriteFile(filepath.Join(folder, route.File()), []byte(script.String()), 0o644)
		}
		if err != nil && len(made) == 0 {
			return fmt.Errorf("%s: %w", route.Name, err)
		} else if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", route.Name, err))
		}
	}
	files, _ := os.ReadDir(folder) // it was just written to
	for _, file := range files {
		if !slices.ContainsFunc(routes, func(r audit.Route) bool { return r.File() == file.Name() }) {
			failures = append(failures, os.Remove(filepath.Join(folder, file.Name())))
		}
	}
	return errors.Join(failures...)
}

func firstThatWorks(lv *level.Level, route audit.Route, candidates []replay.Script) (replay.Script, error) {
	for _, script := range candidates {
		if route.Play(lv, script).Done {
			return script, nil
		}
	}
	route.Options.Effort = *effort
	result, err := solver.Solve(lv, route.Values(), route.Options)
	if err == nil && route.Options.Careful && !result.Careful {
		err = errors.New("the careful search gave up")
	}
	return result.Route, err
}

func storeMedals(id string, medals pack.Medals) error {
	file := filepath.Join(mapsDir, pack.MedalsFile(id))
	text, err := json.MarshalIndent(medals, "", "  ")
	return errors.Join(err, os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, append(text, '\n'), 0o644))
}

func searchSlowly(lv *level.Level) error {
	values := settings.Defaults()
	result, err := solver.Solve(lv, &values, solver.Options{EachCheckpoint: true, Effort: *effort})
	if len(result.Unreached) > 0 {
		err = fmt.Errorf("no route was found to the checkpoints with the indices %v", result.Unreached)
	}
	if len(lv.Features) == 0 {
		return err
	}
	if _, gaveUp := solver.Solve(lv, &values, solver.Options{Without: lv.Features[:1], Effort: *effort}); gaveUp == nil {
		return errors.Join(err, fmt.Errorf("it can be finished without %s", lv.Features[0]))
	}
	return err
}
