package main

import "image"

// buttes draws towers given as middle, top, half width and the top of the scree.
func (c *canvas) buttes(t tones, towers ...[4]int) {
	for _, b := range towers {
		c.butte(b[0], b[1], b[2], b[3], t)
	}
}

// cloudLayer draws clouds given as middle, base, half width and height.
func cloudLayer(t tones, clouds ...[4]int) *canvas {
	c := newLayer(960)
	for _, k := range clouds {
		c.cloud(k[0], k[1], k[2], k[3], t)
	}
	return c
}

func canyonBackdrop(p inks) layers {
	sun, dawn := image.Pt(452, 134), p.mix("5", "R", 22)
	heavens := sky(sun, 230, p.mix("I", "s", 45), p.mix("s", "z", 25), mix(p.mix("z", "d", 25), dawn, 25), mix(dawn, p["z"], 25), p.mix("6", "5", 20), p.mix("6", "w", 40))
	heavens.stars(26, 50, p["S"])
	night := sky(image.Pt(sun.X, 210), 260, p.mix("k", "i", 30), p.mix("n", "i", 70), p.mix("i", "I", 22), p.mix("I", "m", 35), p.mix("m", "I", 25))
	night.stars(260, 210, p["S"])
	glow := sky(image.Pt(sun.X, 200), 280, p.mix("i", "I", 30), p.mix("I", "m", 30), p.mix("m", "d", 55), p.mix("d", "R", 28), dawn, p.mix("5", "6", 50))
	glow.stars(90, 120, p.mix("S", "s", 30))

	clouds := cloudLayer(tones{p.mix("6", "w", 20), mix(p.mix("6", "z", 40), dawn, 35), mix(p.mix("z", "d", 22), dawn, 25)},
		[4]int{150, 70, 66, 32}, [4]int{330, 96, 34, 11}, [4]int{545, 58, 48, 18}, [4]int{700, 104, 56, 14}, [4]int{860, 88, 26, 9})

	far, haze := newLayer(viewW), mix(p.mix("z", "d", 22), dawn, 50)
	far.buttes(tonesOf(mix(p.mix("z", "d", 42), dawn, 22), p["6"], p["d"], 26),
		[4]int{40, 176, 44, 198}, [4]int{170, 162, 13, 196}, [4]int{196, 172, 3, 198}, [4]int{300, 184, 52, 202},
		[4]int{420, 190, 9, 210}, [4]int{530, 168, 26, 198}, [4]int{570, 178, 4, 200})

	mid, midTones := newLayer(800), tonesOf(p.mix("d", "z", 24), dawn, p["m"], 44)
	mid.span(286, 372, 160, midTones)
	mid.buttes(midTones, [4]int{36, 136, 5, 200}, [4]int{92, 112, 34, 194}, [4]int{146, 146, 4, 206}, [4]int{276, 160, 13, 236}, [4]int{382, 166, 11, 240},
		[4]int{590, 150, 6, 216}, [4]int{668, 132, 48, 204})

	near, nearTones := newLayer(900), tonesOf(p.mix("m", "d", 62), dawn, p["p"], 26)
	for _, h := range [][3]int{{200, 212, 9}, {560, 224, 8}, {830, 196, 11}} {
		near.spire(h[0], h[1], h[2], nearTones)
	}
	line := near.ground(254, 36, 4, nearTones)
	for i := range 26 {
		x := roll(near.w, i, 21)
		clump(near, x, line(x), 5+roll(6, i), 3+roll(3, i), [3]ink{nearTones.dark, nearTones.shade, nearTones.lit})
	}
	near.river(302, mix(p.mix("d", "z", 22), dawn, 14), mix(p.mix("d", "z", 45), dawn, 35))
	near.ground(312, 26, 8, tonesOf(p.mix("m", "d", 22), dawn, p["p"], 18))
	return layers{
		"night": night, "glow": glow, "sky": heavens, "sun": sunLayer(sun.X, sun.Y, p), "clouds": clouds, "far": far.mist(196, 250, haze),
		"summit": summit(548, 112, 3, mix(p.mix("z", "d", 20), dawn, 22), p["w"], p["e"]),
		"mid":    mid.mist(212, 290, mix(p.mix("d", "z", 32), dawn, 22)), "near": near.mist(346, 359, p.mix("m", "d", 10)),
	}
}

func mesaBackdrop(p inks) layers {
	sun := image.Pt(400, 150)
	heavens := sky(sun, 260, p.mix("i", "p", 55), p["m"], p.mix("d", "r", 22), p.mix("R", "d", 30), p.mix("R", "o", 60), p.mix("o", "e", 60))
	heavens.stars(30, 60, p.mix("z", "d", 30))
	gold := sky(image.Pt(sun.X, 70), 250, p.mix("s", "A", 40), p.mix("z", "s", 25), p.mix("z", "5", 55), p.mix("5", "6", 35), p.mix("6", "e", 50))
	ember := sky(image.Pt(sun.X, 215), 300, p.mix("n", "i", 50), p.mix("p", "i", 35), p.mix("m", "p", 40), p.mix("m", "3", 55), p.mix("3", "R", 35), p.mix("R", "4", 70))
	ember.stars(130, 130, p.mix("z", "S", 30))
	disc := newLayer(viewW)
	for y := -52; y <= 52; y++ {
		half := root(52*53 - y*y)
		disc.rect(sun.X-half, sun.Y+y, 2*half+1, 1, mix(p.mix("e", "w", 65), p["e"], clamp((y+52)/10*12, 0, 100)))
	}

	clouds := cloudLayer(tones{p.mix("R", "5", 45), p.mix("d", "R", 45), p.mix("d", "R", 8)},
		[4]int{110, 88, 74, 26}, [4]int{300, 56, 54, 17}, [4]int{430, 128, 50, 6}, [4]int{600, 94, 84, 30}, [4]int{810, 118, 48, 8}, [4]int{840, 48, 34, 10})

	far := newLayer(viewW)
	far.buttes(tonesOf(p.mix("d", "R", 48), p["o"], p["d"], 22),
		[4]int{70, 190, 70, 206}, [4]int{236, 198, 34, 212}, [4]int{372, 206, 26, 218}, [4]int{446, 194, 4, 218}, [4]int{540, 182, 40, 206})

	mid, midTones := newLayer(800), tonesOf(p.mix("m", "d", 62), p["R"], p["p"], 40)
	for _, h := range [][3]int{{226, 146, 8}, {516, 172, 5}, {566, 126, 9}} {
		mid.spire(h[0], h[1], h[2], midTones)
	}
	mid.buttes(midTones, [4]int{70, 150, 66, 204}, [4]int{700, 176, 22, 220})
	mid.ground(240, 22, 9, midTones)

	near, nearTones := newLayer(900), tonesOf(p.mix("p", "m", 75), p["R"], p["n"], 20)
	line := near.ground(258, 34, 15, nearTones)
	for i, x := range []int{130, 330, 385, 640, 810} {
		for j, tip := range branch(near, image.Pt(x, line(x)+3), image.Pt(i%3*3-3, -22+i%2*8), 5-i%2, i+3, nearTones.shade) {
			if i%2 == 0 {
				near.ellipse(tip.X, tip.Y-1, 7+j%4, 2, nearTones.lit)
				near.ellipse(tip.X, tip.Y, 8+j%4, 2, nearTones.shade)
			}
		}
	}
	near.ground(310, 36, 3, tonesOf(p.mix("p", "m", 35), p["R"], p["n"], 14))
	land := layers{
		"summit": summit(560, 62, 7, p.mix("d", "R", 20), p["e"], p["e"]),
		"clouds": clouds, "far": far.mist(206, 256, p.mix("R", "5", 30)),
		"mid": mid.mist(216, 296, p.mix("d", "R", 18)), "near": near.mist(336, 359, p.mix("p", "m", 15)),
	}
	land.relight("day", 50, 190, p.mix("m", "B", 55), p.mix("d", "f", 50), p.mix("4", "z", 42), p.mix("5", "z", 30), p.mix("6", "e", 40), p.mix("6", "w", 50))
	land["gold"], land["sky"], land["ember"], land["sun"] = gold, heavens, ember, disc
	return land
}

func shrineBackdrop(p inks) layers {
	heavens := sky(image.Pt(180, 190), 150, p.mix("k", "i", 35), p.mix("n", "i", 80), p.mix("i", "I", 35), p.mix("i", "I", 80), p.mix("I", "q", 28))
	heavens.stars(190, 220, p["S"])
	night := sky(image.Pt(180, 220), 90, p.mix("k", "i", 8), p.mix("k", "i", 40), p.mix("n", "i", 70), p.mix("i", "I", 25), p.mix("i", "I", 55))
	night.milkyWay(p.mix("s", "d", 25))
	night.stars(420, 220, p["S"])
	dawn := sky(image.Pt(470, 200), 340, p.mix("i", "a", 35), p.mix("I", "a", 45), mix(p.mix("I", "A", 62), p["d"], 15), p.mix("A", "d", 45), mix(p.mix("d", "z", 50), p["5"], 22), p.mix("z", "e", 55))
	dawn.stars(36, 80, p.mix("S", "s", 40))

	far := newLayer(viewW)
	stone, snow := tonesOf(p.mix("i", "I", 55), p["I"], p["i"], 70), tonesOf(p.mix("I", "s", 12), p["s"], p["i"], 55)
	for _, k := range [][3]int{{300, 168, 24}, {570, 160, 26}, {60, 146, 36}, {430, 120, 48}, {190, 178, 22}} {
		far.peak(k[0], k[1], k[2], stone, snow)
	}

	mid, crag := newLayer(800), tonesOf(p.mix("i", "I", 22), p["I"], p["k"], 62)
	mid.buttes(crag, [4]int{90, 196, 16, 270}, [4]int{486, 208, 9, 250}, [4]int{520, 176, 30, 240}, [4]int{610, 206, 10, 280}, [4]int{300, 226, 8, 284})
	mid.pagoda(520, 181, crag, p["5"])
	for _, k := range [][3]int{{82, 200, 24}, {98, 200, 17}, {610, 210, 20}, {300, 230, 18}} {
		mid.pine(k[0], k[1], k[2], crag)
	}
	for x := 553; x < 604; x++ {
		sag := 196 + (x-553)/4 + (x-553)*(604-x)/70
		mid.rect(x, sag, 1, 1+x%5/3*3, crag.lit)
	}

	near, wood := newLayer(900), tonesOf(p.mix("i", "n", 22), p["I"], p["k"], 36)
	line := near.ground(280, 44, 6, wood)
	for i := range 44 {
		x := roll(9, i)*100 + roll(70, i, 1)
		near.pine(x, line(x)+5, 20+roll(34, i, 2), wood)
	}
	land := layers{
		"far": far.mist(190, 262, p.mix("I", "s", 12)), "clouds": cloudSea(tonesOf(p.mix("I", "s", 14), p["s"], p["i"], 42)),
		"mid": mid.mist(236, 320, p.mix("i", "I", 72)), "near": near.mist(310, 356, p.mix("i", "n", 35)),
	}
	land.relight("dawn", 36, 125, p.mix("i", "p", 40), p.mix("a", "I", 30), mix(p.mix("m", "I", 50), p["A"], 35), p.mix("A", "d", 30), mix(p.mix("d", "z", 55), p["5"], 12), p.mix("z", "e", 40))
	land["night"], land["sky"], land["dawn"], land["moon"] = night, heavens, dawn, moonLayer(p)
	return land
}

// cloudSea is rows of starlit billows seen from above.
func cloudSea(t tones) *canvas {
	c := newLayer(viewW)
	for row := range 3 {
		for x := 0; x < c.w; x += 14 + roll(22, x, row) {
			y, r := 236+row*18+wave(x, c.w, 80, 16, row), 7+roll(8, x, row, 1)
			c.ellipse(x, y, 2*r+4, r, t.lit)
			c.ellipse(x+3, y+3, 2*r+5, r, t.shade)
			c.rect(x-2*r, y+3, 4*r+8, viewH, t.shade)
		}
	}
	return c.mist(262, 330, t.dark)
}

// pagoda is the summit's shrine: storeys under swept roofs, with lit windows.
func (c *canvas) pagoda(cx, footY int, t tones, lamp ink) {
	for storey := range 3 {
		half, y := 20-storey*5, footY-storey*20
		c.rect(cx-half, y-14, 2*half+1, 14, t.shade)
		for x := -half + 5; x < half-2; x += 10 {
			c.rect(cx+x-1, y-10, 3, 5, mix(t.shade, lamp, 70))
		}
		eaves := half + 11
		for x := -eaves; x <= eaves; x++ {
			out := eaves - abs(x)
			top, bottom := y-15-min(out*out/22, 7)-max(3-out, 0), y-13-max(4-out, 0)
			c.rect(cx+x, top, 1, bottom-top+1, t.dark)
			c.set(cx+x, top, t.lit)
		}
	}
	c.rect(cx, footY-76, 1, 16, t.dark)
	c.ellipse(cx, footY-66, 2, 1, t.dark)
}
