package screens_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/content/zipfs"
	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/archive"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/speedrun"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/testing/packtest"
	"github.com/coyote/coyote/game/internal/testing/steady"
	"github.com/coyote/coyote/game/internal/testing/uitest"
	"github.com/coyote/coyote/game/internal/ui/screens"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/settings"
)

func worldOf(r *uitest.Rig) *world.World {
	return r.Scenes[0].(interface{ Session() *play.Session }).Session().World
}

// holdKey holds a key for that many updates, or until the scene changes.
func holdKey(r *uitest.Rig, key ebiten.Key, updates int) {
	r.Raw.KeysDown, r.Raw.KeysPressed = []ebiten.Key{key}, []ebiten.Key{key}
	for top := r.Top(); updates > 0 && r.Top() == top; updates-- {
		r.Update(1)
	}
	r.Raw.KeysDown = nil
	r.Update(1)
}

// runRight runs through that many levels.
func runRight(r *uitest.Rig, levels int) {
	for range levels {
		holdKey(r, ebiten.KeyArrowRight, 400)
	}
	r.Update(40)
}

// atChooser opens the runs of a small pack, in which running right misses only the stone of the second level.
func atChooser(t *testing.T) *uitest.Rig {
	t.Helper()
	r := uitest.New(t, new(store.Memory))
	p, err := pack.OpenPath("../../save/speedrun/testdata/v1/pack")
	r.Must(err)
	r.Apply(scene.Go(r.Screens.TitleOf(r.App, p)))
	r.Update(1)
	r.Press("Speedrun")
	return r
}

func recordsOf(r *uitest.Rig, category speedrun.Category, class progress.Class) *speedrun.Comparison {
	course, err := speedrun.NewCourse(r.Journey(), category)
	r.Must(err)
	return r.Speedruns.Comparison(course, class)
}

func TestARunGoesThroughWithNoSceneOrResultsAndItsExportVerifies(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	r := uitest.New(t, new(store.Memory))
	r.Campaign = packtest.New(t, 2, 1)
	r.Open(r.Screens.Speedruns(r.App))
	r.Press("Start")
	if r.Update(60); worldOf(r).Tick() != 0 {
		t.Error("the clock started before a press")
	}
	runRight(r, 3)
	if r.Title() != "Whole game, any%" || !r.Progress.Level("room-2-1").Finished {
		t.Fatalf("three levels led to %q", r.Title())
	}
	r.Press("Export run")
	r.Press("Export .lss")
	exported, _ := filepath.Glob(filepath.Join(home, "made-up-whole-game-any-standard*"))
	if len(exported) != 2 {
		t.Fatalf("the exports are %v: %s", exported, r.Toast.Text())
	}
	data, err := os.ReadFile(exported[0])
	r.Must(err)
	file, err := speedrun.Parse(data)
	r.Must(err)
	if _, err := file.Verify(r.Campaign); err != nil || file.Ticks != 3*worldOf(r).Tick() || file.Ticks != recordsOf(r, file.Category, progress.Standard).Best() {
		t.Errorf("the run has %d ticks, and its last level %d: %v", file.Ticks, worldOf(r).Tick(), err)
	}
	r.Must(os.Remove(exported[1]))
	if r.Apply(screens.ReadDrop(os.DirFS(home))(r.App, r.Scenes)); !r.Focus("Room 1-2") {
		t.Errorf("the dropped file shows %q: %s", r.Title(), r.Toast.Text())
	}
}

func TestEveryDeviceRestartsARunWithNoQuestion(t *testing.T) {
	for name, restart := range map[string]func(*uitest.Rig){
		"a key": func(r *uitest.Rig) { r.Keys(ebiten.KeyBackspace) },
		"a pad": func(r *uitest.Rig) {
			r.Raw.Pads = []input.RawPad{{Down: input.PadButtons(0).With(input.PadBack)}}
			r.Update(200)
		},
		"touch": func(r *uitest.Rig) {
			r.Touch(1, 1)
			pause := r.Devices.PauseButton()
			r.Raw.Touches = []input.RawTouch{{At: input.Vec{X: (pause.Left+pause.Right)/2 - 52, Y: (pause.Top + pause.Bottom) / 2}}}
			r.Update(200)
		},
		"the menu": func(r *uitest.Rig) {
			r.Keys(ebiten.KeyEscape)
			r.Press("Restart run")
		},
	} {
		r := atChooser(t)
		r.Press("Start")
		runRight(r, 1)
		restart(r)
		held := recordsOf(r, speedrun.Category{}, progress.Standard)
		if w := worldOf(r); len(r.Scenes) != 1 || w.Level.Name != "The Porch" || w.Tick() != 0 || held.Attempts != 1 || held.BestSegments[0] == 0 {
			t.Errorf("%s led to tick %d of %s, with %+v", name, w.Tick(), w.Level.Name, held)
		}
	}
}

func TestAllStonesRepeatsALevelAndAnAssistMovesTheRunToItsClass(t *testing.T) {
	r := atChooser(t)
	r.Keys(ebiten.KeyArrowRight, ebiten.KeyArrowDown, ebiten.KeyArrowRight)
	r.Press("Start")
	if runRight(r, 2); worldOf(r).Level.Name != "The Yard" || !strings.Contains(r.Toast.Text(), "0 of 1") {
		t.Fatalf("a missed stone led to %s: %s", worldOf(r).Level.Name, r.Toast.Text())
	}
	r.Settings.Set(settings.Invincible, 1)
	holdKey(r, ebiten.KeyArrowRight, 5)
	r.Keys(ebiten.KeyEscape)
	if r.Press("Quit to title"); r.Title() != "Give up this run?" {
		t.Fatalf("quitting led to %q", r.Title())
	}
	r.Press("Keep the run")
	r.Settings.Set(settings.Invincible, 0)
	r.Press("Restart level")
	holdKey(r, ebiten.KeyArrowLeft, 12)
	runRight(r, 2)
	category := speedrun.Category{Chapter: 1, Goal: speedrun.AllStones}
	file, err := r.Speedruns.Load(recordsOf(r, category, progress.Assisted).File)
	r.Must(err)
	if shown, err := file.Verify(r.Campaign); err != nil || shown.Levels[1].Tries != 3 || recordsOf(r, category, progress.Standard).Best() != 0 {
		t.Errorf("the run shows %+v: %v", shown, err)
	}
}

func TestAChapterThatIsNotOpenCannotBeRun(t *testing.T) {
	r := atChooser(t)
	r.Keys(ebiten.KeyArrowLeft)
	if r.Press("Start"); r.Title() != "Speedrun" {
		t.Error("it started")
	}
}

func TestRunsTravelInAnExportOfTheSaves(t *testing.T) {
	from, to := atChooser(t), atChooser(t)
	from.Press("Start")
	runRight(from, 3)
	to.Press("Start")
	holdKey(to, ebiten.KeyArrowLeft, 5)
	runRight(to, 3)
	zipped, _, err := archive.Export(from.Store)
	from.Must(err)
	files, err := zipfs.Open(bytes.NewReader(zipped), int64(len(zipped)))
	to.Must(err)
	saved, err := archive.Find(files)
	to.Must(err)
	for _, again := range []bool{false, true} {
		if added, err := saved.MergeInto(to.Store); err != nil || added.Empty() != again {
			t.Errorf("an import added %v: %v", added, err)
		}
	}
	held := recordsOf(to, speedrun.Category{}, progress.Standard)
	if file, err := to.Speedruns.Load(held.File); err != nil || file.Ticks != recordsOf(from, file.Category, progress.Standard).Best() || held.Attempts != 1 {
		t.Errorf("the records are %+v: %v", held, err)
	}
}

func wantSteady(t *testing.T, r *uitest.Rig) {
	t.Helper()
	r.Must(r.Store.Flush())
	b := paint.NewBrush(uitest.Atlas(), new(quadCounter), r.Layout.Interface)
	frame := func() {
		r.Update(1)
		r.Top().PaintInterface(b)
	}
	if count := steady.Allocations(5, frame); count > 0 {
		t.Errorf("%T: %g allocations a frame", r.Top(), count)
	}
}

func wantOnScreen(t *testing.T, r *uitest.Rig, window uitest.Window, name string) {
	t.Helper()
	r.Use(window)
	r.Update(1)
	r.Keep(window.Name + "-" + name)
	if panel := r.Dialog().Page.Area(); paint.Intersect(panel, r.Layout.Interface) != panel {
		t.Errorf("%s on %s: the panel %v leaves the screen", name, window.Name, panel)
	}
	wantSteady(t, r)
}

func TestARunsScreensFitAndAllocateNothing(t *testing.T) {
	for _, window := range uitest.Windows() {
		r := atChooser(t)
		r.Press("Start")
		r.Use(window)
		r.Keep(window.Name + "-run-ready")
		wantSteady(t, r)
		holdKey(r, ebiten.KeyArrowLeft, 9)
		runRight(r, 3)
		r.Keys(ebiten.KeyBackspace)
		runRight(r, 1)
		holdKey(r, ebiten.KeyArrowLeft, 3)
		r.Use(window)
		r.Keep(window.Name + "-run")
		wantSteady(t, r)
		r.Keys(ebiten.KeyEscape)
		wantOnScreen(t, r, window, "run-pause")
		r.Press("Splits")
		wantOnScreen(t, r, window, "run-splits")
		r.Keys(ebiten.KeyEscape, ebiten.KeyEscape)
		runRight(r, 2)
		wantOnScreen(t, r, window, "run-results")
		r.Press("Other runs")
		wantOnScreen(t, r, window, "run-chooser")
		r.Press("Splits and export")
		wantOnScreen(t, r, window, "run-best")
	}
}
