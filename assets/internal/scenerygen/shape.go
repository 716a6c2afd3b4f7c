package main

import (
	"image"
	"maps"
	"math"
	"slices"
)

// shape is a set of pixels. The functions that make one take points as x, y, x, y and so on.
type shape map[image.Point]bool

func (s shape) has(x, y int) bool { return s[image.Pt(x, y)] }

// subPx is the fineness of an outline before it becomes pixels.
const subPx = 16

func outline(xy []int) (points []image.Point) {
	for p := range slices.Chunk(xy, 2) {
		points = append(points, image.Pt(p[0], p[1]).Mul(subPx))
	}
	return points
}

// rounded cuts an outline's corners until it is a curve. An open one keeps its ends.
func rounded(points []image.Point, closed bool) []image.Point {
	for range 3 {
		var cut []image.Point
		for i, a := range points {
			if b := points[(i+1)%len(points)]; closed || i+1 < len(points) {
				cut = append(cut, a.Mul(3).Add(b).Div(4), b.Mul(3).Add(a).Div(4))
			}
		}
		if !closed {
			cut = slices.Concat(points[:1], cut, points[len(points)-1:])
		}
		points = cut
	}
	return points
}

func enclosed(points []image.Point) shape {
	s, top, bottom := shape{}, math.MaxInt32, math.MinInt32
	for _, p := range points {
		top, bottom = min(top, p.Y), max(bottom, p.Y)
	}
	for y := floorDiv(top, subPx); y <= bottom/subPx; y++ {
		var crossings []int
		for i, a := range points {
			if b, at := points[(i+1)%len(points)], y*subPx+subPx/2; (a.Y <= at) != (b.Y <= at) {
				crossings = append(crossings, floorDiv(a.X+(b.X-a.X)*(at-a.Y)/(b.Y-a.Y)+subPx/2, subPx))
			}
		}
		slices.Sort(crossings)
		for span := range slices.Chunk(crossings, 2) {
			for x := span[0]; x < span[1]; x++ {
				s[image.Pt(x, y)] = true
			}
		}
	}
	return s
}

func polygon(xy ...int) shape { return enclosed(outline(xy)) }

// blob is a polygon with its corners worn off.
func blob(xy ...int) shape { return enclosed(rounded(outline(xy), true)) }

func slab(x, y, w, h int) shape { return polygon(x, y, x+w, y, x+w, y+h, x, y+h) }

func oval(cx, cy, rx, ry int) shape {
	return slab(cx-rx, cy-ry, 2*rx+1, 2*ry+1).where(func(x, y int) bool {
		dx, dy := (x-cx)*512/(2*rx+1), (y-cy)*512/(2*ry+1)
		return dx*dx+dy*dy <= 250*250
	})
}

func ring(cx, cy, outer, inner int) shape {
	return oval(cx, cy, outer, outer).minus(oval(cx, cy, inner, inner))
}

// limb is a curve drawn with a round pen that tapers between two widths.
func limb(fromPx, toPx int, xy ...int) shape {
	points, s := rounded(outline(xy), false), shape{}
	for i, a := range points[:len(points)-1] {
		along := points[i+1].Sub(a)
		steps := hypot(along.X, along.Y)/subPx + 1
		for step := range steps + 1 {
			width := fromPx*subPx + (toPx-fromPx)*subPx*(i*steps+step)/((len(points)-1)*steps)
			s.dab(a.Add(along.Mul(step).Div(steps)), width/2)
		}
	}
	return s
}

func (s shape) dab(at image.Point, radius int) {
	s[at.Div(subPx)] = true
	for y := (at.Y - radius) / subPx; y <= (at.Y+radius)/subPx; y++ {
		for x := (at.X - radius) / subPx; x <= (at.X+radius)/subPx; x++ {
			if dx, dy := x*subPx+subPx/2-at.X, y*subPx+subPx/2-at.Y; dx*dx+dy*dy < radius*radius {
				s[image.Pt(x, y)] = true
			}
		}
	}
}

// bar is straight, with square ends.
func bar(widthPx, x0, y0, x1, y1 int) shape {
	a, b := image.Pt(x0, y0).Mul(subPx), image.Pt(x1, y1).Mul(subPx)
	side := image.Pt(a.Y-b.Y, b.X-a.X).Mul(widthPx * subPx / 2).Div(max(hypot(b.X-a.X, b.Y-a.Y), 1))
	return enclosed([]image.Point{a.Add(side), b.Add(side), b.Sub(side), a.Sub(side)})
}

func (s shape) plus(others ...shape) shape {
	all := maps.Clone(s)
	for _, other := range others {
		maps.Copy(all, other)
	}
	return all
}

func (s shape) where(keep func(x, y int) bool) shape {
	kept := maps.Clone(s)
	maps.DeleteFunc(kept, func(p image.Point, _ bool) bool { return !keep(p.X, p.Y) })
	return kept
}

func (s shape) minus(other shape) shape {
	return s.where(func(x, y int) bool { return !other.has(x, y) })
}

func (s shape) moved(dx, dy int) shape {
	to := shape{}
	for p := range s {
		to[p.Add(image.Pt(dx, dy))] = true
	}
	return to
}

// eroded wears a shape back by up to so many px: its sides bed by bed, and its top and underside block by block.
func (s shape) eroded(px, seed int) shape {
	return s.where(func(x, y int) bool {
		across, down := terrace(y, 7, px, seed), terrace(x, 9, px*2/3, seed+1)
		return s.has(x-across, y) && s.has(x+terrace(y, 7, px, seed+2), y) && s.has(x, y-down) && s.has(x, y+down)
	})
}

// around is the point at a distance from another, so many degrees clockwise from its right.
// The sine is rounded far above the bits in which machines differ.
func around(cx, cy, distance, degrees int) (x, y int) {
	part := func(degrees int) int {
		return floorDiv(distance*int(math.Round(1024*math.Sin(float64(degrees)*math.Pi/180)))+512, 1024)
	}
	return cx + part(degrees+90), cy + part(degrees)
}
