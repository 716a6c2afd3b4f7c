package progress

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/save/store"
)

// eightEach is a campaign with six main levels, a hard one and a secret one in each chapter.
func eightEach() (campaign []pack.Level) {
	for c, chapter := range []string{"canyon", "mine", "gorge", "mesa", "town", "shrine"} {
		for n := 1; n <= 8; n++ {
			campaign = append(campaign, pack.Level{ID: fmt.Sprint(chapter, "-", n), Chapter: c + 1, Optional: n > 6, Secret: n == 8})
		}
	}
	return campaign
}

func opened(t *testing.T, text string) *Progress {
	t.Helper()
	p, _ := open(t, &store.Memory{})
	must(t, json.Unmarshal([]byte(text), p.document.Value()))
	return p
}

func finishedInRelease1(t *testing.T, ids ...string) *Progress {
	t.Helper()
	return opened(t, `{"version": 1, "levels": {"`+strings.Join(ids, `": {"finished": true}, "`)+`": {"finished": true}}}`)
}

func openLevels(p *Progress) (ids []string) {
	for i, entry := range eightEach() {
		if p.Unlocked(eightEach(), i) {
			ids = append(ids, entry.ID)
		}
	}
	return ids
}

func TestWhatRelease1HadOpenedStaysOpenAtEveryPointOfIt(t *testing.T) {
	var order []string
	for _, chapter := range []string{"canyon", "mine", "mesa", "shrine"} {
		order = append(order, chapter+"-1", chapter+"-2", chapter+"-3", chapter+"-4")
	}
	for count := 1; count <= len(order); count++ {
		p := finishedInRelease1(t, order[:count]...)
		p.Finish(order[count-1], Standard, Record{LevelHash: "new", Ticks: 9}) // playing it again closes nothing
		furthest := "shrine-6"
		if count < len(order) {
			furthest = order[count]
		}
		var want []string
		for _, entry := range eightEach() {
			if !entry.Optional && !slices.Contains(want, furthest) {
				want = append(want, entry.ID)
			}
		}
		if got := openLevels(p); !slices.Equal(got, want) || p.EndingOpen(eightEach()) != (count == len(order)) {
			t.Errorf("after %s, the ending is open: %t, and so are %v, want %v", order[count-1], p.EndingOpen(eightEach()), got, want)
		}
	}
}

func TestRelease1sOwnSaveKeepsEveryLevelAndTheEnding(t *testing.T) {
	text, err := os.ReadFile("../../../cli/testdata/release-1/data/progress.json")
	if err != nil {
		t.Fatal(err)
	}
	p, campaign := opened(t, string(text)), eightEach()
	if open, next := openLevels(p), campaign[p.Continue(campaign)].ID; len(open) != 36 || next != "canyon-5" || !p.EndingOpen(campaign) {
		t.Errorf("it goes on with %s, and these are open: %v", next, open)
	}
}

func TestANewPlayerGetsNoShortCutFromRelease1sOrderUntilAnOldSaveIsImported(t *testing.T) {
	p, _ := open(t, &store.Memory{})
	for _, id := range []string{"canyon-1", "canyon-2", "canyon-3", "canyon-4"} {
		p.Finish(id, Standard, Record{Ticks: 9})
	}
	if got := openLevels(p); len(got) != 5 {
		t.Errorf("these are open: %v", got)
	}
	old := finishedInRelease1(t, "canyon-4")
	old.document.Value().merge(p.document.Value(), nil)
	p.document.Value().merge(finishedInRelease1(t, "canyon-4").document.Value(), nil)
	if !slices.Contains(openLevels(p), "mine-1") || !slices.Equal(openLevels(p), openLevels(old)) {
		t.Errorf("merged one way, %v are open, and the other way %v", openLevels(p), openLevels(old))
	}
}

func TestStonesOfAnEarlierMapStandForThoseOfThisOne(t *testing.T) {
	done := Level{Collectibles: []int{5, 11}}
	same(t, done.FoundAmong([]int{2, 3, 11}), []bool{true, false, true})
	done.Collectibles = append(done.Collectibles, 3)
	same(t, done.FoundAmong([]int{2, 3, 11}), []bool{true, true, true})
}

func TestSecretsScenesAndTheScarfSurviveAMerge(t *testing.T) {
	here, _ := open(t, &store.Memory{})
	there, _ := open(t, &store.Memory{})
	here.Discover("a", 9)
	there.Discover("a", 4)
	there.Wear("ember")
	there.See("opening")
	here.document.Value().merge(there.document.Value(), nil)
	if !slices.Equal(here.Level("a").Secrets, []int{4, 9}) || here.Scarf() != "ember" || !here.Seen("opening") || len(here.LevelIDs()) != 1 {
		t.Errorf("the merge gave %+v", *here.document.Value())
	}
}
