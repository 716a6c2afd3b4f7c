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
	"github.com/coyote/coyote/game/internal/content/pack"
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
	packID, _ := pack.SplitKey(run.LevelID)
	name := fmt.Sprintf("%s/%s-%s%s%s", replayFolder, time.Now().Format(replayDate), Stem(run), packMark(packID), replay.Extension)
	_ = saves.Put(name, run.Bytes()) // fails only on a bad name; trouble with the disk becomes a notice
	return name
}

// Stem names a run in a file's name, by its level and its length.
func Stem(run *replay.Replay) string {
	_, levelID := pack.SplitKey(run.LevelID)
	return fmt.Sprintf("%s-%d", cmp.Or(pack.Plain(levelID), "map"), run.Ticks())
}

const packMarkStart = ".in-"

// packMark keeps a pack's runs apart by their names alone.
func packMark(packID string) string {
	if packID == "" {
		return ""
	}
	return packMarkStart + pack.FileName(packID)
}

// List names the saved replays of a pack, or with no id those of no pack, the latest first.
func List(saves *store.Store, packID string) []string {
	names, _ := saves.List(replayFolder) // a folder that cannot be read holds none
	names = slices.DeleteFunc(names, func(name string) bool {
		return !strings.HasSuffix(name, replay.Extension) || packID == "" && strings.Contains(name, packMarkStart) || !strings.Contains(name, packMark(packID))
	})
	slices.Reverse(names)
	return names
}

// SavedOn gives the date in a name that Save gave. Any other file is the player's own.
func SavedOn(name string) (time.Time, bool) {
	base := path.Base(name)
	date, err := time.Parse(replayDate, base[:min(len(base), len(replayDate))])
	return date, err == nil
}

// Prune deletes the oldest of the runs that Save stored for a pack, but none that holds a record, or may.
func Prune(saves *store.Store, records *progress.Progress, packID string) {
	if !records.Sound() {
		return
	}
	spare := slices.DeleteFunc(List(saves, packID), func(name string) bool {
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

// SourceOf finds the map that a replay was played on: a level of the given pack, a built-in one, or a map on this
// machine that has been finished in the same state.
func SourceOf(saved *progress.Progress, p *pack.Pack, run *replay.Replay) (catalog.Source, error) {
	if packID, levelID := pack.SplitKey(run.LevelID); packID != "" {
		source, found := catalog.WithID(p, levelID)
		if !found || packID != p.SavesID() {
			return source, fmt.Errorf("this replay is of %.80q in the pack %.80q; open a version of the pack that has it", levelID, packID)
		}
		return source, nil
	}
	if source, found := catalog.BuiltIn(run.LevelID); found {
		return source, nil
	}
	for _, key := range saved.LevelIDs() {
		for _, class := range progress.Classes() {
			if _, same := saved.Level(key).Best(class, fmt.Sprintf("%016x", run.LevelHash)); same {
				if source, err := catalog.Find(key); err == nil {
					return source, nil
				}
			}
		}
	}
	return catalog.Source{}, NoMapError{cmp.Or(run.LevelID, run.LevelName)}
}

// NoMapError is SourceOf's error for a run of no pack whose map is not at hand.
type NoMapError struct{ Name string }

func (e NoMapError) Error() string {
	return fmt.Sprintf("this replay is of %.80q, which is not a built-in level; give its file with --map, or to watch it, as in `coyote play MAP --replay FILE`", e.Name)
}

// LevelOf loads the level that SourceOf finds, as it was read for the run.
func LevelOf(saved *progress.Progress, p *pack.Pack, run *replay.Replay) (catalog.Source, *level.Level, error) {
	source, err := SourceOf(saved, p, run)
	if err != nil {
		return source, nil, err
	}
	source = source.As(run)
	lv, err := source.LoadWithArt()
	return source, lv, err
}
