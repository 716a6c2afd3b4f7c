package sound

// Pitched instruments, in which hz is a multiple of the note.

func guitar() []layer {
	return []layer{{wave: plucked, hz: 1, level: 1, attack: 0.003, decay: 0.55, hold: 0.9, release: 0.4}}
}

// leadGuitar is a pair of strings, a little apart, that are damped when the note ends.
func leadGuitar() []layer {
	return []layer{
		{wave: plucked, hz: 1, level: 1, decay: 0.9, release: 0.25, pan: -0.15},
		{wave: plucked, hz: 1.003, level: 0.45, delay: 0.012, decay: 0.9, release: 0.25, pan: 0.3},
	}
}

func bass() []layer {
	return []layer{{wave: warm, hz: 1, level: 1, attack: 0.012, decay: 0.9, release: 0.09}}
}

func flute() []layer {
	return []layer{
		{wave: breathy, hz: 1, level: 1, attack: 0.07, decay: 4, release: 0.12, vibrato: 0.006, vibratoHz: 4.9},
		{wave: noise, hz: 2, focus: 6, level: 0.12, attack: 0.03, decay: 0.35, release: 0.1},
	}
}

func whistle() []layer {
	return []layer{
		{wave: sine, hz: 2, level: 1, attack: 0.045, decay: 2.5, release: 0.08, vibrato: 0.01, vibratoHz: 5.7},
		{wave: noise, hz: 2, focus: 14, level: 0.12, attack: 0.03, decay: 0.8, release: 0.08},
	}
}

// pad is two slow tones that drift against each other, one on each side.
func pad() []layer {
	return []layer{
		{wave: warm, hz: 0.9978, level: 1, attack: 0.8, release: 0.9, pan: -0.7},
		{wave: breathy, hz: 1.0022, level: 1, attack: 1, release: 0.9, pan: 0.7},
	}
}

func marimba() []layer {
	return []layer{
		{wave: sine, hz: 1, level: 1, decay: 0.32, hold: 0.7, release: 0.3},
		{wave: sine, hz: 4, level: 0.3, decay: 0.05, hold: 0.1, release: 0.1},
	}
}

func bell() []layer {
	return []layer{
		{wave: sine, hz: 1, level: 1, decay: 0.8, hold: 1.5, release: 0.8},
		{wave: sine, hz: 2.76, level: 0.2, decay: 0.25, hold: 0.5, release: 0.3},
	}
}

// Unpitched instruments, in which hz is in hertz.

func handDrum() []layer {
	return []layer{sweep(breathy, 135, 70, 0.22, 1), sweep(noise, 600, 300, 0.05, 0.25)}
}

func shaker() []layer {
	return []layer{{wave: noise, hz: 5200, focus: 2, level: 1, attack: 0.014, decay: 0.03, hold: 0.03, release: 0.05}}
}

func woodBlock() []layer {
	return []layer{sweep(sine, 830, 780, 0.05, 1), sweep(noise, 1900, 0, 0.026, 0.3)}
}

func pickaxe() []layer {
	return []layer{sweep(sine, 2349, 0, 0.25, 1), sweep(sine, 3610, 0, 0.1, 0.6), sweep(noise, 3000, 0, 0.03, 0.5)}
}

func drip() []layer { return []layer{sweep(sine, 900, 2000, 0.07, 1)} }

func wind() []layer {
	return []layer{
		{wave: noise, hz: 380, toHz: 820, focus: 4, level: 1, attack: 2.5, release: 3, pan: -0.6, vibrato: 0.12, vibratoHz: 0.37},
		{wave: noise, hz: 1100, toHz: 520, focus: 6, level: 0.6, delay: 1.5, attack: 2.5, release: 3, pan: 0.6, vibrato: 0.1, vibratoHz: 0.23},
	}
}
