package main

// summit is the mountain at the journey's end, with its shrine. It is drawn nearer by a higher top and a larger storeyPx.
func summit(cx, topY, storeyPx int, air, snowLight, lamp ink) *canvas {
	c := newCanvas(900, viewH)
	dark := mix(air, ink{R: 35, G: 44, B: 92, A: 255}, 12+storeyPx*storeyPx)
	stone, snow := tones{lit: air, shade: mix(air, dark, 66-storeyPx*5)}, tones{lit: mix(air, snowLight, 62), shade: mix(air, snowLight, 22)}
	c.peak(cx-storeyPx*13, topY+storeyPx*11, storeyPx*2, stone, snow)
	c.peak(cx+storeyPx*11, topY+storeyPx*9, storeyPx*2, stone, snow)
	c.peak(cx, topY, storeyPx*8, stone, snow)
	if storeyPx > 7 {
		dark = mix(air, snowLight, 20) // against a night sky
	}
	footY := topY + storeyPx + 1
	for storey := range 3 {
		half, y := storeyPx*(4-storey)/4, footY-(storey+1)*storeyPx
		c.rect(cx-half, y, 2*half+1, storeyPx, dark)
		c.rect(cx-storeyPx/7, y+storeyPx/2, 1+storeyPx/7*2, storeyPx/2, lamp)
		eaves := half + storeyPx/2 + 1
		c.rect(cx-eaves, y, 2*eaves+1, 1+storeyPx/7, dark)
		if storeyPx > 3 {
			c.set(cx-eaves-1, y-1, dark)
			c.set(cx+eaves+1, y-1, dark)
		}
	}
	c.rect(cx, footY-4*storeyPx, 1, storeyPx, dark)
	return c
}

func sunLayer(x, y int, p inks) *canvas {
	c := newLayer(viewW)
	c.ellipse(x, y, 25, 25, p.mix("6", "w", 62))
	c.ellipse(x, y, 20, 20, p["w"])
	return c
}

func moonLayer(p inks) *canvas {
	const x, y = 180, 72
	c := newLayer(viewW)
	c.ellipse(x, y, 31, 31, p.mix("S", "s", 15))
	c.ellipse(x-2, y-1, 29, 29, p.mix("S", "w", 60))
	for _, crater := range [][3]int{{-11, -9, 7}, {-4, -14, 4}, {10, 7, 8}, {-10, 13, 4}, {13, -13, 3}, {2, 19, 2}, {-21, 3, 2}} {
		c.ellipse(x+crater[0], y+crater[1], crater[2], crater[2]*5/6, p.mix("S", "w", 18))
	}
	c.glow(x, y, 70, p["s"])
	return c
}
