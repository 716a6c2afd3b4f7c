package game

import (
	"bytes"
	"errors"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/game/internal/ui/replays"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

func sprint(floor string) *level.Level {
	return room.Draw("......................\n.P..................G.\n" + floor).Level()
}

const plainFloor = "######################"

// finish runs right to the goal, with a change of settings on the way.
func (r *rig) finish(midway func()) {
	for range 20 {
		r.hold(player.Right)
	}
	midway()
	for range 200 {
		r.hold(player.Right)
	}
	if !r.session().World.Finished() {
		r.tb.Fatal("the run did not reach the goal")
	}
}

func (r *rig) replays() (runs []*replay.Replay) {
	r.tb.Helper()
	names, err := r.app.Store.List("replays")
	for _, name := range names {
		data, getErr := r.app.Store.Get(name)
		run, parseErr := replay.Parse(data)
		runs, err = append(runs, run), errors.Join(err, getErr, parseErr)
	}
	if err != nil {
		r.tb.Fatal(err)
	}
	return runs
}

func (r *rig) tap(keys ...ebiten.Key) {
	for _, key := range keys {
		r.holdKeys(key)
		r.holdKeys()
	}
}

func TestAFinishedRunIsRecordedWithItsChangesOfSettings(t *testing.T) {
	for class, speed := range map[progress.Class]float64{progress.Standard: 180, progress.Assisted: 300} {
		lv := sprint(plainFloor)
		r := newRig(t, nil, playing(lv))
		r.finish(func() { r.app.Settings.Set(settings.RunSpeed, speed) })
		runs := r.replays()
		if len(runs) != 1 || !runs[0].Finished || runs[0].Verify(lv) != nil {
			t.Fatalf("%d replays were kept, or they do not verify", len(runs))
		}
		best, ok := r.app.Progress.Level("room").Best(class, "0000000000000000")
		if !ok || best.Ticks != int(runs[0].Ticks()) || !r.app.Progress.HoldsReplay(best.Replay) {
			t.Errorf("the %s record is %+v, for a run of %d ticks", class, best, runs[0].Ticks())
		}
	}
}

// watching shows a recorded sprint on a level, under settings that would change the run.
func watching(t *testing.T, lv *level.Level) *rig {
	t.Helper()
	recording := newRig(t, nil, playing(sprint(plainFloor)))
	recording.finish(func() {})
	return newRig(t, choices{settings.RunSpeed: 60, settings.Juice: 0}, func(app *scene.App) scene.Scene {
		return replays.NewViewer(app, lv, recording.replays()[0], scene.Pop)
	})
}

// coyoteX is the middle of the columns that hold the colour of the coyote's bandanna, above the bar.
func (r *rig) coyoteX() (x int) {
	canvas, count := r.canvas(), 0
	r.beginFrame(r.now())
	r.PaintPicture(r.brush(canvas))
	for i := range 640 * 360 {
		// The goal has that colour too, and stands beyond x 440.
		if bytes.Equal(canvas.Pixels.Pix[4*i:4*i+3], []byte{0x2f, 0xc4, 0xbd}) && i%640 < 440 {
			x, count = x+i%640, count+1
		}
	}
	return x / max(1, count)
}

func TestTheViewerPlaysPausesStepsAndScrubs(t *testing.T) {
	for name, floor := range map[string]string{"as recorded": plainFloor, "after the level changed": "#####.........########"} {
		r := watching(t, sprint(floor))
		if warned := strings.Contains(r.app.Toast.Text(), "as it was recorded"); warned != (floor != plainFloor) {
			t.Errorf("%s: the message is %q", name, r.app.Toast.Text())
		}
		r.wait(20)
		early := r.coyoteX()
		r.wait(30)
		r.tap(ebiten.KeyEnter) // pause
		paused := r.coyoteX()
		r.wait(30)
		still := r.coyoteX()
		r.tap(ebiten.KeyArrowRight)
		for range 10 {
			r.tap(ebiten.KeyEnter) // step
		}
		stepped := r.coyoteX()
		r.tap(ebiten.KeyArrowUp)
		for range 20 {
			r.tap(ebiten.KeyArrowLeft) // the slider
		}
		// The run goes 3 px a tick. The scarf sways by a few.
		for i, move := range [][2]int{{paused - early, 90}, {still - paused, 0}, {stepped - still, 30}, {r.coyoteX() - stepped, -60}} {
			if move[0] < move[1]-5 || move[0] > move[1]+5 {
				t.Errorf("%s: move %d was %d px, want %d", name, i, move[0], move[1])
			}
		}
	}
}

func TestYourBestRunsAheadAsAGhost(t *testing.T) {
	r, _ := authoring(t)
	r.finish(func() {})
	r.wait(60)
	r.choose("Race your best")
	r.wait(wipeUpdates + 50)
	alone := newRig(t, nil, playing(r.session().World.Level))
	alone.wait(int(r.session().World.Tick()))
	r.quads, alone.quads = 0, 0
	r.PaintPicture(r.brush(&r.quads))
	alone.PaintPicture(alone.brush(&alone.quads))
	if r.session().World.Finished() || r.quads != alone.quads+3 {
		t.Errorf("the race draws %d quads and a lone run %d; a ghost is a body, ears and a tail", r.quads, alone.quads)
	}
}

func TestADroppedReplayThatIsCutIsRefusedWithItsCause(t *testing.T) {
	r := newRig(t, nil, playing(sprint(plainFloor)))
	r.finish(func() {})
	data := r.replays()[0].Bytes()
	r.dropped(fstest.MapFS{"run.replay": {Data: data[:len(data)-9]}})
	r.until("a refusal", func() bool { return strings.HasPrefix(r.app.Toast.Text(), "run.replay: ") })
}

type faulty struct{}

func (faulty) Update() scene.Transition   { panic("a made-up fault") }
func (faulty) PaintInterface(paint.Brush) {}

func TestAPanicSavesTheRunAndSaysWhere(t *testing.T) {
	lv := sprint(plainFloor)
	r := newRig(t, nil, playing(lv))
	r.wait(25)
	r.stack.request(scene.Push(faulty{}))
	var failure error
	func() {
		defer r.survive(&failure)
		r.wait(1)
	}()
	for _, part := range []string{"a made-up fault", "progress.json", ".replay", crashReport} {
		if failure == nil || !strings.Contains(failure.Error(), part) {
			t.Fatalf("%q is missing from: %v", part, failure)
		}
	}
	if runs := r.replays(); len(runs) != 1 || runs[0].Ticks() != 25 || runs[0].Verify(lv) != nil {
		t.Errorf("%d replays were kept, or not the whole run", len(runs))
	}
}
