package progress

import (
	"slices"

	"github.com/coyote/coyote/game/internal/content/pack"
)

// Unlocked reports whether the way has reached campaign[index]. A main level opens when the main level
// before it is passed, an optional one when all of its chapter's main levels are, if it has any.
// A level that has been played, or that release 1 had opened, stays open wherever a later campaign
// puts it. Nothing else here opens a secret one: see package journey.
func (p *Progress) Unlocked(campaign []pack.Level, index int) bool {
	entry := campaign[index]
	if p.Level(entry.Key()).Played() || p.openedByRelease1(campaign, index) {
		return true
	}
	if entry.Secret {
		return false
	}
	mainOfChapter := func(other pack.Level) bool { return other.Chapter == entry.Chapter && !other.Optional }
	if entry.Optional && slices.ContainsFunc(campaign, mainOfChapter) {
		return !slices.ContainsFunc(campaign, func(other pack.Level) bool { return mainOfChapter(other) && !p.Level(other.Key()).Passed() })
	}
	for i := index - 1; i >= 0; i-- {
		if !campaign[i].Optional {
			return p.Level(campaign[i].Key()).Passed()
		}
	}
	return true
}

// Continue gives the index of the level to go on with: the one last played if it is not yet
// passed, else the first main level not passed, else the first unlocked level not finished, else 0.
func (p *Progress) Continue(campaign []pack.Level) int {
	last := slices.IndexFunc(campaign, func(entry pack.Level) bool { return entry.Key() == p.LastPlayed() })
	if last >= 0 && !p.Level(campaign[last].Key()).Passed() {
		return last
	}
	if next := slices.IndexFunc(campaign, func(entry pack.Level) bool { return !entry.Optional && !p.Level(entry.Key()).Passed() }); next >= 0 {
		return next
	}
	for i, entry := range campaign {
		if !p.Level(entry.Key()).Finished && p.Unlocked(campaign, i) {
			return i
		}
	}
	return 0
}

// EndingOpen reports whether the last main level has been passed, here or in release 1.
func (p *Progress) EndingOpen(campaign []pack.Level) bool {
	if p.finishedRelease1(campaign) {
		return true
	}
	for _, entry := range slices.Backward(campaign) {
		if !entry.Optional {
			return p.Level(entry.Key()).Passed()
		}
	}
	return false
}
