package main

import "image"

// ramp is a material's tones: crevice, shade, body, light and highlight.
type ramp [5]ink

// landmarkPainter paints a landmark, back to front and lit from the upper left. Its colours are sunk in the theme's haze and it
// draws no dark outline, which is how a landmark differs from ground.
type landmarkPainter struct {
	*canvas
	p      inks
	haze   ink
	darker map[ink]ink
	// flowPx is how far water has fallen in this frame.
	flowPx int

	stone, farStone, wood, farWood, iron, rust, bone, leaf, water, gloom ramp
}

func (t *theme) landmarkPainter(w, h int) *landmarkPainter {
	p := t.plain
	e := &landmarkPainter{canvas: newCanvas(w, h), p: p, haze: t.haze, darker: map[ink]ink{}}
	e.stone, e.farStone = e.ramp(t.rock[2], mix(t.rock[6], t.crust[2], 25), 44), e.ramp(t.rock[2], t.rock[5], 66)
	e.wood, e.farWood = e.ramp(p["1"], p.mix("5", "z", 40), 42), e.ramp(p["1"], p["f"], 64)
	e.iron, e.rust = e.ramp(p["n"], p.mix("A", "z", 65), 42), e.ramp(p["1"], p.mix("4", "5", 30), 46)
	e.bone, e.leaf = e.ramp(p.mix("m", "B", 40), p.mix("6", "w", 60), 36), e.ramp(p["g"], p.mix("l", "z", 30), 42)
	e.water, e.gloom = e.ramp(p["I"], p.mix("S", "w", 35), 32), e.ramp(p["k"], p["p"], 38)
	return e
}

func (e *landmarkPainter) ramp(dark, light ink, hazePercent int) (r ramp) {
	for i, percent := range []int{0, 22, 46, 72, 100} {
		r[i] = mix(mix(dark, light, percent), e.haze, hazePercent)
		e.darker[r[i]] = r[max(i-1, 0)]
	}
	return r
}

func (e *landmarkPainter) flat(s shape, colour ink) {
	for p := range s {
		e.set(p.X, p.Y, colour)
	}
}

// shade darkens what is already painted by a tone.
func (e *landmarkPainter) shade(s shape) {
	for p := range s {
		if darker, known := e.darker[e.at(p.X, p.Y)]; known {
			e.set(p.X, p.Y, darker)
		}
	}
}

// lightOn is how much a shape that swells over roundPx faces the light at a pixel, from about −100 to 100.
func (e *landmarkPainter) lightOn(s shape, x, y, roundPx int) (light int) {
	for _, ray := range [...][3]int{{-8, 0, 8}, {-7, -4, 10}, {-4, -7, 9}, {0, -8, 6}, {4, -7, 1}, {-7, 4, 4}} {
		for step := 1; step <= 4 && roundPx > 0; step++ {
			dx, dy := ray[0]*roundPx*step/32, ray[1]*roundPx*step/32
			if !s.has(x+dx, min(y+dy, e.h-1)) {
				light += ray[2]
			}
			if !s.has(x-dx, min(y-dy, e.h-1)) {
				light -= ray[2]
			}
		}
	}
	return light
}

// lay paints a shape by how light each pixel is, with a lit and a shaded edge, and its shadow on what lies behind.
func (e *landmarkPainter) lay(s shape, r ramp, light grain) {
	e.shade(s.moved(1, 2).plus(s.moved(2, 3)).minus(s))
	for p := range s {
		tone := clamp((250+light(p.X, p.Y))/100, 0, 4)
		switch {
		case !s.has(p.X+1, p.Y) || !s.has(p.X, p.Y+1) && p.Y < e.h-1:
			tone = clamp(tone-1, 0, 1)
		case !s.has(p.X-1, p.Y) || !s.has(p.X, p.Y-1):
			tone = max(tone, 3)
		}
		e.set(p.X, p.Y, r[tone])
	}
}

// model paints a smooth body.
func (e *landmarkPainter) model(s shape, r ramp, roundPx int, grains ...grain) {
	e.lay(s, r, func(x, y int) int {
		light := e.lightOn(s, x, y, roundPx) * 3 / 2
		for _, g := range grains {
			light += g(x, y)
		}
		return light
	})
}

// carve paints rock: facets of about w × h px that each take the light as one, with cracks between some.
func (e *landmarkPainter) carve(s shape, r ramp, roundPx, w, h int, grains ...grain) {
	facing := map[image.Point]int{}
	e.lay(s, r, func(x, y int) int {
		at, own := facet(x, y, w, h), e.lightOn(s, x, y, roundPx)
		whole, known := facing[at]
		if !s[at] {
			whole = own
		} else if !known {
			whole = e.lightOn(s, at.X, at.Y, roundPx)
			facing[at] = whole
		}
		light := clamp(own*2/3+whole+roll(50, at.X, at.Y)-25, -135, 165)
		if roll(5, at.X, at.Y, 1) < 2 && (facet(x+1, y, w, h) != at || facet(x, y+1, w, h) != at) {
			light -= 90
		}
		for _, g := range grains {
			light += g(x, y)
		}
		return light
	})
}

// facet is the middle of the facet that holds a pixel.
func facet(x, y, w, h int) (middle image.Point) {
	best := -1
	for i := range 9 {
		column, row := floorDiv(x, w)+i%3-1, floorDiv(y, h)+i/3-1
		at := image.Pt(column*w+roll(w, column, row), row*h+roll(h, row, column, 1))
		dx, dy := abs(x-at.X)*h, abs(y-at.Y)*w
		if reach := max(dx, dy)*2 + dx + dy; best < 0 || reach < best {
			best, middle = reach, at
		}
	}
	return middle
}

// beams paints straight pieces, each given by its two ends.
func (e *landmarkPainter) beams(r ramp, widthPx int, ends ...int) {
	for i := 0; i < len(ends); i += 4 {
		e.model(bar(widthPx, ends[i], ends[i+1], ends[i+2], ends[i+3]), r, 0, func(x, y int) int { return -70 * (roll(16, x, y/2) / 15) })
	}
}

// cord is a thin curve.
func (e *landmarkPainter) cord(colour ink, xy ...int) { e.flat(limb(1, 1, xy...), colour) }

// wheel paints a rim with spokes and a hub.
func (e *landmarkPainter) wheel(r ramp, cx, cy, radius, rimPx, spokes, spokePx int) {
	for i := range spokes {
		x, y := around(cx, cy, radius-rimPx/2-1, 11+i*360/spokes)
		e.model(bar(spokePx, cx, cy, x, y), r, 0)
	}
	e.model(ring(cx, cy, radius, radius-rimPx), r, rimPx/2+1)
	hub := 2 + radius/8
	e.model(oval(cx, cy, hub, hub), e.iron, hub)
	e.flat(oval(cx, cy, hub/3, hub/3), e.iron[0])
}

// boulders lays stones on the ground, each given by its middle and its radius.
func (e *landmarkPainter) boulders(r ramp, stones ...int) {
	for i := 0; i < len(stones); i += 2 {
		e.boulder(r, stones[i], e.h-stones[i+1]/3, stones[i+1])
	}
}

func (e *landmarkPainter) boulder(r ramp, cx, cy, radius int) {
	var corners []int
	for i := range 7 {
		x, y := around(0, 0, radius*(85+roll(25, cx, i))/100, i*51+roll(24, cx, cy, i))
		corners = append(corners, cx+x*6/5, cy+y)
	}
	e.carve(polygon(corners...), r, radius, radius+1, radius+1)
}

// bushes grows clumps, each given by its middle and its radius.
func (e *landmarkPainter) bushes(clumps ...int) {
	for i := 0; i < len(clumps); i += 3 {
		x, y, r := clumps[i], clumps[i+1], clumps[i+2]
		for _, ball := range [][3]int{{0, 0, 7}, {-7, 3, 5}, {8, 3, 5}} {
			clump(e.canvas, x+ball[0]*r/10, y+ball[1]*r/10, r*ball[2]/10+1, r*ball[2]/14+1, [3]ink{e.leaf[1], e.leaf[2], e.leaf[3]})
		}
	}
}

// ladder leans between two points.
func (e *landmarkPainter) ladder(r ramp, x0, y0, x1, y1 int) {
	for y := y0 + 4; y < y1; y += 5 {
		e.rect(x0+(x1-x0)*(y-y0)/(y1-y0), y, 6, 1, r[1])
	}
	e.cord(r[2], x0, y0, x1, y1)
	e.cord(r[0], x0+6, y0, x1+6, y1)
}

// lamp is a small light that warms what is near it.
func (e *landmarkPainter) lamp(x, y int) {
	warm := e.p.mix("4", "e", 55)
	for p := range oval(x, y, 15, 15) {
		if e.has(p.X, p.Y) {
			e.set(p.X, p.Y, mix(e.at(p.X, p.Y), warm, 24-min(hypot(p.X-x, p.Y-y)/8, 1)*14))
		}
	}
	e.rect(x-2, y-3, 5, 7, e.gloom[0])
	e.rect(x, y-6, 1, 3, e.gloom[0])
	e.rect(x-1, y-2, 3, 5, mix(warm, e.haze, 25))
	e.rect(x, y-1, 1, 3, e.p["e"])
}
