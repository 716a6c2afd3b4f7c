package main

// petal is a rounded leaf that grows from a point, so many degrees clockwise from the right.
func petal(x, y, length, halfW, degrees int) shape {
	var xy []int
	for _, p := range [][2]int{{-8, 0}, {20, 70}, {70, 125}, {106, 55}, {106, -55}, {70, -125}, {20, -70}} {
		px, py := around(x, y, length*p[0]/100, degrees)
		px, py = around(px, py, halfW*p[1]/100, degrees+90)
		xy = append(xy, px, py)
	}
	return blob(xy...)
}

// groove cuts a line into what is painted.
func (e *landmarkPainter) groove(r ramp, s shape) {
	e.flat(s.moved(1, 1).where(e.has), r[4])
	e.flat(s.where(e.has), r[0])
}

func (e *landmarkPainter) clay() ramp { return e.ramp(e.p["2"], e.p.mix("5", "6", 60), 42) }

func (e *landmarkPainter) beetleMound() {
	clay := e.clay()
	e.carve(limb(12, 40, 52, 46, 50, 90, 62, 160).plus(limb(10, 36, 146, 38, 150, 80, 140, 160)).eroded(2, 1), e.farStone, 9, 8, 12)
	for i, s := range []shape{
		limb(15, 70, 104, 10, 96, 50, 106, 90, 100, 160), limb(13, 46, 74, 50, 72, 90, 76, 160), limb(13, 48, 130, 58, 134, 100, 128, 160),
		blob(-4, 176, 22, 130, 50, 104, 84, 120, 120, 100, 160, 118, 186, 176), limb(12, 28, 34, 98, 32, 124, 38, 160),
	} {
		e.carve(s.eroded(2, i), clay, 13, 7, 10, streaks(-45), lighter(-30))
	}
	for i, h := range [][3]int{{102, 14, 3}, {99, 48, 5}, {73, 55, 3}, {131, 64, 3}, {106, 82, 6}, {72, 92, 5}, {34, 102, 3}, {138, 124, 7}, {52, 134, 6}, {98, 150, 16}} {
		x, y, r := h[0], h[1], h[2]
		e.model(oval(x, y, r+3, r+3), clay, 3)
		e.flat(oval(x, y, r, r), e.gloom[1])
		if i > 3 && i != 6 && i != 7 {
			e.flat(slab(x-3, y, 2, 2).plus(slab(x+2, y, 2, 2)), e.bone[3])
		}
	}
	e.carve(oval(195, 138, 25, 24).eroded(3, 3), e.ramp(e.p["1"], e.p["B"], 36), 22, 5, 5)
	for i := range 9 {
		x, y := 178+roll(30, i), 120+roll(30, i, 1)
		e.cord(e.wood[3], x, y, x+3, y-1+i%3, x+6, y+roll(5, i)-2)
	}
	e.boulders(e.wood, 164, 7, 14, 6)
	e.bushes(66, 157, 8, 146, 157, 6)
}

// hoodoo is a column of soft beds that bulge and pinch, under a hard cap.
func (e *landmarkPainter) hoodoo(x, top, half int, soft, hard ramp) {
	column := slab(x-70, top, 140, e.h-top).where(func(px, y int) bool {
		down := y - top
		return abs(px-x-wave(y, 400, 30, 8, x)+4) <= half/3+down/11+wave(y, 400, 11, half*2/3, x+1)*min(down, 24)/24+max(0, y-e.h+30)*2/3
	}).eroded(1, x)
	e.carve(column, hard, half, 11, 7, beds(7, 0))
	pale := column.where(func(px, y int) bool { return (y+wave(px, 320, 20, 4, 1))%52 < 15 })
	e.model(pale, soft, 0, func(px, y int) int { return e.lightOn(column, px, y, half)*3/2 - 40 }, beds(5, 0))
	e.shade(slab(x-20, top, 40, 13).where(column.has))
	tilt := roll(7, x) - 3
	e.carve(blob(x-half-5, top+8+tilt, x-half, top-8, x+half/2, top-12, x+half+6, top-tilt, x+half, top+7), hard, 6, 12, 6, lighter(-50))
}

func (e *landmarkPainter) hoodooField() {
	far := e.ramp(e.p["3"], e.p["5"], 70)
	for _, h := range [][3]int{{70, 70, 9}, {132, 50, 10}, {204, 84, 8}, {268, 58, 9}} {
		e.hoodoo(h[0], h[1], h[2], far, e.farStone)
	}
	for _, h := range [][3]int{{38, 96, 12}, {100, 14, 16}, {232, 34, 15}, {164, 104, 13}, {288, 122, 10}} {
		e.hoodoo(h[0], h[1], h[2], e.clay(), e.stone)
	}
	e.boulders(e.stone, 68, 9, 198, 10, 264, 6)
	e.bushes(132, 188, 9, 214, 189, 6, 14, 189, 7)
}

// agave has flowered, and its leaves have gone soft and curl down.
func (e *landmarkPainter) agave() {
	sage, far := e.ramp(e.p["g"], e.p.mix("L", "S", 55), 40), e.ramp(e.p["g"], e.p["l"], 62)
	e.model(limb(7, 3, 80, 170, 76, 90, 82, 40, 90, 8), e.wood, 3)
	for i := range 8 {
		side, y, reach := i%2*2-1, 96-i*11, 34-i*3
		x := 78 + i*i/6
		e.model(limb(3, 2, x, y+6, x+side*reach*2/3, y+8, x+side*reach, y-2), e.wood, 0)
		clump(e.canvas, x+side*reach, y-5, 10-i/2, 5, [3]ink{e.clay()[1], e.clay()[3], e.bone[4]})
	}
	clump(e.canvas, 90, 7, 6, 5, [3]ink{e.clay()[1], e.clay()[3], e.bone[4]})
	for i, l := range [][4]int{{-20, 98, -38, 122}, {22, 96, 40, 118}, {-44, 112, -64, 140}, {46, 114, 66, 138}, {-8, 118, -22, 128}, {12, 124, 26, 134},
		{-56, 142, -76, 172}, {58, 146, 76, 176}, {-30, 146, -50, 170}, {32, 150, 52, 176}, {-44, 178, -64, 204}, {46, 182, 62, 204}} {
		spine := []int{80 + l[0]/6, 208, 80 + l[0]*2/3, (l[1]+200)/2 - 12, 80 + l[0], l[1], 80 + l[2], l[3] - 10, 80 + l[2], l[3]}
		r := sage
		if i < 4 {
			r = far
		}
		e.model(limb(19, 3, spine...), r, 5, lighter(-25))
		e.cord(r[1], spine[:8]...)
	}
	e.model(petal(80, 212, 54, 10, 268), sage, 7)
	e.boulders(e.stone, 54, 8, 104, 9)
}

func (e *landmarkPainter) pricklyPear() {
	green, far := e.ramp(e.p["g"], e.p.mix("L", "l", 30), 42), e.ramp(e.p["g"], e.p["l"], 64)
	fruit := e.ramp(e.p["2"], e.p["5"], 30)
	// Each pad is its foot, its length and its direction. The first five are far, and the next seven bear fruit.
	for i, k := range [][4]int{
		{60, 146, 44, 235}, {38, 114, 34, 215}, {128, 146, 46, 300}, {150, 110, 36, 325}, {112, 84, 36, 290},
		{78, 48, 32, 250}, {92, 48, 34, 300}, {50, 74, 32, 255}, {44, 82, 32, 195}, {136, 72, 32, 275}, {142, 80, 32, 330}, {150, 128, 32, 335},
		{88, 92, 48, 265}, {72, 106, 44, 225}, {112, 106, 46, 310}, {94, 150, 62, 266}, {118, 148, 40, 325}, {72, 148, 38, 205},
	} {
		pad, r := petal(k[0], k[1], k[2], k[2]*3/8, k[3]), green
		if i < 5 {
			r = far
		}
		for turn := -22; i >= 5 && i < 12 && turn < 30; turn += 20 + i%2*14 {
			x, y := around(k[0], k[1], k[2]+2-abs(turn)/6, k[3]+turn)
			e.model(oval(x, y, 3, 4), fruit, 3)
		}
		e.model(pad, r, 7, lighter(roll(50, i)-40))
		e.flat(pad.where(func(x, y int) bool {
			return y%6 == 0 && (x+y/6*4)%8 == 0 && pad.has(x+3, y+2) && pad.has(x-3, y-2)
		}), r[4])
	}
	e.boulders(e.stone, 62, 8, 128, 9, 24, 6)
}

func (e *landmarkPainter) sundial() {
	const cx, cy = 112, 76
	clay := e.clay()
	e.carve(oval(cx+8, cy+2, 72, 73), e.farStone, 6, 12, 14, lighter(-70))
	face := oval(cx, cy, 72, 74).minus(polygon(150, 0, 146, 22, 160, 28, 166, 44, 190, 42, 190, 0))
	e.carve(face.eroded(1, 1), e.stone, 7, 26, 22)
	e.model(oval(cx, cy, 50, 52), clay, 0, func(x, y int) int { return (cx+cy-x-y)/3 - 20 })
	for hour := range 12 {
		ax, ay := around(cx, cy, 26, hour*30)
		bx, by := around(cx, cy, 46-hour%3*3, hour*30)
		e.groove(clay, limb(1, 2, ax, ay, bx, by))
		x, y := around(cx, cy, 61, hour*30)
		e.groove(e.stone, []shape{ring(x, y, 5, 3), oval(x, y, 2, 2), oval(x, y, 4, 4).minus(oval(x+3, y-1, 4, 4))}[hour%3])
	}
	e.groove(clay, ring(cx, cy, 20, 19))
	for range 2 {
		e.shade(polygon(cx-4, cy+5, cx+4, cy-5, cx+60, cy+32, cx+56, cy+38))
	}
	e.model(oval(cx, cy, 11, 11), e.stone, 8)
	e.model(limb(11, 6, cx, cy, cx-34, cy-42), e.iron, 4)
	e.model(oval(cx-36, cy-44, 6, 6), e.iron, 6)
	e.cord(e.stone[0], 146, 22, 138, 30, 141, 38, 132, 46)
	e.carve(polygon(8, 164, 24, 132, 36, 106, 52, 108, 66, 132, 112, 146, 158, 134, 176, 110, 194, 116, 216, 164).eroded(3, 2), e.stone, 12, 16, 11, beds(8, 0), lighter(-30))
	e.boulders(e.stone, 204, 12, 70, 8)
	e.bushes(40, 108, 7, 140, 156, 9, 20, 157, 7)
}

// nest is a bowl of sticks, given by the middle of its rim.
func (e *landmarkPainter) nest(cx, y, half int) {
	bowl := oval(cx, y, half, half/2+2).where(func(x, py int) bool { return py >= y+3-abs(x-cx)*6/half })
	e.flat(bowl, e.wood[0])
	for i := range half * half / 16 {
		x, py := cx-half+roll(2*half, i, cx), y-3+roll(half/2+6, i, cx, 1)
		if reach, tilt := 4+half/6, roll(7, i)-3-(x-cx)*5/half; bowl.has(x, py) {
			e.model(bar(2+half/50, x-reach, py-tilt, x+reach, py+tilt), e.wood, 0, lighter(roll(160, i)-110))
		}
	}
}

func (e *landmarkPainter) roostTree() {
	bark := e.ramp(e.p["n"], e.p.mix("z", "f", 45), 42)
	e.model(limb(11, 2, 110, 120, 136, 84, 128, 44, 146, 12).plus(limb(5, 1, 131, 60, 112, 40, 114, 18), limb(8, 2, 104, 150, 62, 150, 30, 132)), e.farWood, 3)
	tree := limb(40, 16, 112, 214, 122, 170, 96, 136, 104, 100).plus(
		limb(16, 3, 104, 104, 84, 76, 90, 44, 70, 10), limb(13, 3, 100, 122, 66, 104, 40, 102, 8, 78), limb(15, 3, 108, 112, 146, 104, 170, 66, 212, 54),
		limb(11, 2, 118, 164, 156, 146, 184, 152, 214, 128), limb(6, 2, 86, 66, 56, 58, 36, 34), limb(5, 1, 166, 78, 162, 46, 178, 26), limb(4, 1, 44, 100, 40, 80, 48, 68),
		limb(16, 4, 104, 194, 84, 202, 56, 208), limb(16, 4, 124, 194, 146, 200, 172, 208))
	e.model(tree, bark, 8, func(x, y int) int { return -80 * (terrace(x+wave(y, 208, 30, 22, 1), 3, 3, 2) / 3) })
	e.model(oval(116, 172, 8, 13), bark, 3)
	e.flat(oval(116, 173, 5, 10), e.gloom[0])
	for _, n := range [][3]int{{54, 94, 19}, {186, 52, 21}, {86, 40, 15}, {170, 140, 17}} {
		e.model(oval(n[0]-3, n[1], 3, 5).plus(oval(n[0]+4, n[1]+1, 3, 4)), e.bone, 3)
		e.nest(n[0], n[1], n[2])
	}
	e.feather(30, 100, 20, 95)
	e.feather(198, 146, 22, 80)
	e.boulders(e.stone, 70, 9, 156, 7)
	e.bushes(92, 205, 7, 184, 205, 7)
}

func (e *landmarkPainter) feather(x, y, length, degrees int) {
	e.model(petal(x, y, length, length/7+1, degrees), e.iron, 0, func(px, py int) int { return -40 - (px+py*2)%5/4*80 })
	ax, ay := around(x, y, -length/5, degrees)
	bx, by := around(x, y, length*4/5, degrees)
	e.cord(e.bone[2], ax, ay, bx, by)
}

func (e *landmarkPainter) vultureNest() {
	e.carve(polygon(130, 196, 150, 120, 168, 100, 184, 126, 196, 150, 222, 196).eroded(3, 1), e.farStone, 10, 10, 20)
	e.carve(polygon(14, 196, 52, 160, 74, 130, 70, 100, 54, 76, 166, 76, 146, 106, 142, 138, 168, 168, 190, 196).eroded(4, 2), e.stone, 18, 16, 14, beds(9, 8), streaks(-50))
	e.shade(slab(50, 76, 120, 36))
	e.flat(oval(110, 48, 70, 11), e.wood[0])
	e.feather(60, 52, 52, 238)
	e.feather(158, 52, 46, 310)
	speckled := func(x, y int) int { return -110 * (roll(14, x/2, y/2) / 13) }
	e.model(oval(92, 38, 14, 20), e.bone, 14, speckled)
	e.model(oval(140, 44, 13, 16).minus(polygon(124, 20, 158, 20, 156, 40, 148, 35, 143, 42, 136, 36, 126, 41)), e.bone, 12, speckled)
	e.model(petal(112, 68, 44, 14, 282), e.bone, 14, speckled)
	e.nest(110, 52, 78)
	for _, b := range [][4]int{{30, 70, 58, 62}, {150, 72, 182, 82}, {96, 84, 102, 108}} {
		e.model(bar(3, b[0], b[1], b[2], b[3]).plus(oval(b[0], b[1]-2, 2, 2), oval(b[0]-1, b[1]+2, 2, 2), oval(b[2]+2, b[3]-1, 2, 2), oval(b[2]-1, b[3]+2, 2, 2)), e.bone, 0)
	}
	e.feather(176, 186, 34, 340)
	e.boulders(e.stone, 34, 12, 150, 9)
	e.bushes(66, 146, 8, 110, 189, 9)
}

func (e *landmarkPainter) mittenButte() {
	e.carve(polygon(0, 196, 6, 160, 20, 130, 24, 84, 44, 80, 52, 120, 90, 196).eroded(3, 6), e.farStone, 8, 7, 26)
	e.carve(polygon(196, 130, 204, 84, 205, 34, 222, 30, 226, 62, 230, 90, 238, 130).eroded(3, 1), e.stone, 9, 7, 30, streaks(-50))
	e.carve(polygon(68, 130, 74, 60, 80, 22, 94, 18, 98, 6, 140, 0, 168, 8, 172, 20, 182, 26, 186, 92, 206, 98, 210, 130).eroded(3, 2), e.stone, 20, 9, 44, streaks(-60))
	for i, x := range []int{96, 121, 143, 165} {
		e.shade(limb(1, 5, x, 22+i%2*18, x-2, 70, x+i-2, 116))
	}
	e.groove(e.stone, limb(1, 1, 82, 26, 130, 22, 178, 28).where(func(x, _ int) bool { return x%23 > 3 }))
	skirt := polygon(-2, 196, 30, 160, 56, 138, 62, 116, 140, 110, 238, 116, 244, 138, 266, 162, 290, 196).eroded(3, 3)
	e.carve(skirt, e.stone, 10, 22, 5, beds(4, 0))
	scree := skirt.where(func(x, y int) bool { return y > 134+wave(x, 288, 16, 12, 2)+terrace(x, 4, 3, 1) })
	e.model(scree, e.stone, 0, func(x, y int) int {
		gully := (x-150)*90/(y-70) + terrace(y, 5, 2, 1)
		return terrace(gully, 6, 2, 4)*55 - 30 - (x-110)/3 - 80*(roll(30, x/2, y/2)/29)
	})
	e.boulders(e.stone, 46, 8, 148, 10, 164, 5, 250, 7)
	e.bushes(84, 188, 8, 206, 188, 9, 150, 150, 5)
}

// twinMasks are the coyote and the jackrabbit in one rock: one wakes while the other sleeps.
func (e *landmarkPainter) twinMasks() {
	const cx, jx = 62, 168
	clay := e.clay()
	e.carve(polygon(14, 164, 34, 96, 90, 70, 112, 44, 136, 76, 196, 104, 214, 164).eroded(3, 1), e.farStone, 9, 12, 14, beds(8, 0))
	for _, side := range []int{-1, 1} {
		e.carve(blob(cx+side*4, 70, cx+side*30, 14, cx+side*46, -2, cx+side*52, 30, cx+side*44, 84), e.stone, 8, 14, 14)
		e.flat(blob(cx+side*20, 60, cx+side*42, 14, cx+side*42, 66), e.stone[0])
		e.carve(petal(jx+side*8, 84, 84, 13, 270+side*15), clay, 8, 14, 18)
		e.flat(petal(jx+side*12, 68, 56, 5, 270+side*15), clay[0])
	}
	e.carve(polygon(cx-24, 50, cx+24, 50, cx+44, 70, cx+58, 102, cx+46, 104, cx+50, 116, cx+16, 146, cx-16, 146, cx-50, 116, cx-46, 104, cx-58, 102, cx-44, 70), e.stone, 14, 22, 18)
	e.carve(blob(jx-30, 66, jx+30, 66, jx+52, 130, jx+20, 156, jx-20, 156, jx-52, 130), clay, 16, 22, 18)
	e.model(blob(cx-7, 78, cx+7, 78, cx+22, 134, cx, 152, cx-22, 134), clay, 7)
	e.model(blob(cx-12, 122, cx+12, 122, cx, 140), e.gloom, 4)
	e.model(slab(jx-5, 134, 5, 13).plus(slab(jx+1, 134, 5, 13)), clay, 0, lighter(110))
	for _, side := range []int{-1, 1} {
		e.flat(polygon(cx+side*12, 97, cx+side*18, 86, cx+side*37, 81, cx+side*31, 95), e.gloom[1])
		e.flat(oval(cx+side*23, 90, 3, 3), e.bone[3])
		e.groove(e.stone, limb(2, 1, cx+side*26, 108, cx+side*40, 108).plus(limb(2, 1, cx+side*24, 116, cx+side*34, 119)))
		e.groove(clay, limb(2, 2, jx+side*12, 101, jx+side*21, 110, jx+side*30, 100))
		e.model(oval(jx+side*11, 130, 12, 8), clay, 6)
		e.groove(clay, limb(1, 1, jx+side*16, 127, jx+side*36, 121).plus(limb(1, 1, jx+side*16, 132, jx+side*36, 133)))
	}
	e.model(blob(jx-9, 118, jx+9, 118, jx, 131), e.stone, 0, lighter(-100))
	e.groove(e.stone, ring(cx, 66, 7, 5))
	e.groove(clay, oval(jx, 86, 7, 7).minus(oval(jx+4, 84, 6, 6)))
	e.boulders(e.stone, 18, 15, 112, 17, 208, 12, 40, 9)
	e.bushes(88, 156, 8, 136, 157, 7)
}
