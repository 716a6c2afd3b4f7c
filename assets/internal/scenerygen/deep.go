package main

import "image"

// deepInks are quiet tones for what lies in deep rock, from its darkest.
func (t *theme) deepInks() [4]ink {
	return [4]ink{t.rock[0], mix(t.rock[0], t.rock[2], 16), mix(t.rock[0], t.rock[2], 34), mix(t.rock[0], t.rock[3], 42)}
}

// drawStrata folds beds of rock over a patch that repeats both ways: plain, layered, pebbly and cross-bedded.
func (t *theme) drawStrata(c *canvas) {
	const bedPx = 20
	c.wrapsX, c.wrapsY = true, true
	tone, seed := t.deepInks(), len(t.name)+int(t.name[1])
	c.rect(0, 0, c.w, c.h, tone[0])
	top := func(bed, x int) int {
		return bed*bedPx + wave(x, c.w, 96, 20, seed) + wave(x, c.w, 48, 13, seed+mod(bed, c.h/bedPx)+1)
	}
	for bed := range c.h / bedPx {
		for x := range c.w {
			from, to := top(bed, x), top(bed+1, x)
			for y := from; y < to; y++ {
				c.set(x, y, tone[bedTone(bed, x, y-from, to-from, c.w)])
			}
		}
		for i := range c.w / 13 * (bed % 4 / 3) {
			x, r := i*13+roll(7, i, bed), 1+roll(3, i, bed, 1)
			y := top(bed, x) + 4 + roll(max(top(bed+1, x)-top(bed, x)-7, 1), i, bed, 2)
			c.ellipse(x, y, r+1, (r+1)/2, tone[2])
			c.ellipse(x, y+1, r+1, (r+1)/2, tone[1])
		}
	}
}

func bedTone(bed, x, down, thickPx, periodPx int) int {
	broken := func(stepPx int) bool { return wave(x, periodPx, stepPx, 9, bed*31+down) < 4 }
	switch {
	case bed%2 == 1 && bed%4 != 3 && down%5 == 3 && !broken(16):
		return 1
	case bed%2 == 1:
		return 0
	case down == 0 && !broken(12):
		return 2
	case bed%4 == 0 && (x+down/3+roll(9, x/24, bed))%24 == 0, bed%4 == 0 && down == thickPx/2 && !broken(24):
		return 0
	case bed%4 == 2 && (x+down*3)%16 < 3 && down > 1:
		return 0
	}
	return 1
}

// drawRelic draws something buried: a fossil, a vein or a nodule.
func (t *theme) drawRelic(c *canvas, index int) {
	tone := t.deepInks()
	c.line(image.Pt(8, 30), image.Pt(50, 20+index), 1, 2, tone[3])
}
