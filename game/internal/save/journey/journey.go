// Package journey sets a player's progress against a pack's maps: its sun-stones, its medals, and
// the secret levels that stones open.
package journey

import (
	"slices"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
)

// Journey is one player's way through one pack. It reads each map once, when it is first asked about.
type Journey struct {
	Pack    *pack.Pack
	saved   *progress.Progress
	entries []pack.Level
	surveys map[string]mapSummary
}

// mapSummary is the little that is kept of a map.
type mapSummary struct {
	name, hash          string
	stoneIDs, secretIDs []int
	times               pack.Medals
	err                 error
}

// New reads nothing yet.
func New(p *pack.Pack, saved *progress.Progress) *Journey {
	return &Journey{Pack: p, saved: saved, entries: p.Levels(), surveys: map[string]mapSummary{}}
}

func (j *Journey) summaryOf(entry pack.Level) mapSummary {
	s, known := j.surveys[entry.ID]
	if known {
		return s
	}
	lv, err := catalog.InPack(j.Pack, entry).Load()
	if s.err = err; err == nil {
		s.name, s.hash, s.stoneIDs, s.secretIDs = lv.Name, telemetry.HashOf(lv), StoneIDs(lv), SecretIDs(world.New(lv))
		if times, found := j.Pack.Medals(entry.ID); found {
			s.times = times
		}
	}
	j.surveys[entry.ID] = s
	return s
}

// Surveyed reports whether a level's map has been read, so that asking about it costs nothing.
func (j *Journey) Surveyed(entry pack.Level) bool {
	_, known := j.surveys[entry.ID]
	return known
}

// StoneIDs lists the Tiled object ids of a level's sun-stones.
func StoneIDs(lv *level.Level) (ids []int) {
	for _, stone := range lv.Collectibles {
		ids = append(ids, stone.ID)
	}
	return ids
}

// SecretIDs lists the Tiled object ids of a world's secrets, in the order that HasFound counts them.
func SecretIDs(w *world.World) (ids []int) {
	for _, thing := range w.Things() {
		if thing.Class == "secret" {
			ids = append(ids, thing.ID)
		}
	}
	return ids
}

// Standing is how the player stands with one level.
type Standing struct {
	Name, Hash string
	Done       progress.Level
	// Stones says of each whether it has been found.
	Stones                []bool
	Secrets, SecretsFound int
	// Times is zero for a level with no medals.
	Times pack.Medals
	Award Award
}

// Standing fails if the level's map cannot be read.
func (j *Journey) Standing(entry pack.Level) (Standing, error) {
	s, done := j.summaryOf(entry), j.saved.Level(entry.Key())
	standing := Standing{
		Name: s.name, Hash: s.hash, Done: done, Stones: done.FoundAmong(s.stoneIDs),
		Secrets: len(s.secretIDs), Times: s.times, Award: bestAward(done, s.hash, s.times),
	}
	for _, id := range s.secretIDs {
		if slices.Contains(done.Secrets, id) {
			standing.SecretsFound++
		}
	}
	return standing, s.err
}

// Stones counts all that have been found, on any version of the maps.
func (j *Journey) Stones() (found int) {
	for _, entry := range j.entries {
		found += len(j.saved.Level(entry.Key()).Collectibles)
	}
	return found
}

// Toll gives the stones found in a level's chapter, and how many open its secret levels: half of
// those that lie outside them.
func (j *Journey) Toll(entry pack.Level) (found, needed int) {
	hidden := 0
	for _, other := range j.Pack.ChapterOf(entry).Levels {
		if found += len(j.saved.Level(other.Key()).Collectibles); !other.Secret {
			hidden += len(j.summaryOf(other).stoneIDs)
		}
	}
	return found, (hidden + 1) / 2
}

// Open reports whether a level may be played.
func (j *Journey) Open(entry pack.Level) bool {
	unlocked := func(entry pack.Level) bool { return j.saved.Unlocked(j.entries, slices.Index(j.entries, entry)) }
	if !entry.Secret || unlocked(entry) {
		return unlocked(entry)
	}
	if found, needed := j.Toll(entry); needed > 0 {
		return found >= needed
	}
	// With no stones to find, it opens as a hard level would.
	plain := slices.Clone(j.entries)
	index := slices.Index(plain, entry)
	plain[index].Secret = false
	return j.saved.Unlocked(plain, index)
}
