package main

import (
	"strings"

	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

// furniture draws a prop of the buildings' tileset, or gives nil. Like a landmark it has no outline, so it is not taken for a solid.
func (t *theme) furniture(p layout.Piece) *canvas {
	e := t.landmarkPainter(p.W*tilePx, p.H*tilePx)
	e.wood, e.iron = e.ramp(e.p["1"], e.p.mix("f", "z", 25), 24), e.ramp(e.p["k"], e.p.mix("A", "z", 40), 24)
	if trade, isSign := strings.CutSuffix(p.Name, "-sign"); isSign {
		e.signboard(strings.ToUpper(trade), e.w/2, 0)
		return e.canvas
	}
	draw, known := map[string]func(){
		"window": func() { e.sash(14, 9, 20, 28, false) }, "lit-window": e.litWindow, "boarded-window": e.boardedWindow,
		"balustrade": e.balustrade, "wire": e.wire, "trough": e.trough, "sacks": e.sacks, "cobweb": e.cobweb, "poster": e.poster,
		"horseshoe": e.horseshoe, "portrait": e.portrait, "train-wheel": func() { e.wheel(e.iron, 24, 24, 15, 4, 8, 2) },
		"swing-doors": func() { e.swingDoors(24, e.h) }, "piano": e.piano, "stove": e.stove, "clock": e.longClock, "coffin": e.coffin,
		"curtain": e.curtain, "porch-post": e.porchPost, "chandelier": e.chandelier, "hitching-rail": e.hitchingRail, "table": e.table,
		"logs": func() { e.logPile(9, e.h, 3) }, "crate": e.crate, "safe": e.safe, "barrel": func() { e.barrel(8, e.h) }, "chair": e.chair,
		"grave1": func() { e.grave(0, 8, e.h) }, "grave2": func() { e.grave(1, 8, e.h) }, "grave3": func() { e.grave(2, 8, e.h) },
		"lamp-post": e.lampPost, "telegraph-pole": e.telegraphPole,
	}[p.Name]
	if !known {
		return nil
	}
	draw()
	return e.canvas
}

func (e *landmarkPainter) velvet() ramp { return e.ramp(e.p["1"], e.p.mix("3", "d", 60), 22) }

func (e *landmarkPainter) candlelight() ink { return e.p.mix("4", "e", 62) }

func (e *landmarkPainter) signboard(word string, cx, top int) {
	half := len(word)*4 + 6
	e.model(slab(cx-half, top+3, 2*half, 10).plus(slab(cx-half+2, top+1, 2*half-4, 14)), e.velvet(), 0, lighter(-110))
	e.flat(lettering(word, cx, top+3), e.bone[3])
}

// sash is a window of four panes, given by its frame.
func (e *landmarkPainter) sash(x, y, w, h int, lit bool) {
	e.model(slab(x, y, w, h), e.wood, 0, lighter(-60))
	e.paint(x+2, y+2, w-4, h-4, func(dx, dy int) ink {
		drape := min(dx, w-5-dx) < (h-4-dy)*w/(h*4)
		switch {
		case dx == (w-4)/2 || dy == (h-4)/2:
			return e.wood[0]
		case lit && drape:
			return mix(e.p["4"], e.haze, 25)
		case lit:
			return mix(e.candlelight(), e.haze, 10)
		case (dx+dy)%17/3 == 2 && dy < h/2:
			return mix(e.gloom[2], e.p["s"], 22)
		}
		return e.gloom[0]
	})
	e.model(slab(x-1, y+h-1, w+2, 2), e.wood, 0)
}

func (e *landmarkPainter) litWindow() {
	e.sash(14, 9, 20, 28, true)
	e.glow(24, 24, 24, e.candlelight())
}

func (e *landmarkPainter) boardedWindow() {
	e.sash(14, 9, 20, 28, false)
	e.beams(e.wood, 5, 11, 14, 37, 20, 11, 32, 37, 25)
}

func (e *landmarkPainter) swingDoors(cx, footY int) {
	e.model(slab(cx-16, footY-40, 32, 40), e.wood, 0, lighter(-60))
	e.flat(slab(cx-13, footY-37, 26, 37), e.gloom[0])
	for _, side := range []int{-1, 1} {
		leaf := polygon(cx+side*13, footY-23, cx+side*7, footY-25, cx+side*4, footY-29, cx+side, footY-29, cx+side, footY-8, cx+side*13, footY-11)
		e.model(leaf, e.wood, 0, courses(99, 3))
	}
}

func (e *landmarkPainter) balustrade() {
	for x := 2; x < e.w; x += 8 {
		e.model(slab(x+1, 6, 2, 10).plus(oval(x+2, 12, 1, 2)), e.farWood, 0)
	}
	e.flat(slab(0, 4, e.w, 2), e.farWood[2])
	e.flat(slab(0, 6, e.w, 1), e.farWood[0])
}

func (e *landmarkPainter) wire() {
	e.cord(e.iron[2], 8, 6, 12, 9, 16, 9)
	e.cord(e.iron[2], 16, 9, 31, 9)
	e.cord(e.iron[2], 32, 9, 36, 9, 40, 6)
}

func (e *landmarkPainter) trough() {
	e.beams(e.wood, 3, 12, 10, 10, 17, 36, 10, 38, 17)
	e.model(polygon(6, 5, 42, 5, 39, 14, 9, 14), e.wood, 0, courses(60, 4), lighter(-60))
	e.flat(slab(8, 5, 32, 2), e.water[1])
	e.flat(slab(13, 7, 2, 7).plus(slab(33, 7, 2, 7)), e.iron[1])
}

func (e *landmarkPainter) sacks() {
	e.model(blob(2, 19, 4, 6, 9, 3, 15, 6, 18, 19).plus(oval(9, 3, 2, 1)), e.bone, 5, lighter(-70))
	e.model(blob(12, 18, 13, 8, 27, 7, 31, 18), e.bone, 4, lighter(-50))
	e.flat(slab(7, 5, 5, 1), e.wood[0])
}

func (e *landmarkPainter) cobweb() {
	for _, xy := range [][]int{{0, 0, 13, 5}, {0, 0, 6, 13}, {0, 6, 3, 4, 4, 3, 7, 0}, {0, 13, 4, 9, 9, 5, 14, 0}} {
		e.cord(e.farStone[4], xy...)
	}
}

// poster is of the jackrabbit, which is wanted.
func (e *landmarkPainter) poster() {
	e.model(polygon(2, 0, 14, 0, 14, 13, 11, 16, 2, 16), e.bone, 0, lighter(40))
	e.flat(oval(8, 9, 2, 2).plus(slab(6, 3, 1, 5), slab(9, 3, 1, 5), slab(10, 3, 1, 2), slab(4, 13, 7, 1)), e.wood[0])
}

func (e *landmarkPainter) horseshoe() {
	e.flat(oval(8, 8, 4, 5).minus(oval(8, 6, 2, 5)), e.iron[3])
}

func (e *landmarkPainter) portrait() {
	e.cord(e.iron[2], 17, 13, 24, 3, 31, 13)
	e.model(oval(24, 24, 11, 14), e.wood, 3)
	e.flat(oval(24, 24, 8, 11), e.gloom[1])
	sitter := oval(24, 36, 7, 8).plus(oval(24, 24, 3, 4), slab(18, 20, 13, 1), slab(21, 16, 7, 4))
	e.flat(sitter.where(oval(24, 24, 8, 11).has), e.bone[1])
}

func (e *landmarkPainter) piano() {
	e.model(slab(5, 17, 38, 31).plus(blob(8, 22, 24, 9, 40, 22)), e.wood, 0, lighter(-90))
	e.flat(slab(8, 21, 8, 8).plus(slab(32, 21, 8, 8), slab(10, 37, 28, 8)), e.wood[0])
	e.model(slab(18, 20, 12, 9), e.bone, 0, courses(3, 3))
	e.model(slab(3, 31, 42, 5).plus(slab(4, 35, 3, 13), slab(41, 35, 3, 13)), e.wood, 0)
	e.flat(slab(6, 31, 36, 3), e.bone[4])
	e.flat(slab(6, 31, 36, 2).where(func(x, _ int) bool { return x%2 == 0 && x%7 != 0 }), e.iron[0])
}

func (e *landmarkPainter) stove() {
	e.model(slab(6, 0, 4, 28).plus(slab(5, 9, 6, 2)), e.iron, 2, lighter(-50))
	e.model(oval(8, 36, 6, 8).plus(slab(3, 26, 10, 3), slab(3, 42, 2, 6), slab(11, 42, 2, 6)), e.iron, 5, lighter(-50))
	e.flat(slab(5, 34, 7, 4).where(func(x, _ int) bool { return x%2 == 1 }), e.p["4"])
}

func (e *landmarkPainter) longClock() {
	e.model(slab(4, 16, 9, 32).plus(oval(8, 11, 6, 7), slab(2, 41, 13, 7)), e.wood, 0, lighter(-60))
	e.flat(oval(8, 11, 4, 4), e.bone[3])
	e.flat(slab(6, 21, 5, 17).plus(slab(8, 8, 1, 4)), e.gloom[0])
	e.flat(slab(8, 21, 1, 12).plus(oval(8, 34, 1, 1)), e.wood[4])
}

func (e *landmarkPainter) coffin() {
	e.model(polygon(5, 16, 11, 16, 15, 25, 12, 48, 4, 48, 1, 25), e.wood, 0, upright(courses(60, 4)), lighter(-50))
	e.flat(slab(7, 22, 2, 11).plus(slab(5, 25, 6, 2)), e.wood[0])
}

func (e *landmarkPainter) curtain() {
	e.model(polygon(0, 0, 16, 0, 14, 12, 8, 24, 4, 29, 7, 38, 8, 48, 0, 48), e.velvet(), 0, func(x, y int) int {
		return x*30/max(34-min(y, 26), 1)%5/3*-110 + 10
	})
	e.flat(slab(0, 28, 5, 2), e.wood[4])
}

func (e *landmarkPainter) porchPost() {
	e.cord(e.wood[2], 1, 0, 6, 2, 7, 9)
	e.cord(e.wood[1], 14, 0, 10, 2, 8, 9)
	e.model(slab(6, 0, 4, 48).plus(slab(5, 11, 6, 2), slab(5, 38, 6, 10)), e.wood, 0, lighter(-40))
}

func (e *landmarkPainter) chandelier() {
	e.cord(e.iron[2], 24, 0, 24, 28)
	for _, dx := range []int{-14, -6, 6, 14} {
		e.cord(e.iron[3], 24, 26, 24+dx/2, 33, 24+dx, 30, 24+dx, 25)
		e.flat(slab(24+dx, 21, 2, 4), e.bone[3])
		e.flat(slab(24+dx, 18, 2, 3), e.p["e"])
	}
	e.model(oval(24, 29, 2, 3), e.iron, 2)
	e.glow(24, 24, 24, e.candlelight())
}

func (e *landmarkPainter) hitchingRail() {
	e.beams(e.wood, 3, 9, 16, 8, 33, 39, 19, 40, 33)
	e.model(limb(3, 2, 4, 19, 24, 23, 44, 22), e.wood, 0, lighter(-60))
	e.cord(e.bone[1], 18, 20, 17, 29, 21, 29, 20, 21)
}

func (e *landmarkPainter) table() {
	e.beams(e.wood, 3, 24, 20, 24, 30, 24, 28, 17, 32, 24, 28, 31, 32)
	e.model(blob(8, 26, 10, 16, 38, 16, 40, 26, 24, 22), e.velvet(), 2)
	e.model(slab(18, 11, 4, 7).plus(slab(19, 7, 2, 4)), e.leaf, 0)
	e.flat(slab(28, 14, 3, 3), e.bone[2])
}

func (e *landmarkPainter) chair() {
	e.beams(e.wood, 2, 3, 12, 4, 32, 12, 24, 13, 32, 4, 24, 14, 24)
	e.cord(e.wood[1], 4, 29, 12, 29)
}

// logPile is the ends of logs, with so many in the bottom row.
func (e *landmarkPainter) logPile(x, footY, count int) {
	for row := range count {
		for i := range count - row {
			cx, cy := x+2+i*12+row*6, footY-6-row*10
			e.model(oval(cx, cy, 5, 5), e.wood, 0, func(x, y int) int { return 70 - hypot(x-cx, y-cy)%3/2*110 })
		}
	}
}

func (e *landmarkPainter) crate() {
	e.model(polygon(5, 15, 24, 12, 27, 32, 7, 33), e.wood, 0, courses(60, 5), lighter(-110))
	e.beams(e.farWood, 3, 8, 31, 23, 14, 6, 15, 8, 33, 23, 13, 26, 32)
}

func (e *landmarkPainter) safe() {
	e.model(slab(6, 11, 20, 17).plus(slab(8, 9, 16, 21), slab(8, 29, 3, 3), slab(21, 29, 3, 3)), e.iron, 0, lighter(-90))
	e.model(slab(9, 12, 14, 15), e.iron, 0, lighter(-60))
	e.flat(oval(15, 18, 2, 2).plus(slab(19, 21, 1, 4)), e.wood[3])
}

func (e *landmarkPainter) barrel(cx, footY int) {
	body := oval(cx, footY-9, 7, 14).where(func(_, y int) bool { return y >= footY-19 && y < footY })
	e.model(body, e.wood, 5, upright(courses(60, 3)), lighter(-50))
	e.flat(body.where(func(_, y int) bool { return y == footY-15 || y == footY-5 }), e.iron[1])
}

// grave is a headstone, a leaning cross or a ringed one.
func (e *landmarkPainter) grave(kind, cx, footY int) {
	switch kind {
	case 0:
		e.model(oval(cx, footY-12, 6, 6).plus(slab(cx-6, footY-12, 13, 12)), e.stone, 3)
		e.flat(slab(cx-3, footY-12, 7, 1).plus(slab(cx-2, footY-9, 5, 1), slab(cx-3, footY-6, 6, 1)), e.stone[0])
	case 1:
		e.beams(e.wood, 3, cx+2, footY-22, cx-1, footY+1, cx-5, footY-17, cx+7, footY-15)
	default:
		e.model(ring(cx, footY-18, 5, 3).plus(slab(cx-1, footY-25, 3, 25), slab(cx-7, footY-19, 15, 3), slab(cx-4, footY-5, 9, 5)), e.stone, 0)
	}
}

func (e *landmarkPainter) lampPost() {
	e.model(slab(39, 44, 3, 52).plus(slab(37, 86, 7, 10), slab(35, 52, 11, 2), oval(40, 82, 2, 2)), e.iron, 0, lighter(-60))
	e.model(polygon(33, 34, 48, 34, 45, 47, 36, 47).plus(oval(40, 33, 6, 3), oval(40, 29, 1, 1)), e.iron, 0, lighter(-90))
	e.flat(polygon(35, 36, 46, 36, 44, 45, 37, 45).minus(slab(40, 30, 1, 20)), e.candlelight())
	e.glow(40, 40, 38, e.candlelight())
}

func (e *landmarkPainter) telegraphPole() {
	e.beams(e.wood, 4, 24, 2, 23, 97)
	e.beams(e.wood, 3, 12, 11, 36, 9, 16, 20, 32, 19)
	for _, x := range []int{14, 19, 29, 34} {
		e.flat(slab(x, 6-x/24, 2, 3), e.bone[2])
	}
}
