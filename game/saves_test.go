package game

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/replaystore"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/front"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

func (r *rig) must(err error) {
	r.tb.Helper()
	if err != nil {
		r.tb.Fatal(err)
	}
}

func (r *rig) flush() { r.tb.Helper(); r.must(r.app.Store.Flush()) }

// twoCopies starts two games on the same saves, each in a level of its own.
func twoCopies(t *testing.T, memory *store.Memory) (a, b *rig) {
	return newRigOn(t, memory.Open(), nil, playing(sprint(plainFloor))), newRigOn(t, memory.Open(), nil, playing(sprint(plainFloor)))
}

// listenForJump goes from play to where the next key is added to Jump.
func (r *rig) listenForJump() {
	r.tap(ebiten.KeyEscape)
	r.choose("Options", "Keyboard")
	list := r.menus().List()
	at := slices.IndexFunc(list.Rows, func(row menu.Row) bool { grid, ok := row.(*menu.Grid); return ok && grid.Label == "Jump" })
	list.Focus(at)
	list.Rows[at].(*menu.Grid).Selected = 3
	r.tap(ebiten.KeyEnter)
}

func (r *rig) jumpKeys() []string {
	keys, _ := r.app.Devices.Bindings.Names()
	return keys["jump"]
}

func (r *rig) pressesKept() (total int) {
	for _, played := range r.app.Telemetry.Levels() {
		total += played.Tally().Verdicts.Total()
	}
	return total
}

func (r *rig) hop() {
	r.hold(player.Jump)
	r.wait(60)
}

func TestTwoCopiesBothKeepTheKeysThatEachAdds(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not made yet")
	a, b := newRigOn(t, store.Open(dir), nil, playing(sprint(plainFloor))), newRigOn(t, store.Open(dir), nil, playing(sprint(plainFloor)))
	a.listenForJump()
	b.listenForJump()
	a.tap(ebiten.KeyM)
	b.tap(ebiten.KeyN)
	for _, r := range []*rig{a, b} {
		r.until("both keys", func() bool { return slices.Contains(r.jumpKeys(), "M") && slices.Contains(r.jumpKeys(), "N") })
	}
}

func TestAResetInOneCopyHoldsInTheOther(t *testing.T) {
	a, b := twoCopies(t, new(store.Memory))
	b.app.Settings.Set(settings.CoyoteMs, 250)
	b.app.Settings.Set(settings.Invincible, 1)
	b.flush()
	a.tap(ebiten.KeyEscape)
	a.choose("Assist", "Reset everything here")
	a.flush()
	b.wait(1)
	if defaults := settings.Defaults(); *a.app.Values() != defaults || *b.session().Settings() != defaults {
		t.Errorf("after the reset, one copy has %s and the other plays with %s", a.app.Values().Profile(), b.session().Settings().Profile())
	}
}

func TestAnErasureOrTheSwitchInOneCopyHoldsForTheOthersRun(t *testing.T) {
	memory := new(store.Memory)
	a, b := twoCopies(t, memory)
	stored := func() int {
		b.app.Telemetry.SaveRuns()
		b.flush()
		return newRigOn(t, memory.Open(), nil, front.NewTitle).pressesKept()
	}
	b.hop()
	if stored() != 1 {
		t.Fatal("the first press was not kept")
	}
	b.hop()
	a.tap(ebiten.KeyEscape)
	a.choose("Options", "Erase presses", "Erase them")
	a.flush()
	if got := stored(); got != 0 { // saved before it has heard of the erasure
		t.Errorf("%d presses outlived the erasure", got)
	}
	b.wait(1)
	if b.hop(); stored() != 1 {
		t.Error("a press after the erasure was not kept")
	}
	a.app.Settings.Set(settings.Telemetry, 0)
	a.flush()
	if b.hop(); stored() != 1 {
		t.Error("a press was kept with the switch off")
	}
}

func TestOneCopyNeverPrunesTheReplayOfTheOthersRecord(t *testing.T) {
	a, b := twoCopies(t, new(store.Memory))
	const record = "replays/2001-01-01-000000-other-9.replay"
	a.must(a.app.Store.Put(record, nil))
	a.app.Progress.Finish("other", progress.Standard, progress.Record{Ticks: 9, Replay: record})
	for i := range 120 {
		a.must(a.app.Store.Put(fmt.Sprintf("replays/2002-01-01-000000-spare-%d.replay", i), nil))
	}
	a.flush()
	b.finish(func() {})
	b.flush()
	if left := replaystore.List(a.app.Store, ""); !slices.Contains(left, record) || len(left) != 102 {
		t.Errorf("%d replays are left, the oldest %s", len(left), left[len(left)-1])
	}
}

func TestTheTitleAndAnOpenListFollowTheOtherCopy(t *testing.T) {
	memory := new(store.Memory)
	a, b := newRigOn(t, memory.Open(), nil, playing(sprint(plainFloor))), newRigOn(t, memory.Open(), nil, front.NewTitle)
	b.wait(1)
	b.stack.apply(scene.Push(b.app.Screens.ReplayList(b.app)))
	before := len(b.menus().List().Rows)
	a.finish(func() { a.app.Progress.Skip(a.app.Campaign.Levels()[0].ID) })
	a.flush()
	if b.wait(1); len(b.menus().List().Rows) != before+2 {
		t.Error("the list has not gained the heading and the run")
	}
	b.menus().SkipStory()
	b.tap(ebiten.KeyEscape, ebiten.KeyEnter)
	b.wait(60)
	if second := b.app.Campaign.Levels()[1].ID; b.app.Progress.Level(second).Attempts != 1 {
		t.Errorf("the title did not go on to %s", second)
	}
}

func TestASignStandsThroughEachOutageAndNothingSaysSaved(t *testing.T) {
	memory := new(store.Memory)
	r := newRigOn(t, memory.Open(), nil, playing(sprint(plainFloor)))
	r.tap(ebiten.KeyEscape)
	r.menus().Focus("Quit to title")
	quitHelp := func() string {
		grid := r.menus().List().Rows[r.menus().List().Focused()].(*menu.Grid)
		return grid.Cells[grid.Selected].(*menu.Button).Help
	}
	top := func() []byte { r.wait(600); picture := r.picture(); return picture.Pix[:10*picture.Stride] }
	plain := top()
	for outage := range 2 {
		memory.FailWith(syscall.ENOSPC)
		r.app.Progress.Die("room")
		_ = r.app.Store.Flush()
		if r.wait(1); !strings.Contains(r.app.Toast.Text(), "the disk is full") {
			t.Errorf("outage %d gave the notice %q", outage, r.app.Toast.Text())
		}
		if slices.Equal(top(), plain) || !strings.Contains(quitHelp(), "not being saved") {
			t.Errorf("ten seconds into outage %d there is no sign, or the menu says %q", outage, quitHelp())
		}
		memory.FailWith(nil)
		if r.flush(); !slices.Equal(top(), plain) || !strings.Contains(quitHelp(), "are saved") {
			t.Errorf("after outage %d the sign stays, or the menu says %q", outage, quitHelp())
		}
	}
}

func TestOneBadBinCostsOnlyItselfAndEraseLeavesNoPressInAnyFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, telemetry.FileName)
	text, err := os.ReadFile("cli/testdata/release-1/data/telemetry.json")
	if err != nil {
		t.Fatal(err)
	}
	want := telemetry.Open(store.OpenToRead("cli/testdata/release-1/data")).Levels()
	spoiled := strings.Replace(string(text), `"1:1:0 3:1:0"`, `"1:1:0 99:x 3:1:0"`, 1)
	for name, content := range map[string]string{path: spoiled, path + ".damaged-1": string(text[:9000]), path + ".damaged-7": string(text[:500])} {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	r := newRigOn(t, store.Open(dir), nil, playing(sprint(plainFloor)))
	if r.wait(1); !reflect.DeepEqual(r.app.Telemetry.Levels(), want) || !strings.Contains(r.app.Toast.Text(), "telemetry.json, line 46") {
		t.Errorf("%d of %d levels are left, with the notice %q", len(r.app.Telemetry.Levels()), len(want), r.app.Toast.Text())
	}
	r.tap(ebiten.KeyEscape)
	r.choose("Options", "Erase presses", "Erase them")
	r.flush()
	left, _ := filepath.Glob(path + "*")
	for _, name := range left {
		if text, _ := os.ReadFile(name); len(text) > 40 || strings.Contains(name, "damaged") {
			t.Errorf("%s is left with %d bytes", name, len(text))
		}
	}
}

func TestTheMenusExportWhatCouldNotBeSavedAndImportItElsewhere(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	full := new(store.Memory)
	full.FailWith(syscall.ENOSPC)
	from := newRigOn(t, full.Open(), choices{settings.MusicVolume: 5}, playing(sprint(plainFloor)))
	from.hop()
	from.finish(func() {})
	from.stack.apply(scene.Push(from.app.Screens.Options(from.app)))
	from.choose("Saves", "Export saves")
	from.until("the export", func() bool { return strings.HasPrefix(from.app.Toast.Text(), "Exported to "+home) })

	for name, offer := range map[string]func(*rig){
		"from Downloads": func(r *rig) { r.choose("Options", "Saves", "Import saves") },
		"dropped":        func(r *rig) { r.dropped(os.DirFS(home)) },
	} {
		to := newRig(t, nil, playing(sprint(plainFloor)))
		to.tap(ebiten.KeyEscape)
		offer(to)
		to.until("the question", func() bool { return to.menus().Title() == "Import saves" })
		to.choose("Merge them in")
		if !to.app.Progress.Level("room").Finished || len(to.replays()) != 1 || to.pressesKept() != 1 || to.app.Values().Get(settings.MusicVolume) != 5 {
			t.Errorf("%s: the import gave %+v, and said %q", name, to.app.Progress.Level("room"), to.app.Toast.Text())
		}
	}
}
