package main

import (
	"image"

	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

// lights are the props with a flame, in the order of their rows in the "flames" piece.
func lights() []string { return []string{"lantern", "torch"} }

func (t *theme) drawProp(c *canvas, p layout.Piece) error {
	if draw, ok := map[string]func(*canvas){
		"tree": t.drawTree, "arch": t.drawArch, "frame": t.drawFrame, "ribs": t.drawRibs,
		"boulder": t.drawBoulder, "bush": t.drawBush, "shrub": t.drawBush, "wheel": t.drawWheel,
	}[p.Name]; ok {
		draw(c)
		return nil
	}
	switch {
	case p.Name == "flames":
		return t.drawFlames(c)
	case p.Mount == layout.Centred:
		return t.drawLight(c, p.Name, 0)
	}
	colours := t.inks
	if p.Mount == layout.Inlaid {
		colours = inks{"2": t.rock[3]}
	}
	art, err := t.drawing(p.Name, colours, c.w, c.h)
	if err != nil {
		return err
	}
	top := c.h - art.h
	if p.Mount == layout.Hanging {
		top = 0
	}
	c.stamp((c.w-art.w)/2, top, art)
	return nil
}

// drawLight draws one of a light's four frames, which stand side by side in its drawing.
func (t *theme) drawLight(c *canvas, name string, frame int) error {
	const glowPx = 38
	frames, err := t.drawing(name, t.inks, 4*tilePx, tilePx)
	if err != nil {
		return err
	}
	w := frames.w / 4
	c.paint((c.w-w)/2, (c.h-tilePx)/2, w, tilePx, func(x, y int) ink { return frames.at(frame*w+x, y) })
	c.glow(c.w/2, c.h/2, glowPx, t.plain.mix("4", "e", 45))
	return nil
}

func (t *theme) drawFlames(c *canvas) error {
	for row, name := range lights() {
		for column := range c.w / tilePx {
			tile := newCanvas(tilePx, tilePx)
			if err := t.drawLight(tile, name, column+1); err != nil {
				return err
			}
			c.stamp(column*tilePx, row*tilePx, tile)
		}
	}
	return nil
}

// shaded lights a silhouette from the upper left, with dark, middle and light inks.
func shaded(c, shape *canvas, dark, middle, light ink) {
	c.paint(0, 0, c.w, c.h, func(x, y int) ink {
		switch {
		case !shape.has(x, y):
			return ink{}
		case !shape.has(x+1, y) || !shape.has(x, y+1) && y < c.h-1:
			return dark
		case !shape.has(x-1, y) || !shape.has(x, y-1):
			return light
		case !shape.has(x+2, y) || terrace(y+x*7, 6, 4, x) == 0:
			return dark
		}
		return middle
	})
}

// branch grows a limb along a direction and forks it, and returns the tips of its twigs.
func branch(c *canvas, from, along image.Point, widthPx, seed int, colour ink) []image.Point {
	bend := from.Add(along.Div(2)).Add(image.Pt(roll(5, seed)-2, roll(3, seed, 1)-1))
	to := from.Add(along)
	next := widthPx * 2 / 3
	c.line(from, bend, widthPx, (widthPx+next+1)/2, colour)
	c.line(bend, to, (widthPx+next+1)/2, max(next, 1), colour)
	if next == 0 {
		return []image.Point{to}
	}
	var tips []image.Point
	for _, side := range []int{-1, 1} {
		turn, grow := side*(28+roll(30, seed, side)), 56+roll(18, seed, side, 1)
		fork := image.Pt(along.X*grow-along.Y*turn, along.Y*grow+along.X*turn-150).Div(100)
		tips = append(tips, branch(c, to, fork, next, seed*3+side, colour)...)
	}
	return tips
}

// drawTree is in leaf on the mesa and at the shrine, and dead elsewhere.
func (t *theme) drawTree(c *canvas) {
	p := t.inks
	shape := newCanvas(c.w, c.h)
	foot := image.Pt(c.w/2, c.h)
	tips := branch(shape, foot, image.Pt(3, -24), 9, len(t.name), p["b"])
	for _, dx := range []int{-11, 10} {
		shape.line(foot.Add(image.Pt(0, -7)), foot.Add(image.Pt(dx, 0)), 6, 2, p["b"])
	}
	shaded(c, shape, p.mix("b", "1", 50), p.mix("b", "B", 50), p.mix("B", "f", 50))
	leaves, inLeaf := map[string][3]ink{
		"mesa":   {p["g"], p.mix("G", "b", 25), p.mix("l", "f", 45)},
		"shrine": {p["m"], p["d"], p.mix("d", "w", 50)},
	}[t.name]
	if !inLeaf {
		return
	}
	// Leaves gather inward from the tips, in two rings, into one crown.
	heart := image.Pt(foot.X, 42)
	for _, percent := range []int{85, 50} {
		for i, tip := range tips {
			if at := heart.Add(tip.Sub(heart).Mul(percent).Div(100)); percent > 50 || i%2 == 0 {
				clump(c, at.X, at.Y, 9+roll(5, i), 6+roll(3, i, 1), leaves)
			}
		}
	}
}

// clump is a ball of leaves, lit from the upper left.
func clump(c *canvas, cx, cy, rx, ry int, leaves [3]ink) {
	for tone, colour := range leaves {
		c.paint(cx-rx-2, cy-ry-2, 2*rx+4, 2*ry+4, func(x, y int) ink {
			dx, dy := x-rx-2+tone, y-ry-2+tone*3/2
			ragged := roll(5, (cx+x+y%2)/2, cy+y, tone)
			if hypot(dx*16/rx, dy*16/ry)+ragged > 18-tone*4 {
				return ink{}
			}
			return colour
		})
	}
}

func (t *theme) drawBush(c *canvas) {
	p := t.inks
	leaves := map[string][3]ink{
		"canyon": {p.mix("g", "p", 30), p.mix("G", "A", 30), p.mix("l", "z", 35)},
		"mine":   {p["g"], p.mix("g", "q", 45), p.mix("q", "G", 40)},
		"gorge":  {p.mix("g", "i", 45), p.mix("G", "a", 35), p.mix("l", "s", 50)},
		"mesa":   {p["b"], p.mix("B", "G", 30), p.mix("f", "L", 35)},
		"town":   {p.mix("b", "i", 45), p.mix("B", "a", 55), p.mix("f", "A", 60)},
		"shrine": {p.mix("g", "i", 40), p.mix("G", "q", 50), p.mix("s", "S", 50)},
	}[t.name]
	// Each ball is x, y and radius, in hundredths of the prop's size.
	for _, ball := range [][3]int{{45, 55, 24}, {68, 70, 20}, {24, 78, 19}, {50, 88, 20}, {82, 90, 13}} {
		clump(c, c.w*ball[0]/100, c.h*ball[1]/100, c.w*ball[2]/100, (c.h+8)*ball[2]/100, leaves)
	}
}

// drawBoulder is muted and has no outline, so that it is not taken for ground.
func (t *theme) drawBoulder(c *canvas) {
	tone := func(i int) ink { return mix(t.rock[i], t.wall[3], 50) }
	for _, b := range [][4]int{{21, 24, 14, 15}, {36, 29, 9, 8}, {8, 31, 6, 5}} {
		c.paint(0, 0, c.w, c.h, func(x, y int) ink {
			dx, dy := (x-b[0])*20/b[2], (y-b[1])*20/b[3]
			switch distance := max(abs(dx), abs(dy), (abs(dx+3)+abs(dy))*3/4); {
			case distance > 20:
				return ink{}
			case distance > 18 && dx > dy/2, y == c.h-1:
				return tone(2)
			case dx*2+dy > 6+terrace(y, 4, 5, 1):
				return tone(3)
			case dy+dx/4 < -10:
				return tone(6)
			}
			return tone(4)
		})
	}
}

// drawRibs hangs the ribs from a spine: upright points would look like a hazard.
func (t *theme) drawRibs(c *canvas) {
	p := t.inks
	shape := newCanvas(c.w, c.h)
	spineY := func(x int) int { return 15 + (x-30)*(x-30)/70 }
	for x := 6; x < c.w-2; x++ {
		shape.rect(x, spineY(x)-x%5/3*2, 1, 3+x%5/3*2, p["z"])
	}
	for i := range 6 {
		top := image.Pt(13+i*9, spineY(13+i*9))
		from, length := top, c.h-top.Y-i%3/2*12
		for step := 1; step <= 8; step++ {
			to := top.Add(image.Pt(-step*(11-step)*length/130, step*length/8))
			shape.line(from, to, 3, 3, p["z"])
			from = to
		}
	}
	shaded(c, shape, p.mix("m", "B", 50), p.mix("z", "f", 50), p.mix("z", "6", 55))
}

func (t *theme) drawWheel(c *canvas) {
	p := t.inks
	shape := newCanvas(c.w, c.h)
	hub := image.Pt(16, 22)
	shape.ellipse(hub.X, hub.Y, 12, 12, p["B"])
	for y := range c.h {
		for x := range c.w {
			if hypot(2*(x-hub.X), 2*(y-hub.Y)) < 19 {
				shape.set(x, y, ink{})
			}
		}
	}
	for _, spoke := range []image.Point{{3, -10}, {10, -3}, {-8, -6}, {-10, 3}, {8, 6}, {-3, 10}} {
		shape.line(hub, hub.Add(spoke), 2, 2, p["B"])
	}
	shaded(c, shape, p["b"], p["B"], p.mix("B", "f", 60))
	c.ellipse(hub.X, hub.Y, 2, 2, p["a"])
	c.set(hub.X, hub.Y, p["z"])
}

// timber is a squared beam that lies along its longer side.
func (t *theme) timber(c *canvas, left, top, w, h int) {
	p := t.inks
	c.paint(left, top, w, h, func(x, y int) ink {
		along, across, width := x, y, h
		if h > w {
			along, across, width = y, x, w
		}
		switch {
		case across == width-1 || x == w-1:
			return p["1"]
		case across == 0:
			return p["B"]
		case terrace(along, 7, 3, across+left) == 0:
			return p["b"]
		}
		return p.mix("b", "B", 45)
	})
}

func (t *theme) drawFrame(c *canvas) {
	p := t.inks
	for _, side := range []int{-1, 1} {
		from, to := image.Pt(c.w/2+side*28, 24), image.Pt(c.w/2+side*10, 5)
		c.line(from.Add(image.Pt(0, 1)), to.Add(image.Pt(0, 1)), 4, 4, p["1"])
		c.line(from, to, 3, 3, p.mix("b", "B", 30))
		t.timber(c, from.X-4, 0, 8, c.h)
		for _, y := range []int{22, c.h - 9} {
			c.rect(from.X-4, y, 8, 3, p["a"])
			c.set(from.X-2, y+1, p["A"])
		}
	}
	t.timber(c, 2, 0, c.w-4, 8)
}

// drawArch is a ring of carved stones on two piers.
func (t *theme) drawArch(c *canvas) {
	tone := func(i int) ink { return mix(t.rock[i], t.wall[3], 35) }
	const inner, outer, springY = 31, 44, 50
	block := func(x, y int) int {
		dx, dy := x-c.w/2, springY-y
		radius := hypot(2*dx+1, 2*max(dy, 0)) / 2
		switch {
		case y >= c.h-8 && radius >= inner-3 && radius < outer+3, dy <= 0 && dy > -6 && radius >= inner-2 && radius < outer+2:
			return 50 + y/(c.h-8)
		case dy > 0 && abs(2*dx+1) < dy/3 && radius >= inner-3 && radius < outer+5:
			return 60
		case radius < inner || radius >= outer:
			return 0
		case dy <= 0:
			return 30 + (y-1)/11
		}
		return 15 + (2*dx+1)*5/(abs(2*dx+1)+2*dy)
	}
	c.paint(0, 0, c.w, c.h, func(x, y int) ink {
		switch b := block(x, y); {
		case b == 0:
			return ink{}
		case block(x+1, y) != b || block(x, y+1) != b:
			return tone(2)
		case block(x, y-1) != b || block(x-1, y) != b:
			return tone(6 - b%2)
		case block(x+3, y) != b || roll(14, x/2, y) == 0:
			return tone(3)
		}
		return tone(4)
	})
	for _, at := range []image.Point{{c.w/2 - 1, 10}, {c.w/2 - 39, 70}, {c.w/2 + 36, 70}} {
		c.ellipse(at.X, at.Y, 3, 3, mix(t.glint, tone(4), 35))
		c.ellipse(at.X, at.Y, 2, 2, tone(2))
		c.set(at.X, at.Y, t.glint)
	}
}
