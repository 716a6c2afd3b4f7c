package main

import "image"

func mineBackdrop(p inks) layers {
	gloom, haze := p.mix("k", "i", 50), mix(p.mix("t", "a", 40), p["g"], 22)
	air := sky(image.Pt(360, 170), 280, gloom, mix(gloom, haze, 45), mix(gloom, haze, 80), mix(haze, p["T"], 10))

	farTones := tonesOf(mix(gloom, haze, 60), haze, gloom, 50)
	far := gallery(viewW, 74, 1, farTones, [2]int{60, 9}, [2]int{200, 5}, [2]int{290, 12}, [2]int{500, 7})

	midTones := tonesOf(mix(gloom, haze, 34), haze, gloom, 34)
	mid := gallery(800, 34, 2, midTones, [2]int{130, 20}, [2]int{450, 13}, [2]int{660, 24})
	for i, x := range []int{108, 262, 478, 590, 700} {
		mid.crystals(x, i, mix(midTones.lit, p["T"], 20), mix(midTones.lit, p["T"], 48))
	}

	near := newLayer(900)
	near.wrapsY = true
	wood := tonesOf(mix(gloom, haze, 14), p["B"], p["k"], 22)
	near.scaffold(210, 2, wood)
	near.scaffold(640, 1, wood)
	near.trestle(290, 640, 200, wood)
	for _, at := range []image.Point{{230, 92}, {270, 272}, {400, 222}, {660, 137}, {540, 222}} {
		near.lamp(at, wood, p["o"], p["y"])
	}
	return layers{"sky": air, "far": far, "mid": mid, "near": near}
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
	for i := range w / 13 {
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
		case mod(y+wave(x, w, 40, 8, seed), 18) == 0 && terrace(x, 20, 2, y/18) == 0:
			return t.dark
		}
		return t.shade
	})
	return c
}

// crystals grows a cluster from the floor.
func (c *canvas) crystals(x, seed int, shade, lit ink) {
	y := viewH - 1
	for c.has(x, y) && y > viewH*3/4 {
		y--
	}
	for i := -2; i <= 2; i++ {
		foot := image.Pt(x+i*3, y+6)
		tip := foot.Add(image.Pt(i*3, abs(i)*5-20-roll(6, i, seed)))
		c.line(foot, tip, 5, 2, shade)
		c.line(foot.Add(image.Pt(1, 0)), tip, 1, 1, lit)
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

// trestle is a sagging rope bridge.
func (c *canvas) trestle(left, right, y int, t tones) {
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

func (c *canvas) lamp(at image.Point, t tones, flame, core ink) {
	c.rect(at.X, at.Y-25+at.Y%45/40*16, 1, 23-at.Y%45/40*16, t.shade)
	c.rect(at.X-2, at.Y-3, 5, 7, t.dark)
	c.rect(at.X-1, at.Y-2, 3, 5, mix(flame, t.shade, 20))
	c.rect(at.X, at.Y-1, 1, 3, core)
	c.glow(at.X, at.Y, 20, flame)
}
