package progress

import (
	"slices"

	"github.com/coyote/coyote/game/internal/content/pack"
)

// edition counts the orders that the campaign's levels have had. Passing a level opens what
// followed it in the edition in which it was passed, for good.
const edition = 2

// release1Needs gives, for each level of release 1 but its first, the levels that opened it.
var release1Needs = func() map[string][]string {
	needs := map[string][]string{}
	var before []string
	for _, chapter := range []string{"canyon", "mine", "mesa", "shrine"} {
		main := []string{chapter + "-1", chapter + "-2", chapter + "-3", chapter + "-4"}
		for i, id := range main {
			needs[id], before = before, main[i:i+1]
		}
		needs[chapter+"-5"] = main
	}
	return needs
}()

const release1Finale = "shrine-4"

func (p *Progress) passedInRelease1(id string) bool {
	return p.Level(id).Passed() && p.Level(id).PassedIn < edition
}

func (p *Progress) wasOpenInRelease1(entry pack.Level) bool {
	needs := release1Needs[entry.Key()]
	return len(needs) > 0 && !slices.ContainsFunc(needs, func(id string) bool { return !p.passedInRelease1(id) })
}

func (p *Progress) finishedRelease1(campaign []pack.Level) bool {
	return p.passedInRelease1(release1Finale) && slices.ContainsFunc(campaign, func(entry pack.Level) bool { return entry.Key() == release1Finale })
}

// openedByRelease1 also opens the main levels that have since been put before the furthest place
// reached, so that the way there has no gap.
func (p *Progress) openedByRelease1(campaign []pack.Level, index int) bool {
	entry := campaign[index]
	if p.wasOpenInRelease1(entry) {
		return true
	}
	needs, old := release1Needs[entry.Key()]
	if wasMain := old && len(needs) <= 1; entry.Optional || wasMain {
		return false
	}
	return p.finishedRelease1(campaign) || slices.ContainsFunc(campaign[index:], p.wasOpenInRelease1)
}
