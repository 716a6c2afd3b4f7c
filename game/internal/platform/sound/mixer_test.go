package sound

import (
	"cmp"
	"encoding/binary"
	"io"
	"math"
	"testing"
	"testing/iotest"
	"time"

	"github.com/coyote/coyote/game/internal/testing/steady"
)

// rig is a Mixer whose device and clock are the test's.
type rig struct {
	*Mixer
	stream *stream
	time   time.Time
}

func newRig() *rig {
	r := &rig{Mixer: Silent()}
	r.now = func() time.Time { return r.time }
	r.stream = &stream{mixer: r.Mixer, engine: newEngine()}
	r.live.Store(true)
	return r
}

// listen returns the peak of the next seconds.
func (r *rig) listen(t *testing.T, seconds float64) (peak float64) {
	t.Helper()
	samples := make([]float32, 2*int(seconds*sampleRate))
	if err := binary.Read(iotest.HalfReader(r.stream), binary.LittleEndian, samples); err != nil {
		t.Fatal(err)
	}
	for _, v := range samples {
		peak = max(peak, math.Abs(float64(v)))
	}
	return peak
}

const inaudible = 1e-6

func TestAnEffectSoundsAtOnce(t *testing.T) {
	r := newRig()
	r.listen(t, 0.1)
	r.Play(Jump, 1)
	if peak := r.listen(t, 0.008); peak < 0.02 {
		t.Errorf("peak %v in the first 8 ms", peak)
	}
}

func TestWhatCannotSoundNowIsDropped(t *testing.T) {
	for name, play := range map[string]func(*rig){
		"before the device is ready": func(r *rig) { r.live.Store(false); r.Play(Goal, 1); r.live.Store(true) },
		"while muted":                func(r *rig) { r.SetMuted(true); r.Play(Goal, 1); r.SetMuted(false) },
		"in a hidden tab":            func(r *rig) { r.hidden.Store(true); r.Play(Goal, 1); r.hidden.Store(false) },
		"at volume 0":                func(r *rig) { r.SetVolumes(0, 1); r.Play(Goal, 1) },
		"at no strength":             func(r *rig) { r.Play(Goal, 0); r.Play(Goal, -1); r.Play(Goal, math.NaN()) },
		"an unknown effect":          func(r *rig) { r.Play(effectCount, 1) },
		"while the device is stalled": func(r *rig) {
			for range 1000 {
				r.Play(Goal, 1)
			}
			r.time = r.time.Add(time.Second)
		},
	} {
		r := newRig()
		play(r)
		if peak := r.listen(t, 0.3); !(peak < inaudible) {
			t.Errorf("%s: peak %v", name, peak)
		}
		r.SetVolumes(1, 1)
		r.Play(Goal, 1)
		if peak := r.listen(t, 0.3); !(peak > 0.05) {
			t.Errorf("%s: the next effect peaks at %v", name, peak)
		}
	}
}

func TestMusicStopsAndComesBack(t *testing.T) {
	for name, c := range map[string]struct {
		set     func(r *rig, off bool)
		seconds float64
	}{
		"mute":       {func(r *rig, off bool) { r.SetMuted(off) }, 0.05},
		"hidden tab": {func(r *rig, off bool) { r.hidden.Store(off) }, 0.05},
		"volume":     {func(r *rig, off bool) { r.SetVolumes(0, map[bool]float64{false: 1}[off]) }, 4},
		"no song":    {func(r *rig, off bool) { r.SetMusic(map[bool]string{false: "Mine", true: "swamp"}[off]) }, 6},
	} {
		r := newRig()
		r.SetMusic("mine")
		r.listen(t, 1)
		c.set(r, true)
		r.listen(t, c.seconds)
		off := r.listen(t, 0.1)
		c.set(r, false)
		if on := r.listen(t, 1); off > inaudible || on < 0.03 {
			t.Errorf("%s: peak %v when off and %v when on again", name, off, on)
		}
	}
}

func TestTheLastSongAskedForPlaysAlone(t *testing.T) {
	r := newRig()
	for _, name := range []string{"title", "mine", "title", "mesa", "", "canyon", "shrine"} {
		r.SetMusic(name)
		r.listen(t, 0.3)
	}
	r.listen(t, 3)
	e, shrine := r.stream.engine, songs.named("shrine")
	for wanted, fader := range map[*song]*crossFader{shrine: &e.music, shrine.ambience: &e.ambience} {
		if a, b := fader.players[0].song, fader.players[1].song; cmp.Or(a, b) != wanted || (a != nil && b != nil) {
			t.Errorf("the song players hold %p and %p, want only %p", a, b, wanted)
		}
	}
}

// busy is the worst that play can ask for: a cross-fade that never ends, under an effect on every update.
func busy() (update func()) {
	r, frame := newRig(), make([]byte, sampleRate/60*bytesPerFrame)
	count := 0
	return func() {
		count++
		r.SetMusic([]string{"mesa", "shrine"}[count/30%2])
		r.SetVolumes(1, 1)
		r.SetMuted(false)
		r.Play(Effect(count%int(effectCount)), 1)
		_, _ = io.ReadFull(r.stream, frame)
	}
}

func TestNothingAllocates(t *testing.T) {
	update := busy()
	got := steady.Allocations(1, func() {
		for range 100 {
			update()
		}
	})
	if got != 0 {
		t.Errorf("%v allocations in 100 updates", got)
	}
}

func BenchmarkStartUp(b *testing.B) {
	for b.Loop() {
		newEngine()
	}
}

func BenchmarkReadSong(b *testing.B) {
	text, err := songFiles.ReadFile("songs/mesa.song")
	for b.Loop() && err == nil {
		_, err = parseSong(string(text), ambiences)
	}
	if err != nil {
		b.Fatal(err)
	}
}

// BenchmarkUpdate makes a sixtieth of a second of sound.
func BenchmarkUpdate(b *testing.B) {
	for _, name := range songs.names() {
		if songs.named(name).Once {
			continue
		}
		b.Run(name, func(b *testing.B) {
			r, frame := newRig(), make([]byte, sampleRate/60*bytesPerFrame)
			r.SetMusic(name)
			for b.Loop() {
				_, _ = io.ReadFull(r.stream, frame)
			}
		})
	}
	b.Run("busy", func(b *testing.B) {
		update := busy()
		for b.Loop() {
			update()
		}
	})
}
