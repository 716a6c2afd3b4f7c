package sound

import "math"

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

// sung is a soft voice that glides through semitones, counted from D5.
func sung(seconds, level float64, semitones ...float64) layer {
	return layer{wave: breathy, hz: d5, contour: &contour{semitones}, level: level, attack: seconds * 0.3, hold: seconds * 0.5, release: seconds * 0.5}
}

// howl is "a-wooo": the mouth opens on the way up and closes on the way down. The three tones
// share a contour and a length, so they stay in phase and are heard as one voice whose vowel changes.
func howl(seconds float64, semitones ...float64) []layer {
	oo := wavering(0.011, 5.6, sung(seconds, 1, semitones...))
	oo.wave, oo.attack, oo.hold, oo.release = sine, 0.05, seconds*0.55, seconds*0.45
	ah, chest := oo, oo
	ah.wave, ah.level, ah.attack, ah.hold, ah.release = warm, 0.75, 0.03, seconds*0.1, seconds*0.9
	ah.decay = seconds * 0.5
	chest.wave, chest.hz, chest.level, chest.decay = hollow, d5/2, 0.22, seconds*0.3
	breath := oo
	breath.wave, breath.hz, breath.focus, breath.level, breath.decay = noise, 2*d5, 5, 0.14, seconds*0.5
	// The canyon answers from each side.
	near, far := after(0.21, oo), after(0.43, oo)
	near.level, near.pan, far.level, far.pan = 0.16, -0.8, 0.07, 0.8
	return []layer{oo, ah, chest, breath, near, far}
}

// howls all rise to the fifth and fall away, as the coyote's tune does.
func howls() [][]layer {
	return [][]layer{
		howl(1.05, -3, 5, 7, 7, 9, 9, 7, 4, 4, 2),
		howl(0.95, -5, 3, 7, 7, 7, 7, 6, 4, 0),
		howl(1.1, -2, 0, 7, 9, 9, 9, 7, 7, 4, 3),
		howl(0.9, -4, 4, 7, 9, 7, 7, 4, 1),
		howl(1.15, -5, 2, 7, 7, 7, 9, 7, 4, 2, 0, -1),
	}
}

func bubble(delay, hz, level float64) layer {
	return after(delay, sweep(sine, hz, 1.9*hz, 0.06, level))
}

func latch(delay float64) layer { return after(delay, sweep(noise, 2600, 1500, 0.03, 0.8)) }

// jingle is a small piece of metal, struck.
func jingle(delay, hz float64) []layer {
	return []layer{after(delay, sweep(sine, hz, 0, 0.4, 0.8)), after(delay, sweep(sine, 2.76*hz, 0, 0.12, 0.3))}
}

// ratchet is a run of clicks, each higher than the last by a ratio.
func ratchet(hz, ratio float64, clicks int) (layers []layer) {
	for i := range clicks {
		click := sweep(noise, hz*math.Pow(ratio, float64(i)), 0, 0.035, 0.8)
		click.focus = 7
		layers = append(layers, after(0.055*float64(i), click))
	}
	return layers
}

// rattle is a snake's, and grows.
func rattle(shakes int) (layers []layer) {
	for i := range shakes {
		shake := sweep(noise, 3000+150*float64(i), 0, 0.035, 0.5+0.08*float64(i))
		shake.focus = 3
		layers = append(layers, after(0.042*float64(i), shake))
	}
	return append(layers, layer{wave: hollow, hz: 233, toHz: 277, level: 0.3, attack: 0.2, hold: 0.24, release: 0.06})
}

// wingbeats fly off to one side.
func wingbeats(count int) (layers []layer) {
	for i := range count {
		gone := float64(i) / float64(count)
		beat := whoosh(700+600*gone, 500+600*gone, 0.06, 1-0.8*gone)
		beat.pan = 0.7 * gone
		layers = append(layers, after(0.07*float64(i), beat))
	}
	return layers
}
