package main

func (e *landmarkPainter) headframe() {
	e.wheel(e.ramp(e.p["n"], e.p["A"], 62), 78, 34, 28, 4, 10, 2)
	e.beams(e.farWood, 6, 58, 56, 50, 226, 92, 56, 100, 226, 92, 70, 160, 226)
	for i, y := range []int{66, 104, 144, 184} {
		e.beams(e.farWood, 3, 44-i*4, y, 90+i*4, y+40, 86+i*4, y, 40-i*4, y+40)
		e.beams(e.wood, 4, 42-i*4, y, 92+i*23, y+3)
	}
	e.cord(e.iron[3], 90, 18, 176, 196)
	e.cord(e.iron[3], 64, 60, 64, 150)
	e.model(polygon(50, 158, 78, 158, 76, 176, 72, 184, 56, 184, 52, 176), e.rust, 9, courses(90, 9))
	e.cord(e.iron[3], 54, 160, 64, 142, 74, 160)
	e.beams(e.wood, 8, 46, 54, 26, 228, 84, 54, 104, 228, 84, 58, 178, 228)
	e.beams(e.wood, 5, 46, 58, 64, 32, 84, 58, 64, 32, 36, 58, 96, 56)
	e.wheel(e.iron, 64, 32, 31, 5, 12, 2)
	for i, y := range []int{66, 104, 144, 184} {
		e.model(slab(41-i*9/2, y-3, 8, 7).plus(slab(82+i*9/2, y-2, 8, 7)), e.iron, 0)
	}
	e.model(slab(140, 190, 48, 36), e.wood, 0, upright(courses(70, 6)), lighter(-40))
	e.model(polygon(134, 193, 162, 172, 192, 193), e.rust, 0, upright(courses(70, 4)))
	e.flat(slab(150, 202, 12, 22), e.gloom[0])
	e.lamp(174, 206)
	e.lamp(118, 122)
	e.boulders(e.stone, 18, 11, 112, 8)
}

func (e *landmarkPainter) windingWheel() {
	const cx, cy = 88, 84
	gear := func(cx, cy, radius, teeth int) {
		cogs := shape{}
		for i := range teeth {
			x, y := around(cx, cy, radius+4, i*360/teeth)
			cogs = cogs.plus(bar(5, (x*3+cx)/4, (y*3+cy)/4, x, y))
		}
		e.model(cogs, e.rust, 0, lighter(-50))
		e.wheel(e.rust, cx, cy, radius, radius/3, 5, 4)
	}
	e.beams(e.farWood, 8, cx+8, cy, 54, 180, cx+8, cy, 146, 180)
	e.wheel(e.farWood, cx+6, cy+2, 76, 7, 8, 5)
	e.flat(ring(cx, cy, 50, 47), e.iron[1])
	e.wheel(e.iron, cx, cy, 80, 12, 12, 6)
	e.shade(ring(cx, cy, 76, 74))
	for degrees := 11; degrees < 360; degrees += 15 {
		x, y := around(cx, cy, 71, degrees)
		e.rect(x, y, 2, 2, e.iron[4])
	}
	gear(cx, cy, 24, 16)
	e.beams(e.wood, 10, cx, cy, 38, 180, cx, cy, 134, 180)
	e.beams(e.wood, 6, 56, 142, 128, 168, 116, 142, 46, 168)
	e.model(oval(cx, cy, 11, 11), e.iron, 10)
	e.model(oval(cx, cy, 4, 4), e.rust, 4)
	e.model(polygon(146, 178, 156, 146, 174, 146, 186, 178), e.stone, 0, courses(10, 6))
	gear(165, 140, 19, 12)
	e.cord(e.wood[3], 9, 84, 7, 130, 12, 168)
	for y := 172; y > 160; y -= 4 {
		e.model(oval(17, y, 14, 3), e.wood, 2)
	}
	e.lamp(cx, 122)
}

func (e *landmarkPainter) boiler() {
	rivets := func(x, y int) int {
		switch {
		case x%26 == 0:
			return -110
		case x%26 == 3 && y%5 == 0:
			return 130
		}
		return 0
	}
	steam := e.ramp(e.p["A"], e.p["S"], 66)
	for _, puff := range [][3]int{{98, 9, 7}, {82, 13, 9}, {66, 12, 7}, {54, 15, 5}} {
		e.model(oval(puff[0], puff[1], puff[2]+4, puff[2]), steam, puff[2])
	}
	e.model(slab(32, 22, 15, 50).plus(polygon(25, 12, 54, 12, 47, 26, 32, 26)), e.iron, 8, upright(rivets))
	e.model(limb(6, 6, 96, 44, 96, 30, 130, 32, 172, 30, 172, 60, 172, 110), e.rust, 4)
	e.model(blob(80, 76, 80, 40, 96, 36, 112, 40, 112, 76), e.rust, 11)
	e.wheel(e.rust, 140, 31, 8, 2, 4, 2)
	e.model(polygon(18, 146, 24, 104, 146, 104, 152, 146), e.stone, 0, courses(11, 6), lighter(-20))
	drum := slab(26, 58, 112, 57).plus(oval(26, 86, 16, 28), oval(138, 86, 14, 28))
	e.model(drum, e.iron, 24, rivets, streaks(-35))
	e.model(oval(26, 86, 10, 21), e.iron, 7, lighter(-40))
	e.beams(e.rust, 3, 17, 86, 35, 86)
	for _, dial := range [][3]int{{70, 78, 9}, {92, 74, 5}} {
		e.model(oval(dial[0], dial[1], dial[2], dial[2]), e.rust, 3)
		e.flat(oval(dial[0], dial[1], dial[2]-2, dial[2]-2), e.bone[3])
		e.cord(e.gloom[0], dial[0], dial[1], dial[0]+dial[2]/2, dial[1]-dial[2]/2)
	}
	e.model(oval(84, 136, 19, 18), e.iron, 4)
	fire := e.ramp(e.p["2"], e.p.mix("4", "e", 60), 18)
	e.lay(oval(84, 136, 14, 13), fire, func(x, y int) int { return (y-134)*16 + terrace(x, 3, 90, 2) - 40 })
	for x := 75; x < 96; x += 6 {
		e.rect(x, 123, 2, 21, e.gloom[0])
	}
	e.wheel(e.iron, 164, 116, 26, 6, 6, 4)
	e.beams(e.rust, 4, 126, 100, 172, 124)
	e.boulders(e.gloom, 12, 9, 26, 11, 40, 7, 122, 6)
}

// trestle has collapsed in the middle, and no stretch of its deck is level.
func (e *landmarkPainter) trestle() {
	deck := func(x int) int { return 22 + x*x/2600 + x/14 }
	for _, x := range []int{22, 68, 114, 246, 292} {
		e.beams(e.farWood, 4, x+2, deck(x), x-2, 162, x+12, deck(x), x+24, 162)
		for y := deck(x) + 8; y < 150; y += 36 {
			if x != 114 && x != 292 {
				e.beams(e.farWood, 3, x, y, x+46, y+40, x+46, y+6, x, y+36)
			}
			spread := (y - deck(x)) / 10
			e.beams(e.wood, 3, x-9-spread, y, x+10+spread, y+1, x-6-spread, y, x+9+spread, y+36)
		}
		e.beams(e.wood, 5, x-5, deck(x), x-18, 162, x+5, deck(x), x+18, 162)
	}
	e.beams(e.wood, 5, 172, 162, 206, 96, 150, 150, 226, 160, 196, 162, 170, 112)
	for _, run := range [][]int{{2, 21, 70, 27, 130, 35, 160, 48, 172, 84}, {318, 82, 280, 70, 240, 60, 214, 60, 200, 74}} {
		e.model(limb(6, 5, run...), e.wood, 0, lighter(-50), func(x, _ int) int { return -90 * (x % 7 / 5) })
		e.model(limb(2, 2, run...).moved(1, -5), e.iron, 0)
	}
	e.model(oval(130, 27, 5, 5).plus(oval(150, 35, 5, 5)), e.iron, 4)
	e.boulder(e.stone, 140, 9, 7)
	e.boulder(e.stone, 153, 14, 7)
	e.model(polygon(126, 3, 167, 20, 156, 35, 123, 22), e.rust, 5)
	e.cord(e.iron[1], 91, 34, 91, 56)
	e.lamp(91, 60)
	e.lamp(268, 84)
	e.boulders(e.stone, 160, 10, 214, 12, 184, 7)
}

func (e *landmarkPainter) stampMill() {
	e.model(polygon(22, 178, 22, 36, 78, 12, 134, 36, 134, 178), e.farWood, 0, upright(courses(80, 8)), lighter(-70))
	for i, lift := range []int{4, 22, 10, 28, 0} {
		x := 44 + i*17
		e.model(slab(x-2, 48-lift, 5, 90), e.iron, 2, lighter(50))
		e.model(slab(x-5, 84-lift, 11, 9), e.rust, 4)
		e.model(slab(x-6, 132-lift, 13, 20), e.iron, 6)
	}
	e.beams(e.wood, 8, 22, 52, 134, 52, 22, 100, 134, 100)
	e.shade(slab(22, 46, 112, 6).plus(slab(22, 94, 112, 6)))
	e.beams(e.iron, 4, 24, 74, 160, 74)
	e.beams(e.wood, 10, 24, 32, 22, 178, 132, 32, 134, 178)
	e.beams(e.wood, 5, 20, 104, 3, 178)
	e.beams(e.rust, 7, 6, 42, 80, 7, 76, 7, 150, 42)
	e.model(polygon(30, 150, 126, 150, 120, 178, 36, 178), e.rust, 0, upright(courses(60, 12)), lighter(-40))
	e.flat(bar(2, 132, 80, 158, 160).plus(bar(2, 189, 76, 181, 156)), e.gloom[2])
	e.wheel(e.wood, 160, 74, 30, 7, 8, 4)
	e.beams(e.wood, 5, 170, 158, 162, 178, 170, 158, 180, 178)
	e.wheel(e.iron, 170, 157, 12, 4, 4, 3)
	e.lamp(78, 26)
	e.boulders(e.stone, 46, 9, 62, 6, 110, 10, 142, 7)
}

// geode is amethyst, with blunt crystals: sharp ones would promise harm.
func (e *landmarkPainter) geode() {
	const cx, cy = 96, 78
	violet := ink{R: 150, G: 104, B: 200, A: 255}
	gem := e.ramp(e.p.mix("p", "I", 35), mix(violet, e.p["w"], 42), 26)
	e.carve(polygon(14, 150, 4, 100, 12, 52, 40, 16, 88, 0, 140, 8, 176, 38, 190, 88, 180, 150).eroded(3, 1), e.stone, 16, 13, 11)
	for i, band := range []ink{e.stone[0], e.bone[2], gem[1], e.bone[3], gem[2], gem[0]} {
		e.flat(slab(0, 0, e.w, e.h).where(func(x, y int) bool {
			return hypot(x-cx, (y-cy)*6/5)+wave(x, 400, 22, 7, 1)+wave(y, 400, 18, 5, 2) < 80-i*2
		}), band)
	}
	e.carve(oval(cx, cy, 60, 50), gem, 0, 6, 6, func(x, y int) int { return 3*hypot(x-cx, y-cy) - 230 + roll(110, facet(x, y, 6, 6).X) })
	crystal := func(x, y, length, width, degrees int) {
		tipX, tipY := around(x, y, length, degrees)
		neckX, neckY := around(x, y, length-width/2, degrees)
		dx, dy := around(0, 0, width/2, degrees+90)
		e.lay(polygon(x-dx, y-dy, neckX-dx, neckY-dy, tipX-dx/3, tipY-dy/3, tipX+dx/3, tipY+dy/3, neckX+dx, neckY+dy, x+dx, y+dy), gem, func(px, py int) int {
			if (px-neckX)*(tipX-x)+(py-neckY)*(tipY-y) > -length {
				return 160
			}
			return -90 * clamp(((px-x)*dx+(py-y)*dy)/(width/2+1), -1, 1)
		})
	}
	for _, c := range [][5]int{
		{50, 46, 22, 10, 20}, {56, 40, 30, 12, 48}, {66, 34, 17, 9, 76}, {140, 44, 18, 10, 128}, {148, 56, 24, 11, 160}, {152, 66, 13, 8, 190},
		{118, 130, 44, 14, 306}, {76, 130, 46, 15, 236}, {108, 132, 76, 20, 284}, {90, 132, 58, 17, 256}, {126, 128, 26, 11, 326}, {62, 124, 22, 10, 214}, {98, 134, 32, 14, 274},
	} {
		crystal(c[0], c[1], c[2], c[3], c[4])
	}
	e.boulders(e.stone, 20, 14, 168, 15, 70, 12, 98, 14, 124, 11)
}

func (e *landmarkPainter) fossilBeast() {
	e.carve(polygon(0, 150, 8, 96, 0, 36, 22, 8, 96, 0, 124, 14, 196, 10, 232, 36, 276, 42, 288, 90, 282, 150).eroded(4, 2), e.ramp(e.p["n"], e.p.mix("d", "B", 50), 46), 10, 24, 11, beds(11, 8), lighter(-40))
	bones := func(s shape) { e.model(s, e.bone, 3, lighter(-25)) }
	spine := []int{74, 44, 92, 62, 112, 44, 150, 34, 192, 48, 226, 78, 256, 84, 272, 62}
	e.model(limb(7, 4, 176, 56, 192, 86).plus(limb(4, 3, 192, 88, 208, 104, 200, 122)), e.bone, 2, lighter(-120))
	e.flat(limb(4, 2, spine...), e.bone[0])
	for i, p := range rounded(outline(spine), false) {
		if x, y, r := p.X/subPx, p.Y/subPx, 4-i/26; i%2 == 0 && i > 4 {
			bones(oval(x, y, r-1, r).plus(limb(3, 2, x, y, x+2, y-2*r-1)))
		}
	}
	for i := range 7 {
		x, length := 112+i*9, 44-(i-2)*(i-2)
		y := 42 + (i-4)*(i-4)/2
		bones(limb(4, 2, x, y, x-7, y+length/2, x+3, y+length))
	}
	bones(blob(168, 42, 196, 44, 204, 64, 184, 62, 170, 66))
	bones(limb(9, 6, 186, 58, 168, 90).plus(oval(168, 91, 5, 4)))
	bones(limb(6, 4, 169, 95, 184, 114).plus(oval(184, 115, 3, 3)))
	bones(limb(4, 3, 183, 118, 172, 128, 154, 128).plus(limb(3, 2, 174, 125, 158, 120), limb(3, 2, 176, 126, 166, 134)))
	bones(limb(4, 3, 106, 62, 102, 82).plus(limb(3, 2, 102, 84, 88, 88, 85, 95), limb(2, 2, 92, 87, 92, 96)))
	bones(blob(76, 50, 72, 68, 30, 84, 22, 76, 56, 60))
	e.model(blob(12, 54, 12, 32, 44, 22, 72, 16, 86, 36, 76, 58, 50, 50), e.bone, 8, lighter(-25))
	for i := range 6 {
		e.flat(limb(3, 2, 19+i*6, 51, 20+i*6, 56).plus(limb(2, 2, 29+i*5, 74-i*5/2, 28+i*5, 70-i*5/2)), e.bone[3])
	}
	e.flat(oval(64, 31, 5, 6).plus(blob(34, 34, 54, 26, 54, 44, 38, 42), oval(21, 38, 3, 2), oval(76, 40, 2, 5)), e.gloom[2])
	e.beams(e.wood, 3, 232, 104, 224, 146, 232, 104, 242, 146)
	e.lamp(233, 116)
	e.boulders(e.stone, 30, 11, 50, 6, 120, 7, 266, 10)
}

func (e *landmarkPainter) tipple() {
	e.beams(e.farWood, 4, 186, 70, 190, 194, 212, 86, 218, 194, 186, 110, 216, 150, 214, 110, 188, 150, 188, 150, 218, 190)
	e.model(polygon(130, 30, 222, 78, 222, 98, 130, 52), e.farWood, 0, upright(courses(90, 7)), lighter(40))
	e.beams(e.rust, 4, 130, 28, 223, 77)
	e.beams(e.farWood, 4, 56, 120, 100, 190, 100, 120, 56, 190, 104, 120, 148, 190, 148, 120, 104, 190)
	e.beams(e.wood, 7, 56, 110, 50, 194, 102, 110, 102, 194, 148, 110, 154, 194)
	e.model(polygon(48, 62, 156, 62, 156, 112, 122, 142, 82, 142, 48, 112), e.wood, 0, courses(54, 6), func(x, y int) int { return -90 * clamp(max(y-111, x-144), 0, 1) })
	e.beams(e.wood, 5, 51, 62, 51, 114, 85, 62, 85, 140, 119, 62, 119, 140, 153, 62, 153, 114)
	e.model(polygon(70, 62, 70, 26, 102, 8, 134, 26, 134, 62), e.wood, 0, upright(courses(70, 6)), lighter(-30))
	e.model(polygon(40, 68, 70, 48, 134, 48, 164, 68), e.rust, 0, upright(courses(90, 4)), lighter(-30))
	e.beams(e.rust, 6, 62, 31, 104, 5, 100, 5, 142, 31)
	e.flat(slab(94, 26, 16, 15), e.gloom[0])
	e.lamp(102, 34)
	e.model(polygon(84, 124, 92, 138, 36, 153, 31, 145), e.rust, 3, upright(courses(90, 12)))
	e.model(polygon(8, 166, 52, 166, 47, 185, 13, 185), e.rust, 6, lighter(-30))
	for _, lump := range [][3]int{{20, 163, 5}, {40, 163, 5}, {30, 160, 6}, {29, 150, 2}} {
		e.boulder(e.stone, lump[0], lump[1], lump[2])
	}
	e.wheel(e.iron, 19, 186, 5, 2, 0, 0)
	e.wheel(e.iron, 41, 186, 5, 2, 0, 0)
	e.carve(blob(130, 204, 176, 156, 226, 204), e.stone, 10, 5, 4)
}

// canaryCage stands open, and its bird has left only feathers.
func (e *landmarkPainter) canaryCage() {
	const cx, crown, tray = 92, 46, 168
	wire := func(r ramp, dx int) {
		e.model(limb(2, 2, cx, crown, cx+dx*4/5, crown+6, cx+dx, crown+40, cx+dx, tray-40, cx+dx, tray), r, 0)
	}
	e.beams(e.wood, 6, 16, 60, 56, 14)
	e.beams(e.wood, 10, 16, 4, 14, 210, 4, 16, 112, 10)
	e.model(ring(cx, 22, 8, 5).plus(ring(cx, 35, 8, 5)), e.iron, 0)
	for dx := -39; dx < 45; dx += 13 {
		wire(e.gloom, dx)
	}
	e.beams(e.iron, 1, cx-16, 62, cx-20, 118, cx+16, 62, cx+12, 122)
	e.beams(e.wood, 4, cx-24, 118, cx+16, 123)
	for _, dx := range []int{-48, -43, -32, -17, 0, 43, 48} {
		wire(e.rust, dx)
	}
	for _, dx := range []int{17, 32} {
		e.model(limb(2, 2, cx, crown, cx+dx*4/5, crown+6, cx+dx, crown+40, cx+dx, 106), e.rust, 0)
	}
	e.model(limb(4, 4, cx-48, 100, cx, 110, cx+48, 100), e.rust, 2)
	e.model(oval(cx, crown, 11, 5), e.rust, 5)
	e.model(blob(cx-54, tray-8, cx, tray, cx+54, tray-8, cx+52, tray+14, cx, tray+22, cx-52, tray+14), e.rust, 8)
	e.beams(e.rust, 2, 140, 108, 170, 118, 140, 154, 170, 166, 150, 111, 150, 158, 160, 115, 160, 162, 170, 117, 170, 167)
	for _, f := range [][6]int{{150, 84, 158, 66, 172, 58}, {112, 160, 120, 146, 134, 142}, {48, 205, 64, 196, 84, 200}, {146, 44, 146, 30, 156, 18}} {
		e.model(limb(3, 9, f[:]...).minus(oval(f[0], f[1], 3, 3)), e.bone, 3)
		e.cord(e.bone[1], f[:]...)
	}
	e.lamp(44, 84)
	e.cord(e.iron[1], 44, 30, 44, 78)
	e.boulders(e.stone, 14, 11, 34, 6, 140, 8)
}

// lode is a boulder veined with quartz, and the pick that could not be drawn from it.
func (e *landmarkPainter) lode() {
	rock := polygon(6, 164, 12, 112, 38, 72, 84, 56, 122, 66, 162, 88, 196, 120, 206, 164).eroded(3, 1)
	e.carve(rock, e.stone, 16, 24, 16)
	vein := limb(22, 9, 40, 166, 62, 128, 96, 116, 98, 60).plus(
		limb(12, 4, 84, 120, 126, 126, 150, 108, 176, 112), limb(8, 3, 60, 130, 40, 112, 38, 84), limb(7, 3, 122, 124, 140, 146, 170, 156))
	e.carve(vein.where(rock.has), e.bone, 0, 9, 9, lighter(30))
	e.model(limb(8, 10, 108, 36, 160, 46, 216, 62), e.wood, 4)
	e.model(limb(15, 5, 112, 37, 104, 56, 102, 84).plus(limb(15, 4, 112, 37, 120, 18, 138, 4)), e.iron, 6)
	e.model(bar(20, 104, 35, 122, 39), e.iron, 5, lighter(-30))
	e.boulder(e.bone, 100, 86, 8)
	e.cord(e.iron[1], 200, 62, 200, 80)
	e.lamp(200, 86)
	e.boulders(e.bone, 22, 9, 188, 7)
	e.boulders(e.stone, 104, 10, 210, 9)
}
