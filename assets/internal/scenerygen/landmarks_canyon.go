package main

func (e *landmarkPainter) greatArch() {
	e.carve(polygon(176, 200, 194, 168, 200, 136, 220, 130, 224, 148, 238, 144, 246, 170, 262, 200).eroded(3, 4), e.farStone, 12, 9, 22, beds(9, 0))
	body := blob(-6, 230, 10, 150, 22, 84, 34, 44, 66, 30, 104, 8, 170, 0, 232, 14, 274, 44, 292, 90, 286, 130, 306, 168, 324, 230)
	hole := blob(84, 250, 96, 150, 88, 104, 112, 56, 168, 28, 226, 44, 258, 86, 268, 128, 252, 166, 240, 250)
	e.carve(body.minus(hole.moved(10, 8)).eroded(2, 2), e.farStone, 8, 12, 18, beds(9, 4), lighter(-60))
	e.carve(body.minus(hole).eroded(4, 1), e.stone, 20, 15, 20, beds(10, 4), streaks(-40))
	e.carve(blob(0, 220, 8, 150, 24, 122, 52, 126, 64, 156, 82, 170, 92, 220).eroded(3, 7), e.stone, 14, 14, 12, beds(10, 4))
	e.boulders(e.stone, 104, 13, 124, 7, 232, 10, 216, 5, 300, 12)
	e.bushes(40, 122, 8, 52, 127, 5, 70, 27, 6, 142, 188, 8, 252, 187, 9)
}

func (e *landmarkPainter) ribcage() {
	far := e.ramp(e.p["m"], e.p["z"], 60)
	spineY := func(x int) int { return 16 + (x-140)*(x-140)/190 }
	for i := range 8 {
		x := 98 + i*16
		e.model(limb(6, 3, x, spineY(x), x+20, spineY(x)+16, x+24, 92, x+12, 126), far, 3)
	}
	e.model(limb(9, 4, 62, 62, 92, 22, 140, 12, 200, 28, 246, 82, 262, 116, 284, 120), e.bone, 4, lighter(-70))
	for x := 80; x < 246; x += 10 {
		y, r := spineY(x), 6-abs(x-140)/45
		e.model(limb(6, 7, x, y, x+1+(x-140)/40, y-r).plus(oval(x, y+2, 4, r)), e.bone, 4)
	}
	for i := range 8 {
		x := 216 - i*17
		rib := limb(8, 4, x, spineY(x)+6, x-19, spineY(x)+24, x-24+i/2, 92, x-8, 128)
		if i == 2 || i == 5 {
			rib = rib.where(func(x, y int) bool { return y < 68+i*4+x%3*2 })
		}
		e.model(rib, e.bone, 5)
	}
	e.model(limb(9, 3, 62, 76, 80, 62, 76, 40, 58, 34), far, 4)
	e.model(blob(10, 112, 50, 112, 76, 96, 78, 122, 40, 128, 6, 122), e.bone, 6, lighter(-50))
	e.model(blob(0, 112, 2, 88, 26, 80, 40, 58, 72, 56, 86, 84, 72, 108, 36, 108), e.bone, 13)
	for x := 8; x < 52; x += 7 {
		e.model(oval(x, 109, 2, 3), e.bone, 0, lighter(80))
	}
	e.flat(blob(44, 76, 60, 70, 66, 86, 50, 92).plus(oval(13, 94, 4, 2), blob(28, 90, 38, 86, 40, 98, 26, 98)), e.gloom[3])
	e.model(limb(11, 3, 56, 66, 46, 46, 24, 44, 16, 28), e.bone, 6)
	e.cord(e.bone[0], 70, 64, 72, 76, 77, 80, 73, 92)
	e.model(blob(60, 140, 100, 114, 150, 124, 200, 112, 250, 122, 280, 140), e.stone, 7)
	e.bushes(232, 120, 8, 96, 122, 6)
}

func (e *landmarkPainter) hoodoos() {
	e.carve(polygon(30, 180, 44, 84, 52, 60, 62, 62, 68, 104, 112, 112, 122, 74, 130, 50, 140, 54, 148, 110, 170, 180).eroded(4, 9), e.farStone, 9, 9, 12, beds(7, 0))
	for i, h := range [][4]int{{32, 78, 19, -5}, {158, 100, 21, 4}, {94, 16, 29, 7}} {
		x, top, half, tilt := h[0], h[1], h[2], h[3]
		cone := slab(x-60, top, 120, e.h).where(func(px, y int) bool {
			return abs(px-x-terrace(y, 15, 4, i)+2) <= 4+(y-top)/6+terrace(y, 10, 6, i+3)*min(y-top, 30)/30+max(0, y-150)/2
		})
		e.carve(cone.eroded(1, i), e.stone, half/2+3, 12, 8, beds(7, 0))
		e.shade(slab(x-12, top, 24, 17).where(cone.has))
		e.carve(polygon(x-half, top+5+tilt, x-half+3, top-4+tilt, x-half/3, top-10, x+half-6, top-8-tilt, x+half, top+1-tilt, x+half/3, top+7).eroded(1, i),
			e.stone, 6, 13, 6, lighter(-45))
	}
	e.boulders(e.stone, 62, 9, 130, 8, 14, 7)
	e.bushes(80, 172, 8, 176, 172, 7)
}

func (e *landmarkPainter) cliffDwelling() {
	adobe := e.ramp(e.p["2"], e.p.mix("5", "6", 55), 38)
	cliff := polygon(0, 200, 10, 130, 8, 84, 22, 72, 26, 34, 62, 26, 70, 8, 150, 0, 196, 8, 204, 24, 250, 30, 262, 62, 276, 72, 278, 140, 288, 200).eroded(4, 3)
	alcove := blob(26, 230, 30, 110, 70, 56, 150, 40, 230, 62, 260, 120, 264, 230).eroded(3, 5)
	e.carve(cliff, e.ramp(e.p["n"], e.p["2"], 44), 0, 26, 12, func(_, y int) int { return y - 110 })
	e.carve(cliff.minus(alcove), e.stone, 16, 20, 13, beds(9, -3), streaks(-60))
	for i, h := range [][4]int{{96, 84, 36, 90}, {176, 72, 26, 100}, {130, 104, 50, 70}, {54, 118, 46, 60}, {200, 116, 40, 60}, {84, 140, 52, 44}, {156, 146, 56, 40}} {
		x, y, w := h[0], h[1], h[2]
		house := polygon(x+2, y, x+w-2, y, x+w, y+h[3], x, y+h[3]).minus(oval(x+w*(i%2), y-2, 5+i%3*4, 7).eroded(3, i))
		e.model(house, adobe, 0, courses(7, 4), func(px, py int) int {
			return i*9 - 20 - 110*clamp(px-x-w+8, 0, 1) - 80*clamp(92-py+(px-150)*(px-150)/400, 0, 1)
		})
		for at := x + 7; at < x+w-10; at += 15 {
			e.flat(slab(at, y+13, 5, 7), e.gloom[1])
			e.flat(slab(at-1, y+12, 7, 1).plus(slab(at, y+5, 2, 2), slab(at+7, y+5, 2, 2)), e.wood[0])
		}
		if i > 4 {
			e.flat(slab(x+w/2-6, y+23, 10, 6).plus(slab(x+w/2-4, y+29, 6, 8)), e.gloom[1])
		}
	}
	e.ladder(e.gloom, 140, 124, 146, 182)
	e.ladder(e.gloom, 104, 108, 110, 140)
	e.carve(blob(10, 220, 30, 170, 90, 182, 150, 178, 220, 184, 262, 168, 282, 220).eroded(2, 8), e.stone, 7, 13, 8)
	e.bushes(44, 170, 9, 246, 170, 8, 50, 27, 7, 222, 26, 6)
}

func (e *landmarkPainter) balancedRock() {
	e.carve(polygon(4, 180, 20, 150, 36, 138, 42, 108, 56, 84, 58, 74, 68, 74, 72, 88, 84, 104, 90, 140, 108, 154, 124, 180).eroded(3, 2), e.stone, 15, 15, 8, beds(6, 0))
	e.shade(polygon(40, 70, 90, 70, 92, 112, 44, 96))
	e.carve(polygon(60, 79, 34, 66, 12, 50, 6, 30, 24, 20, 40, 4, 84, 0, 114, 14, 124, 38, 106, 48, 96, 66, 72, 77).eroded(2, 6), e.stone, 26, 19, 16, beds(16, 22))
	e.cord(e.stone[0], 72, 4, 66, 20, 76, 28, 70, 46)
	e.boulders(e.stone, 22, 10, 100, 8, 114, 5)
	e.bushes(80, 172, 9, 36, 139, 5)
}

func (e *landmarkPainter) windpump() {
	const cx, hubY = 52, 44
	leg := func(y int) int { return 4 + (y-hubY)*24/(e.h-hubY) }
	e.beams(e.farWood, 3, cx+2, hubY, cx+14, e.h, cx-1, hubY, cx-12, e.h)
	e.cord(e.iron[1], cx, hubY, cx, e.h)
	for y := 84; y < 200; y += 30 {
		e.beams(e.farWood, 2, cx-leg(y), y, cx+leg(y+30), y+30, cx+leg(y), y, cx-leg(y+30), y+30)
		e.beams(e.wood, 3, cx-leg(y), y, cx+leg(y), y+1)
	}
	e.beams(e.wood, 4, cx-4, hubY, cx-28, e.h+2, cx+4, hubY, cx+28, e.h+2)
	e.beams(e.iron, 3, cx, hubY, 108, 40)
	e.model(polygon(96, 34, 126, 22, 121, 40, 126, 56, 96, 47), e.rust, 0, courses(40, 6))
	e.flat(ring(cx, hubY, 31, 30).plus(ring(cx, hubY, 17, 16)), e.iron[0])
	for degrees := 0; degrees < 360; degrees += 20 {
		ax, ay := around(cx, hubY, 14, degrees)
		bx, by := around(cx, hubY, 41, degrees-3)
		dx, dy := around(cx, hubY, 41, degrees+12)
		fx, fy := around(cx, hubY, 14, degrees+13)
		e.cord(e.iron[1], cx, hubY, ax, ay)
		if degrees != 60 && degrees != 220 {
			e.model(polygon(ax, ay, bx, by, dx, dy, fx, fy), e.bone, 0, lighter(roll(130, degrees)-50))
		}
	}
	e.model(oval(cx, hubY, 5, 5), e.rust, 5)
	e.model(slab(84, 174, 40, 36), e.wood, 14, upright(courses(90, 5)))
	e.model(polygon(81, 175, 104, 161, 127, 175), e.rust, 6)
	e.flat(slab(84, 182, 40, 2).plus(slab(84, 198, 40, 2)), e.iron[1])
	e.cord(e.iron[1], cx, 166, 76, 164, 90, 170)
	e.bushes(20, 203, 10, 72, 204, 7)
}

func (e *landmarkPainter) wagon() {
	e.wheel(e.farWood, 62, 76, 18, 3, 10, 2)
	for i := range 5 {
		x, y := 36+i*21, 52+i*4
		e.model(limb(3, 3, x, y, x-1, y-34, x+12, y-48, x+22, y-28, x+17, y+2), e.farWood, 0)
	}
	cover := blob(24, 58, 22, 20, 38, 0, 58, 10, 72, 6, 88, 16, 104, 12, 102, 30, 88, 34, 96, 48, 80, 46, 84, 70)
	e.model(cover.minus(blob(56, 28, 66, 24, 68, 42, 60, 36)), e.bone, 12, func(x, y int) int { return 40 - mod(x+y/5+(y-34)*(y-34)/-160, 21)*6 })
	e.flat(blob(26, 52, 26, 24, 36, 14, 38, 54), e.gloom[3])
	e.model(polygon(18, 48, 138, 70, 130, 92, 22, 70), e.wood, 0, func(x, y int) int { return courses(46, 6)(x, y-x*11/60+3) })
	e.beams(e.iron, 2, 34, 51, 32, 72, 78, 59, 75, 81, 120, 67, 116, 88)
	e.beams(e.wood, 3, 128, 86, 158, 70, 150, 68, 156, 82)
	e.wheel(e.wood, 42, 73, 22, 4, 12, 2)
	e.model(oval(112, 91, 22, 7).minus(oval(112, 90, 17, 4)), e.wood, 2)
	e.beams(e.wood, 2, 96, 90, 128, 92, 106, 86, 118, 96)
	e.model(blob(2, 100, 0, 84, 4, 74, 16, 74, 20, 84, 18, 100), e.wood, 7, upright(courses(60, 4)))
	e.flat(slab(2, 81, 17, 1).plus(slab(2, 90, 17, 1)), e.iron[0])
	e.bushes(76, 93, 8, 144, 93, 7)
}

func (e *landmarkPainter) petroglyphs() {
	e.carve(polygon(150, 150, 160, 34, 186, 22, 208, 48, 222, 150).eroded(3, 1), e.farStone, 12, 10, 22, beds(10, 5))
	e.carve(polygon(0, 150, 10, 70, 18, 26, 52, 8, 120, 2, 168, 16, 188, 52, 200, 150).eroded(4, 2), e.stone, 14, 16, 14, beds(11, 5))
	varnish := e.ramp(e.p["1"], e.p["3"], 42)
	e.carve(polygon(20, 124, 28, 36, 58, 20, 120, 15, 162, 27, 176, 58, 182, 126, 100, 132).eroded(4, 3), varnish, 0, 60, 44, streaks(-45))
	// The tale: the coyote howls, and the jackrabbit runs off with the moon.
	coyote := limb(7, 6, 46, 86, 58, 84, 68, 76).plus(limb(8, 7, 67, 80, 71, 67), limb(5, 2, 72, 66, 81, 54), polygon(70, 62, 59, 61, 68, 70), limb(2, 2, 75, 68, 85, 62),
		limb(3, 2, 68, 80, 72, 100), limb(2, 2, 63, 82, 63, 100), limb(3, 2, 47, 86, 50, 94, 46, 101), limb(3, 5, 45, 85, 36, 88, 33, 98))
	hare := limb(8, 6, 118, 76, 128, 69, 138, 68).plus(oval(144, 64, 4, 3), limb(3, 2, 142, 61, 131, 49), limb(3, 2, 143, 60, 139, 46),
		limb(3, 2, 118, 78, 112, 86, 102, 86), limb(2, 2, 138, 71, 150, 78), oval(112, 72, 2, 2))
	marks := coyote.plus(hare, ring(160, 54, 9, 7), oval(158, 52, 1, 1), oval(163, 57, 1, 1))
	for r := 7; r < 22; r += 6 {
		marks = marks.plus(ring(85, 54, r, r-1).where(func(x, y int) bool { return x > 84 && y < 54 }))
	}
	for degrees := 0; degrees < 1000; degrees += 5 {
		x, y := around(46, 46, 1+degrees/85, degrees)
		marks = marks.plus(slab(x, y, 1, 1))
	}
	for i := range 7 {
		x, y := 86+i*13, 108-i*i/4
		marks = marks.plus(oval(x, y, 2, 1), slab(x-3, y-4, 1, 2), slab(x, y-5, 1, 2), slab(x+3, y-4, 1, 2), limb(1, 1, 34+i*12, 118, 40+i*12, 111, 46+i*12, 118))
	}
	e.flat(marks.moved(1, 1), varnish[0])
	e.flat(marks, e.bone[3])
	e.boulders(e.stone, 14, 11, 180, 13, 204, 8, 60, 6)
	e.bushes(156, 139, 9, 36, 140, 7)
}

// saguaro is smooth, pale and in flower, unlike the cactus that hurts.
func (e *landmarkPainter) saguaro() {
	ribs := func(x, _ int) int { return -65 * (x % 4 / 3) }
	far := e.ramp(e.p["g"], e.p["l"], 62)
	e.model(limb(12, 11, 66, 92, 88, 90, 88, 66, 88, 38), far, 7, ribs)
	e.model(limb(11, 10, 60, 156, 38, 156, 38, 144, 38, 130), far, 7, ribs)
	e.model(limb(16, 14, 62, 116, 20, 122, 20, 90, 21, 56), e.leaf, 9, ribs)
	e.model(limb(16, 14, 66, 140, 110, 146, 110, 116, 109, 84), e.leaf, 9, ribs)
	e.model(limb(26, 21, 63, 210, 64, 110, 62, 18), e.leaf, 14, ribs)
	e.flat(oval(62, 62, 6, 8), e.leaf[0])
	e.flat(oval(62, 62, 5, 7), e.gloom[0])
	// An owl looks out.
	e.flat(oval(62, 65, 4, 4).plus(slab(58, 59, 2, 4), slab(65, 59, 2, 4)), e.wood[2])
	e.flat(slab(59, 62, 3, 3).plus(slab(63, 62, 3, 3)), e.bone[4])
	e.flat(slab(60, 63, 1, 1).plus(slab(64, 63, 1, 1), slab(62, 65, 1, 2)), e.gloom[0])
	for _, at := range [][2]int{{56, 9}, {63, 6}, {69, 10}, {18, 49}, {25, 50}, {107, 77}, {113, 79}, {88, 32}} {
		e.flat(oval(at[0], at[1], 2, 2), e.bone[4])
		e.set(at[0], at[1], e.rust[3])
	}
	e.boulders(e.stone, 40, 13, 88, 10, 22, 6)
	e.bushes(66, 204, 11, 106, 204, 7)
}
