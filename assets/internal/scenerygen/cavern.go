package main

import "image"

func mineBackdrop(p inks) layers {
	gloom, haze := p.mix("k", "i", 50), mix(p.mix("q", "a", 40), p["g"], 22)
	air := sky(image.Pt(360, 170), 280, gloom, mix(gloom, haze, 45), mix(gloom, haze, 80), mix(haze, p["s"], 10))

	air.shafts(mix(haze, p["S"], 45))

	farTones := tonesOf(mix(gloom, haze, 60), haze, gloom, 50)
	far := gallery(viewW, 74, 1, farTones, [2]int{60, 9}, [2]int{200, 5}, [2]int{290, 12}, [2]int{500, 7})

	midTones := tonesOf(mix(gloom, haze, 34), haze, gloom, 34)
	mid := gallery(800, 34, 2, midTones, [2]int{130, 20}, [2]int{450, 13}, [2]int{660, 24})
	for i, x := range []int{128, 262, 452, 570, 668} {
		mid.crystals(x, i, mix(midTones.lit, p["s"], 12), mix(midTones.lit, p["s"], 30))
	}

	near := newLayer(900)
	near.wrapsY = true
	wood := tonesOf(mix(gloom, haze, 14), p["B"], p["k"], 22)
	near.scaffold(210, 2, wood)
	near.scaffold(640, 1, wood)
	near.bridge(290, 640, 150, wood)
	for _, at := range []image.Point{{230, 65}, {270, 245}, {400, 162}, {660, 110}, {540, 162}} {
		near.lamp(at, wood, p["3"], p["5"])
	}
	// The deep is darker than the rock before it: a warm one would be taken for ground.
	deep := sky(image.Pt(300, 200), 330, p["k"], p.mix("k", "n", 30), p.mix("k", "1", 40), p.mix("k", "2", 30))
	return layers{"day": desertByDay(p), "deep": deep, "sky": air, "far": far, "mid": mid, "near": near}
}

// desertByDay is what is seen from the mine's mouth.
func desertByDay(p inks) *canvas {
	day, land := sky(image.Pt(380, 120), 300, p["s"], p.mix("s", "S", 55), p.mix("S", "w", 25), p.mix("6", "w", 55)), newLayer(viewW)
	day.stamp(0, 0, summit(400, 128, 4, p.mix("s", "z", 55), p["w"], p["e"]))
	land.buttes(tonesOf(p.mix("z", "4", 30), p["6"], p["d"], 40), [4]int{70, 196, 40, 224}, [4]int{190, 184, 9, 224}, [4]int{270, 210, 26, 232}, [4]int{560, 200, 30, 228})
	day.stamp(0, 0, land.mist(226, 280, p.mix("6", "z", 40)))
	return day
}

// shafts slants daylight down from cracks in the roof.
func (c *canvas) shafts(light ink) {
	for _, shaft := range [][2]int{{420, 34}, {468, 10}, {250, 16}} {
		for y := range 280 {
			c.paint(shaft[0]-y/2&^1, y, shaft[1]+y/24*2, 1, func(x, _ int) ink {
				return mix(c.at(shaft[0]-y/2&^1+x, y), light, 20-y/60*4)
			})
		}
	}
}

// gallery is a cave's roof and floor, joined by columns given as middle and half waist.
// The floor runs on into the roof of the next, so the layer repeats downward too.
func gallery(w, thickPx, seed int, t tones, columns ...[2]int) *canvas {
	shape := newLayer(w)
	shape.wrapsY = true
	roof := func(x int) int { return thickPx - 22 + wave(x, w, 70, 34, seed) + wave(x, w, 10, 4, seed) }
	floor := func(x int) int { return viewH - thickPx - 6 - wave(x, w, 80, 30, seed+5) - wave(x, w, 16, 4, seed) }
	for x := range w {
		shape.rect(x, floor(x), 1, viewH-floor(x)+roof(x), t.shade)
	}
	for i := range w / 17 {
		x, length := roll(w, i, seed), 10+roll(8, i, seed, 1)*roll(9, i, seed, 2)
		from, direction := roof(x)-8, 1
		if i%3 == 0 {
			from, direction = floor(x)+8, -1
		}
		for d := range length + 8 {
			half := (length+8-d)/7 + terrace(d, 6, 1, i)
			shape.rect(x-half, from+d*direction, 2*half+1, 1, t.shade)
		}
	}
	for _, column := range columns {
		waistY := 150 + roll(50, column[0])
		for y := range viewH {
			half := column[1] + min((y-waistY)*(y-waistY)/520, 50)
			left, right := half+terrace(y, 11, 4, column[0]), half+terrace(y, 11, 4, column[0]+1)
			shape.rect(column[0]-left, y, left+right, 1, t.shade)
		}
	}
	c := newLayer(w)
	c.wrapsY = true
	c.paint(0, 0, w, viewH, func(x, y int) ink {
		switch {
		case !shape.has(x, y):
			return ink{}
		case !shape.has(x+2+terrace(y, 9, 4, seed), y) || !shape.has(x, y-2):
			return t.lit
		}
		return t.shade
	})
	return c
}

// crystals grows a cluster from the floor.
func (c *canvas) crystals(x, seed int, shade, lit ink) {
	for _, i := range []int{-2, 2, 0, -1, 1} {
		footY := viewH - 1
		for c.has(x+i*5, footY) && footY > viewH-62 {
			footY--
		}
		height := 24 - abs(i)*7 + roll(5, i, seed)
		for down := range height {
			half, cx := min(down, 3), x+i*5+i*(height-down)/6
			c.rect(cx-half, footY+8-height+down, half, 1, shade)
			c.rect(cx, footY+8-height+down, half+1, 1, lit)
		}
	}
}

const bayW, bayH = 40, 45

// scaffold is a timber tower, so many bays wide, as tall as the layer.
func (c *canvas) scaffold(left, bays int, t tones) {
	for y := 0; y < viewH; y += bayH {
		for x := left; x < left+bays*bayW; x += bayW {
			kind := roll(4, x, y)
			if kind < 2 {
				c.line(image.Pt(x, y+20), image.Pt(x+bayW, y+20+bayH), 2, 2, t.dark)
			}
			if kind%3 > 0 {
				c.line(image.Pt(x+bayW, y+20), image.Pt(x, y+20+bayH), 2, 2, t.dark)
			}
		}
		c.rect(left-6, y+20, bays*bayW+14, 3, t.shade)
	}
	for bay := range bays + 1 {
		c.rect(left+bay*bayW-1, 0, 4, viewH, t.shade)
		c.rect(left+bay*bayW+2, 0, 1, viewH, t.lit)
	}
}

// bridge is a sagging rope bridge.
func (c *canvas) bridge(left, right, y int, t tones) {
	half := (right - left) / 2
	for x := left; x < right; x++ {
		deck := y + (x-left)*(right-x)*14/(half*half)
		c.set(x, deck-11, t.shade)
		if x%6 != 0 {
			c.rect(x, deck, 1, 2, t.shade)
		}
		if x%18 == 3 {
			c.rect(x, deck-11, 1, 11, t.shade)
		}
	}
}

// lamp hangs a lantern on a short cord.
func (c *canvas) lamp(hook image.Point, t tones, flame, core ink) {
	x, y := hook.X, hook.Y+12
	c.rect(x, hook.Y, 1, y-hook.Y, t.shade)
	c.rect(x-2, y-3, 5, 7, t.dark)
	c.rect(x-1, y-2, 3, 5, mix(flame, t.shade, 20))
	c.rect(x, y-1, 1, 3, core)
	c.glow(x, y, 20, flame)
}
