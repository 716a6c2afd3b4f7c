package sound

import (
	"math"
	"slices"
	"testing"

	"github.com/coyote/coyote/level"
)

func mustParse(t *testing.T, text string) *song {
	t.Helper()
	s, err := parseSong(text, ambiences)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// strongestHz is the pitch of the next 0.7 s.
func strongestHz(e *engine) float64 {
	power := record(e, 0.7).spectrum()
	return float64(slices.Index(power, slices.Max(power))) * binHz
}

func TestALayerJoinsAtItsShareAndLeavesAgain(t *testing.T) {
	e := newEngine()
	e.song = mustParse(t, `
		echo 0
		part low  ocarina level -12
		part high ocarina from 50%
		section a
		chords A
		low    A3 A3 A3 A3
		high   A5 A5 A5 A5`)
	for _, c := range []struct{ progress, hz float64 }{{0, 220}, {0.49, 220}, {0.5, 880}, {1, 880}, {0, 220}} {
		e.progress = c.progress
		record(e, partLeaveSeconds+1)
		if got := strongestHz(e); math.Abs(got/c.hz-1) > 0.02 {
			t.Errorf("at %v the loudest note is %.0f Hz, want %v", c.progress, got, c.hz)
		}
	}
}

func TestACuePlaysOnceEachTimeItIsAskedFor(t *testing.T) {
	r := newRig()
	for range 2 {
		r.SetMusic("chase")
		start := r.listen(t, 0.1)
		r.listen(t, 10)
		r.SetMusic("chase")
		if end := r.listen(t, 6); start < 0.03 || end > inaudible {
			t.Errorf("peak %v at the start and %v after the end", start, end)
		}
		r.SetMusic("title")
		r.listen(t, 2)
	}
}

func TestAmbienceFollowsTheEffectsVolume(t *testing.T) {
	for _, effects := range []float64{0, 1} {
		r := newRig()
		r.SetMusic("gorge")
		r.SetVolumes(effects, 0)
		if peak := r.listen(t, 3); (peak > 0.005) != (effects > 0) {
			t.Errorf("with no music, and effects at %v: peak %v", effects, peak)
		}
	}
}

func TestEchoBlocksPlayTheCoyotesTuneInTheSongsKey(t *testing.T) {
	for key, tonicHz := range map[string]float64{"D": d5, "Bm": d5, "G": 392, "Dm": 698.46} {
		e := newEngine()
		e.song, e.musicVolume = mustParse(t, "key "+key+"\npart a bell\nsection s\nchords C\na 3"), 0
		wake := func(want ...float64) {
			for _, step := range want {
				e.play(EchoWake, 1)
				if got := 12 * math.Log2(strongestHz(e)/tonicHz); math.Abs(got-step) > 0.2 {
					t.Errorf("in %s, a block rings %.1f semitones up, want %v", key, got, step)
				}
			}
		}
		wake(0, 7, 9, 7, 4)
		record(e, phrasePauseSeconds)
		wake(0, 7)
		e.play(Howl, 0.001)
		wake(0)
	}
}

func TestTheHowlRisesAndFallsAndNeverRepeatsATake(t *testing.T) {
	for i, take := range howls() {
		pitch := take[0].contour
		if start, top, end := pitch.at(0), pitch.at(0.45), pitch.at(1); top < start*semitones(7) || end > top*semitones(-4) {
			t.Errorf("take %d goes %.2f, %.2f, %.2f", i, start, top, end)
		}
	}
	e := newEngine()
	var takes []int
	for range 40 {
		e.play(Howl, 1)
		e.clock++
		takes = append(takes, e.history[Howl].take)
	}
	if len(slices.Compact(slices.Clone(takes))) != 40 || slices.Max(takes) != len(howls())-1 {
		t.Errorf("the takes came as %v", takes)
	}
}

func TestEverySongThatAMapMayNameExists(t *testing.T) {
	for _, name := range slices.Concat(level.Songs(), level.Themes()) {
		if s := songs.named(name); s == nil || s.Once {
			t.Errorf("%s is not a song that loops", name)
		}
	}
}
