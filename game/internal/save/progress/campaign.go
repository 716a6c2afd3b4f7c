package progress

import "slices"

// Stop is a level's place in the campaign. A campaign lists them in playing order.
type Stop struct {
	ID       string
	Chapter  int
	Optional bool
}

// Unlocked reports whether campaign[index] may be played. A main level opens when the main level
// before it is passed, an optional one when all of its chapter's main levels are. A level that has
// been passed stays open, even if a later campaign puts a new one before it.
func (p *Progress) Unlocked(campaign []Stop, index int) bool {
	stop := campaign[index]
	if p.Level(stop.ID).Passed() {
		return true
	}
	if stop.Optional {
		return !slices.ContainsFunc(campaign, func(other Stop) bool {
			return other.Chapter == stop.Chapter && !other.Optional && !p.Level(other.ID).Passed()
		})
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
func (p *Progress) Continue(campaign []Stop) int {
	last := slices.IndexFunc(campaign, func(stop Stop) bool { return stop.ID == p.document.Value().LastPlayed })
	if last >= 0 && !p.Level(campaign[last].ID).Passed() && p.Unlocked(campaign, last) {
		return last
	}
	if next := slices.IndexFunc(campaign, func(stop Stop) bool { return !stop.Optional && !p.Level(stop.ID).Passed() }); next >= 0 {
		return next
	}
	return max(0, slices.IndexFunc(campaign, func(stop Stop) bool { return !p.Level(stop.ID).Finished }))
}
