package main

func (e *landmarkPainter) lacquer() ramp { return e.ramp(e.p["1"], e.p.mix("R", "5", 45), 42) }

func (e *landmarkPainter) bronze() ramp {
	return e.ramp(e.p.mix("g", "n", 40), e.p.mix("l", "z", 55), 40)
}

// snow settles on whatever part of a shape faces up.
func (e *landmarkPainter) snow(s shape, deepPx int) {
	white := e.ramp(e.p["I"], e.p["S"], 46)
	for p := range s {
		switch deep := wave(p.X, 320, 7, deepPx, 3) + deepPx/2; {
		case !s.has(p.X, p.Y-deep+1) && deep > 1:
			e.set(p.X, p.Y, white[4])
		case !s.has(p.X, p.Y-deep):
			e.set(p.X, p.Y, white[2])
		}
	}
}

// sweptRoof rises from eaves that curl up at a height.
func (e *landmarkPainter) sweptRoof(cx, y, half, risePx int) {
	roof := slab(cx-half, y-risePx-8, 2*half+1, risePx+14).where(func(x, py int) bool {
		out := abs(x-cx) * 100 / half
		curl := out * out * out / 110000
		return py <= y+4-curl && py >= y-curl-risePx*(100-out)*(100-out)/6400 && py >= y-risePx+out/14
	})
	e.shade(roof.moved(0, 6))
	e.model(roof.moved(0, 3).where(func(x, _ int) bool { return abs(x-cx) < half-5 }), e.lacquer(), 0, upright(courses(99, 4)), lighter(-70))
	e.model(roof, e.iron, 0, upright(courses(99, 4)), lighter(-50))
	e.snow(roof, 2+risePx/8)
	for _, x := range []int{cx - half + 2, cx + half - 2} {
		e.cord(e.iron[2], x, y-4, x, y+3)
		e.model(oval(x, y+5, 2, 2), e.bronze(), 0)
	}
}

// ribbon streams to the right.
func (e *landmarkPainter) ribbon(r ramp, x, y, length int) {
	e.model(limb(4, 2, x, y, x+length/4, y+7, x+length/2, y-3, x+length*3/4, y+8, x+length, y+2), r, 0)
}

// footing is a heap of snowy rock between two places.
func (e *landmarkPainter) footing(left, right, height int) {
	w := right - left
	heap := polygon(left, e.h+4, left+w/9, e.h-height*2/3, left+w/3, e.h-height, left+w*3/4, e.h-height*5/6, right-w/12, e.h-height/2, right, e.h+4).eroded(2, left)
	e.carve(heap, e.stone, 8, 15, 9, lighter(-50))
	e.snow(heap, 2)
}

func (e *landmarkPainter) windGate() {
	red := e.lacquer()
	for _, side := range []int{-1, 1} {
		e.model(bar(8, 112+side*88, 104, 112+side*90, 176).plus(bar(5, 112+side*58, 124, 112+side*96, 122)), red, 3, lighter(-60))
		e.sweptRoof(112+side*88, 102, 20, 10)
		e.model(bar(14, 112+side*52, 36, 112+side*58, 176), red, 6, streaks(-40))
		e.model(slab(102+side*57, 146, 21, 22), e.iron, 6, courses(60, 7))
		e.footing(76+side*72, 148+side*72, 15)
	}
	e.model(limb(9, 9, 36, 62, 112, 68, 188, 62), red, 3)
	e.model(limb(10, 10, 34, 36, 112, 44, 190, 36), red, 3)
	e.sweptRoof(112, 32, 102, 26)
	e.model(oval(112, 58, 17, 17), e.bronze(), 5)
	e.groove(e.bronze(), limb(2, 2, 112, 58, 117, 54, 111, 50, 104, 57, 110, 67, 122, 63, 124, 52))
	e.model(limb(5, 5, 62, 78, 112, 106, 162, 78), e.bone, 2, func(x, y int) int { return -110 * ((x + y) % 5 / 3) })
	for i, at := range [][2]int{{78, 89}, {100, 95}, {124, 95}, {146, 89}} {
		e.model(limb(5, 3, at[0], at[1], at[0]+1, at[1]+10, at[0]+9, at[1]+14, at[0]+12+i%2*4, at[1]+22), e.bone, 0)
	}
}

func (e *landmarkPainter) windWheel() {
	const cx, cy = 80, 76
	tower := polygon(50, 208, 66, 70, 94, 70, 110, 208)
	e.model(tower, e.stone, 14, courses(12, 7), lighter(-40))
	e.flat(archway(80, 170, 8, 30), e.gloom[0])
	e.lamp(80, 182)
	e.sweptRoof(80, 160, 40, 8)
	e.flat(ring(cx, cy, 68, 66).plus(ring(cx, cy, 30, 29)), e.wood[2])
	for i := range 8 {
		at := func(distance, degrees int) []int {
			x, y := around(cx, cy, distance, i*45+degrees+8)
			return []int{x, y}
		}
		var sail []int
		for _, corner := range [][2]int{{14, 0}, {72, -1}, {72, -1}, {70, 16}, {62, 32}, {62, 32}, {40, 22}, {16, 34}} {
			sail = append(sail, at(corner[0], corner[1])...)
		}
		e.model(blob(sail...), []ramp{e.bone, e.lacquer()}[i%2], 7, lighter(-20))
		e.beams(e.wood, 3, append(at(4, 0), at(74, 0)...)...)
	}
	e.model(oval(cx, cy, 12, 12), e.bronze(), 9)
	e.groove(e.bronze(), ring(cx, cy, 6, 5))
	e.ribbon(e.lacquer(), 118, 160, 38)
	e.footing(22, 140, 14)
}

func (e *landmarkPainter) greatBell() {
	red, metal := e.lacquer(), e.bronze()
	e.beams(e.farWood, 7, 48, 50, 44, 186, 144, 50, 148, 186)
	e.model(limb(9, 9, 24, 60, 96, 56, 168, 60), red, 3)
	e.model(ring(96, 66, 9, 5), metal, 2)
	bell := blob(96, 68, 124, 70, 130, 100, 130, 136, 142, 156, 140, 158, 52, 158, 50, 156, 62, 136, 62, 100, 68, 70)
	e.model(oval(96, 164, 6, 7), e.iron, 5)
	e.model(bell, metal, 22, streaks(-35))
	for _, y := range []int{84, 110, 142, 147} {
		e.groove(metal, limb(1, 1, 50, y-2, 96, y+6, 142, y-2).where(bell.has))
	}
	for i := range 14 {
		dx := i%7*9 - 27
		e.model(oval(96+dx, 95+i/7*9-dx*dx/400, 2, 2), metal, 0, lighter(-dx*3))
	}
	e.groove(metal, oval(96, 129, 10, 10).minus(oval(101, 126, 9, 9)))
	for _, side := range []int{-1, 1} {
		e.model(bar(11, 96+side*62, 44, 96+side*72, 186), red, 5, streaks(-40))
		e.beams(red, 5, 96+side*63, 84, 96+side*42, 62)
	}
	e.sweptRoof(96, 42, 94, 34)
	e.model(oval(96, 6, 5, 5), metal, 4)
	e.ribbon(e.bone, 96, 170, 40)
	e.footing(0, 60, 17)
	e.footing(132, 192, 19)
}

// cistern is a great bowl that feeds a hanging garden.
func (e *landmarkPainter) cistern() {
	arcade := polygon(14, 160, 18, 84, 60, 78, 200, 80, 238, 92, 242, 160).eroded(2, 1)
	for x := 44; x < 230; x += 42 {
		arcade = arcade.minus(archway(x, 100, 13, 70))
	}
	e.model(arcade, e.farStone, 4, courses(11, 6))
	e.model(polygon(108, 80, 148, 80, 140, 110, 156, 144, 100, 144, 116, 110), e.stone, 12, upright(courses(200, 6)))
	e.model(oval(128, 110, 18, 5), e.stone, 4)
	bowl := oval(128, 44, 74, 44).where(func(_, y int) bool { return y > 44 })
	e.carve(bowl, e.stone, 22, 22, 16)
	for x := 74; x < 190; x += 18 {
		e.groove(e.stone, ring(x, 68-(x-128)*(x-128)/330, 5, 4))
	}
	e.model(oval(128, 44, 77, 11), e.stone, 3, lighter(30))
	e.model(oval(128, 43, 69, 7), e.water, 0, courses(23, 3), lighter(-60))
	e.model(limb(8, 3, 130, 42, 122, 28, 132, 14).plus(limb(3, 2, 125, 28, 106, 20), limb(3, 2, 127, 24, 152, 22)), e.wood, 2)
	blossom := e.ramp(e.p["m"], e.p.mix("d", "w", 60), 36)
	for i, at := range [][2]int{{104, 17}, {154, 19}, {118, 11}, {142, 11}, {130, 8}} {
		clump(e.canvas, at[0], at[1], 13-i%2*2, 7, [3]ink{blossom[1], blossom[2], blossom[4]})
	}
	e.fall(limb(5, 8, 58, 49, 48, 56, 46, 100, 46, 150))
	e.fall(limb(5, 8, 198, 49, 208, 56, 210, 100, 210, 150))
	e.model(polygon(20, 140, 128, 146, 236, 140, 228, 162, 28, 162), e.stone, 4, courses(16, 7), lighter(-50))
	e.foam(38, 56, 139, 5)
	e.foam(202, 220, 139, 5)
	e.moss(84, 52, 166, 54, 26, 84, 228, 90, 150, 146)
}

func (e *landmarkPainter) pagoda() {
	red := e.lacquer()
	for storey := range 4 {
		half, foot := 54-storey*10, 228-storey*46
		e.model(slab(96-half, foot-42, 2*half+1, 42), e.bone, 0, lighter(-70))
		for i := range 4 {
			x := 96 - half + i*2*half/3
			e.beams(red, 5, x, foot-42, x, foot)
			if mid := x + half/3; i < 3 {
				light := []ink{e.gloom[0], mix(e.candlelight(), e.haze, 25)}[i%2]
				e.flat(archway(mid, foot-25, half/8, 17).where(func(px, y int) bool { return px != mid && y != foot-17 }), light)
			}
		}
		e.beams(red, 3, 96-half, foot-5, 96+half, foot-5)
	}
	for storey := range 4 {
		e.sweptRoof(96, 190-storey*46, 92-storey*13, 14+storey/3*12)
	}
	e.beams(e.bronze(), 3, 96, 4, 96, 30)
	for i := range 4 {
		e.model(oval(96, 24-i*6, 7-i*3/2, 1+i/3), e.bronze(), 0)
	}
	e.ribbon(red, 98, 8, 44)
	e.footing(14, 178, 18)
}

func (e *landmarkPainter) howlingStatue() {
	pale := e.ramp(e.p["a"], e.p.mix("z", "S", 55), 40)
	e.model(ring(84, 62, 58, 52).where(func(x, y int) bool { return x < 112 || y > 44 }), e.farStone, 3, courses(14, 14))
	e.carve(blob(56, 166, 10, 164, 0, 124, 14, 92, 26, 126, 54, 142), pale, 9, 12, 14, lighter(-40))
	e.model(limb(13, 10, 108, 100, 116, 160).plus(oval(121, 160, 9, 5)), pale, 4, lighter(-90))
	e.model(polygon(78, 46, 50, 22, 88, 30), pale, 4, lighter(-90))
	body := blob(34, 174, 36, 126, 64, 96, 70, 66, 70, 40, 90, 28, 110, 46, 110, 70, 120, 92, 104, 130, 100, 174).plus(
		polygon(84, 34, 114, 4, 122, 2, 126, 10, 108, 38, 130, 24, 133, 29, 110, 60), polygon(76, 58, 38, 42, 56, 36, 82, 38))
	e.carve(body, pale, 13, 20, 18)
	e.flat(polygon(48, 43, 58, 41, 72, 44, 71, 50), pale[0])
	e.model(oval(120, 6, 4, 4), e.iron, 3)
	e.groove(pale, limb(2, 2, 85, 44, 92, 44, 95, 36))
	e.model(oval(60, 142, 23, 22).plus(oval(74, 161, 17, 5)), pale, 12)
	e.model(limb(16, 10, 96, 104, 98, 160).plus(oval(103, 162, 10, 5)), pale, 5)
	red := e.lacquer()
	e.model(limb(9, 4, 68, 72, 50, 66, 36, 80, 16, 70).plus(limb(7, 3, 68, 74, 52, 82, 40, 96, 26, 92)), red, 3)
	e.model(polygon(66, 66, 90, 72, 112, 66, 116, 76, 102, 98, 82, 86, 64, 78), red, 5)
	e.cord(red[0], 72, 74, 94, 84, 110, 74)
	e.model(polygon(22, 166, 140, 167, 136, 174, 144, 192, 18, 192, 26, 174), e.stone, 3, courses(20, 9), lighter(-60))
	e.lamp(80, 184)
	e.footing(0, 44, 12)
	e.footing(120, 160, 10)
}

// moonCradle is empty, and the shape of what it held.
func (e *landmarkPainter) moonCradle() {
	const cx, cy = 112, 68
	pale, metal := e.ramp(e.p["a"], e.p.mix("z", "S", 60), 40), e.bronze()
	for _, side := range []int{-1, 1} {
		e.model(limb(16, 9, cx+side*74, 192, cx+side*92, 150, cx+side*64, 116), e.farStone, 6, courses(30, 9))
		e.model(limb(22, 14, cx+side*36, 190, cx+side*12, 160, cx+side*26, 134), e.stone, 8, courses(40, 9))
	}
	horns := oval(cx, cy+6, 84, 72).minus(oval(cx, cy-12, 68, 66)).where(func(_, y int) bool { return y > 24 })
	e.carve(horns, pale, 10, 20, 16)
	for i := range 7 {
		x, y := around(0, 0, 100, 162-i*24)
		x, y = cx+x*73/100, cy+2+y*64/100
		e.flat(oval(x, y, 5, 5), pale[0])
		e.flat(oval(x, y, 4, 4).minus(oval(x+[]int{-2, -4, -6, 20, 6, 4, 2}[i], y, 4, 4)), e.bone[4])
	}
	for degrees := 0; degrees < 360; degrees += 12 {
		x, y := around(cx, cy-4, 50, degrees)
		e.flat(slab(x, y, 1+degrees/12%2, 1+degrees/12%2), pale[3])
	}
	for _, side := range []int{-1, 1} {
		e.model(oval(cx+side*62, 24, 7, 7), metal, 6)
		e.cord(e.iron[3], cx+side*82, 66, cx+side*98, 70, cx+side*98, 88)
		e.lamp(cx+side*98, 92)
	}
	e.ribbon(e.lacquer(), cx+66, 28, 42)
	e.ribbon(e.lacquer(), cx-58, 28, 34)
	e.model(oval(cx, 152, 13, 11), metal, 8)
	e.footing(8, 216, 20)
}

// kiteLine is fish of cloth that swim in the wind, and a row of flags.
func (e *landmarkPainter) kiteLine() {
	cloths := []ramp{e.lacquer(), e.bone, e.water, e.leaf}
	e.cord(e.bone[1], 38, 104, 150, 150, 264, 96)
	for i := range 15 {
		x := 50 + i*14
		y := 132 - (x-146)*(x-146)/(400+40*min(0, (146-x)/60))
		e.model(polygon(x, y, x+9, y-(x-146)/30, x+13, y+12, x+4, y+13), cloths[i%4], 0)
	}
	for i, f := range [][3]int{{50, 22, 170}, {50, 58, 128}, {48, 88, 84}} {
		x, y, length, r := f[0], f[1], f[2], cloths[i*2%3]
		girth, tailX := length/14+3, x+length
		e.cord(e.bone[2], x+2, y-girth/2, 30, y, x+2, y+girth/2)
		e.model(petal(tailX-length/6, y+2, length/5, girth/2, 335).plus(petal(tailX-length/6, y+2, length/5, girth/2, 30), petal(x+length/3, y-girth/2, length/5, girth/3, 335)), r, 0, courses(99, 3))
		body := limb(girth*3/2, girth*2, x+girth/2, y, x+length/4, y+3).plus(limb(girth*2, girth/2, x+length/4, y+3, x+length/2, y+7, x+length*2/3, y-4, tailX-length/7, y+2))
		e.model(body.where(func(px, _ int) bool { return px > x }), r, girth, func(px, py int) int {
			if px > x+girth*2 && (px+abs(py%8-4)*abs(py%8-4)/4+py/8*4)%8 == 0 {
				return -100
			}
			return 0
		})
		e.model(oval(x+2, y, 2, girth*2/3), e.bone, 0)
		e.flat(oval(x+girth, y-1, girth/3, girth/3), e.bone[4])
		e.flat(oval(x+girth, y-1, girth/6, girth/6), e.gloom[0])
		e.model(petal(x+girth*2, y+girth/2, girth*3/2, girth/3, 35), r, 0)
	}
	e.model(limb(7, 4, 42, 176, 36, 90, 28, 8).plus(limb(6, 4, 258, 176, 264, 92)), e.wood, 3, courses(99, 22))
	e.model(oval(28, 6, 4, 4).plus(oval(264, 90, 3, 3)), e.bronze(), 3)
	e.footing(6, 84, 22)
	e.footing(228, 288, 16)
}

func (e *landmarkPainter) bentPine() {
	needles := e.ramp(e.p.mix("g", "n", 30), e.p.mix("G", "s", 45), 34)
	bough := func(x, y, half int) {
		mass := oval(x, y, half, half/5+1).plus(oval(x-half/4, y-half/6, half/2, half/4), oval(x+half/3, y-half/8, half/2, half/5)).eroded(2, x)
		e.model(mass, needles, 6, func(px, py int) int { return roll(90, (px+py)/2, py/2) - 60 })
		e.snow(mass, 2)
	}
	bough(96, 40, 30)
	bough(190, 70, 34)
	e.beams(e.farWood, 4, 168, 84, 176, 176, 160, 90, 178, 86)
	tree := limb(30, 7, 58, 168, 34, 126, 70, 92, 110, 84, 130, 44, 176, 30).plus(
		limb(11, 3, 92, 88, 140, 94, 180, 78, 224, 98), limb(4, 2, 160, 86, 170, 72, 188, 70), limb(7, 2, 56, 104, 40, 84, 44, 66), limb(6, 2, 122, 60, 100, 52, 94, 40), limb(5, 2, 150, 38, 190, 52, 220, 48),
		limb(12, 3, 58, 152, 84, 156, 104, 172), limb(12, 3, 48, 150, 28, 158, 18, 172))
	e.footing(2, 128, 24)
	e.model(tree, e.wood, 8, func(x, y int) int { return -80 * (terrace(x+y+wave(y, 176, 20, 14, 1), 4, 2, 2) / 2) })
	for _, b := range [][3]int{{166, 24, 46}, {222, 46, 30}, {222, 96, 30}, {46, 64, 26}, {132, 78, 22}} {
		bough(b[0], b[1], b[2])
	}
	e.model(limb(4, 4, 33, 124, 46, 132, 62, 126), e.bone, 0, func(x, y int) int { return -110 * ((x + y) % 5 / 3) })
	e.ribbon(e.lacquer(), 60, 127, 44)
	e.cord(e.iron[2], 136, 94, 136, 110)
	e.lamp(136, 114)
	e.footing(156, 200, 9)
}
