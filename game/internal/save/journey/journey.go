// Package journey sets a player's progress against a pack's maps: its sun-stones, its medals, and
// the secret levels that stones open.
package journey

import (
	"slices"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/telemetry"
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
	catalog.Survey
	hash  string
	times pack.Medals
	err   error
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
	if s.Survey, s.err = catalog.InPack(j.Pack, entry).Survey(); s.err == nil {
		s.hash = telemetry.HashText(s.Hash)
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
		Name: s.Name, Hash: s.hash, Done: done, Stones: done.FoundAmong(s.StoneIDs),
		Secrets: len(s.SecretIDs), Times: s.times, Award: bestAward(done, s.hash, s.times),
	}
	for _, id := range s.SecretIDs {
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
			hidden += len(j.summaryOf(other).StoneIDs)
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
