// Package progress keeps what the player has done in each level, and says which levels are open.
package progress

import (
	"maps"
	"slices"

	"github.com/coyote/coyote/game/internal/save/store"
)

// Progress is progress.json. Its methods belong to one goroutine, and never wait for storage.
type Progress struct{ document *store.Document[file, change] }

// Open reads progress.json.
func Open(s *store.Store) *Progress { return &Progress{store.OpenDocument(s, format())} }

// Arrivals grows whenever another copy's progress, or an import, has been taken in.
func (p *Progress) Arrivals() uint64 { return p.document.Arrivals() }

// Level gives the zero Level for one that was never played.
func (p *Progress) Level(id string) Level { return p.document.Value().Levels[id] }

// LevelIDs lists, in order of id, every level that has any progress.
func (p *Progress) LevelIDs() []string { return slices.Sorted(maps.Keys(p.document.Value().Levels)) }

// LastPlayed is the id of the level most lately begun, if any.
func (p *Progress) LastPlayed() string { return p.document.Value().LastPlayed }

// Attempt counts a start from the level's beginning.
func (p *Progress) Attempt(id string) { p.document.Change(change{level: id, attempts: 1}) }

// Die counts a death.
func (p *Progress) Die(id string) { p.document.Change(change{level: id, deaths: 1}) }

// Collect notes a collectible, by its Tiled object id, as found for good.
func (p *Progress) Collect(id string, objectID int) {
	p.document.Change(change{level: id, found: true, objectID: objectID})
}

// Discover notes a secret, by its Tiled object id, as found for good.
func (p *Progress) Discover(id string, objectID int) {
	p.document.Change(change{level: id, secret: true, objectID: objectID})
}

// Scarf names the scarf that the player chose, if any.
func (p *Progress) Scarf() string { return p.document.Value().Scarf }

// Wear chooses a scarf.
func (p *Progress) Wear(scarf string) { p.document.Change(change{scarf: scarf}) }

// Seen reports whether a scene of the story has been shown.
func (p *Progress) Seen(scene string) bool {
	return slices.Contains(p.document.Value().ScenesSeen, scene)
}

// See notes a scene of the story as shown.
func (p *Progress) See(scene string) { p.document.Change(change{scene: scene}) }

// Skip opens the way past a level without finishing it.
func (p *Progress) Skip(id string) { p.document.Change(change{level: id, skipped: true}) }

// Finish notes a finished run, and reports whether it is the class's best on this version of the
// level. The run's deaths join no total: Die has counted them.
func (p *Progress) Finish(id string, class Class, run Record) (best bool) {
	best = p.Level(id).beatenBy(class.String(), run)
	run.SplitTicks = slices.Clone(run.SplitTicks)
	p.document.Change(change{level: id, finished: true, class: class, record: run})
	return best
}

// Sound is false if the file could not be read, so that it may hold records that are not known here.
func (p *Progress) Sound() bool { return p.document.Sound() }

// HoldsReplay reports whether any record names the replay, which should then be kept.
func (p *Progress) HoldsReplay(name string) bool {
	for _, level := range p.document.Value().Levels {
		for _, byHash := range level.Records {
			for _, record := range byHash {
				if record.Replay == name {
					return true
				}
			}
		}
	}
	return false
}
