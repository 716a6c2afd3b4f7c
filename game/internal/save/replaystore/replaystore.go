// Package replaystore keeps the player's runs among their saves.
package replaystore

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/level"
)

const (
	replayFolder = "replays"
	replayDate   = "2006-01-02-150405"
	// keptReplays bounds the runs that hold no record, since a browser's storage is small.
	keptReplays = 100
)

// Save stores a replay under a name that starts with the date, and gives the name.
func Save(saves *store.Store, run *replay.Replay) string {
	name := fmt.Sprintf("%s/%s-%s-%d%s", replayFolder, time.Now().Format(replayDate), cmp.Or(run.LevelID, "map"), run.Ticks(), replay.Extension)
	_ = saves.Put(name, run.Bytes()) // fails only on a bad name; trouble with the disk becomes a notice
	return name
}

// List names the saved replays, the latest first.
func List(saves *store.Store) []string {
	names, _ := saves.List(replayFolder) // a folder that cannot be read holds none
	names = slices.DeleteFunc(names, func(name string) bool { return !strings.HasSuffix(name, replay.Extension) })
	slices.Reverse(names)
	return names
}

// SavedOn gives the date in a name that Save gave. Any other file is the player's own.
func SavedOn(name string) (time.Time, bool) {
	base := path.Base(name)
	date, err := time.Parse(replayDate, base[:min(len(base), len(replayDate))])
	return date, err == nil
}

// Prune deletes the oldest of the runs that Save stored, but none that holds a record, or may.
func Prune(saves *store.Store, records *progress.Progress) {
	if !records.Sound() {
		return
	}
	spare := slices.DeleteFunc(List(saves), func(name string) bool {
		_, ours := SavedOn(name)
		return !ours || records.HoldsReplay(name)
	})
	for _, name := range spare[min(len(spare), keptReplays):] {
		_ = saves.Delete(name)
	}
}

// Load reads a saved replay.
func Load(saves *store.Store, name string) (*replay.Replay, error) {
	data, err := saves.Get(name)
	if err != nil {
		return nil, err
	}
	run, err := replay.Parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", saves.Where(name), err)
	}
	return run, nil
}

// LevelOf loads the level that a replay was played on: a built-in one, or a map on this machine that
// has been finished in the same state.
func LevelOf(saved *progress.Progress, run *replay.Replay) (catalog.Source, *level.Level, error) {
	source, found := catalog.BuiltIn(run.LevelID)
	for _, key := range saved.LevelIDs() {
		for _, class := range progress.Classes() {
			if _, same := saved.Level(key).Best(class, fmt.Sprintf("%016x", run.LevelHash)); same && !found {
				var err error
				source, err = catalog.Find(key)
				found = err == nil
			}
		}
	}
	if !found {
		return source, nil, fmt.Errorf("this replay is of %q, a map that is not built in; open both with: coyote play MAP --replay FILE", run.LevelName)
	}
	source = source.As(run)
	lv, err := source.LoadWithArt()
	return source, lv, err
}
