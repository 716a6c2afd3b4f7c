package sound

import (
	"math"
	"math/rand/v2"
)

const (
	sampleRate = 48000
	// Envelopes, pitches and gains are worked out once a block, and ramped across it.
	blockFrames  = 64
	blockSeconds = float64(blockFrames) / sampleRate

	volumeFadeSeconds  = 0.04
	phrasePauseSeconds = 1.5
	effectsEcho        = 0.07
)

type block [blockFrames]float32

type stereo struct{ left, right block }

// bus is a mix, with what it sends to the reverb.
type bus struct {
	stereo
	echo block
}

// addFaded adds from, at a gain that slides across the block.
func (b *bus) addFaded(from *stereo, gain ramp, echo float32) {
	g, step := gain.steps()
	for i := range blockFrames {
		g += step
		left, right := from.left[i]*g, from.right[i]*g
		b.left[i] += left
		b.right[i] += right
		b.echo[i] += (left + right) * echo
	}
}

// ramp is a gain at the two ends of a block.
type ramp struct{ from, to float64 }

func (r ramp) steps() (start, step float32) {
	return float32(r.from), float32((r.to - r.from) / blockFrames)
}

func (r ramp) times(o ramp) ramp { return ramp{r.from * o.from, r.to * o.to} }

func (r ramp) silent() bool { return r == ramp{} }

// slide moves on by a block toward target, at a pace that would go from 0 to 1 in seconds.
func (r *ramp) slide(target, seconds float64) {
	step := blockSeconds / seconds
	r.from, r.to = r.to, max(r.to-step, min(target, r.to+step))
}

func decibels(db float64) float64 { return math.Pow(10, db/20) }

type controls struct {
	song                       *song
	progress                   float64 // through the level, from 0 to 1
	effectsVolume, musicVolume float64
	muted                      bool
}

// engine makes the whole mix, a block at a time. One goroutine owns it.
type engine struct {
	controls

	effectSounds [effectCount]effectSound
	random       *rand.Rand

	clock           float64
	history         [effectCount]effectHistory
	effects         voicePool
	music, ambience crossFader

	effectsGain, musicGain, masterGain ramp

	part    stereo
	mix     bus
	reverb  reverb
	limiter limiter
}

func newEngine() *engine {
	e := &engine{effectSounds: effectSounds(), random: rand.New(rand.NewPCG(1, 1))}
	e.controls = controls{progress: 1, effectsVolume: 1, musicVolume: 1}
	tables := newWavetables()
	e.effects = voicePool{tables: tables, random: e.random}
	for i := range e.music.players {
		e.music.players[i].pool, e.ambience.players[i].pool = e.effects, e.effects
	}
	return e
}

// effectHistory is how an effect was last played.
type effectHistory struct {
	nextStartSeconds float64
	take, phraseStep int
}

func (e *engine) play(effect Effect, strength float64) {
	sound, last := &e.effectSounds[effect], &e.history[effect]
	if e.muted || e.effectsVolume == 0 || e.clock < last.nextStartSeconds {
		return
	}
	if effect == Howl {
		e.history[EchoWake].phraseStep = 0
	}
	if e.clock > last.nextStartSeconds+phrasePauseSeconds {
		last.phraseStep = 0
	}
	// Two copies that start together would only double the loudness.
	last.nextStartSeconds = e.clock + max(sound.gap, 0.03)
	shift := sound.varySemitones * signedRandom(e.random)
	if sound.inKey {
		shift += e.song.keyShift()
	}
	if len(sound.phrase) > 0 {
		shift += sound.phrase[last.phraseStep%len(sound.phrase)]
		last.phraseStep++
	}
	if others := len(sound.takes) - 1; others > 0 {
		last.take = (last.take + 1 + e.random.IntN(others)) % len(sound.takes)
	}
	e.effects.start(sound.takes[last.take], playback{
		pitch: semitones(shift),
		gain:  strength * decibels(sound.decibels+signedRandom(e.random)),
	})
}

// signedRandom is a random number from -1 to 1.
func signedRandom(random *rand.Rand) float64 { return 2*random.Float64() - 1 }

// render returns the next block, which is valid until the next call.
func (e *engine) render() *stereo {
	e.clock += blockSeconds
	audible := 1.0
	if e.muted {
		audible = 0
	}
	e.masterGain.slide(audible, volumeFadeSeconds)
	// Squaring makes a slider's travel sound even.
	e.effectsGain.slide(e.effectsVolume*e.effectsVolume, volumeFadeSeconds)
	e.musicGain.slide(e.musicVolume*e.musicVolume, volumeFadeSeconds)

	e.mix = bus{}
	e.music.render(e.song, e.progress, e.musicGain.times(e.masterGain), &e.mix)
	var ambience *song
	if e.song != nil {
		ambience = e.song.ambience
	}
	e.ambience.render(ambience, e.progress, e.effectsGain.times(e.masterGain), &e.mix)
	if e.masterGain.silent() {
		return e.limiter.process(&e.mix.stereo)
	}
	e.effects.render(&e.part)
	e.mix.addFaded(&e.part, e.effectsGain.times(e.masterGain), effectsEcho)
	// The gain is applied on both sides of the reverb, so that neither its tail nor its input is ever cut.
	e.reverb.process(&e.mix, e.masterGain)
	if e.masterGain.to == 0 {
		e.effects.clear()
		e.reverb = reverb{}
	}
	return e.limiter.process(&e.mix.stereo)
}
