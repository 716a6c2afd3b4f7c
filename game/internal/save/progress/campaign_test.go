package progress

import (
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/save/store"
)

func TestCampaign(t *testing.T) {
	campaign := []Stop{{"a", 1, false}, {"b", 1, false}, {"X", 1, true}, {"c", 2, false}, {"d", 2, false}, {"Y", 2, true}}
	for _, c := range []struct{ finished, skipped, lastPlayed, open, next string }{
		{open: "a", next: "a"},
		{finished: "a", open: "ab", next: "b"},
		{finished: "a", lastPlayed: "a", open: "ab", next: "b"},
		{finished: "a", skipped: "b", open: "abXc", next: "c"},
		{finished: "ab", lastPlayed: "X", open: "abXc", next: "X"},
		{lastPlayed: "d", open: "a", next: "a"},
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
		for i, stop := range campaign {
			if p.Unlocked(campaign, i) {
				unlocked += stop.ID
			}
		}
		if next := campaign[p.Continue(campaign)].ID; unlocked != c.open || next != c.next {
			t.Errorf("%+v: open %s, next %s", c, unlocked, next)
		}
	}
}
