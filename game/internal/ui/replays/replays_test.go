package replays_test

import (
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/save/replaystore"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/inplay"
	"github.com/coyote/coyote/game/internal/ui/lab"
	"github.com/coyote/coyote/game/internal/ui/replays"
	"github.com/coyote/coyote/settings"
)

func trackFile() *fstest.MapFile { return &fstest.MapFile{Data: []byte(track)} }

// afterTrack has finished a map that is on no disk, as one dropped in a browser is.
func afterTrack(t *testing.T, waitUpdates int) rig {
	r := newRig(t)
	r.drop(fstest.MapFS{"track.tmx": trackFile()})
	r.finish(waitUpdates)
	return r
}

func (r rig) watchAndRace() {
	r.t.Helper()
	r.Press("Watch")
	if r.Keys(ebiten.KeyEscape); strings.Contains(r.Toast.Text(), "path") {
		r.t.Errorf("it says %q", r.Toast.Text())
	}
	r.Press("Race its ghost")
	r.finish(0)
	if headline, _ := r.level().RaceResult(); !strings.HasPrefix(headline, "You win by") {
		r.t.Errorf("the race ends with %q", headline)
	}
}

func TestARunOnADroppedMapIsWatchedAndRacedFromTheListOrItsFile(t *testing.T) {
	r := afterTrack(t, 20)
	file := r.latestFile()
	r.Open(replays.NewList(r.App))
	r.Keys(ebiten.KeyEnter)
	r.watchAndRace()
	r.drop(fstest.MapFS{"run.replay": file})
	r.watchAndRace()

	other := newRig(t)
	other.drop(fstest.MapFS{"run.replay": file})
	other.mustSay("drop that map on the game")
	other.drop(fstest.MapFS{"run.replay": file, "track.tmx": trackFile()})
	other.watchAndRace()
}

func TestAReplayDroppedBesideItsPackIsRaced(t *testing.T) {
	player, _ := challengeOnMoon(t)
	r, files := newRig(t), moonFiles()
	files["run.replay"] = player.latestFile()
	r.drop(files)
	r.mustSay("· standard")
	r.watchAndRace()
}

func TestSeveralDroppedReplaysAreListedAndKeptOnce(t *testing.T) {
	r := newRig(t)
	files := fstest.MapFS{
		"a.replay": {Data: scripted(t, "playground", "60 right").Bytes()}, "B.REPLAY": {Data: scripted(t, "playground", "60 left").Bytes()},
		"cut.replay": {Data: []byte("COYOTE")},
	}
	for range 2 {
		r.drop(files)
		r.mustSay("a.replay", "B.REPLAY")
	}
	if kept := replaystore.List(r.Store, ""); len(kept) != 2 || !strings.HasPrefix(r.Toast.Text(), "cut.replay: the replay is cut short") {
		t.Errorf("it keeps %v, and says %q", kept, r.Toast.Text())
	}
}

func TestARaceOutlastsARestartAndPlayAgain(t *testing.T) {
	r := afterTrack(t, 20)
	r.Press("Race your best")
	r.Keys(ebiten.KeyEscape)
	r.Press("Restart level")
	for _, c := range []struct {
		wait       int
		want, then string
	}{{50, "The ghost wins by", "Play again"}, {0, "You win by", "No ghost"}, {0, "", "Title"}} {
		r.finish(c.wait)
		if headline, _ := r.level().RaceResult(); !strings.HasPrefix(headline, c.want) || c.want == "" && headline != "" {
			t.Errorf("it ends with %q, want %q", headline, c.want)
		}
		r.Press(c.then)
	}
}

func TestARowAndAPageGiveTheTimeTheClassAndTheAssists(t *testing.T) {
	r := newRig(t)
	r.Settings.Set(settings.Invincible, 1)
	r.Settings.Set(settings.GameSpeed, 90)
	r.drop(fstest.MapFS{"track.tmx": trackFile()})
	r.finish(0)
	r.drop(fstest.MapFS{"a.replay": {Data: scripted(t, "playground", "90").Bytes()}})
	r.mustSay("Unfinished after 0:01.50 · standard")
	r.Open(replays.NewList(r.App))
	const assisted = "· assisted (game speed 90%, invincible)"
	r.mustSay("| 0:01.50, unfinished · standard |", "· assisted |", assisted)
	r.keepEach("list")
	r.List().Focus(1)
	r.Keys(ebiten.KeyEnter)
	r.mustSay("Finished in 0:00.9", assisted)
	r.keepEach("page")
}

func TestARunByTouchIsStandard(t *testing.T) {
	r := newRig(t)
	r.drop(fstest.MapFS{"track.tmx": trackFile()})
	r.Touch(1, 1)
	r.finish(5)
	r.drop(fstest.MapFS{"mine.replay": r.latestFile()})
	r.mustSay("· standard · by touch")
}

func TestTheViewerShowsTheLengthAndStepsBackWithoutAJerk(t *testing.T) {
	r := newRig(t)
	r.drop(fstest.MapFS{"track.tmx": {Data: []byte(strings.NewReplacer(`width="40"`, `width="400"`, `width="640"`, `width="6400"`, `x="200"`, `x="900"`).Replace(track))}})
	r.Raw.KeysDown, r.Raw.KeysPressed = []ebiten.Key{ebiten.KeyArrowRight}, []ebiten.Key{ebiten.KeyArrowRight}
	r.Update(400)
	r.Raw.KeysDown = nil
	r.Update(1)
	r.Press("Watch")
	r.Update(240)
	r.Keys(ebiten.KeyEnter, ebiten.KeyArrowUp) // pause, and go to the slider
	r.Update(200)
	cameraX, tick, text := replays.ViewerState(r.Top())
	r.Keys(ebiten.KeyArrowLeft)
	if nowX, now, _ := replays.ViewerState(r.Top()); now != tick-1 || cameraX < 100 || math.Abs(nowX-cameraX) > 4 {
		t.Errorf("from tick %d to %d, the camera went from x %.0f to %.0f", tick, now, cameraX, nowX)
	}
	if !strings.Contains(text, " / 0:04.") {
		t.Errorf("the time is %q", text)
	}
	r.keepEach("viewer")
}

func TestAMapDroppedOnAViewerOverTheLabIsPlayed(t *testing.T) {
	r := newRig(t)
	r.Apply(scene.Go(r.Screens.Lab(r.App)))
	hidden := r.Top().(*lab.Lab)
	music := hidden.Music()
	r.drop(fstest.MapFS{"a.replay": {Data: scripted(t, "playground", "90").Bytes()}})
	r.Press("Watch")
	r.drop(fstest.MapFS{"track.tmx": {Data: []byte(strings.Replace(track, "<objectgroup>", `<properties><property name="theme" value="mine"/></properties><objectgroup>`, 1))}})
	if _, plays := r.Top().(*inplay.Level); !plays || hidden.Music() != music {
		t.Errorf("it led to %T, and the lab plays %s", r.Top(), hidden.Music())
	}
}
