package sound

import (
	"encoding/binary"
	"flag"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/coyote/coyote/game/internal/platform/sound/notation"
)

var samplesDir = flag.String("samples", "", "write every effect and song to this folder, as raw 48 kHz stereo float32")

func (r recording) save(t *testing.T, name string) {
	t.Helper()
	if *samplesDir == "" {
		return
	}
	var data []byte
	for i := range 2 * len(r[0]) {
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(float32(r[i%2][i/2])))
	}
	if err := os.WriteFile(filepath.Join(*samplesDir, name+".f32"), data, 0o644); err != nil {
		t.Fatal(err)
	}
}

// intendedLoudness is in LUFS, over an effect's loudest tenth of a second.
func intendedLoudness(effect Effect) float64 {
	switch effect {
	case Step, WallSlide, ClimbStep, EchoFade:
		return -31
	case Skid, MenuMove, SliderTick, CrumbleStart, Drop, HowlReturn, Slide, SwimStroke, SwitchOff, SwitchTick, HazardWarning, BirdsScatter:
		return -25
	case Hit, EnemyDefeated, Hurt, Death, Checkpoint, Collect, Goal, Key, Door, Break, Secret, Medal, BossStruck:
		return -17
	case Howl:
		return -19 // it is long, and heard often
	}
	return -21
}

func TestEffectsAreCleanAndEven(t *testing.T) {
	for effect := range effectCount {
		e := newEngine()
		record(e, 0.1)
		const plays = 4
		var levels []float64
		var mean float64
		var r recording
		for range plays {
			e.play(effect, 1)
			r = record(e, 3)
			_, _, level := r.loudness(0.1)
			levels, mean = append(levels, level), mean+level/plays
		}
		r.save(t, fmt.Sprintf("effect-%02d", effect))
		t.Logf("effect %2d: %.1f LUFS (aim %.0f), peak %.1f dB, offset %.0f dB", effect, mean, intendedLoudness(effect), inDecibels(r.peak()), inDecibels(r.offset()))
		if math.Abs(mean-intendedLoudness(effect)) > 1.5 {
			t.Errorf("effect %d is at %.1f LUFS, want %.0f", effect, mean, intendedLoudness(effect))
		}
		if spread := slices.Max(levels) - slices.Min(levels); spread < 0.01 || spread > 4 {
			t.Errorf("effect %d varies by %.2f LU from play to play", effect, spread)
		}
		if r.peak() > 0.6 || r.offset() > 1e-5 || r.between(2.9, 3).peak() > 1e-3 {
			t.Errorf("effect %d: peak %.2f, offset %.1g, tail %.1g", effect, r.peak(), r.offset(), r.between(2.9, 3).peak())
		}
	}
}

// everyLayer visits the layers of every effect and every instrument, with the highest pitch that each is played at.
func everyLayer(visit func(l layer, pitch float64)) {
	const highestKeyShift = 4
	for _, r := range effectSounds() {
		for _, l := range slices.Concat(r.takes...) {
			visit(l, semitones(highestKeyShift+r.varySemitones+slices.Max(append(r.phrase, 0))))
		}
	}
	for _, i := range instruments() {
		for _, l := range i.layers {
			visit(l, i.playback(i.notes().Highest, 0, 0).pitch*semitones(i.varySemitones))
		}
	}
}

func TestEveryLayerStartsAndEndsAtZero(t *testing.T) {
	tables, seen := newWavetables(), map[layer]bool{}
	everyLayer(func(l layer, pitch float64) {
		if seen[l] {
			return
		}
		seen[l] = true
		var v voice
		var out block
		var gains []ramp
		for v.start(&l, playback{pitch: pitch, gain: 1, seconds: 0.2}, 1); v.layer != nil; {
			if v.render(tables, &out) {
				gains = append(gains, v.gain)
			}
		}
		if last := gains[len(gains)-1]; gains[0].from != 0 || last.to != 0 || last.from > 0.05*l.level {
			t.Errorf("%+v starts with %v and ends with %v", l, gains[0], last)
		}
	})
}

func TestNothingAliases(t *testing.T) {
	var highest [tableCount]float64
	everyLayer(func(l layer, pitch float64) {
		if l.wave < tableCount {
			highest[l.wave] = max(highest[l.wave], max(l.hz, l.toHz)*pitch*(1+l.vibrato))
		}
	})
	for w, pitch := range highest {
		power := solo([]layer{{wave: wave(w), hz: pitch, level: 1, hold: 1}}, playback{pitch: 1, gain: 1}, 1).between(0.1, 1).spectrum()
		stray := shareOf(power, func(hz float64) bool { return math.Abs(math.Remainder(hz, pitch)) > 60 })
		t.Logf("wave %d at %.0f Hz: %.0f dB off the harmonics", w, pitch, stray)
		if top := pitch * float64(len(wave(w).harmonics())); top > 20000 || stray > -70 {
			t.Errorf("wave %d reaches %.0f Hz, with %.0f dB off the harmonics", w, top, stray)
		}
	}
}

func TestStringsAreInTune(t *testing.T) {
	for name, hz := range map[notation.Pitch]float64{53: 174.61, 61: 277.18, 69: 440, 70: 466.16, 81: 880} {
		guitar := instruments()["guitar"]
		power := solo(guitar.layers, guitar.playback(name, 1, 1), 1).spectrum()
		bin := slices.Index(power, slices.Max(power))
		below, at, above := math.Log(power[bin-1]), math.Log(power[bin]), math.Log(power[bin+1])
		got := (float64(bin) + (below-above)/(2*(below-2*at+above))) * binHz
		if cents := 1200 * math.Log2(got/hz); math.Abs(cents) > 2 {
			t.Errorf("%s is %.1f cents out", name, cents)
		}
	}
}

func TestAPileUpNeverClips(t *testing.T) {
	e := newEngine()
	e.song = songs.named("mesa")
	var r recording
	for range 150 {
		for range 8 {
			e.play(Effect(e.random.IntN(int(effectCount))), 2) // twice what the game can ask for
		}
		r.take(e, 0.02)
	}
	r.save(t, "pile-up")
	t.Logf("peak %.2f dB", inDecibels(r.peak()))
	if !(r.peak() <= ceiling+1e-4) || r.peak() < 0.8 {
		t.Errorf("peak %v, want the limiter to hold it at %v", r.peak(), ceiling)
	}
}

// Against a pure low tone, the smallest click stands out.
func TestNoChangeClicks(t *testing.T) {
	hum := []layer{{wave: sine, hz: 211, level: 0.5, hold: 100}}
	var hums [4]*song
	for i := range hums {
		hums[i] = &song{instruments: []*instrument{pitched(-6, hum...)}, Score: &notation.Score{
			Seconds: 100, Parts: []notation.Part{{}}, Notes: []notation.Note{{Strength: 1, Pitch: notation.Pitch(2*i - 36)}},
		}}
	}
	startHums := func(count int, gain float64) func(*engine) {
		return func(e *engine) {
			for range count {
				e.effects.start(hum, playback{pitch: 1 + e.random.Float64(), gain: gain})
			}
		}
	}
	for name, changes := range map[string][]func(*engine){
		"volume":   {func(e *engine) { e.effectsVolume, e.musicVolume = 0, 0 }, func(e *engine) { e.effectsVolume, e.musicVolume = 1, 1 }},
		"mute":     {func(e *engine) { e.muted = true }, func(e *engine) { e.muted = false }},
		"stealing": {startHums(polyphony, 0.05), startHums(100, 0.05), startHums(100, 0.05)},
		"limiting": {startHums(6, 1)},
		"songs": {
			func(e *engine) { e.song = hums[1] }, func(e *engine) { e.song = hums[2] }, func(e *engine) { e.song = hums[0] },
			func(e *engine) { e.song = nil }, func(e *engine) { e.song = hums[3] }, func(*engine) {}, func(*engine) {},
		},
	} {
		e := newEngine()
		e.song = hums[0]
		startHums(1, 1)(e)
		r := record(e, 1.5)
		for _, change := range changes {
			change(e)
			r.take(e, 0.41)
		}
		t.Logf("%s: %.0f dB", name, inDecibels(r.sharpness()))
		if inDecibels(r.sharpness()) > -45 {
			t.Errorf("%s makes a step of %.0f dB", name, inDecibels(r.sharpness()))
		}
	}
}
