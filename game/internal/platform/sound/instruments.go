package sound

// struck is a partial that dies away by itself, whatever the note's length.
func struck(w wave, hz, level, decay float64) layer {
	return layer{wave: w, hz: hz, level: level, decay: decay, hold: 1.8 * decay, release: 1.2 * decay}
}

// blown is a tone that lasts as long as the note.
func blown(w wave, hz, level, attack, release float64) layer {
	return layer{wave: w, hz: hz, level: level, attack: attack, decay: 4, release: release}
}

// chiff is the breath that begins a note.
func chiff(hz, level, seconds float64) layer {
	return layer{wave: noise, hz: hz, focus: 6, level: level, attack: 0.02, decay: seconds / 2, hold: seconds / 2, release: seconds / 2}
}

func panned(pan float64, l layer) layer {
	l.pan = pan
	return l
}

// ensemble is two tones that drift against each other, one on each side.
func ensemble(left, right wave, attack, release float64) []layer {
	return []layer{
		{wave: left, hz: 0.9978, level: 1, attack: attack, release: release, pan: -0.7},
		{wave: right, hz: 1.0022, level: 1, attack: 1.25 * attack, release: release, pan: 0.7},
	}
}

// pitchedInstruments are grouped by the chapter that they belong to.
func pitchedInstruments() map[string]*instrument {
	return map[string]*instrument{
		// The canyon.
		"flute":   pitched(-24, wavering(0.006, 4.9, blown(breathy, 1, 1, 0.06, 0.12)), chiff(2, 0.12, 0.4)),
		"ocarina": pitched(-23.5, wavering(0.005, 5.3, blown(sine, 1, 1, 0.04, 0.1))),
		"guitar":  pitched(-20, layer{wave: plucked, hz: 1, level: 1, attack: 0.003, decay: 0.55, hold: 0.8, release: 0.35}),
		"steel-guitar": pitched(-24,
			layer{wave: plucked, hz: 1, level: 1, decay: 0.9, release: 0.25, pan: -0.15},
			layer{wave: plucked, hz: 1.003, level: 0.45, delay: 0.012, decay: 0.9, release: 0.25, pan: 0.3},
		),
		"kalimba": pitched(-17.5, struck(breathy, 1, 1, 0.16), struck(sine, 5.4, 0.2, 0.025)),
		"bass":    pitched(-23.5, layer{wave: warm, hz: 1, level: 1, attack: 0.012, decay: 0.9, release: 0.09}),
		"pad":     pitched(-29, ensemble(warm, breathy, 0.8, 0.7)...),

		// The mine.
		"marimba":  pitched(-20, struck(sine, 1, 1, 0.28), struck(sine, 4, 0.3, 0.05)),
		"clarinet": pitched(-24, wavering(0.003, 4.6, blown(hollow, 1, 1, 0.04, 0.08))),
		"banjo":    pitched(-16, layer{wave: plucked, pluckAt: 0.07, hz: 1, level: 1, decay: 0.16, hold: 0.3, release: 0.15}),
		"tuba":     pitched(-24.5, blown(breathy, 1, 0.8, 0.03, 0.08), layer{wave: brassy, hz: 1, level: 0.7, attack: 0.05, decay: 0.25, release: 0.06}),
		"hum":      pitched(-28.5, ensemble(hollow, sine, 0.5, 0.5)...),

		// The gorge.
		"cello":      pitched(-24.5, wavering(0.007, 5.2, blown(bowed, 1, 1, 0.11, 0.18))),
		"harp":       pitched(-20, layer{wave: plucked, pluckAt: 0.42, hz: 1, level: 1, attack: 0.004, decay: 0.5, hold: 0.5, release: 0.35}),
		"glass":      pitched(-21.5, struck(sine, 1, 1, 0.5), panned(0.4, struck(sine, 2.004, 0.35, 0.3))),
		"choir":      pitched(-27, wavering(0.006, 4.7, panned(-0.6, blown(vowel, 0.998, 1, 0.5, 0.6))), wavering(0.006, 5.4, panned(0.6, blown(vowel, 1.002, 1, 0.65, 0.6)))),
		"contrabass": pitched(-26, blown(bowed, 1, 0.6, 0.05, 0.15), blown(sine, 1, 0.7, 0.03, 0.15)),
		"pizzicato":  pitched(-15, layer{wave: plucked, pluckAt: 0.3, hz: 1, level: 1, decay: 0.12, hold: 0.22, release: 0.14}),
		"horn":       pitched(-28.5, blown(sine, 1, 0.6, 0.04, 0.15), blown(warm, 1, 1, 0.1, 0.12)),

		// The mesa.
		"whistle": pitched(-23.5, wavering(0.01, 5.7, blown(sine, 1, 1, 0.045, 0.08)), chiff(1, 0.1, 0.6)),
		// The overtones arrive after the note, as a brass player's do.
		"trumpet":   pitched(-27, wavering(0.007, 5.8, blown(breathy, 1, 0.5, 0.015, 0.07)), wavering(0.007, 5.8, blown(brassy, 1, 1, 0.06, 0.07))),
		"baritone":  pitched(-23, layer{wave: plucked, pluckAt: 0.1, hz: 1, level: 1, decay: 1.1, release: 0.2}, layer{wave: plucked, pluckAt: 0.1, hz: 1.002, level: 0.3, delay: 0.11, decay: 0.6, release: 0.2, pan: 0.6}),
		"vihuela":   pitched(-17, layer{wave: plucked, pluckAt: 0.13, hz: 1, level: 1, decay: 0.2, release: 0.06}),
		"guitarron": pitched(-20, layer{wave: plucked, pluckAt: 0.3, hz: 1, level: 1, attack: 0.005, decay: 0.5, release: 0.1}),
		"strings":   pitched(-28.5, ensemble(bowed, bowed, 0.35, 0.4)...),

		// The town. The piano has not been tuned since the town was left.
		"piano": pitched(-24,
			layer{wave: breathy, hz: 0.997, level: 1, decay: 0.8, release: 0.14, pan: -0.2},
			layer{wave: buzzy, hz: 1.003, level: 0.7, decay: 0.3, release: 0.1, pan: 0.2},
		),
		"harmonica": pitched(-24.5, wavering(0.005, 6.2, blown(reedy, 1, 1, 0.05, 0.08))),
		"saw":       pitched(-23.5, wavering(0.018, 5, blown(sine, 1, 1, 0.25, 0.35))),
		"music-box": pitched(-20, struck(sine, 1, 1, 0.35), struck(sine, 6.27, 0.15, 0.05)),
		"harmonium": pitched(-28.5, ensemble(reedy, hollow, 0.2, 0.2)...),

		// The shrine.
		"panpipe": pitched(-24.5, wavering(0.004, 4.4, blown(hollow, 1, 0.4, 0.09, 0.2)), wavering(0.004, 4.4, blown(sine, 1, 0.7, 0.05, 0.2)), chiff(2, 0.45, 0.22)),
		"bell":    pitched(-22, struck(sine, 1, 1, 0.75), struck(sine, 2.76, 0.2, 0.25)),
		"zither":  pitched(-20, layer{wave: plucked, pluckAt: 0.09, hz: 1, level: 1, decay: 0.45, hold: 0.7, release: 0.4}),
		"bowl":    pitched(-28.5, ensemble(sine, sine, 1, 1)...),
		"drone":   pitched(-24, blown(vowel, 1, 1, 0.3, 0.5)),

		// The coyote itself.
		"howl": pitched(-26.5,
			wavering(0.011, 5.6, blown(sine, 1, 1, 0.09, 0.25)),
			wavering(0.011, 5.6, layer{wave: warm, hz: 1, level: 0.6, attack: 0.07, decay: 0.5, release: 0.25}),
		),
	}
}

func drums() map[string]*instrument {
	return map[string]*instrument{
		"hand-drum":  drum(-18, sweep(breathy, 135, 70, 0.22, 1), sweep(noise, 600, 300, 0.05, 0.25)),
		"shaker":     drum(-10.5, layer{wave: noise, hz: 5200, focus: 2, level: 1, attack: 0.014, decay: 0.03, hold: 0.03, release: 0.05}),
		"barrel":     drum(-17.5, sweep(hollow, 110, 75, 0.2, 1), sweep(noise, 420, 300, 0.06, 0.4)),
		"pickaxe":    drum(-23, sweep(sine, 2349, 0, 0.25, 1), sweep(sine, 3610, 0, 0.1, 0.6), sweep(noise, 3000, 0, 0.03, 0.5)),
		"rail":       drum(-11, sweep(noise, 1700, 1300, 0.045, 1), sweep(hollow, 310, 280, 0.04, 0.5)),
		"great-drum": drum(-21.5, sweep(warm, 95, 50, 0.55, 1), sweep(noise, 320, 140, 0.16, 0.5)),
		"tom":        drum(-18, sweep(breathy, 200, 125, 0.2, 1), sweep(noise, 900, 500, 0.04, 0.3)),
		"rainstick":  drum(-17.5, layer{wave: noise, hz: 4200, focus: 2, grit: 0.7, level: 1, attack: 0.02, decay: 0.08, hold: 0.08, release: 0.08}),
		"cymbal":     drum(-22, layer{wave: noise, hz: 5600, toHz: 4200, focus: 1.2, level: 1, attack: 0.008, decay: 0.45, hold: 0.8, release: 0.7}),
		"snare":      drum(-16, sweep(noise, 2600, 1900, 0.13, 1), sweep(sine, 230, 170, 0.07, 0.7)),
		"wood-block": drum(-12, sweep(sine, 830, 780, 0.05, 1), sweep(noise, 1900, 0, 0.026, 0.3)),
		"brush":      drum(-20, whoosh(2600, 3600, 0.16, 1)),
		"spur":       drum(-18, sweep(sine, 4700, 0, 0.14, 0.6), after(0.03, sweep(sine, 5900, 0, 0.12, 0.5)), sweep(noise, 5000, 0, 0.05, 0.5)),
		"gong":       drum(-24.5, struck(breathy, 123, 1, 1.1), struck(sine, 296, 0.5, 0.9), struck(sine, 441, 0.3, 0.6)),
	}
}
