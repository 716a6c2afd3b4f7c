package progress

import (
	"slices"

	"github.com/coyote/coyote/game/internal/content/pack"
)

// Unlocked reports whether campaign[index] may be played. A main level opens when the main level
// before it is passed, an optional one when all of its chapter's main levels are, if it has any.
// A level that has been passed stays open, even if a later campaign puts a new one before it.
func (p *Progress) Unlocked(campaign []pack.Level, index int) bool {
	entry := campaign[index]
	if p.Level(entry.ID).Passed() {
		return true
	}
	mainOfChapter := func(other pack.Level) bool { return other.Chapter == entry.Chapter && !other.Optional }
	if entry.Optional && slices.ContainsFunc(campaign, mainOfChapter) {
		return !slices.ContainsFunc(campaign, func(other pack.Level) bool { return mainOfChapter(other) && !p.Level(other.ID).Passed() })
	}
	for i := index - 1; i >= 0; i-- {
		if !campaign[i].Optional {
			return p.Level(campaign[i].ID).Passed()
		}
	}
	return true
}

// Continue gives the index of the level to go on with: the one last played if it is open and not yet
// passed, else the first main level not passed, else the first level not finished, else 0.
func (p *Progress) Continue(campaign []pack.Level) int {
	last := slices.IndexFunc(campaign, func(entry pack.Level) bool { return entry.ID == p.document.Value().LastPlayed })
	if last >= 0 && !p.Level(campaign[last].ID).Passed() && p.Unlocked(campaign, last) {
		return last
	}
	if next := slices.IndexFunc(campaign, func(entry pack.Level) bool { return !entry.Optional && !p.Level(entry.ID).Passed() }); next >= 0 {
		return next
	}
	return max(0, slices.IndexFunc(campaign, func(entry pack.Level) bool { return !p.Level(entry.ID).Finished }))
}
