package sound

import (
	"encoding/binary"
	"flag"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var samplesDir = flag.String("samples", "", "write every effect and theme to this folder, as raw 48 kHz stereo float32")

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
	case Hit, EnemyDefeated, Hurt, Death, Checkpoint, Collect, Goal, Key, Door, Break, Secret, Medal:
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

func TestThemesAreCleanEvenAndSeamless(t *testing.T) {
	for i, name := range themeNames() {
		t.Run(name, func(t *testing.T) {
			e := newEngine()
			e.theme = theme(i)
			length := e.songs[i].seconds
			r := record(e, length+4)
			r.save(t, name)
			loop := r.between(4, length+4)
			whole, quietest, loudest := loop.loudness(3)
			seam, rest := r.between(length-0.05, length+0.05).sharpness(), r.between(0, length-0.05).sharpness()
			t.Logf("%.1f s, %.1f LUFS (%.1f to %.1f), peak %.1f dB, offset %.0f dB, sharpness %.0f dB at the seam and %.0f dB elsewhere",
				length, whole, quietest, loudest, inDecibels(loop.peak()), inDecibels(loop.offset()), inDecibels(seam), inDecibels(rest))
			if length < 30 || length > 60 || math.Abs(whole+26) > 0.5 || loudest-quietest > 7 {
				t.Error("want 30 to 60 s at -26 LUFS, within a range of 7 LU")
			}
			if loop.peak() > 0.35 || loop.offset() > 1e-5 || seam > rest || rest > 0.02 {
				t.Error("want no high peak, no offset and no click")
			}
			if _, gap, _ := r.between(length-1, length+1).loudness(0.2); gap < whole-15 {
				t.Errorf("the seam dips to %.1f LUFS", gap)
			}
		})
	}
}

// everyLayer visits the layers of every effect and every note, with the highest pitch that each is played at.
func everyLayer(visit func(l layer, pitch float64)) {
	e := newEngine()
	for _, r := range e.effectSounds {
		for _, l := range slices.Concat(r.takes...) {
			visit(l, semitones(r.varySemitones+slices.Max(append(r.phrase, 0))))
		}
	}
	for _, s := range e.songs {
		for _, n := range s.notes {
			for _, l := range n.instrument {
				visit(l, n.pitch)
			}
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
		if top := pitch * float64(len(wave(w).harmonics())); top > 16000 || stray > -70 {
			t.Errorf("wave %d reaches %.0f Hz, with %.0f dB off the harmonics", w, top, stray)
		}
	}
}

func TestStringsAreInTune(t *testing.T) {
	for name, hz := range map[string]float64{"F3": 174.61, "C#4": 277.18, "A4": 440, "Bb4": 466.16, "A5": 880} {
		power := solo(guitar(), playback{pitch: pitchOf(name, nil), gain: 1}, 1).spectrum()
		bin := slices.Index(power, slices.Max(power))
		below, at, above := math.Log(power[bin-1]), math.Log(power[bin]), math.Log(power[bin+1])
		got := (float64(bin) + (below-above)/(2*(below-2*at+above))) * binHz
		if cents := 1200 * math.Log2(got/hz); math.Abs(cents) > 2 {
			t.Errorf("%s is %.1f cents out", name, cents)
		}
	}
}

func TestEveryBarOpensOnAToneOfItsChord(t *testing.T) {
	for i, s := range scores() {
		chords := strings.Fields(s.chords)
		for _, n := range s.mustCompile().notes {
			bar := n.at / s.barSeconds
			if n.pitch == 1 || math.Abs(math.Remainder(bar, 1)) > 1e-6 {
				continue
			}
			chord := chords[int(math.Round(bar))]
			fits := slices.ContainsFunc(voicing(chord), func(tone string) bool {
				return math.Abs(math.Remainder(math.Log2(n.pitch/pitchOf(tone, nil)), 1)) < 1e-6
			})
			// In these two, the howl leans on the sixth before it falls.
			if leaning := themeNames()[i] == "mine" || themeNames()[i] == "mesa"; !fits && (!leaning || math.Round(bar) != 1) {
				t.Errorf("%s, bar %.0f: %.0f Hz is not in %s", themeNames()[i], bar+1, n.pitch, chord)
			}
		}
	}
}

func TestAPileUpNeverClips(t *testing.T) {
	e := newEngine()
	e.theme = themeNamed("mesa")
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
		"themes": {
			func(e *engine) { e.theme = 1 }, func(e *engine) { e.theme = 2 }, func(e *engine) { e.theme = 0 },
			func(e *engine) { e.theme = noTheme }, func(e *engine) { e.theme = 3 }, func(*engine) {}, func(*engine) {},
		},
	} {
		e := newEngine()
		for i := range e.songs {
			e.songs[i] = song{seconds: 100, notes: []note{{0, hum, playback{pitch: 1 + float64(i)/7, gain: 0.5}}}}
		}
		e.theme = 0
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
