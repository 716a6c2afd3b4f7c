package main

import (
	"image"
	"image/color"
	"maps"
)

const viewW, viewH = 640, 360

// horizonLiftPx keeps the land in sight above a floor in the middle of the view.
const horizonLiftPx = 28

// layers is a backdrop's pictures by name; assets/scenery.go orders them and sets their speeds.
type layers map[string]*canvas

// relight adds a twin of each layer for another hour, in which the greys from darkest to lightest become a run of stops.
func (l layers) relight(hour string, darkest, lightest int, stops ...ink) {
	for name, from := range maps.Clone(l) {
		twin := newLayer(from.w)
		twin.paint(0, 0, from.w, from.h, func(x, y int) ink {
			if !from.has(x, y) {
				return ink{}
			}
			grey := int(color.GrayModel.Convert(from.at(x, y)).(color.Gray).Y)
			at := clamp((grey-darkest)*100*(len(stops)-1)/(lightest-darkest), 0, 100*(len(stops)-1))
			return mix(stops[at/100], stops[min(at/100+1, len(stops)-1)], at%100)
		})
		l[name+"-"+hour] = twin
	}
}

func newLayer(w int) *canvas {
	c := newCanvas(w, viewH)
	c.wrapsX = true
	return c
}

// tones are a landform's sunlit face, its shaded face and its crevices.
type tones struct{ lit, shade, dark ink }

func tonesOf(shade, light, dark ink, contrast int) tones {
	return tones{mix(shade, light, contrast), shade, mix(shade, dark, contrast/3)}
}

// sky grades through stops from top to bottom, and glows towards the last around a light.
func sky(light image.Point, glowPx int, stops ...ink) *canvas {
	const bands, horizonY = 40, 226
	c := newLayer(viewW)
	c.paint(0, 0, viewW, viewH, func(x, y int) ink {
		x, y = x&^1, y&^1 // steps of two pixels halve the file
		dx := mod(x-light.X+viewW/2, viewW) - viewW/2
		near := max(0, 4000-hypot(dx*8, (y-light.Y)*11)*4000/(glowPx*8))
		level := min(y*4000/horizonY, 4000)
		level += (4000 - level) * (near * near / 4000) / 4400
		band := min(level*bands/4000, bands)
		at := band * (len(stops) - 1) * 100 / bands
		return mix(stops[at/100], stops[min(at/100+1, len(stops)-1)], at%100)
	})
	return c
}

func (c *canvas) stars(count, lowestY int, bright ink) {
	for i := range count {
		x, y := roll(c.w, i, 11), roll(lowestY, i, 12)*(50+roll(50, i, 13))/100
		faint := mix(c.at(x, y), bright, 35)
		c.set(x, y, faint)
		if i%4 == 0 {
			c.set(x, y, bright)
		}
		if i%16 == 0 {
			c.rect(x-2, y, 5, 1, faint)
			c.rect(x, y-2, 1, 5, faint)
			c.set(x, y, bright)
		}
	}
}

// cloud heaps puffs on a flat base, with wisps trailing from it. Low sun lights each from below.
func (c *canvas) cloud(cx, baseY, halfW, height int, t tones) {
	heap := newCanvas(4*halfW, 2*height+8)
	for row, percent := range []int{100, 55} {
		for x := -halfW + row*5; x <= halfW; x += 6 + roll(height/2+4, x, cx) {
			rise := 2 + height*percent/100*(halfW-abs(x))/halfW*(70+roll(50, x, cx, 1))/100
			r := 2 + rise/2
			px, py := 2*halfW+x, heap.h-rise+r/2
			heap.ellipse(px, py, r*3/2+3, r, []ink{t.shade, t.lit}[row])
			heap.ellipse(px-2, py+2, r*3/2+2, r, []ink{t.dark, t.shade}[row])
		}
	}
	c.stamp(cx-2*halfW, baseY-heap.h, heap)
	for x := -halfW * 3 / 2; x < halfW*3/2; x++ {
		thick := min((halfW*3/2-abs(x))/8, 1+wave(x, 4*halfW, 9, 3, cx))
		c.rect(cx+x, baseY-thick, 1, thick+1, t.lit)
	}
	c.ellipse(cx+halfW/2, baseY+3, halfW*2/3, 1, t.lit)
	c.rect(cx-halfW, baseY+5, halfW/2, 1, t.shade)
}

// butte is a cliff-sided tower on a skirt of scree, lit from the right.
func (c *canvas) butte(cx, topY, halfW, screeY int, t tones) {
	for y := topY; y < viewH; y++ {
		cliffY := min(y, screeY)
		flare := (cliffY-topY)/11 - max(0, 3-(y-topY))
		if y > screeY {
			drop := y - screeY
			flare += drop*5/4 + drop*drop/90 + terrace(y, 7, 4, cx)
		}
		left := cx - halfW - flare - terrace(cliffY, 13, min(halfW/2, 4), cx+1)
		right := cx + halfW + flare + terrace(cliffY, 13, min(halfW/2, 4), cx+2)
		for x := max(left, cx-c.w/2); x <= min(right, cx+c.w/2); x++ {
			if y >= topY+terrace(x, 14, 2, cx)*2 {
				c.set(x, y, butteFace(x-cx, y-topY, (x-left)*100/(right-left), y-screeY, halfW, cx, t))
			}
		}
	}
}

func butteFace(dx, down, acrossPercent, intoScree, halfW, seed int, t tones) ink {
	if intoScree > terrace(dx, 5, 5, seed) {
		// Gullies fan out with the slope.
		switch gully := acrossPercent + terrace(acrossPercent+terrace(down, 4, 2, seed), 6, 36, seed); {
		case intoScree%13 == 9 && terrace(dx, 16, 2, down) > 0:
			return t.dark
		case gully > 80:
			return t.lit
		}
		return t.shade
	}
	flute := dx + terrace(down, 22, 2, seed+3)
	lit := flute*50/(halfW+4)+terrace(flute, 6, 60, seed) > 42
	seam := (down == 9 || down == 13 || intoScree == -7) && terrace(dx, 9, 3, down) > 0
	crack := roll(13, flute, seed) == 0 && terrace(down, 18, 2, flute) > 0
	switch {
	case lit && !seam && !crack:
		return t.lit
	case lit || !seam && !crack:
		return t.shade
	}
	return t.dark
}

// span is a natural bridge between two towers.
func (c *canvas) span(left, right, topY int, t tones) {
	half := (right - left) / 2
	for x := left; x <= right; x++ {
		dx := x - left - half
		top := topY + dx*dx*7/(half*half) + terrace(x, 9, 2, left)
		under := topY + 12 + half - root(half*half-dx*dx) + terrace(x, 5, 2, right)
		c.rect(x, top, 1, under-top, t.shade)
		c.rect(x, top, 1, 2+terrace(x, 6, 3, topY), t.lit)
		c.rect(x, under-3, 1, 3, t.dark)
	}
}

// spire is a leaning stack of broken slabs, with a lower stack against it.
func (c *canvas) spire(cx, topY, halfW int, t tones) {
	for stack, top := range []int{topY + 26 + roll(16, cx), topY} {
		x := cx + (1-stack)*(halfW+3)*(roll(2, cx, 1)*2-1)
		for y, slab := top, 0; y < viewH; slab++ {
			half := halfW/2 + min(slab, 12)*2 + roll(2, slab, cx)
			height, left := 7+roll(12, slab, cx, stack), x-half+roll(4, slab, cx, 2)-2
			c.paint(left, y, 2*half, height, func(dx, dy int) ink {
				switch {
				case slab == 0 && dy < dx/2-1, dy == 0 && (dx == 0 || dx == 2*half-1):
					return ink{}
				case dy == height-1 && dx > slab%3*4:
					return t.dark
				case dx > half+dy/4+slab%3:
					return t.lit
				}
				return t.shade
			})
			y += height
		}
	}
}

// ground fills below a rolling line, and returns that line.
func (c *canvas) ground(topY, roughPx, seed int, t tones) func(x int) int {
	line := func(x int) int { return topY + wave(x, c.w, 110, roughPx, seed) + wave(x, c.w, 20, roughPx/7, seed+1) }
	for x := range c.w {
		c.rect(x, line(x), 1, viewH, t.shade)
		c.rect(x, line(x), 1, clamp(1+line(x+8)-line(x-8), 1, 6), t.lit)
	}
	for i := range c.w / 14 {
		x := roll(c.w, i, seed)
		c.rect(x, line(x)+8+roll(26, i, seed, 1), 5+roll(16, i, seed, 2), 1, t.dark)
	}
	return line
}

// river fills the valley under a bank with reflected sky and streaks of light.
func (c *canvas) river(bankY int, water, glint ink) {
	for x := range c.w {
		c.rect(x, bankY+wave(x, c.w, 60, 9, bankY)+terrace(x, 12, 1, bankY), 1, viewH, water)
	}
	for i := range c.w / 16 {
		c.rect(roll(c.w, i, bankY), bankY+12+roll(24, i, 1), 6+roll(22, i, 2), 1, glint)
	}
}

// peak is a mountain with a crooked ridge, and snow on its top snowPx.
func (c *canvas) peak(cx, topY, snowPx int, stone, snow tones) {
	for y := topY; y < viewH; y++ {
		down := y - topY
		crooked := func(seed int) int { return (wave(down, 400, 9, 14, cx+seed) - 7) * min(down, 30) / 30 }
		left, right, ridge := -down+crooked(1), down+crooked(2), crooked(3)+down/6
		for x := left; x <= right; x++ {
			ray := x * 40 / (down + 8)
			t := stone
			if down < snowPx+terrace(ray*2+down/3, 5, snowPx*2/3, cx)-snowPx/3 {
				t = snow
			}
			colour := t.shade
			if (x < ridge) != (down > 16 && terrace(ray+crooked(4)/3, 4, 5, cx) == 0) {
				colour = t.lit
			}
			c.set(cx+x, y, colour)
		}
	}
}

func (c *canvas) pine(x, footY, height int, t tones) {
	const tierPx = 6
	c.rect(x-1, footY-6, 2, 6, t.shade)
	for down := range height - 3 {
		tier, row := down/tierPx, down%tierPx
		half := tier + row*(tier+3)/5
		y := footY - height + down
		c.rect(x-half, y, 2*half+1, 1, t.shade)
		if row > 1 {
			c.rect(x-half, y, 1+half/2, 1, t.lit)
		}
	}
}

// mist fades the land, in bands, until from toY down it is one colour. It returns the
// land lifted by horizonLiftPx.
func (c *canvas) mist(fromY, toY int, haze ink) *canvas {
	const bands = 6
	c.paint(0, fromY, c.w, viewH-fromY, func(x, y int) ink {
		if fromY+y >= toY {
			return haze
		}
		return mix(c.at(x, fromY+y), haze, y*bands/(toY-fromY)*100/bands)
	})
	lifted := newLayer(c.w)
	lifted.paint(0, 0, c.w, viewH, func(x, y int) ink { return c.at(x, min(y+horizonLiftPx, viewH-1)) })
	return lifted
}
