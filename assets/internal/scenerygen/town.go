package main

import "image"

func townBackdrop(p inks) layers {
	west := image.Pt(120, 200)
	dusk := sky(west, 330, p.mix("n", "i", 70), p.mix("i", "I", 30), p.mix("I", "m", 45), p.mix("m", "d", 50), p.mix("d", "4", 35))
	dusk.stars(70, 120, p.mix("S", "s", 30))
	night := sky(west, 200, p.mix("k", "i", 40), p.mix("n", "i", 80), p.mix("i", "I", 28), p.mix("i", "I", 66), p.mix("I", "q", 40))
	night.stars(220, 200, p["S"])
	deep := sky(west, 60, p.mix("k", "i", 12), p.mix("k", "i", 45), p.mix("k", "i", 85), p.mix("i", "q", 30), p.mix("i", "q", 55))
	deep.milkyWay(p["s"])
	deep.stars(380, 220, p["S"])

	far := newLayer(viewW)
	far.buttes(tonesOf(p.mix("i", "I", 48), p["s"], p["i"], 12), [4]int{50, 200, 46, 216}, [4]int{176, 188, 7, 216}, [4]int{250, 210, 30, 222}, [4]int{470, 216, 40, 226})

	mid, timber := newLayer(800), tonesOf(p.mix("i", "I", 16), p["I"], p["k"], 42)
	hill := mid.ground(246, 14, 5, timber)
	for i, x := range []int{20, 58, 90, 134, 166, 250, 290, 324, 372, 410, 520, 556, 600, 690, 730} {
		mid.farHouse(x, hill(x+14)+5, i, timber, mix(p.mix("4", "e", 55), timber.shade, 28))
	}
	mid.farTank(222, hill(222)+3, timber)
	mid.farTank(660, hill(660)+9, timber)
	for x := 456; x < 510; x += 11 {
		top := hill(x) - 6 - roll(3, x)
		mid.rect(x, top, 1, 10, timber.shade)
		mid.rect(x-2, top+2, 5, 1, timber.shade)
	}

	near, scrub := newLayer(900), tonesOf(p.mix("i", "n", 38), p["I"], p["k"], 22)
	line := near.ground(296, 22, 12, scrub)
	for x := 40; x < near.w; x += 180 {
		top, next := line(x)-58, line(x+180)-58
		near.rect(x, top, 3, 64, scrub.shade)
		near.rect(x-8, top+5, 19, 2, scrub.shade)
		near.rect(x-5, top+12, 13, 2, scrub.shade)
		for dx := range 180 {
			near.set(x+dx, top+4+(next-top)*dx/180+dx*(180-dx)/520, scrub.shade)
		}
	}
	for i, x := range []int{130, 470, 690} {
		branch(near, image.Pt(x, line(x)+3), image.Pt(i*3-3, -17), 4, i+8, scrub.shade)
	}
	return layers{
		"dusk": dusk, "sky": night, "deep": deep, "summit": summit(530, 50, 9, p.mix("i", "I", 72), p["s"], p["e"]),
		"far": far.mist(214, 262, p.mix("i", "I", 62)), "mid": mid.mist(258, 316, p.mix("i", "I", 36)),
		"mist": mistBank(p.mix("I", "s", 55)), "near": near.mist(326, 359, p.mix("k", "i", 55)),
	}
}

// milkyWay is a ragged band of faint light with dust in it.
func (c *canvas) milkyWay(light ink) {
	c.paint(0, 0, c.w, 220, func(x, y int) ink {
		bx, by := x&^1, y&^1
		off := abs(by - 190 + bx*2/5 + wave(bx, c.w, 40, 16, 1))
		glow := (46 - off - wave(bx+by*2, c.w, 14, 14, 2) - wave(bx-by*3, c.w, 22, 14, 3)) / 12
		if glow <= 0 {
			return ink{}
		}
		if roll(60, x, y) == 0 {
			return mix(light, c.at(0, 0), 55)
		}
		return mix(c.at(x, y), light, min(glow, 3)*4)
	})
}

// mistBank is see-through wisps, which lie between two layers of land.
func mistBank(colour ink) *canvas {
	c := newLayer(viewW)
	for band := range 4 {
		for x := range c.w {
			half := wave(x, c.w, 90, 20, band+3) - 4 + wave(x, c.w, 20, 2, band)
			for y := -half; y < half/2; y++ {
				at := 232 + band*14 + wave(x, c.w, 160, 14, band) + y
				colour.A = c.at(x, at).A + 30
				c.set(x, at, colour)
			}
		}
	}
	return c
}

// farHouse is a false front, a gable or a steeple, and now and then has a light on.
func (c *canvas) farHouse(x, footY, seed int, t tones, lamp ink) {
	w, h := 24+roll(12, seed), 22+roll(3, seed, 1)*9
	top := footY - h
	body := slab(x, top, w, h).plus(slab(x+4, top-3, w-8, 3), slab(x+w/2-4, top-6, 8, 3), slab(x-1, top, w+2, 2))
	if seed%3 == 1 {
		body = slab(x, top, w, h).plus(polygon(x-3, top+1, x+w/2, top-11, x+w+3, top+1), slab(x+w-8, top-11, 3, 9))
	}
	if seed == 7 {
		body = body.plus(slab(x+w/2-4, top-26, 8, 20), oval(x+w/2, top-27, 4, 6), slab(x+w/2, top-41, 1, 9), slab(x+w/2-2, top-39, 5, 1))
	}
	for p := range body {
		c.set(p.X, p.Y, t.shade)
		if !body.has(p.X-2, p.Y) || !body.has(p.X, p.Y-1) {
			c.set(p.X, p.Y, t.lit)
		}
	}
	for y := top + 6; y < footY-10; y += 11 {
		for at := x + 5; at < x+w-6; at += 8 {
			c.rect(at, y, 3, 5, t.dark)
			if roll(8, at, y) == 0 {
				c.rect(at, y, 3, 5, lamp)
			}
		}
	}
}

func (c *canvas) farTank(cx, footY int, t tones) {
	for _, side := range []int{-1, 1} {
		c.line(image.Pt(cx+side*7, footY-34), image.Pt(cx+side*11, footY), 2, 2, t.shade)
		c.line(image.Pt(cx+side*7, footY-32), image.Pt(cx-side*10, footY-8), 1, 1, t.shade)
	}
	c.ellipse(cx, footY-52, 11, 4, t.shade)
	c.rect(cx-10, footY-52, 21, 19, t.shade)
	c.rect(cx-10, footY-50, 3, 17, t.lit)
}
