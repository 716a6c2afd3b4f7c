package main

func (e *landmarkPainter) paintwork(letter string) ramp {
	return e.ramp(e.p["n"], e.p.mix(letter, "z", 35), 54)
}

// clapboard paints a wall of weathered boards.
func (e *landmarkPainter) clapboard(s shape, r ramp) {
	e.model(s, r, 0, func(x, y int) int {
		row := y / 4
		if y%4 == 3 || (x+row*17)%47 == 0 {
			return -90
		}
		return 50*(roll(5, (x+row*17)/47, row)/4) - 70*(roll(23, (x+row*17)/47, row, 1)/22)
	})
}

// roof paints shingles, and their shadow on the wall.
func (e *landmarkPainter) roof(xy ...int) {
	e.shade(polygon(xy...).moved(0, 5))
	e.model(polygon(xy...), e.iron, 0, courses(6, 4), lighter(-70))
}

// sashes paints a row of windows, one for each letter: o is lit, x is boarded and any other dark.
func (e *landmarkPainter) sashes(x, y, pitchPx int, row string) {
	for i, kind := range row {
		at := x + i*pitchPx
		if e.sash(at, y, 13, 19, kind == 'o'); kind == 'x' {
			e.beams(e.wood, 3, at-2, y+4, at+15, y+9, at-2, y+15, at+15, y+11)
		}
	}
}

// porch is an awning that sags between its posts.
func (e *landmarkPainter) porch(left, right, y, posts int) {
	e.shade(slab(left, y, right-left, 22))
	for i := range posts {
		x := left + 4 + i*(right-left-8)/(posts-1)
		e.beams(e.wood, 3, x, y+6, x+i%2, e.h)
		e.cord(e.wood[2], x-6, y+11, x, y+17, x+6, y+11)
	}
	e.roof(left+4, y, (left+right)/2, y+3, right-4, y+1, right+1, y+10, (left+right)/2, y+13, left-1, y+9)
}

// archway is an opening with a round top.
func archway(cx, top, half, height int) shape {
	return oval(cx, top+half, half, half).plus(slab(cx-half, top+half, 2*half+1, height-half))
}

func (e *landmarkPainter) dial(cx, cy, radius int) {
	e.model(oval(cx, cy, radius+3, radius+3), e.iron, 3)
	e.flat(oval(cx, cy, radius, radius), mix(e.bone[3], e.candlelight(), 30))
	for hour := range 12 {
		x, y := around(cx, cy, radius-2, hour*30)
		e.flat(slab(x, y, 1+radius/16, 1+radius/16), e.iron[1])
	}
	e.flat(limb(2, 1, cx, cy, cx-radius/3, cy-radius*3/4).plus(limb(3, 2, cx, cy, cx+1, cy-radius/2), oval(cx, cy, 1, 1)), e.iron[0])
}

func (e *landmarkPainter) falseFronts() {
	e.roof(60, 70, 100, 52, 230, 56, 262, 74, 262, 144, 60, 144)
	e.clapboard(polygon(6, 144, 8, 56, 22, 55, 22, 46, 46, 36, 68, 44, 68, 53, 84, 52, 84, 144), e.paintwork("q"))
	e.signboard("STORE", 46, 60)
	e.sashes(14, 110, 50, "x.")
	e.flat(slab(38, 110, 16, 34), e.gloom[0])
	e.porch(2, 88, 86, 2)
	e.clapboard(polygon(96, 144, 95, 26, 114, 26, 116, 18, 190, 20, 192, 28, 210, 29, 208, 144).plus(oval(153, 20, 28, 17)), e.paintwork("3"))
	e.signboard("SALOON", 153, 20)
	e.sashes(106, 48, 27, ".o.x")
	e.sashes(106, 108, 81, "o.")
	e.swingDoors(153, e.h)
	e.porch(90, 216, 80, 4)
	e.clapboard(polygon(226, 144, 232, 50, 250, 52, 272, 42, 292, 56, 312, 60, 304, 144), e.wood)
	e.flat(polygon(284, 80, 306, 82, 305, 92, 296, 89, 290, 94), e.gloom[0])
	e.signboard("JAIL", 268, 62)
	e.flat(archway(250, 104, 9, 40), e.gloom[0])
	e.model(slab(272, 104, 22, 18), e.iron, 0)
	e.flat(slab(274, 106, 18, 14).where(func(x, _ int) bool { return x%4 != 1 }), e.gloom[0])
	e.barrel(219, e.h)
	e.barrel(310, e.h)
}

func (e *landmarkPainter) waterTower() {
	e.beams(e.farWood, 4, 48, 96, 44, e.h, 76, 96, 80, e.h)
	e.model(slab(59, 96, 7, 112), e.iron, 3, lighter(-60))
	e.beams(e.farWood, 3, 31, 104, 98, 152, 93, 104, 26, 152, 26, 154, 104, 204, 98, 154, 20, 204)
	e.beams(e.wood, 6, 32, 96, 18, e.h+2, 92, 96, 106, e.h+2)
	tank := polygon(24, 34, 100, 34, 104, 92, 20, 92).plus(oval(62, 92, 41, 8))
	e.model(tank, e.wood, 22, upright(courses(200, 6)), streaks(-40))
	for _, y := range []int{46, 78, 90} {
		e.model(limb(3, 3, 22, y, 62, y+9, 102, y), e.iron, 0)
	}
	e.flat(lettering("LAST", 62, 55).plus(lettering("STOP", 62, 68)).where(func(x, y int) bool { return roll(24, x, y) > 0 }), e.bone[3])
	e.roof(14, 37, 40, 22, 62, 7, 84, 22, 110, 37, 62, 43)
	e.model(oval(62, 6, 3, 3), e.iron, 2)
	e.model(limb(7, 6, 94, 96, 114, 104, 120, 124), e.rust, 3)
	e.cord(e.iron[2], 106, 39, 112, 70, 115, 105)
	e.cord(e.iron[2], 124, 124, 125, 156)
	e.flat(oval(119, 134, 0, 1).plus(oval(119, 152, 0, 2)), e.water[3])
	e.barrel(118, e.h)
	e.bushes(36, 204, 8)
}

func (e *landmarkPainter) sawmill() {
	e.model(slab(196, 8, 11, 80).plus(slab(193, 6, 17, 5)), e.rust, 5, courses(40, 14))
	e.cord(e.iron[1], 200, 26, 250, 100)
	e.model(polygon(200, 96, 278, 118, 278, 176, 200, 176), e.gloom, 0, upright(courses(200, 7)))
	e.logPile(226, e.h, 4)
	e.beams(e.wood, 4, 277, 118, 279, e.h)
	e.roof(206, 84, 286, 112, 284, 122, 206, 98)
	e.model(polygon(80, 176, 80, 78, 106, 40, 148, 20, 190, 40, 216, 78, 216, 176), e.paintwork("3"), 0, upright(courses(70, 6)), lighter(-30))
	e.roof(70, 84, 102, 34, 148, 12, 194, 34, 226, 84, 216, 86, 188, 43, 148, 24, 108, 43, 80, 86)
	e.sashes(142, 42, 0, "o")
	e.signboard("MILL", 149, 76)
	e.model(slab(124, 106, 66, 70), e.wood, 0)
	e.flat(slab(128, 110, 58, 66), e.gloom[0])
	e.model(limb(14, 14, 140, 166, 186, 160), e.wood, 6, courses(30, 3))
	e.model(oval(138, 166, 5, 7), e.bone, 0, lighter(-40))
	e.model(polygon(168, 110, 196, 106, 200, 174, 172, 176), e.wood, 0, upright(courses(90, 5)))
	e.beams(e.farWood, 3, 171, 113, 197, 171, 194, 109, 174, 173)
	e.wheel(e.farWood, 68, 116, 54, 5, 8, 3)
	for degrees := 0; degrees < 360; degrees += 18 {
		ax, ay := around(60, 118, 44, degrees)
		bx, by := around(60, 118, 57, degrees+7)
		e.beams(e.wood, 4, ax, ay, bx, by)
	}
	e.model(ring(60, 118, 44, 40), e.wood, 0)
	e.wheel(e.wood, 60, 118, 57, 4, 8, 5)
	e.boulders(e.stone, 22, 12, 100, 10)
	e.bushes(60, 173, 9)
}

func (e *landmarkPainter) hotel() {
	wall := e.paintwork("6")
	e.model(slab(44, 26, 12, 30).plus(slab(198, 22, 12, 34)), e.rust, 0, courses(6, 3))
	e.clapboard(slab(18, 74, 220, 134), wall)
	e.roof(10, 80, 22, 62, 28, 42, 128, 46, 228, 41, 234, 62, 246, 80)
	for i, x := range []int{44, 72, 172, 200} {
		e.model(archway(x+6, 50, 9, 28), wall, 0)
		e.sashes(x, 57, 0, "..o."[i:i+1])
	}
	e.clapboard(slab(96, 36, 64, 172), wall)
	e.shade(slab(160, 80, 5, 128))
	e.roof(90, 44, 104, 30, 110, 12, 128, 4, 146, 12, 152, 30, 166, 44)
	e.model(oval(128, 26, 8, 8), wall, 0)
	e.flat(oval(128, 26, 5, 5), e.gloom[0])
	e.signboard("HOTEL", 128, 54)
	for i, row := range []string{".o.", "x.."} {
		e.sashes(26, 90+i*32, 23, row)
		e.sashes(171, 90+i*32, 23, []string{"..x", ".o."}[i])
		e.sashes(109, 84+i*34, 25, []string{"..", "o."}[i])
	}
	e.sashes(30, 176, 36, "..")
	e.sashes(178, 176, 36, "x.")
	e.model(archway(128, 168, 19, 40), e.wood, 0)
	e.flat(archway(128, 171, 16, 37), e.gloom[0])
	e.flat(archway(128, 171, 16, 37).where(func(x, y int) bool { return y < 181 && (x-128)%6 != 0 }), mix(e.candlelight(), e.haze, 35))
	e.porch(6, 104, 148, 3)
	e.porch(152, 250, 148, 3)
	e.roof(94, 164, 128, 142, 162, 164, 156, 167, 128, 151, 100, 167)
}

func (e *landmarkPainter) chapel() {
	white := e.paintwork("w")
	e.model(limb(9, 2, 222, 176, 228, 130, 214, 100, 222, 70).plus(limb(4, 1, 224, 126, 240, 110, 250, 86), limb(4, 1, 218, 108, 202, 96, 198, 78)), e.farWood, 3)
	e.clapboard(slab(100, 116, 84, 62), white)
	e.shade(slab(100, 116, 84, 62))
	e.roof(72, 78, 124, 84, 170, 80, 192, 122, 104, 124)
	e.flat(polygon(134, 94, 152, 92, 158, 108, 146, 104, 140, 110), e.gloom[0])
	for i, x := range []int{128, 148, 168} {
		e.flat(archway(x, 132, 5, 24).minus(slab(x, 120, 1, 50).plus(slab(x-6, 143, 13, 1))), []ink{e.gloom[0], mix(e.candlelight(), e.haze, 20)}[i%2])
	}
	e.clapboard(polygon(36, 178, 36, 120, 74, 80, 112, 120, 112, 178), white)
	e.roof(28, 124, 74, 74, 120, 124, 113, 127, 74, 85, 35, 127)
	e.clapboard(polygon(60, 104, 62, 44, 89, 45, 88, 104), white)
	e.flat(archway(75, 52, 8, 24), e.gloom[0])
	e.model(archway(75, 58, 4, 11).plus(slab(69, 68, 13, 2)), e.rust, 3)
	e.roof(55, 48, 68, 34, 77, 16, 85, 35, 96, 49)
	e.beams(e.bone, 2, 77, 18, 79, 0, 73, 6, 85, 7)
	e.wheel(e.wood, 74, 114, 9, 2, 6, 1)
	e.model(archway(74, 134, 12, 44), e.wood, 0, upright(courses(90, 4)))
	e.flat(archway(74, 136, 10, 42).where(func(x, _ int) bool { return x > 73 }), e.gloom[0])
	for i, g := range [][2]int{{16, 184}, {196, 178}, {214, 180}, {242, 186}} {
		e.grave(i%3, g[0], g[1])
	}
	e.carve(blob(-14, 204, 20, 174, 110, 170, 210, 172, 270, 204), e.stone, 6, 16, 7, lighter(-60))
	e.grave(1, 126, 190)
	e.grave(0, 150, 192)
	e.grave(2, 176, 191)
	e.bushes(38, 178, 8, 104, 178, 7)
}

func (e *landmarkPainter) depot() {
	wall := e.paintwork("f")
	e.clapboard(slab(20, 66, 140, 62), wall)
	e.roof(4, 76, 30, 44, 90, 47, 152, 43, 178, 76)
	e.clapboard(polygon(62, 128, 62, 40, 90, 18, 118, 40, 118, 128), wall)
	e.roof(54, 44, 90, 10, 126, 44, 120, 47, 90, 21, 60, 47)
	e.dial(90, 44, 9)
	e.signboard("DEPOT", 90, 64)
	e.sashes(32, 90, 102, "xo")
	e.flat(archway(90, 90, 11, 38), e.gloom[0])
	e.cord(e.wood[2], 8, 77, 18, 82, 20, 94)
	e.cord(e.wood[2], 172, 77, 162, 82, 160, 94)
	// An engine that will not run again.
	e.model(polygon(282, 76, 282, 58, 274, 44, 278, 38, 298, 38, 302, 44, 293, 58, 293, 76), e.iron, 6, lighter(-40))
	e.model(archway(256, 58, 7, 20).plus(archway(236, 63, 4, 14)), e.rust, 5)
	e.model(limb(30, 30, 214, 88, 290, 88), e.iron, 12, upright(courses(200, 18)), lighter(-40))
	e.model(slab(184, 56, 36, 50), e.paintwork("3"), 0, upright(courses(90, 6)))
	e.flat(archway(202, 64, 9, 20), e.gloom[0])
	e.model(limb(5, 5, 180, 57, 202, 50, 225, 57), e.iron, 0, lighter(-70))
	e.model(slab(299, 66, 10, 11), e.rust, 0)
	e.flat(slab(306, 68, 3, 7), e.bone[3])
	e.model(polygon(186, 102, 302, 102, 319, 126, 296, 126, 292, 110, 186, 110), e.rust, 0, upright(courses(90, 4)), lighter(-60))
	for _, w := range [][2]int{{206, 17}, {244, 17}, {280, 9}} {
		e.wheel(e.rust, w[0], e.h-w[1], w[1], 3, 10, 1)
	}
	e.beams(e.iron, 3, 210, 117, 250, 117, 250, 117, 276, 104)
	e.barrel(168, e.h)
	e.bushes(228, 125, 7, 300, 126, 6, 16, 125, 7)
}

func (e *landmarkPainter) bank() {
	marble := e.ramp(e.p["a"], e.p.mix("z", "w", 40), 54)
	e.model(oval(112, 40, 40, 34).plus(oval(112, 5, 4, 4)), e.leaf, 22, upright(courses(200, 9)))
	e.model(slab(14, 62, 196, 98), e.rust, 0, courses(8, 4), lighter(-50))
	e.shade(slab(14, 62, 196, 26))
	for _, x := range []int{50, 174} {
		e.model(archway(x, 94, 11, 42), marble, 0)
		e.flat(archway(x, 97, 8, 36).where(func(px, y int) bool { return (px-x)%4 != 0 && y != 114 }), e.gloom[0])
	}
	e.flat(oval(112, 122, 27, 27), e.gloom[0])
	e.model(oval(112, 122, 24, 24), e.iron, 6)
	for degrees := 0; degrees < 360; degrees += 30 {
		x, y := around(112, 122, 20, degrees)
		e.model(oval(x, y, 1, 1), marble, 0)
	}
	e.wheel(marble, 112, 122, 12, 2, 5, 2)
	for _, x := range []int{22, 76, 148, 202} {
		column := slab(x-6, 78, 13, 72)
		if x == 202 {
			column = column.minus(polygon(190, 98, 212, 104, 212, 130, 190, 122))
		}
		e.model(column, marble, 5, upright(courses(200, 3)))
		e.model(slab(x-9, 76, 19, 5).plus(oval(x-8, 81, 2, 2), oval(x+8, 81, 2, 2), slab(x-8, 146, 17, 5)), marble, 0)
	}
	e.model(polygon(4, 60, 112, 24, 220, 60, 214, 64, 214, 76, 10, 76, 10, 64), marble, 0, courses(26, 40))
	e.model(polygon(34, 58, 112, 33, 190, 58), marble, 0, lighter(-120))
	e.model(ring(112, 48, 8, 5).plus(oval(112, 48, 2, 2)), marble, 0)
	e.flat(lettering("BANK", 112, 63), e.gloom[1])
	e.cord(marble[0], 176, 46, 170, 58, 178, 64, 172, 76)
	e.carve(polygon(2, 162, 10, 150, 214, 151, 222, 162).eroded(2, 1), marble, 0, 22, 6, lighter(-90))
	e.boulders(marble, 190, 9, 212, 6)
}

// pianolaWorks is the inside of a player piano: pipes, a punched roll, hammers and the wheels that drive them.
func (e *landmarkPainter) pianolaWorks() {
	brass := e.ramp(e.p["b"], e.p.mix("f", "6", 50), 42)
	body := slab(12, 44, 232, 132).plus(blob(12, 70, 30, 30, 90, 30, 128, -6, 166, 30, 226, 30, 244, 70))
	e.model(body, e.velvet(), 4, lighter(-90))
	e.flat(slab(22, 52, 212, 124), e.gloom[0])
	e.flat(lettering("PIANOLA", 128, 32), brass[3])
	for i := range 7 {
		x, top := 27+i*8, 58+i*6
		e.model(limb(6, 6, x, top, x, 130), brass, 3)
		e.flat(slab(x-1, 112, 3, 3), e.gloom[0])
	}
	e.cog(brass, 204, 80, 24)
	e.cog(e.iron, 216, 116, 15)
	e.cog(e.rust, 180, 112, 13)
	e.model(slab(92, 62, 72, 56), e.bone, 0, func(_, y int) int { return 50 - abs(y-86)*3 })
	e.flat(slab(97, 70, 62, 40).where(func(x, y int) bool {
		return x%4 < 2 && y%6 < 4 && (roll(9, x/4, y/6) == 0 || abs(wave(y/6*6, 64, 12, 60, 2)+97-x/4*4) < 3)
	}), e.gloom[1])
	for _, y := range []int{58, 112} {
		e.model(slab(90, y, 76, 11), e.bone, 5)
		e.model(slab(86, y-3, 4, 17).plus(slab(166, y-3, 4, 17)), brass, 0)
	}
	for x := 28; x < 232; x += 8 {
		top := 128 + wave(x, 256, 28, 12, 4)
		e.beams(e.wood, 2, x, top, x, 154)
		e.model(oval(x, top, 2, 4), e.bone, 0)
	}
	for i := range 29 {
		x, sunk := 12+i*8, roll(5, i)/4*3
		e.model(slab(x, 152+sunk, 8, 18), e.bone, 0, lighter(30-sunk*30))
	}
	for i := range 28 {
		if i%7 != 2 && i%7 != 6 {
			e.flat(slab(18+i*8, 151, 4, 11), e.gloom[0])
		}
	}
	e.model(slab(4, 169, 248, 7).plus(archway(8, 138, 6, 38), archway(247, 138, 6, 38)), e.velvet(), 3, lighter(-90))
}

// cog has round teeth, which a saw has not.
func (e *landmarkPainter) cog(r ramp, cx, cy, radius int) {
	for i := range radius * 2 / 3 {
		x, y := around(cx, cy, radius, i*360/(radius*2/3))
		e.model(oval(x, y, 2, 2), r, 0)
	}
	e.wheel(r, cx, cy, radius, 4, 5, 3)
}

func (e *landmarkPainter) clockTower() {
	e.model(polygon(24, 240, 30, 110, 98, 110, 104, 240), e.rust, 12, courses(8, 4), lighter(-40))
	for y := 120; y < e.h; y += 8 {
		w, out := 6+y/8%2*4, (y-110)*6/130
		e.model(slab(29-out, y, w, 8), e.stone, 0)
		e.model(slab(99+out-w, y, w, 8), e.stone, 0, lighter(-60))
	}
	e.sashes(58, 142, 0, "x")
	e.model(archway(64, 188, 17, 52), e.stone, 0, courses(9, 7))
	e.flat(archway(64, 193, 12, 47), e.gloom[0])
	e.shade(slab(24, 110, 80, 18))
	e.clapboard(polygon(24, 64, 104, 64, 104, 116, 98, 123, 30, 123, 24, 116), e.paintwork("6"))
	e.dial(64, 95, 21)
	e.model(slab(44, 28, 41, 28), e.wood, 0)
	e.flat(archway(64, 33, 12, 24), e.gloom[0])
	e.model(archway(64, 36, 5, 13).plus(slab(56, 47, 17, 3)), e.rust, 4)
	e.roof(14, 70, 40, 53, 88, 53, 114, 70)
	e.roof(36, 33, 50, 22, 56, 12, 72, 12, 78, 22, 93, 33)
	e.cord(e.iron[3], 64, 12, 64, 1)
	e.flat(slab(55, 5, 19, 1).plus(oval(73, 5, 2, 1), slab(54, 3, 4, 5)), e.iron[3])
	e.bushes(24, 236, 9, 102, 237, 7)
}
