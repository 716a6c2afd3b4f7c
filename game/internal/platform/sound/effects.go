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

	Howl       // one of several calls, never the same twice running
	HowlReturn // the howl can be used again
	Slide      // may be played on every tick of a slide, at a strength that follows the speed
	RampLaunch
	Splash
	SwimStroke
	ClimbStep
	SwitchOn
	SwitchOff
	SwitchTick // ticks and tocks by turns
	GateOpen
	GateClose
	Key
	Door
	Refill
	Break
	EchoWake // each plays the next note of a phrase, which a howl or a pause starts again
	EchoFade
	Secret
	StoneCarried
	MoverStart
	HazardWarning
	BirdsScatter
	Medal
	BossCry
	BossSwoop
	BossSpent
	BossStruck
	effectCount
)

type effectSound struct {
	decibels      float64
	varySemitones float64   // each play is up to this far off pitch
	gap           float64   // s; a repeat sooner than this is dropped
	takes         [][]layer // each play picks one
	phrase        []float64 // semitones; plays that follow closely step through them
	inKey         bool      // written in D major, and moved to the key of the music
}

func effectOf(decibels, varySemitones, gap float64, layers ...layer) effectSound {
	return effectSound{decibels: decibels, varySemitones: varySemitones, gap: gap, takes: [][]layer{layers}}
}

func (s effectSound) stepping(semitones ...float64) effectSound {
	s.phrase = semitones
	return s
}

func (s effectSound) tuned() effectSound {
	s.inKey = true
	return s
}

// The notes of D major's pentatonic scale.
const (
	a4      = 440.0
	d5      = 587.33
	e5      = 659.26
	fSharp5 = 739.99
	a5      = 2 * a4
	b5      = 987.77
	d6      = 2 * d5
	e6      = 2 * e5
	a6      = 2 * a5
)

func effectSounds() [effectCount]effectSound {
	return [effectCount]effectSound{
		Step: effectOf(-19.5, 2.5, 0.08, gravel(1500, 900, 0.055, 0.7), sweep(sine, 190, 110, 0.05, 1)),
		Skid: effectOf(-20, 1.5, 0.12, gravel(2300, 1100, 0.2, 1), whoosh(900, 600, 0.16, 0.5)),
		WallSlide: effectOf(-25, 1.5, 0.07,
			layer{wave: noise, hz: 1300, focus: 1.2, grit: 0.4, level: 1, attack: 0.06, hold: 0.08, release: 0.08},
		),
		Jump: effectOf(-13.5, 0.8, 0, sweep(hollow, 260, 620, 0.14, 1), sweep(noise, 1000, 1800, 0.06, 0.35)),
		AirJump: effectOf(-15, 0.8, 0,
			sweep(breathy, 390, 700, 0.08, 0.8), after(0.05, sweep(breathy, 590, 1180, 0.15, 1)), whoosh(1200, 3000, 0.2, 0.35),
		),
		WallJump: effectOf(-14.5, 0.8, 0, gravel(1700, 900, 0.07, 0.7), sweep(sine, 210, 120, 0.05, 0.8), after(0.015, sweep(hollow, 330, 740, 0.13, 1))),
		Land:     effectOf(-13.5, 1.5, 0, sweep(warm, 150, 55, 0.12, 1), gravel(1000, 400, 0.13, 0.6)),
		Drop:     effectOf(-17.5, 1, 0, sweep(hollow, 420, 190, 0.12, 1), whoosh(1300, 500, 0.14, 0.5)),
		Dash:     effectOf(-17.5, 1, 0, whoosh(3200, 600, 0.26, 1), sweep(warm, 330, 110, 0.16, 0.5)),
		Attack:   effectOf(-15, 1.5, 0, whoosh(1000, 4200, 0.13, 1), sweep(sine, 900, 400, 0.07, 0.2)),
		Hit:      effectOf(-10, 1.2, 0, sweep(noise, 2600, 800, 0.07, 0.9), sweep(buzzy, 330, 90, 0.13, 1), sweep(sine, 1250, 950, 0.04, 0.4)),
		EnemyDefeated: effectOf(-10.5, 1, 0,
			sweep(hollow, 520, 130, 0.12, 1), whoosh(1500, 350, 0.3, 0.6), after(0.09, sweep(breathy, a5, 0, 0.09, 0.5)), after(0.15, sweep(breathy, e6, 0, 0.16, 0.5)),
		),
		Pogo: effectOf(-15.5, 0.8, 0, sweep(noise, 3000, 1500, 0.04, 0.5), sweep(sine, 1480, 0, 0.14, 0.4), sweep(warm, 200, 700, 0.17, 1)),
		Hurt: effectOf(-12.5, 0.8, 0, // a yelp
			sweep(noise, 1400, 500, 0.09, 0.7), sweep(warm, 170, 70, 0.12, 0.7),
			sweep(buzzy, 620, 1050, 0.06, 0.7), after(0.04, wavering(0.04, 28, sweep(buzzy, 1000, 420, 0.22, 0.9))),
		),
		Death: effectOf(-15, 0.6, 0, // short, since play resumes within a fifth of a second
			sweep(warm, 160, 45, 0.3, 1), gravel(2400, 250, 0.4, 0.7), wavering(0.05, 19, sweep(hollow, 780, 150, 0.42, 0.7)),
		),
		Respawn: effectOf(-15.5, 0.1, 0, append(chimes(0.045, 0.3, a4, d5, a5), whoosh(600, 2600, 0.22, 0.3))...).tuned(),
		Spring:  effectOf(-17, 0.8, 0, wavering(0.14, 24, sweep(warm, 170, 640, 0.38, 1)), sweep(noise, 700, 400, 0.04, 0.6)),

		Checkpoint: effectOf(-13.5, 0.1, 0, append(chimes(0.09, 0.9, d5, a5, d6), whoosh(400, 1200, 0.35, 0.25))...).tuned(),
		Collect:    effectOf(-14.5, 0.15, 0, chimes(0.055, 0.6, a5, d6, e6, a6)...).tuned(),
		Goal: effectOf(-16, 0.05, 0.5, slices.Concat(chimes(0.13, 1.6, d5, a5, b5, a5, d6), []layer{
			{wave: warm, hz: d5 / 4, level: 0.3, delay: 0.5, attack: 0.04, hold: 0.5, release: 1},
			{wave: warm, hz: a4 / 2, level: 0.25, delay: 0.5, attack: 0.08, hold: 0.5, release: 1, pan: -0.4},
			{wave: breathy, hz: a4, level: 0.25, delay: 0.5, attack: 0.12, hold: 0.5, release: 1, pan: 0.4},
		})...).tuned(),

		CrumbleStart: effectOf(-18.5, 2, 0.08, gravel(900, 600, 0.3, 1), sweep(hollow, 240, 180, 0.04, 0.7), after(0.09, gravel(1900, 1400, 0.12, 0.5))),
		CrumbleBreak: effectOf(-16.5, 2, 0.08, sweep(warm, 120, 50, 0.2, 0.8), gravel(1300, 250, 0.45, 1), after(0.12, gravel(2200, 900, 0.25, 0.35))),

		MenuMove:    effectOf(-13.5, 0.25, 0, sweep(breathy, d5, 0, 0.06, 1), sweep(sine, 4*d5, 0, 0.025, 0.2)),
		MenuConfirm: effectOf(-14.5, 0.1, 0, chimes(0.06, 0.28, d5, a5)...).tuned(),
		MenuBack:    effectOf(-13.5, 0.1, 0, chimes(0.06, 0.22, d5, a4)...).tuned(),
		SliderTick:  effectOf(-11.5, 0.4, 0, sweep(breathy, a5, 0, 0.035, 1), sweep(noise, 2500, 0, 0.026, 0.15)),

		Howl:       {decibels: -20, varySemitones: 0.15, gap: 0.3, takes: howls(), inKey: true},
		HowlReturn: effectOf(-20, 0.1, 0.1, whoosh(500, 1500, 0.18, 0.4), after(0.04, sung(0.2, 0.8, -5, -2, 0, 0))).tuned(),
		Slide: effectOf(-21, 1.5, 0.07,
			layer{wave: noise, hz: 1900, focus: 1, grit: 0.3, level: 0.7, attack: 0.06, hold: 0.08, release: 0.1},
			layer{wave: noise, hz: 420, focus: 1.5, grit: 0.5, level: 1, attack: 0.06, hold: 0.08, release: 0.1},
		),
		RampLaunch: effectOf(-15.5, 0.8, 0.1, gravel(1200, 2200, 0.07, 0.6), whoosh(600, 3400, 0.38, 0.9), sweep(breathy, 220, 880, 0.3, 0.7)),
		Splash: effectOf(-16, 1.5, 0.12,
			sweep(sine, 260, 90, 0.12, 0.8), gravel(3400, 1300, 0.4, 0.6), whoosh(900, 2200, 0.25, 0.7),
			bubble(0.09, 480, 0.5), bubble(0.17, 760, 0.4), bubble(0.26, 610, 0.3), bubble(0.33, 1020, 0.2),
		),
		SwimStroke: effectOf(-19, 2, 0.2, whoosh(420, 1100, 0.28, 1), bubble(0.1, 400, 0.5), bubble(0.19, 560, 0.3)),
		ClimbStep:  effectOf(-19, 0.6, 0.09, sweep(hollow, 290, 250, 0.05, 1), sweep(noise, 1300, 900, 0.03, 0.5)).stepping(0, 2),

		SwitchOn:   effectOf(-15, 0.1, 0.05, latch(0), after(0.02, sweep(hollow, a4, 0, 0.08, 0.7)), after(0.08, sweep(hollow, d5, 0, 0.24, 1))).tuned(),
		SwitchOff:  effectOf(-18, 0.1, 0.05, sweep(hollow, a4, 0, 0.08, 0.9), after(0.07, sweep(hollow, d5/2, 0, 0.18, 1)), latch(0.07)).tuned(),
		SwitchTick: effectOf(-12, 0.1, 0.06, sweep(sine, d6, 0, 0.04, 1), sweep(noise, 2800, 0, 0.026, 0.3)).stepping(0, -5).tuned(),
		GateOpen: effectOf(-14, 0.6, 0.15, slices.Concat(ratchet(900, 1.12, 6),
			[]layer{sweep(warm, 110, 70, 0.1, 0.8), gravel(300, 650, 0.45, 0.9)})...),
		GateClose: effectOf(-15, 0.6, 0.15, slices.Concat(ratchet(1400, 0.85, 3),
			[]layer{after(0.15, sweep(warm, 140, 50, 0.22, 1)), after(0.15, gravel(900, 300, 0.2, 0.6)), after(0.15, sweep(sine, 415, 0, 0.25, 0.2))})...),
		Key: effectOf(-14, 0.1, 0, slices.Concat(jingle(0, a5), jingle(0.07, e6), jingle(0.12, d6), jingle(0.2, a6))...).tuned(),
		Door: effectOf(-9.5, 0.5, 0.1,
			latch(0), latch(0.07), after(0.07, sweep(warm, 170, 80, 0.14, 1)),
			layer{wave: buzzy, hz: 190, toHz: 310, grit: 0.6, level: 0.3, delay: 0.16, attack: 0.08, hold: 0.2, release: 0.2, vibrato: 0.04, vibratoHz: 17},
			after(0.16, whoosh(300, 800, 0.45, 0.35)),
		),
		Refill: effectOf(-16.5, 0.1, 0, append(chimes(0.04, 0.35, fSharp5, b5, e6), sweep(sine, 300, 1200, 0.12, 0.6), whoosh(1500, 4500, 0.2, 0.25))...).tuned(),
		Break: effectOf(-13.5, 1.5, 0.05,
			sweep(noise, 3200, 900, 0.05, 1), sweep(warm, 170, 48, 0.22, 1), gravel(1500, 300, 0.4, 0.8),
			after(0.14, sweep(hollow, 340, 260, 0.04, 0.25)), after(0.23, sweep(hollow, 450, 360, 0.035, 0.15)),
		),

		// The phrase is the coyote's tune, and then a way back down to its first note.
		EchoWake: effectOf(-17, 0.05, 0.06,
			layer{wave: sine, hz: d5, level: 1, decay: 0.3, hold: 0.5, release: 0.4, pan: -0.15},
			layer{wave: sine, hz: 2.003 * d5, level: 0.35, decay: 0.2, hold: 0.4, release: 0.3, pan: 0.3},
			sweep(sine, 4*d5, 0, 0.07, 0.15),
		).stepping(0, 7, 9, 7, 4, 7, 9, 12, 14, 12, 9, 7, 4, 2).tuned(),
		EchoFade: effectOf(-26.5, 0.1, 0.1, wavering(0.01, 11, sweep(sine, a5, fSharp5, 0.3, 1)), whoosh(3000, 1100, 0.3, 0.4)).tuned(),
		Secret: effectOf(-16, 0.05, 0.5, append(chimes(0.11, 1.5, b5/2, e5, fSharp5, b5, a5, e6),
			layer{wave: breathy, hz: b5 / 4, level: 0.3, attack: 0.4, hold: 0.6, release: 1}, whoosh(2000, 5000, 1, 0.1))...).tuned(),
		// It stops short of Collect's last note, which comes when the stone counts.
		StoneCarried: effectOf(-16.5, 0.1, 0, chimes(0.07, 0.5, a5, d6, e6)...).tuned(),
		MoverStart: effectOf(-13, 1, 0.2, latch(0), sweep(warm, 130, 70, 0.1, 1),
			layer{wave: buzzy, hz: 55, toHz: 120, grit: 0.3, level: 0.6, delay: 0.05, attack: 0.12, hold: 0.25, release: 0.3}, after(0.05, gravel(400, 700, 0.45, 0.4)),
		),
		HazardWarning: effectOf(-15.5, 0.5, 0.25, rattle(7)...),
		BirdsScatter: effectOf(-16.5, 2, 0.6, append(wingbeats(7),
			after(0.03, sweep(sine, 2500, 3500, 0.06, 0.35)), after(0.13, sweep(sine, 3600, 2700, 0.07, 0.3)), after(0.32, sweep(sine, 2900, 3800, 0.05, 0.18)))...),
		BossCry: effectOf(-19.3, 1, 0.3,
			wavering(0.06, 37, sweep(buzzy, 520, 1150, 0.14, 0.8)), after(0.1, wavering(0.07, 31, sweep(buzzy, 1150, 640, 0.5, 1))), after(0.05, gravel(2600, 1500, 0.5, 0.6)),
		),
		BossSwoop: effectOf(-17.6, 1, 0.2, whoosh(2400, 350, 0.6, 1), sweep(warm, 120, 60, 0.16, 0.6), after(0.05, sweep(breathy, 900, 260, 0.45, 0.3))),
		BossSpent: effectOf(-14, 1, 0.2, sweep(warm, 130, 50, 0.18, 1), after(0.12, whoosh(900, 1500, 0.2, 0.7)), after(0.38, whoosh(1300, 600, 0.28, 0.6))),
		BossStruck: effectOf(-16.2, 0.8, 0, append(wingbeats(6),
			sweep(warm, 190, 42, 0.35, 1), wavering(0.09, 26, sweep(buzzy, 1400, 330, 0.7, 0.8)), gravel(3000, 500, 0.3, 0.6))...),
		Medal: effectOf(-15.5, 0.05, 0.3, slices.Concat(jingle(0.36, d6), []layer{
			sweep(buzzy, a4, 0, 0.13, 0.9), after(0.12, sweep(buzzy, d5, 0, 0.13, 0.9)), after(0.24, sweep(buzzy, fSharp5, 0, 0.13, 0.9)),
			{wave: warm, hz: a5, level: 0.7, delay: 0.36, attack: 0.01, decay: 0.7, hold: 0.5, release: 0.6, vibrato: 0.006, vibratoHz: 5.5},
			{wave: warm, hz: fSharp5 / 2, level: 0.4, delay: 0.36, attack: 0.02, decay: 0.7, hold: 0.5, release: 0.6, pan: 0.4},
			{wave: warm, hz: d5 / 2, level: 0.4, delay: 0.36, attack: 0.02, decay: 0.7, hold: 0.5, release: 0.6, pan: -0.4},
		})...).tuned(),
	}
}
