package main

// Falling water repeats after flowPeriodPx, so that a few frames loop.
const flowPeriodPx = 48

// fall paints falling water, in ropes of light and dark.
func (e *landmarkPainter) fall(s shape) {
	e.lay(s, e.water, func(x, y int) int {
		rope := terrace(x, 3, 999, 1)
		return rope%3*35 + wave(y+rope-e.flowPx, flowPeriodPx, 16, 2, rope)*55 - 30 + e.lightOn(s, x, y, 6)/2
	})
}

// foam heaps spray along a row.
func (e *landmarkPainter) foam(left, right, y, radius int) {
	for row := range 2 {
		spray := shape{}
		for x := left + row*3; x < right; x += radius*2/3 + 1 {
			r := radius * (50 + roll(45, x, row) + roll(14, x, e.flowPx)) / 100
			spray = spray.plus(oval(x, y+row*radius*3/4-roll(radius*2/3, x), r+2, r))
			e.rect(x+roll(7, x), y-radius-2-roll(radius, x, row, e.flowPx), 1, 1, e.water[4])
		}
		e.flat(spray, e.water[4])
		e.flat(spray.where(func(x, y int) bool { return spray.has(x-1, y-2-radius/4) }), e.water[3])
	}
}

// moss hangs strands from under a point.
func (e *landmarkPainter) moss(xy ...int) {
	for i := 0; i < len(xy); i += 2 {
		for dx := -4; dx <= 4; dx += 2 {
			e.rect(xy[i]+dx, xy[i+1], 1, 6+roll(20-abs(dx)*3, xy[i], dx), e.leaf[1+roll(2, dx, i)])
		}
		e.bushes(xy[i], xy[i+1], 6)
	}
}

// log has bark, and rings at its second end.
func (e *landmarkPainter) log(r ramp, widthPx, x0, y0, x1, y1 int) {
	length := hypot(x1-x0, y1-y0)
	e.model(limb(widthPx-2, widthPx, x0, y0, x1, y1), r, widthPx/2+1, func(x, y int) int {
		across, along := floorDiv((x-x0)*(y1-y0)-(y-y0)*(x1-x0), length), ((x-x0)*(x1-x0)+(y-y0)*(y1-y0))/length
		return -80 * (terrace(along, 12, 3, across) / 3)
	})
	e.model(oval(x1, y1, widthPx/2-1, widthPx/2-1), e.bone, 0, lighter(-40))
	e.flat(ring(x1, y1, widthPx/4, widthPx/4-1), r[2])
}

func (e *landmarkPainter) waterfall() {
	e.carve(polygon(30, 230, 40, 22, 80, 28, 122, 18, 134, 230), e.farStone, 0, 22, 8, beds(7, 3), lighter(-70))
	e.fall(blob(58, 18, 78, 24, 100, 18, 100, 60, 104, 120, 56, 120, 60, 60))
	e.carve(blob(40, 104, 80, 100, 124, 106, 124, 150, 40, 150), e.farStone, 8, 18, 8)
	e.fall(blob(52, 98, 108, 98, 116, 130, 120, 250, 40, 250, 44, 130))
	e.foam(58, 106, 103, 6)
	e.carve(polygon(86, 160, 98, 150, 130, 148, 130, 226, 94, 226, 98, 186).eroded(2, 3), e.stone, 8, 14, 7, lighter(-50))
	e.foam(88, 118, 150, 5)
	e.carve(blob(-2, 270, 6, 130, 10, 30, 24, -2, 66, 8, 60, 50, 44, 84, 54, 118, 34, 160, 46, 270).eroded(4, 1), e.stone, 14, 22, 9, beds(7, 6))
	e.carve(blob(116, 270, 128, 170, 106, 124, 116, 84, 94, 40, 102, 4, 142, 12, 152, 80, 162, 270).eroded(4, 5), e.stone, 14, 22, 9, beds(7, 6))
	e.foam(36, 130, 214, 10)
	e.moss(50, 14, 110, 14, 44, 112, 118, 122, 26, 8)
	e.boulders(e.stone, 22, 13, 140, 12)
}

// ropeBridge has lost its middle, so that nobody takes it for a way across.
func (e *landmarkPainter) ropeBridge() {
	sag := func(x int) int { return 78 - (x-160)*(x-160)*30/(112*112) }
	for x := 50; x < 272; x += 6 {
		y := sag(x)
		if x%18 == 14 {
			e.cord(e.wood[1], x, y-24, x, y-4*(x/140%2))
		}
		switch {
		case x < 128 && x != 92 || x > 206 && x != 236:
			e.model(bar(4, x, y-2, x+2, y+5), e.wood, 0, lighter(-40))
		case x == 140 || x == 194:
			e.model(bar(4, x, y, x-2, y+15), e.wood, 0, lighter(-40))
		}
	}
	for x := 48; x < 272; x++ {
		e.rect(x, sag(x)-24, 1, 2, e.wood[3-x%3/2*2])
		e.set(x, sag(x)-29+abs(x-160)/30, e.farWood[2])
		if x < 144 || x > 190 {
			e.set(x, sag(x)-1, e.wood[1])
		}
	}
	e.cord(e.wood[2], 144, 76, 152, 84, 149, 116)
	e.cord(e.wood[2], 190, 75, 180, 86, 183, 104)
	for i := range 4 {
		e.model(bar(3, 144+i%2, 88+i*7, 156, 90+i*7), e.wood, 0, lighter(-40))
	}
	e.beams(e.farWood, 4, 56, 18, 54, 60, 264, 18, 266, 60)
	e.beams(e.wood, 6, 47, 12, 44, 60, 273, 12, 276, 60)
	e.cord(e.wood[2], 46, 20, 30, 42, 18, 60)
	e.cord(e.wood[2], 274, 20, 290, 42, 302, 62)
	e.carve(blob(-2, 180, 4, 90, 16, 56, 44, 44, 70, 54, 52, 86, 56, 116, 84, 180).eroded(3, 1), e.stone, 14, 20, 8, beds(7, 5))
	e.carve(blob(238, 180, 266, 120, 268, 88, 250, 56, 276, 44, 306, 60, 316, 100, 322, 180).eroded(3, 2), e.stone, 14, 20, 8, beds(7, 5))
	e.moss(58, 60, 262, 60, 104, 72)
}

func (e *landmarkPainter) howlingHead() {
	e.carve(polygon(52, 84, 22, 50, 64, 54, 80, 66), e.farStone, 8, 14, 10)
	head := polygon(14, 212, 26, 170, 20, 160, 36, 138, 32, 128, 48, 110, 4, 84, 30, 76, 62, 78, 78, 58, 102, 48, 146, 6, 160, 2, 166, 14, 156, 30, 126, 70,
		172, 44, 178, 52, 150, 88, 136, 108, 146, 130, 138, 134, 156, 160, 148, 164, 174, 212)
	e.carve(head, e.stone, 18, 26, 18, lighter(45))
	e.flat(polygon(126, 70, 154, 33, 150, 56, 116, 84, 112, 80), e.gloom[2])
	e.model(polygon(146, 6, 160, 1, 167, 14, 158, 20), e.farStone, 5, lighter(-90))
	e.flat(polygon(16, 85, 34, 82, 56, 88, 50, 100), e.stone[0])
	groove := func(s shape) {
		e.flat(s.moved(1, 1), e.stone[4])
		e.flat(s, e.stone[0])
	}
	groove(limb(3, 4, 82, 75, 96, 77, 101, 62))
	groove(limb(2, 1, 108, 56, 130, 34).plus(limb(2, 2, 116, 84, 106, 90, 104, 98)))
	for i := range 3 {
		groove(limb(2, 1, 62+i*14, 100+i*5, 56+i*15, 114+i*4, 62+i*16, 124+i*3))
	}
	// The scarf that the coyote wears.
	e.model(polygon(26, 138, 6, 150, 2, 176, 16, 168, 22, 182, 36, 150), e.stone, 5, lighter(-30))
	scarf := polygon(30, 134, 84, 146, 146, 134, 152, 150, 128, 176, 106, 198, 66, 172, 26, 152)
	e.model(scarf, e.stone, 7, lighter(-45))
	groove(limb(2, 1, 40, 146, 90, 164, 138, 148).plus(limb(1, 2, 72, 166, 104, 180, 126, 164)))
	e.model(oval(30, 144, 8, 9), e.stone, 7)
	e.fall(limb(2, 4, 174, 50, 182, 56, 183, 120, 182, 206))
	e.foam(172, 186, 204, 5)
	e.moss(44, 116, 138, 124, 52, 186)
	e.boulders(e.stone, 18, 13, 44, 8, 150, 11)
}

func (e *landmarkPainter) logJam() {
	for _, l := range [][5]int{{11, 20, 104, 130, 40}, {10, 236, 100, 112, 34}, {12, 70, 110, 176, 24}, {9, 150, 110, 70, 30}, {12, 40, 84, 214, 70}} {
		e.log(e.farWood, l[0], l[1], l[2], l[3], l[4])
	}
	e.fall(blob(98, 62, 150, 58, 158, 130, 92, 130))
	e.boulders(e.stone, 30, 24, 222, 26)
	for i := range 7 {
		x, y := around(196, 40, 26+i%2*8, 230+i*30)
		e.model(limb(6, 2, 190, 44, (196+x)/2+3, (40+y)/2-4, x, y), e.wood, 2)
	}
	e.model(limb(10, 17, 50, 100, 130, 70, 192, 44), e.wood, 8)
	e.model(limb(5, 3, 92, 52, 96, 30, 88, 12).plus(limb(3, 2, 95, 32, 108, 20)), e.wood, 2)
	for _, l := range [][5]int{{14, 176, 98, 44, 36}, {12, 120, 54, 238, 92}, {13, 110, 108, 12, 72}, {15, 150, 112, 196, 84}, {14, 40, 112, 84, 88}} {
		e.log(e.wood, l[0], l[1], l[2], l[3], l[4])
	}
	e.foam(100, 152, 108, 7)
	e.moss(72, 48, 164, 64, 214, 80)
}

func (e *landmarkPainter) naturalBridge() {
	flow := func(x, y int) int { return beds(6, 0)(x, y+wave(x, 640, 80, 26, 2)) }
	e.carve(blob(50, 220, 70, 96, 150, 84, 240, 100, 264, 220).minus(blob(104, 230, 110, 124, 160, 104, 206, 126, 214, 230)).eroded(2, 4), e.farStone, 12, 26, 8, flow)
	body := blob(-4, 220, 14, 130, 2, 70, 20, 22, 70, 16, 130, 38, 200, 34, 262, 8, 304, 22, 316, 80, 300, 130, 324, 220)
	holes := blob(84, 230, 58, 150, 76, 96, 130, 66, 200, 62, 244, 88, 232, 140, 252, 230).plus(blob(262, 50, 288, 46, 292, 84, 270, 92))
	e.carve(body.minus(holes).eroded(3, 1), e.stone, 18, 34, 9, flow)
	for _, tree := range [][3]int{{52, 24, 23}, {68, 27, 17}, {236, 22, 21}, {152, 40, 20}} {
		e.pine(tree[0], tree[1], tree[2], tones{e.leaf[2], e.leaf[1], e.leaf[0]})
	}
	e.moss(104, 76, 136, 66, 178, 62, 216, 72, 278, 46, 24, 124)
	e.fall(limb(3, 5, 196, 64, 196, 176))
	e.foam(186, 208, 172, 5)
	e.boulders(e.stone, 88, 12, 110, 6, 232, 9)
}

func (e *landmarkPainter) organPipes() {
	for row, r := range []ramp{e.farStone, e.stone, e.stone} {
		width := 15 + row
		for x := 6 + row*5; x < e.w-width-4; x += width {
			crest := []int{118, 84, 160}[row]
			top := 8 + row*62 + abs(x-crest)*(11-row*3)/10 + roll(22, x, row)
			if top > e.h-12 {
				continue
			}
			e.lay(polygon(x, top+3, x+4, top, x+width-4, top+2, x+width, top+6, x+width, e.h+1, x, e.h+1), r, func(px, y int) int {
				face := []int{90, 0, 0, -100}[(px-x)*4/width]
				if mod(y+roll(40, x, row)-(px-x)/5, 26+x%13) == 0 {
					face -= 100
				}
				return face + streaks(-55)(px, y)
			})
			e.model(polygon(x, top+3, x+4, top, x+width-4, top+2, x+width, top+6, x+width-4, top+8, x+4, top+6), r, 0, lighter(110))
			if mouth := top + 24; row < 2 && roll(3, x, row, 2) > 0 {
				e.flat(oval(x+width/2, mouth, 3, 6).where(func(_, y int) bool { return y < mouth+3 }), e.gloom[3-row])
				e.rect(x+width/2-3, mouth+3, 7, 1, r[4])
			}
		}
	}
	e.moss(58, 118, 150, 150, 110, 104)
	e.boulders(e.stone, 14, 9, 70, 8, 208, 10)
}

func (e *landmarkPainter) drownedMill() {
	lean := func(g grain) grain { return func(x, y int) int { return g(x+y/9, y-x/9) } }
	e.model(polygon(126, 12, 142, 14, 138, 60, 120, 58), e.stone, 0, lean(courses(7, 5)))
	e.model(polygon(40, 104, 160, 118, 152, 180, 30, 180), e.stone, 0, lean(courses(13, 7)), streaks(-40))
	e.model(polygon(42, 56, 78, 16, 110, 64, 168, 72, 163, 120, 36, 106), e.wood, 0, lean(upright(courses(90, 6))), lighter(-20))
	roof := polygon(78, 12, 150, 26, 180, 80, 110, 70)
	hole := polygon(118, 34, 138, 38, 150, 60, 134, 56, 126, 62).eroded(2, 1)
	e.model(roof, e.iron, 0, lean(courses(7, 5)), lighter(-30))
	e.flat(hole, e.gloom[1])
	e.beams(e.farWood, 2, 122, 34, 134, 60, 132, 36, 144, 60)
	e.beams(e.wood, 5, 32, 64, 80, 11, 78, 11, 113, 71, 38, 104, 162, 119, 108, 70, 103, 112)
	for _, w := range [][2]int{{72, 42}, {54, 72}, {82, 76}, {128, 86}} {
		x, y := w[0], w[1]
		e.flat(polygon(x, y, x+13, y+1, x+11, y+17, x-2, y+16), e.gloom[1])
		e.cord(e.wood[2], x+6, y, x+4, y+16)
		e.cord(e.wood[2], x-1, y+7, x+12, y+9)
	}
	e.flat(blob(56, 190, 60, 130, 76, 126, 88, 134, 84, 190), e.gloom[1])
	for degrees := 0; degrees < 360; degrees += 20 {
		ax, ay := around(170, 136, 38, degrees)
		bx, by := around(170, 136, 51, degrees)
		e.beams(e.farWood, 5, ax, ay, bx, by)
	}
	e.flat(ring(170, 136, 27, 24), e.wood[1])
	e.wheel(e.wood, 170, 136, 45, 7, 8, 4)
	e.lay(blob(-2, 190, 10, 160, 110, 166, 214, 160, 226, 190), e.water, func(x, y int) int { return -130 + 110*(terrace(x+y*17, 11, 3, y)/3) })
	e.foam(134, 206, 166, 4)
	e.moss(150, 100, 110, 68, 42, 106)
	e.boulders(e.stone, 12, 12, 212, 10)
}

func (e *landmarkPainter) brokenDam() {
	e.fall(blob(110, 70, 160, 80, 214, 70, 216, 220, 108, 220))
	e.foam(136, 196, 82, 4)
	wall := polygon(20, 180, 24, 26, 160, 38, 296, 26, 300, 180)
	breach := polygon(112, 0, 128, 60, 140, 78, 132, 110, 150, 136, 140, 190, 196, 190, 184, 130, 200, 100, 194, 70, 222, 0)
	wall = wall.where(func(x, y int) bool { return !breach.has(x-mod(x+y/8*9, 16)+8, y-y%8) })
	e.model(wall, e.stone, 5, courses(16, 8), streaks(-60), func(_, y int) int { return 20 - y/3 })
	for _, x := range []int{56, 104, 224, 270} {
		e.model(polygon(x-5, 46, x+5, 46, x+11, 180, x-11, 180), e.stone, 6, courses(11, 8))
	}
	for _, x := range []int{80, 247} {
		e.model(oval(x, 92, 11, 11), e.stone, 3, lighter(60))
		e.flat(oval(x, 92, 7, 7), e.gloom[1])
		e.fall(polygon(x-4, 95, x+5, 95, x+6, 178, x-5, 178))
		e.foam(x-8, x+10, 172, 5)
	}
	e.model(slab(62, 16, 30, 24), e.stone, 0, courses(8, 5))
	e.model(polygon(56, 18, 77, 1, 98, 18), e.iron, 5)
	e.flat(slab(73, 22, 7, 11), e.gloom[1])
	e.wheel(e.rust, 250, 20, 11, 3, 6, 2)
	e.cord(e.stone[0], 122, 70, 112, 84, 118, 100, 110, 122)
	e.carve(blob(-2, 220, 2, 60, 10, 8, 36, 14, 34, 80, 46, 130, 56, 220).eroded(3, 1), e.stone, 12, 20, 9, beds(7, 6))
	e.carve(blob(268, 220, 284, 120, 284, 60, 290, 10, 314, 20, 322, 220).eroded(3, 2), e.stone, 12, 20, 9, beds(7, 6))
	e.foam(128, 210, 166, 9)
	e.model(bar(13, 116, 172, 136, 164).plus(bar(12, 200, 166, 218, 174)), e.stone, 3)
	e.moss(108, 38, 226, 36, 26, 20)
}

// struckTree has lost half its crown, which lies where it fell.
func (e *landmarkPainter) struckTree() {
	char := e.ramp(e.p["k"], e.p.mix("B", "z", 50), 36)
	bark := func(x, y int) int { return upright(courses(23, 4))(x+wave(y, 400, 24, 7, 1), y) }
	for _, l := range [][]int{
		{9, 2, 52, 102, 30, 94, 20, 70, 4, 62}, {5, 1, 24, 78, 26, 56, 16, 40}, {7, 2, 46, 58, 66, 42, 68, 14}, {3, 1, 64, 38, 82, 30, 88, 16},
		{4, 1, 42, 38, 30, 26, 28, 8}, {6, 2, 112, 150, 134, 140, 142, 118, 156, 110}, {3, 1, 136, 134, 128, 118, 130, 104}, {5, 2, 128, 176, 148, 172, 156, 156},
	} {
		e.model(limb(l[0], l[1], l[2:]...), char, 3)
	}
	e.model(limb(17, 8, 84, 116, 112, 146, 128, 180, 150, 204), char, 8, bark)
	trunk := limb(40, 32, 62, 212, 60, 170, 64, 126).plus(limb(20, 5, 56, 130, 52, 96, 42, 56, 42, 20, 48, 4),
		limb(16, 4, 52, 188, 38, 203, 8, 207), limb(16, 4, 72, 188, 88, 203, 116, 207))
	e.model(trunk, char, 12, bark)
	e.model(polygon(60, 116, 63, 88, 68, 106, 73, 80, 78, 104, 87, 92, 85, 108, 97, 108, 90, 120, 80, 126, 70, 120), e.bone, 0, streaks(-90), lighter(40))
	scar := polygon(68, 120, 78, 124, 66, 146, 73, 148, 58, 172, 64, 174, 50, 200, 55, 178, 49, 176, 61, 152, 55, 150)
	e.shade(scar.moved(-2, 0).plus(scar.moved(2, 1)))
	e.flat(scar, e.bone[3])
	for i := range 5 {
		e.set(64+i*5, 112+roll(9, i), e.p.mix("4", "e", 50))
	}
	smoke := mix(e.haze, e.p["z"], 80)
	smoke.A = 80
	e.flat(oval(84, 72, 3, 2).plus(oval(92, 61, 5, 3), oval(105, 49, 7, 4), oval(112, 45, 6, 4)), smoke)
	e.boulders(e.stone, 36, 9, 120, 11)
	e.bushes(58, 204, 8, 138, 204, 6)
}

// sleepingOwl is carved from a stack, with its eyes shut.
func (e *landmarkPainter) sleepingOwl() {
	groove := func(s shape) {
		e.flat(s.moved(1, 1), e.stone[4])
		e.flat(s, e.stone[0])
	}
	e.carve(polygon(14, 212, 26, 176, 134, 174, 148, 212).eroded(3, 1), e.farStone, 8, 24, 10)
	e.model(blob(40, 50, 120, 50, 142, 120, 112, 190, 48, 190, 18, 120), e.stone, 18)
	for row := range 4 {
		for x := 62 + row%2*7; x < 98; x += 14 {
			groove(limb(1, 2, x-4, 106+row*15, x, 113+row*15, x+5, 106+row*15))
		}
	}
	for _, side := range []int{-1, 1} {
		at := func(dx int) int { return 80 + side*dx }
		e.model(blob(at(34), 70, at(62), 80, at(68), 140, at(40), 192, at(26), 130), e.stone, 9, lighter(-45))
		groove(limb(1, 2, at(42), 112, at(44), 140, at(40), 166).plus(limb(1, 2, at(53), 106, at(55), 130, at(49), 156)))
		e.model(limb(20, 8, at(28), 32, at(44), 22, at(50), 7), e.stone, 6)
		for _, dx := range []int{9, 16, 23} {
			e.model(oval(at(dx), 182, 3, 7), e.stone, 3, lighter(40))
		}
	}
	e.model(blob(24, 14, 80, 24, 136, 14, 140, 76, 80, 104, 20, 76), e.stone, 14)
	e.model(oval(58, 56, 23, 22).plus(oval(102, 56, 23, 22)), e.stone, 0, lighter(70))
	groove(limb(3, 3, 44, 54, 57, 68, 70, 56).plus(limb(3, 3, 90, 56, 103, 68, 116, 54)))
	e.model(blob(70, 60, 90, 60, 80, 98), e.farStone, 4, lighter(-60))
	e.moss(100, 24, 26, 100, 128, 178)
	e.boulders(e.stone, 16, 11, 140, 9)
}

// ammonite is a fossil shell, whose mouth opens like an ear trumpet.
func (e *landmarkPainter) ammonite() {
	const cx, cy, last = 100, 84, 1130
	radius := 5 * subPx
	var x, y int
	for degrees := last - 57*18; degrees <= last; degrees += 18 {
		x, y = around(cx, cy, radius/subPx, degrees)
		width := radius * 2 / 5 / subPx
		e.model(oval(x, y, width+1, width+1), e.bone, width/2+1, lighter(-50))
		radius += radius * 49 / 1000
	}
	e.model(oval(x+8, y, 27, 36), e.bone, 6, lighter(-20))
	e.flat(oval(x+10, y, 20, 29), e.gloom[2])
	e.flat(oval(x+7, y+1, 14, 22), e.gloom[1])
	e.moss(70, 34, 40, 110)
	e.boulders(e.stone, 36, 20, 70, 12, 124, 10, 176, 13)
}
