package main

import "maps"

// turning paints a wheel that has turned by so many degrees.
func (w machinePainter) turning(r ramp, cx, cy, radius, spokes, degrees int) {
	w.flat(oval(cx, cy, radius, radius), w.p["k"])
	for i := range spokes {
		x, y := around(cx, cy, radius-3, degrees+i*360/spokes)
		w.flat(bar(2+radius/30, cx, cy, x, y), r[3])
	}
	w.lying(ring(cx, cy, radius, radius-4-radius/16), w.steel, cy-radius, 3*radius)
	w.inked(oval(cx, cy, 3+radius/7, 3+radius/7), func(int, int) ink { return r[4] })
}

// truck is two wheels in a sprung frame, 80 × 32 px.
func (w machinePainter) truck(left, top int) {
	const spokes = 5
	for _, x := range [...]int{18, 61} {
		w.turning(w.oxide, left+x, top+17, 14, spokes, x+w.frame*360/spokes/w.frames)
	}
	w.lying(polygon(16, 14, 30, 4, 50, 4, 64, 14, 64, 19, 50, 22, 30, 22, 16, 19).moved(left, top), w.paints.iron, top+4, 24)
	w.block(w.paints.iron, left+32, top, 16, 6)
	for y := 9; y < 20; y += 2 {
		w.rect(left+34, top+y, 5, 1, w.steel[3])
		w.rect(left+41, top+y, 5, 1, w.steel[3])
	}
	// Sparks fly back from the rail.
	for i := range 3 {
		w.rect(left+roll(12, w.frame, i)+43*(i%2), top+30-roll(5, i, w.frame), 2+i, 1, w.p["e"])
	}
}

func (w machinePainter) coupler() {
	w.block(w.paints.iron, 0, 0, w.w, 7)
	w.block(w.steel, w.w/2-9, 0, 10, 11)
	w.block(w.steel, w.w/2-1, 0, 10, 11)
	w.cord(w.paints.iron[3], 4, 6, w.w/2, 22, w.w-4, 6)
}

func (w machinePainter) carDoor() {
	w.inked(slab(8, 4, w.w-16, w.h-6), func(x, _ int) ink { return w.timber[1+min(1, x%6)] })
	w.beams(w.timber, 5, 13, 10, w.w-13, w.h-8, w.w-13, 10, 13, w.h-8)
	for _, y := range [...]int{4, w.h - 9} {
		w.block(w.timber, 8, y, w.w-16, 7)
	}
	for _, x := range [...]int{8, w.w - 15} {
		w.block(w.timber, x, 4, 7, w.h-6)
		w.block(w.steel, x+1, 0, 5, 10)
	}
	w.block(w.paints.iron, 0, 1, w.w, 4)
	w.block(w.steel, w.w-20, w.h/2-6, 4, 13)
}

func (w machinePainter) mailPlate() {
	w.block(w.brass, 0, 0, w.w, w.h)
	w.rect(3, 3, w.w-6, w.h-6, w.navy[0])
	w.flat(signWriting("MAIL", w.w/2, 6, 2), w.ivory[4])
}

func (w machinePainter) flatWagon() {
	w.truck(0, tilePx)
	w.truck(w.w-5*tilePx, tilePx)
	deck := w.liveries()["stock"]
	w.inked(slab(0, 0, w.w, tilePx), func(x, y int) ink { return deck.bodyAt(x%32, y, 1, w.p["k"]) })
}

// tank has a barrel six tiles high, and a dome of four by two in the middle.
func (w machinePainter) tank() {
	const top, endPx = 2 * tilePx, 20
	height := w.h - top
	w.standing(blob(128, 44, 128, 0, 128, 0, 136, 0, 184, 0, 192, 0, 192, 0, 192, 44), w.slate, 128, 64)
	w.block(w.steel, 128, 0, 64, 6)
	barrel := slab(endPx, top, w.w-2*endPx, height).plus(oval(endPx, top+height/2, endPx, height/2), oval(w.w-endPx-1, top+height/2, endPx, height/2))
	w.lying(barrel, w.slate, top, height)
	for _, x := range [...]int{40, 96, w.w - 102, w.w - 46} {
		w.lying(slab(x, top, 6, height), w.paints.iron, top, height)
		w.block(w.timber, x-9, w.h-12, 24, 12)
	}
	for y := top + 5; y < w.h-4; y += 5 {
		for _, x := range [...]int{22, 70, w.w - 71, w.w - 23} {
			w.set(x, y, w.slate[0])
		}
	}
	w.flat(signWriting("OIL", w.w/2+1, top+37, 3), w.slate[0])
	w.flat(signWriting("OIL", w.w/2, top+36, 3), w.ivory[4])
}

// engine is all but its wheels and its smoke. Every level top lies on a line of the grid.
func (w machinePainter) engine() {
	iron := w.paints.iron
	const boilerTop, boilerPx, deck = 80, 100, 192
	w.block(iron, 8, 170, 570, 38)
	for _, x := range [...]int{224, 352} {
		w.standing(polygon(x-4, 90, x, 74, x, 54, x+6, 48, x+42, 48, x+48, 54, x+48, 74, x+52, 90), w.brass, x-4, 56)
		w.standing(slab(x-1, 66, 50, 5), w.oxide, x-4, 56)
	}
	w.standing(polygon(464, 0, 544, 0, 544, 26, 526, 40, 526, 84, 482, 84, 482, 40, 464, 26), iron, 464, 80)
	w.standing(slab(464, 0, 80, 7), w.steel, 464, 110)
	w.standing(slab(464, 22, 80, 5), w.brass, 464, 80)
	w.lying(oval(566, boilerTop+boilerPx/2, 14, boilerPx/2-4), iron, boilerTop, boilerPx)
	w.lying(slab(140, boilerTop, 330, boilerPx), w.green, boilerTop, boilerPx)
	w.lying(slab(468, boilerTop, 102, boilerPx), iron, boilerTop, boilerPx)
	for _, x := range [...]int{150, 208, 290, 336, 416, 464} {
		w.lying(slab(x, boilerTop, 6, boilerPx), w.brass, boilerTop, boilerPx)
	}
	w.block(w.steel, 144, 112, 400, 4)
	w.block(w.oxide, 140, 158, 330, 8)
	w.lying(slab(452, 172, 76, 36), w.brass, 172, 36)
	w.lying(slab(460, 170, 60, 40), w.oxide, 170, 40)
	w.cab()
	w.block(w.oxide, 544, 48, 32, 33)
	w.paint(576, 10, w.w-576, 110, func(x, y int) ink {
		if beam := w.p["e"]; abs(y-54) < 9+x/3 {
			beam.A = uint8(96 - x/16*12)
			return beam
		}
		return ink{}
	})
	w.inked(slab(554, 55, 22, 20), func(x, _ int) ink { return mix(w.p["e"], w.p["w"], (x-554)*4) })
	w.inked(polygon(612, deck+12, 672, deck+12, 703, 237, 612, 237), func(x, y int) ink {
		return w.oxide[[...]int{4, 3, 2, 0, 0, 0, 0}[mod(x-(y-deck)*(x-612)/90, 7)]]
	})
	w.block(w.oxide, 560, deck, 112, 16)
	w.rect(561, deck+1, 110, 3, w.steel[4])
}

func (w machinePainter) cab() {
	w.inked(slab(0, 36, 144, 156), func(x, y int) ink { return w.oxide[plates(x+2, y)] })
	for _, x := range [...]int{14, 78} {
		w.block(w.brass, x-3, 53, 58, 52)
		w.inked(slab(x, 56, 52, 46), func(_, y int) ink { return mix(w.p["e"], w.p["4"], (102-y)/8*14) })
		w.rect(x+25, 57, 2, 44, w.oxide[0])
	}
	w.block(w.brass, 14, 117, 116, 34)
	w.rect(17, 120, 110, 28, w.oxide[0])
	w.flat(signWriting("BESSIE", 72, 124, 2), w.ivory[4])
	w.block(w.steel, 0, 32, 144, 9)
}

// drivers are three great wheels and the rods that join them to the piston.
func (w machinePainter) drivers() {
	const radius, crankPx, hubY = 37, 17, 42
	turn := w.frame * 360 / w.frames
	for _, x := range [...]int{48, 140, 232} {
		w.turning(w.oxide, x, hubY, radius, 9, turn)
		wx, wy := around(x, hubY, 44, turn+180)
		w.flat(oval(x, hubY, radius-6, radius-6).where(oval(wx, wy, 28, 28).has), w.oxide[2])
	}
	dx, dy := around(0, 0, crankPx, turn)
	w.block(w.paints.iron, 300, 25, 106, 10)
	rod := func(x0, y0, x1, y1 int) {
		w.inked(bar(7, x0, y0, x1, y1).plus(oval(x0, y0, 6, 6), oval(x1, y1, 6, 6)), func(int, int) ink { return w.steel[4] })
	}
	rod(48+dx, hubY+dy, 232+dx, hubY+dy)
	rod(140+dx, hubY+dy, 330+dx, 30)
	w.turning(w.oxide, 376, 65, 14, 3, turn)
	w.turning(w.oxide, 428, 65, 14, 3, turn)
}

// smoke streams back from its bottom right corner. Each puff reaches the next one's place as the frames come round.
func (w machinePainter) smoke() {
	const puffs = 15
	for i := puffs - 1; i >= 0; i-- {
		age := (i*w.frames + w.frame) * 1000 / (puffs * w.frames)
		x, radius := w.w-40-age*(w.w-70)/1000, 13+root(age)*2/3
		y := w.h - 10 - root(age)*2 + wave(age, 1000, 90, 18, 3) - 9
		for _, tone := range [...][3]int{{0, 0, 1}, {3, 3, 2}, {8, 7, 3}} {
			colour := w.slate[tone[2]]
			colour.A = uint8(215 - age/5)
			w.ellipse(x-tone[1]/2, y-tone[1]/2, radius-tone[0]+3, radius-tone[0], colour)
		}
	}
}

// signWriting is lettering at so many times its size.
func signWriting(word string, cx, top, times int) shape {
	large := shape{}
	for p := range lettering(word, 0, 0) {
		maps.Copy(large, slab(cx+p.X*times, top+p.Y*times, times, times))
	}
	return large
}
