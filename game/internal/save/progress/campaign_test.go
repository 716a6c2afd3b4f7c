package progress

import (
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/save/store"
)

func TestCampaign(t *testing.T) {
	campaign := []pack.Level{{ID: "a", Chapter: 1}, {ID: "b", Chapter: 1}, {ID: "X", Chapter: 1, Optional: true}, {ID: "c", Chapter: 2}, {ID: "d", Chapter: 2}, {ID: "Y", Chapter: 2, Optional: true}}
	for _, c := range []struct{ finished, skipped, lastPlayed, open, next string }{
		{open: "a", next: "a"},
		{finished: "a", open: "ab", next: "b"},
		{finished: "a", lastPlayed: "a", open: "ab", next: "b"},
		{finished: "a", skipped: "b", open: "abXc", next: "c"},
		{finished: "ab", lastPlayed: "X", open: "abXc", next: "X"},
		{lastPlayed: "d", open: "ad", next: "d"},
		{finished: "a", lastPlayed: "playground", open: "ab", next: "b"},
		{finished: "acd", open: "abcdY", next: "b"}, // b was added after the save was made
		{finished: "acd", skipped: "b", open: "abXcdY", next: "b"},
		{finished: "abcd", open: "abXcdY", next: "X"},
		{finished: "abcdXY", open: "abXcdY", next: "a"},
	} {
		p, _ := open(t, &store.Memory{})
		for _, id := range strings.Split(c.finished, "") {
			p.Finish(id, Assisted, Record{Ticks: 1})
		}
		for _, id := range strings.Split(c.skipped, "") {
			p.Skip(id)
		}
		if c.lastPlayed != "" {
			p.Attempt(c.lastPlayed)
		}
		unlocked := ""
		for i, entry := range campaign {
			if p.Unlocked(campaign, i) {
				unlocked += entry.ID
			}
		}
		if next := campaign[p.Continue(campaign)].ID; unlocked != c.open || next != c.next {
			t.Errorf("%+v: open %s, next %s", c, unlocked, next)
		}
	}
}

func TestAChapterOfOptionalLevelsWaitsForTheMainLevelBeforeIt(t *testing.T) {
	campaign := []pack.Level{{ID: "a", Chapter: 1}, {ID: "X", Chapter: 2, Optional: true}}
	p, _ := open(t, &store.Memory{})
	before := p.Unlocked(campaign, 1)
	if p.Skip("a"); before || !p.Unlocked(campaign, 1) {
		t.Errorf("it was open before: %t, and after: %t", before, p.Unlocked(campaign, 1))
	}
}
