package main

import (
	"image"
	"iter"
	"strings"
)

// grid is the panels joined into one rectangle of characters.
type grid struct {
	bounds image.Rectangle
	cells  map[image.Point]byte
	source map[image.Point]origin
}

// origin is where in the sketch a cell was typed.
type origin struct{ line, column int }

func cellsOf(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

func step(p image.Point, dx, dy int) image.Point { return p.Add(image.Pt(dx, dy)) }

func cellAt(p image.Point) image.Rectangle { return image.Rectangle{Min: p, Max: step(p, 1, 1)} }

func joinPanels(s *sketch) *grid {
	var all, last image.Rectangle
	for _, p := range s.panels {
		size := image.Pt(len(p.rows[0]), len(p.rows))
		corner := map[string]image.Point{
			"right": {last.Max.X, last.Min.Y + p.shift},
			"left":  {last.Min.X - size.X, last.Min.Y + p.shift},
			"above": {last.Min.X + p.shift, last.Min.Y - size.Y},
			"below": {last.Min.X + p.shift, last.Max.Y},
		}[p.side]
		p.bounds = image.Rectangle{Min: corner, Max: corner.Add(size)}
		last, all = p.bounds, all.Union(p.bounds)
	}
	g := &grid{bounds: all.Sub(all.Min), cells: map[image.Point]byte{}, source: map[image.Point]origin{}}
	for _, p := range s.panels {
		p.bounds = p.bounds.Sub(all.Min)
		for at := range cellsOf(p.bounds) {
			if other, taken := g.source[at]; taken {
				s.fail(p.line, "this panel overlaps the row on line %d", other.line)
				break
			}
			local := at.Sub(p.bounds.Min)
			g.cells[at], g.source[at] = p.rows[local.Y][local.X], origin{p.rowLines[local.Y], local.X}
		}
	}
	g.continueColumns()
	return g
}

// continueColumns fills what no panel covers, downward first and then upward.
func (g *grid) continueColumns() {
	for x := range g.bounds.Dx() {
		for y := range g.bounds.Dy() {
			g.inherit(image.Pt(x, y), -1)
		}
		for y := g.bounds.Dy() - 1; y >= 0; y-- {
			g.inherit(image.Pt(x, y), 1)
		}
	}
}

func (g *grid) inherit(at image.Point, dy int) {
	from := g.cells[step(at, 0, dy)]
	if g.cells[at] != 0 || from == 0 {
		return
	}
	if from != rock && from != wall {
		from = air
	}
	g.cells[at] = from
}

// clamp makes the map's border continue outward, so that rock shows no edge there.
func (g *grid) clamp(p image.Point) image.Point {
	return image.Pt(min(max(p.X, 0), g.bounds.Max.X-1), min(max(p.Y, 0), g.bounds.Max.Y-1))
}

func (g *grid) at(p image.Point) byte { return g.cells[g.clamp(p)] }

func (g *grid) isSlope(p image.Point) bool { return strings.IndexByte(slopes, g.at(p)) >= 0 }

func (g *grid) isGround(p image.Point) bool { return g.at(p) == rock || g.isSlope(p) }

// blocks splits the cells of an area that hold c into rectangles, widest first.
func (g *grid) blocks(area image.Rectangle, c byte) []image.Rectangle {
	var found []image.Rectangle
	used := map[image.Point]bool{}
	free := func(r image.Rectangle) bool {
		for p := range cellsOf(r) {
			if !p.In(area) || g.cells[p] != c || used[p] {
				return false
			}
		}
		return true
	}
	for p := range cellsOf(area) {
		r := cellAt(p)
		if !free(r) {
			continue
		}
		for free(image.Rect(r.Max.X, r.Min.Y, r.Max.X+1, r.Max.Y)) {
			r.Max.X++
		}
		for free(image.Rect(r.Min.X, r.Max.Y, r.Max.X, r.Max.Y+1)) {
			r.Max.Y++
		}
		for q := range cellsOf(r) {
			used[q] = true
		}
		found = append(found, r)
	}
	return found
}
