package sound

// bed is a noise that lasts as long as its note, and fades into the next.
func bed(hz, focus, grit, level, pan float64) layer {
	return layer{wave: noise, hz: hz, focus: focus, grit: grit, level: level, pan: pan, attack: 2.5, release: 3.5}
}

func call(delay, hz, seconds, level float64, semitones ...float64) layer {
	l := after(delay, sung(seconds, level, semitones...))
	l.wave, l.hz = sine, hz
	return l
}

func natureSounds() map[string]*instrument {
	// A canyon wren's song is a ladder of whistles that falls and slows.
	var wren, cricket []layer
	for i := range 8 {
		n := float64(i)
		wren = append(wren, call(0.11*n+0.012*n*n, 4100*semitones(-1.3*n), 0.08+0.008*n, 0.6+0.05*n, -2, 1, 0))
	}
	for i := range 3 {
		cricket = append(cricket, call(0.045*float64(i), 4300, 0.035, 1, 0))
	}
	return map[string]*instrument{
		"breeze": wild(-22, 3, 0.6, wavering(0.2, 0.21, bed(620, 1.2, 0, 1, 0))),
		"wind":   wild(-23, 4, 0.7, wavering(0.14, 0.31, bed(560, 6, 0, 1, 0))),
		"rain":   wild(-25.5, 1, 0, bed(3600, 0.7, 0.25, 1, -0.7), bed(2400, 0.7, 0.35, 0.8, 0.7)),
		"river":  wild(-22.5, 2, 0.3, wavering(0.15, 2.3, bed(520, 1.2, 0.3, 1, 0))),
		"rumble": wild(-22, 2, 0.3, bed(110, 1.5, 0.2, 1, 0)),
		"thunder": wild(-21.5, 3, 0.7,
			layer{wave: noise, hz: 240, toHz: 60, focus: 1.2, grit: 0.6, level: 1, attack: 0.25, decay: 2, hold: 2, release: 3},
			layer{wave: noise, hz: 900, toHz: 200, grit: 0.9, level: 0.4, attack: 0.05, decay: 0.5, hold: 0.6, release: 0.8},
		),
		"pebbles": wild(-19, 4, 0.8, gravel(1900, 900, 0.7, 0.6), after(0.3, sweep(hollow, 520, 430, 0.04, 0.6)), after(0.52, sweep(hollow, 640, 540, 0.035, 0.4))),
		"drip":    wild(-14, 5, 0.8, sweep(sine, 900, 2000, 0.07, 1), after(0.31, sweep(sine, 900, 2000, 0.07, 0.2))),
		"creak":   wild(-26, 3, 0.8, layer{wave: reedy, hz: 170, contour: &contour{[]float64{0, 3, 4, 8, 6}}, grit: 0.8, level: 1, attack: 0.25, hold: 0.5, release: 0.3}),
		"wren":    wild(-22.5, 1.5, 0.8, wren...),
		"sparrow": wild(-23.5, 2.5, 0.9, call(0, 3000, 0.09, 1, -3, 3, 0), call(0.15, 3000, 0.12, 0.8, 4, 0, 2)),
		"dove":    wild(-24.5, 0.5, 0.7, call(0, 490, 0.6, 1, -3, 4, 2, 0), call(0.9, 490, 0.4, 0.7, 0, 0, -1), call(1.5, 490, 0.4, 0.6, 0, 0, -1)),
		"hawk":    wild(-28, 1.5, 0.8, wavering(0.015, 31, call(0, 2500, 1, 1, -2, 2, 1, 0, -2, -5))),
		"cricket": wild(-22.5, 0.4, 0.1, cricket...),
		"owl":     wild(-24, 0.7, 0.7, call(0, 340, 0.25, 0.8, -1, 1, 0), call(0.45, 340, 0.14, 0.7, 0, 0), call(0.65, 340, 0.5, 1, 0, 1, 0, -1)),
	}
}
