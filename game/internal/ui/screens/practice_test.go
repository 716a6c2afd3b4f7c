package screens_test

import (
	"slices"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/save/archive"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/testing/uitest"
	"github.com/coyote/coyote/game/internal/ui/practice"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// The key lies before the checkpoint, and its door after it.
const lockedHall = `<map orientation="orthogonal" width="40" height="23" tilewidth="16" tileheight="16"><objectgroup>
<object id="1" type="solid" y="320" width="640" height="48"/><object id="2" type="spawn" x="40" y="320"><point/></object>
<object id="3" type="key" x="80" y="310"><point/></object><object id="4" type="checkpoint" x="140" y="320"><point/></object>
<object id="5" type="door" x="200" y="200" width="16" height="120"/><object id="6" type="collectible" x="230" y="300" width="16" height="16"/>
<object id="7" type="goal" x="280" y="288" width="16" height="32"/></objectgroup></map>`

func inLockedHall(t *testing.T, jackrabbit bool) *uitest.Rig {
	t.Helper()
	files := fstest.MapFS{"hall.tmx": {Data: []byte(lockedHall)}}
	if jackrabbit {
		files[pack.MedalsFile("hall")] = &fstest.MapFile{Data: []byte(`{"version": 1, "goldTicks": 120, "route": "30\n200 right"}`)}
	}
	r := uitest.New(t, new(store.Memory))
	p, err := pack.OpenFiles(files, "Halls")
	r.Must(err)
	r.Apply(scene.Go(r.Screens.TitleOf(r.App, p)))
	r.Update(1)
	return r
}

// practiseFromTheList opens the level by its pack's list, and goes to its checkpoint.
func practiseFromTheList(r *uitest.Rig) {
	r.Open(r.Screens.LevelList(r.App))
	r.Keys(ebiten.KeyArrowUp, ebiten.KeyEnter, ebiten.KeyArrowDown, ebiten.KeyEnter)
	r.Keys(ebiten.KeyArrowDown, ebiten.KeyArrowRight)
	r.Press("Go")
}

// reachesTheGoal runs right.
func reachesTheGoal(r *uitest.Rig) bool {
	for range 100 {
		if holdKey(r, ebiten.KeyArrowRight, 5); worldOf(r).Finished() {
			return true
		}
	}
	return false
}

func TestPracticeStartsWithTheWorldAsARunHasItAndSavesNothing(t *testing.T) {
	r := inLockedHall(t, true)
	practiseFromTheList(r)
	arrival := worldOf(r).Tick()
	if r.Update(60); worldOf(r).Checkpoint() != 0 || arrival < 30 || worldOf(r).Tick() != arrival {
		t.Fatalf("it is at checkpoint %d, on tick %d and then %d", worldOf(r).Checkpoint(), arrival, worldOf(r).Tick())
	}
	if !reachesTheGoal(r) {
		t.Fatal("the key is missing")
	}
	if r.Update(90); worldOf(r).Tick() != arrival {
		t.Error("the goal does not lead back to the checkpoint")
	}
	if _, held, err := archive.Export(r.Store); err != nil || !held.Empty() {
		t.Errorf("practice saved %v: %v", held, err)
	}
}

func TestPracticeTakesACheckpointFromWhateverRunItHas(t *testing.T) {
	r := inLockedHall(t, false)
	if practiseFromTheList(r); worldOf(r).Checkpoint() != 0 || reachesTheGoal(r) {
		t.Fatal("with no run to go by, it must be at the checkpoint with no key")
	}
	r.Keys(ebiten.Key3)
	holdKey(r, ebiten.KeyArrowRight, 45)
	if r.Keys(ebiten.Key4); worldOf(r).Checkpoint() != 0 || !reachesTheGoal(r) {
		t.Error("the way there in practice is not used")
	}
	r.Keys(ebiten.KeyEscape)
	r.Press("Play it")
	reachesTheGoal(r)
	if practiseFromTheList(r); worldOf(r).Checkpoint() != 0 || !reachesTheGoal(r) {
		t.Error("the best run is not used")
	}
}

func TestThePauseMenuAndTheMountainLeadToPractice(t *testing.T) {
	r := inLockedHall(t, true)
	r.Press("Play")
	holdKey(r, ebiten.KeyArrowRight, 45)
	r.Keys(ebiten.KeyEscape)
	r.Press("Practice")
	if r.Press("Give it up"); r.Title() != "Practice" || worldOf(r).Checkpoint() != 0 {
		t.Errorf("the pause menu led to %q, at checkpoint %d", r.Title(), worldOf(r).Checkpoint())
	}
	r = uitest.New(t, new(store.Memory))
	r.Open(r.Screens.LevelList(r.App))
	r.Keys(ebiten.KeyEnter)
	r.Press("Practice")
	if _, ok := r.Scenes[0].(*practice.Practice); !ok {
		t.Errorf("the mountain led to %T", r.Scenes[0])
	}
}

func TestEveryDeviceSavesAndLoadsAState(t *testing.T) {
	for name, use := range map[string]func(r *uitest.Rig, which int){
		"keys": func(r *uitest.Rig, which int) { r.Keys([]ebiten.Key{ebiten.Key1, ebiten.Key2}[which]) },
		"a pad": func(r *uitest.Rig, which int) {
			r.Buttons([]input.PadButton{ebiten.StandardGamepadButtonFrontBottomLeft, ebiten.StandardGamepadButtonFrontBottomRight}[which])
		},
		"touch": func(r *uitest.Rig, which int) {
			r.Touch(1, 1)
			area := r.Top().(scene.Playable).TouchControls().PointerArea
			r.Touch([]float64{area.Left + 9, area.Right - 9}[which], area.Top+9)
		},
		"the menu": func(r *uitest.Rig, which int) {
			r.Keys(ebiten.KeyEscape)
			r.Press([]string{"Save state", "Load state"}[which])
		},
	} {
		r := inLockedHall(t, true)
		practiseFromTheList(r)
		holdKey(r, ebiten.KeyArrowLeft, 10)
		session := r.Top().(*practice.Practice).Session()
		noted := session.OnTick
		around := []uint64{worldOf(r).Hash()}
		session.OnTick = func(in player.Input, events player.Events) {
			noted(in, events)
			around = append(around, worldOf(r).Hash())
		}
		use(r, 0)
		session.OnTick = noted
		holdKey(r, ebiten.KeyArrowRight, 30)
		if use(r, 1); !slices.Contains(around, worldOf(r).Hash()) {
			t.Errorf("%s loaded tick %d", name, worldOf(r).Tick())
		}
	}
}

func TestAShortcutGivesWayToABinding(t *testing.T) {
	r := inLockedHall(t, true)
	r.Devices.Bindings.Bind(input.Jump, 2, input.Key(ebiten.Key2))
	practiseFromTheList(r)
	holdKey(r, ebiten.KeyArrowLeft, 10)
	before := worldOf(r).Tick()
	if r.Keys(ebiten.Key2); worldOf(r).Tick() < before || r.Devices.ShortcutPrompt(input.LoadState) != "L" {
		t.Error("a key that jumps also loads")
	}
}

func TestEveryCheckpointOfTheCampaignCanBePractised(t *testing.T) {
	r := uitest.New(t, new(store.Memory))
	for _, entry := range r.Campaign.Levels() {
		source := catalog.InPack(r.Campaign, entry)
		lv, err := source.Load()
		r.Must(err)
		r.Apply(scene.Go(practice.New(r.App, source, lv, -1)))
		r.Keys(ebiten.KeyA, ebiten.KeyEscape)
		seen := map[int]bool{}
		for range len(lv.Checkpoints) + 1 {
			r.Keys(ebiten.Key4)
			seen[worldOf(r).Checkpoint()] = true
		}
		if len(seen) != len(lv.Checkpoints)+1 {
			t.Errorf("%s has %d checkpoints, and starts at %v", entry.ID, len(lv.Checkpoints), seen)
		}
	}
}

func TestPracticeFitsAndAllocatesNothing(t *testing.T) {
	r := uitest.New(t, new(store.Memory))
	for _, window := range uitest.Windows() {
		r.Apply(r.Practise(catalog.InPack(r.Campaign, r.Campaign.Chapters[2].Levels[2]), 1))
		r.Update(1)
		wantOnScreen(t, r, window, "practice-menu")
		r.Keys(ebiten.KeyArrowDown, ebiten.KeyArrowLeft)
		r.Keep(window.Name + "-practice-preview")
		r.Press("Go")
		r.Keys(ebiten.Key1)
		holdKey(r, ebiten.KeyArrowRight, 6)
		holdKey(r, ebiten.KeySpace, 4)
		r.Use(window)
		r.Keep(window.Name + "-practice")
		wantSteady(t, r)
	}
}

func TestPracticeSlowsItselfAloneAndGoesBackAfterAFall(t *testing.T) {
	r := inLockedHall(t, true)
	practiseFromTheList(r)
	arrival := worldOf(r).Tick()
	r.Keys(ebiten.KeyEscape, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowDown, ebiten.KeyEnter, ebiten.KeyEscape)
	if holdKey(r, ebiten.KeyArrowLeft, 49); worldOf(r).Tick()-arrival > 21 || r.Values().Get(settings.GameSpeed) != 100 {
		t.Errorf("50 updates at 40%% ran %d ticks", worldOf(r).Tick()-arrival)
	}
	worldOf(r).MovePlayer(physics.Point{X: 100 * physics.Pixel, Y: 600 * physics.Pixel})
	if r.Update(200); worldOf(r).Tick() != arrival {
		t.Errorf("a fall led to tick %d, not %d", worldOf(r).Tick(), arrival)
	}
}
