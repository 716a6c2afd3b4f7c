package sound

import "slices"

// Effect is a short sound.
type Effect uint8

// The effects.
const (
	Step Effect = iota
	Skid
	Jump
	AirJump
	WallJump
	WallSlide
	Land
	Drop
	Dash
	Attack
	Hit
	EnemyDefeated
	Pogo
	Hurt
	Death
	Respawn
	Spring
	Checkpoint
	Collect
	Goal
	CrumbleStart
	CrumbleBreak
	MenuMove
	MenuConfirm
	MenuBack
	SliderTick
	effectCount
)

type effectSound struct {
	decibels      float64
	varySemitones float64 // each play is up to this far off pitch
	gap           float64 // s; a repeat sooner than this is dropped
	layers        []layer
}

// Tuned effects keep to notes that suit the key of every theme.
const (
	a4 = 440.0
	d5 = 587.33
	e5 = 659.26
	a5 = 2 * a4
	b5 = 987.77
	d6 = 2 * d5
	e6 = 2 * e5
	a6 = 2 * a5
)

// sweep is a tone or a noise that glides as it dies away.
func sweep(w wave, hz, toHz, seconds, level float64) layer {
	return layer{wave: w, hz: hz, toHz: toHz, level: level, hold: seconds * 0.5, release: seconds * 0.5, decay: seconds * 0.5}
}

// whoosh is air that swells and passes.
func whoosh(hz, toHz, seconds, level float64) layer {
	return layer{wave: noise, hz: hz, toHz: toHz, focus: 2, level: level, attack: seconds * 0.2, hold: seconds * 0.25, release: seconds * 0.75}
}

func gravel(hz, toHz, seconds, level float64) layer {
	l := sweep(noise, hz, toHz, seconds, level)
	l.grit, l.focus = 0.9, 1.2
	return l
}

func after(delay float64, l layer) layer {
	l.delay = delay
	return l
}

func wavering(depth, hz float64, l layer) layer {
	l.vibrato, l.vibratoHz = depth, hz
	return l
}

// chimes strikes the notes one after another, from left to right. The last rings longest.
func chimes(spacing, ring float64, notes ...float64) (layers []layer) {
	for i, hz := range notes {
		note := layer{wave: breathy, hz: hz, level: 1, delay: spacing * float64(i), decay: ring / 8, hold: ring / 4, release: ring / 4}
		note.pan = 0.4 * ((float64(i)+0.5)/float64(len(notes)) - 0.5)
		if i == len(notes)-1 {
			note.decay, note.hold, note.release = ring/4, ring/2, ring/2
		}
		layers = append(layers, note, after(note.delay, sweep(sine, 4*hz, 0, 0.06, 0.15)))
	}
	return layers
}

func effectSounds() [effectCount]effectSound {
	return [effectCount]effectSound{
		Step: {-19.5, 2.5, 0.08, []layer{gravel(1500, 900, 0.055, 0.7), sweep(sine, 190, 110, 0.05, 1)}},
		Skid: {-20, 1.5, 0.12, []layer{gravel(2300, 1100, 0.2, 1), whoosh(900, 600, 0.16, 0.5)}},
		WallSlide: {-25, 1.5, 0.07, []layer{
			{wave: noise, hz: 1300, focus: 1.2, grit: 0.4, level: 1, attack: 0.06, hold: 0.08, release: 0.08},
		}},
		Jump: {-13.5, 0.8, 0, []layer{sweep(hollow, 260, 620, 0.14, 1), sweep(noise, 1000, 1800, 0.06, 0.35)}},
		AirJump: {-15, 0.8, 0, []layer{
			sweep(breathy, 390, 700, 0.08, 0.8), after(0.05, sweep(breathy, 590, 1180, 0.15, 1)), whoosh(1200, 3000, 0.2, 0.35),
		}},
		WallJump: {-14.5, 0.8, 0, []layer{gravel(1700, 900, 0.07, 0.7), sweep(sine, 210, 120, 0.05, 0.8), after(0.015, sweep(hollow, 330, 740, 0.13, 1))}},
		Land:     {-13.5, 1.5, 0, []layer{sweep(warm, 150, 55, 0.12, 1), gravel(1000, 400, 0.13, 0.6)}},
		Drop:     {-17.5, 1, 0, []layer{sweep(hollow, 420, 190, 0.12, 1), whoosh(1300, 500, 0.14, 0.5)}},
		Dash:     {-17.5, 1, 0, []layer{whoosh(3200, 600, 0.26, 1), sweep(warm, 330, 110, 0.16, 0.5)}},
		Attack:   {-15, 1.5, 0, []layer{whoosh(1000, 4200, 0.13, 1), sweep(sine, 900, 400, 0.07, 0.2)}},
		Hit:      {-10, 1.2, 0, []layer{sweep(noise, 2600, 800, 0.07, 0.9), sweep(buzzy, 330, 90, 0.13, 1), sweep(sine, 1250, 950, 0.04, 0.4)}},
		EnemyDefeated: {-10.5, 1, 0, []layer{
			sweep(hollow, 520, 130, 0.12, 1), whoosh(1500, 350, 0.3, 0.6), after(0.09, sweep(breathy, a5, 0, 0.09, 0.5)), after(0.15, sweep(breathy, e6, 0, 0.16, 0.5)),
		}},
		Pogo: {-15.5, 0.8, 0, []layer{sweep(noise, 3000, 1500, 0.04, 0.5), sweep(sine, 1480, 0, 0.14, 0.4), sweep(warm, 200, 700, 0.17, 1)}},
		Hurt: {-12.5, 0.8, 0, []layer{ // a yelp
			sweep(noise, 1400, 500, 0.09, 0.7), sweep(warm, 170, 70, 0.12, 0.7),
			sweep(buzzy, 620, 1050, 0.06, 0.7), after(0.04, wavering(0.04, 28, sweep(buzzy, 1000, 420, 0.22, 0.9))),
		}},
		Death: {-15, 0.6, 0, []layer{ // short, since play resumes within a fifth of a second
			sweep(warm, 160, 45, 0.3, 1), gravel(2400, 250, 0.4, 0.7), wavering(0.05, 19, sweep(hollow, 780, 150, 0.42, 0.7)),
		}},
		Respawn: {-15.5, 0.1, 0, append(chimes(0.045, 0.3, a4, d5, a5), whoosh(600, 2600, 0.22, 0.3))},
		Spring:  {-17, 0.8, 0, []layer{wavering(0.14, 24, sweep(warm, 170, 640, 0.38, 1)), sweep(noise, 700, 400, 0.04, 0.6)}},

		Checkpoint: {-13.5, 0.1, 0, append(chimes(0.09, 0.9, d5, a5, d6), whoosh(400, 1200, 0.35, 0.25))},
		Collect:    {-14.5, 0.15, 0, chimes(0.055, 0.6, a5, d6, e6, a6)},
		Goal: {-16, 0.05, 0.5, slices.Concat(chimes(0.13, 1.6, d5, a5, b5, a5, d6), []layer{
			{wave: warm, hz: d5 / 4, level: 0.3, delay: 0.5, attack: 0.04, hold: 0.5, release: 1},
			{wave: warm, hz: a4 / 2, level: 0.25, delay: 0.5, attack: 0.08, hold: 0.5, release: 1, pan: -0.4},
			{wave: breathy, hz: a4, level: 0.25, delay: 0.5, attack: 0.12, hold: 0.5, release: 1, pan: 0.4},
		})},

		CrumbleStart: {-18.5, 2, 0.08, []layer{gravel(900, 600, 0.3, 1), sweep(hollow, 240, 180, 0.04, 0.7), after(0.09, gravel(1900, 1400, 0.12, 0.5))}},
		CrumbleBreak: {-16.5, 2, 0.08, []layer{sweep(warm, 120, 50, 0.2, 0.8), gravel(1300, 250, 0.45, 1), after(0.12, gravel(2200, 900, 0.25, 0.35))}},

		MenuMove:    {-13.5, 0.25, 0, []layer{sweep(breathy, d5, 0, 0.06, 1), sweep(sine, 4*d5, 0, 0.025, 0.2)}},
		MenuConfirm: {-14.5, 0.1, 0, chimes(0.06, 0.28, d5, a5)},
		MenuBack:    {-13.5, 0.1, 0, chimes(0.06, 0.22, d5, a4)},
		SliderTick:  {-11.5, 0.4, 0, []layer{sweep(breathy, a5, 0, 0.035, 1), sweep(noise, 2500, 0, 0.026, 0.15)}},
	}
}
