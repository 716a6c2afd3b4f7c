package main

import (
	"bytes"
	"fmt"

	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

// livery is the paint of a railway car. Its grain gives a tone of its ramp for each pixel.
type livery struct {
	body, roof ramp
	grain      func(x, y int) int
}

// paints are ramps with no haze in them: a train is ground, and must look near.
type paints struct{ oxide, slate, green, navy, timber, iron, steel, brass, coal, ivory ramp }

func (e *landmarkPainter) paints() paints {
	p := e.p
	clean := func(dark, light ink) ramp { return e.ramp(dark, light, 0) }
	return paints{
		oxide: clean(p["1"], p.mix("3", "4", 70)), slate: clean(p.mix("a", "i", 50), p.mix("z", "S", 50)),
		green: clean(p.mix("g", "k", 40), p.mix("G", "l", 50)), navy: clean(p.mix("i", "k", 30), p.mix("I", "s", 60)),
		timber: clean(p["b"], p.mix("f", "5", 50)), iron: clean(p["k"], p.mix("a", "A", 80)), steel: clean(p["a"], p.mix("z", "w", 50)),
		brass: clean(p["b"], p.mix("5", "6", 60)), coal: clean(p["k"], p.mix("a", "I", 40)), ivory: clean(p["A"], p["w"]),
	}
}

const carRepeatPx = layout.CarRepeat * tilePx

func planks(x, y int) int {
	switch {
	case x < 4 && y%8 == 3 && x%3 != 0:
		return 4
	case x < 5:
		return [...]int{3, 2, 2, 1, 0}[x]
	case x%6 == 4:
		return 1
	}
	return 2 + roll(7, (x+1)/6)/5*min(1, roll(9, x, y/5))
}

func slats(x, y int) int {
	if x < 5 {
		return planks(x, y)
	}
	return [...]int{3, 3, 2, 2, 2, 1, 0, 0}[y%8]
}

func plates(x, y int) int {
	switch {
	case x%32 == 0:
		return 1
	case x%32 == 1:
		return 3
	case (x%32 == 4 || x%32 == 29) && y%4 == 1:
		return 4
	}
	return 2
}

// logEnds are the sawn ends of a stack, one to a tile.
func logEnds(x, y int) int {
	switch d := hypot(2*(x%tilePx)-15, 2*y-15); {
	case d > 15:
		return 0
	case d > 12:
		return 1
	default:
		return 4 - (d/3+x/tilePx)%2
	}
}

func lumps(x, y int) int {
	x, y = x%32, y%tilePx
	if at := facet(x, y, 6, 5); at != facet(x, y+1, 6, 5) {
		return 0
	} else if x+y < at.X+at.Y {
		return 2 + roll(3, at.X, at.Y)
	}
	return 1
}

func (c paints) liveries() map[string]livery {
	return map[string]livery{
		"boxcar": {c.oxide, c.steel, planks}, "reefer": {c.slate, c.ivory, planks}, "stock": {c.timber, c.steel, slats},
		"coach": {c.green, c.steel, plates}, "mail": {c.navy, c.steel, plates}, "logs": {c.timber, c.timber, logEnds},
		"coal": {c.coal, c.slate, lumps}, "iron": {c.iron, c.steel, plates},
	}
}

// bodyAt gives every open side a line of ink, and an open top a bright walkway.
func (l livery) bodyAt(x, y, open int, line ink) ink {
	const far = 99
	from := func(side, px int) int {
		if open&side == 0 {
			return far
		}
		return px
	}
	top, bottom := from(layout.OpenAbove, y), from(layout.OpenBelow, tilePx-1-y)
	left, right := from(layout.OpenLeft, x%tilePx), from(layout.OpenRight, tilePx-1-x%tilePx)
	switch {
	case min(top, bottom, left, right) == 0:
		return line
	case top < 6:
		return l.roof[[...]int{0, 4, 4 - min(1, x%tilePx/15)*2, 3, 1, 0}[top]]
	case top == 6 || bottom < 3 || right < 3:
		return l.body[min(1, bottom-1, right-1)]
	case left < 3:
		return l.body[5-left]
	}
	return l.body[l.grain(x, y)]
}

// wallAt is the far side of a car from within. The night shows between slats, and through windows.
func (l livery) wallAt(name string, x, y int, windowed bool, dark ink) ink {
	dim := func(tone int) ink { return mix(l.body[tone], dark, 62) }
	inset := min(x%32-4, 27-x%32, y-2, 29-y)
	switch {
	case name == "stock" && x >= 5 && y%tilePx >= 11:
		return ink{}
	case !windowed || name != "coach" && name != "mail" || inset < 0:
		return dim(l.grain(x, y%tilePx))
	case inset < 2 || y == 11:
		return dim(4 - max(0, 1-inset)*4)
	}
	return ink{}
}

// addCars draws train.tsx, from which cars of any shape are built.
func (t *theme) addCars(out output) {
	names, line := layout.Liveries(), t.plain["k"]
	e := t.landmarkPainter(layout.CarColumns*tilePx, 2*len(names)*tilePx)
	var tiles bytes.Buffer
	for row, name := range names {
		first, top := 2*row*layout.CarColumns, 2*row*tilePx
		for id := range layout.CarColumns {
			fmt.Fprintf(&tiles, " <tile id=\"%d\" type=\"solid\"/>\n", first+id)
		}
		for i, slope := range layout.Slopes()[:2] {
			fmt.Fprintf(&tiles, " <tile id=\"%d\" type=\"solid\">\n%s </tile>\n", first+layout.CarRising+i, wedge(slope))
		}
		l, seen := e.paints().liveries()[name]
		if !seen {
			continue
		}
		e.paint(0, top, e.w, tilePx, func(x, y int) ink { return l.bodyAt(x%carRepeatPx, y, x/carRepeatPx, line) })
		e.paint(0, top+tilePx, 2*tilePx, tilePx, func(x, y int) ink {
			depth := y - max(tilePx-1-x, x-tilePx)
			if depth < 0 {
				return ink{}
			}
			return [...]ink{line, l.roof[4], l.roof[4], l.roof[3], l.roof[1], l.body[l.grain(x, y)]}[min(depth, 5)]
		})
		e.paint(carRepeatPx, top+tilePx, 3*carRepeatPx, tilePx, func(x, y int) ink {
			return l.wallAt(name, x%carRepeatPx, y+x/(2*carRepeatPx)*tilePx, x >= carRepeatPx, line)
		})
	}
	out.pictures["maps/tilesets/train.png"] = e.canvas
	out.texts["maps/tilesets/train.tsx"] = fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="train" tilewidth="%[1]d" tileheight="%[1]d" tilecount="%d" columns="%d">
 <image source="train.png" width="%d" height="%d"/>
%s</tileset>
`, tilePx, 2*len(names)*layout.CarColumns, layout.CarColumns, e.w, e.h, tiles.Bytes())
}
