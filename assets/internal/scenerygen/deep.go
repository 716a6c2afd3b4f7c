package main

import "github.com/coyote/coyote/assets/internal/scenerygen/layout"

// deepInks are quiet tones for what lies in deep rock, from its darkest.
func (t *theme) deepInks() [4]ink {
	return [4]ink{t.rock[0], mix(t.rock[0], t.rock[2], 24), mix(t.rock[0], t.rock[2], 50), mix(t.rock[0], t.rock[3], 58)}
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
	body := [layout.Relics]func() shape{ammonite, vein, fern, nodules, trilobite, fishBones, vein, oldBones}[index]()
	if index == 6 {
		body = body.where(func(x, y int) bool { return x > 14 && y < 36 })
	}
	c.paint(0, 0, c.w, c.h, func(x, y int) ink {
		switch {
		case body.has(x, y) && index%5 == 1 && roll(9, x, y) == 0:
			return mix(tone[3], t.glint, 22)
		case body.has(x, y) && !body.has(x, y-1):
			return tone[3]
		case body.has(x, y):
			return mix(tone[2], tone[3], 45)
		case body.has(x, y-1) || body.has(x-1, y) || body.has(x+1, y) || body.has(x, y+1):
			return tone[0]
		}
		return ink{}
	})
}

func ammonite() shape {
	shell := oval(31, 24, 1, 1)
	for degrees := 0; degrees < 900; degrees += 22 - degrees/110 {
		radius := 2 + degrees*degrees/48000
		ax, ay := around(31, 24, radius*11/20+1, degrees)
		bx, by := around(31, 24, radius, degrees+5)
		shell = shell.plus(limb(1, 1+degrees/450, ax, ay, bx, by))
	}
	return shell
}

func vein() shape {
	return limb(1, 3, 3, 42, 14, 30, 22, 33, 30, 22).plus(limb(3, 1, 30, 22, 40, 22, 46, 10, 61, 5), limb(2, 1, 36, 22, 44, 32, 56, 31), limb(1, 1, 18, 31, 17, 20, 22, 12))
}

func fern() shape {
	frond := limb(2, 1, 8, 38, 28, 20, 56, 16)
	for i := range 8 {
		x, y, reach := 15+i*5, 32-i*(14-i)/3, 10-i
		frond = frond.plus(limb(2, 1, x, y, x-1, y-reach), limb(2, 1, x, y, x+reach*2/3+1, y+reach*2/3))
	}
	return frond
}

func nodules() shape {
	return oval(26, 24, 11, 8).minus(oval(26, 24, 8, 5)).plus(oval(26, 24, 4, 2), oval(46, 31, 5, 3), oval(46, 18, 3, 2), oval(10, 33, 3, 2))
}

func trilobite() shape {
	return oval(32, 24, 15, 8).where(func(x, y int) bool { return x > 39 || (x+abs(y-24)/3)%3 > 0 && abs(y-24) != 3 }).plus(
		limb(2, 1, 43, 18, 36, 13, 26, 12), limb(2, 1, 43, 31, 36, 36, 26, 37))
}

func fishBones() shape {
	fish := limb(1, 1, 12, 27, 28, 21, 46, 24).plus(blob(43, 16, 60, 25, 43, 32).minus(oval(50, 23, 1, 1)), limb(2, 1, 13, 27, 5, 21), limb(2, 1, 13, 27, 8, 35))
	for i := range 6 {
		x, y := 20+i*4, 24-min(i, 2)
		fish = fish.plus(limb(1, 1, x-2, y-3-i, x+1, y, x-1, y+4+i))
	}
	return fish
}

func oldBones() shape {
	skull := blob(8, 22, 22, 10, 34, 12, 34, 26, 8, 28).minus(oval(26, 18, 2, 2).plus(oval(13, 23, 1, 0)))
	return skull.plus(limb(2, 2, 12, 32, 24, 31, 32, 28), limb(3, 3, 40, 36, 55, 26), oval(38, 35, 2, 2), oval(40, 38, 2, 2), oval(55, 23, 2, 2), oval(57, 26, 2, 2))
}
