package main

import "image"

func gorgeBackdrop(p inks) layers {
	gap, slate := image.Pt(500, 130), p.mix("a", "I", 38)
	pale := p.mix("A", "s", 42)
	overcast := sky(gap, 250, p.mix("A", "I", 35), pale, p.mix("z", "s", 32), p.mix("z", "6", 38))
	rain := sky(gap, 230, mix(slate, p["n"], 15), p.mix("A", "I", 55), mix(pale, p["m"], 18), p.mix("A", "S", 38))
	storm := sky(gap, 210, p.mix("n", "i", 45), p.mix("p", "i", 62), p.mix("m", "I", 58), mix(p.mix("A", "I", 50), p["m"], 15))

	far := newLayer(viewW)
	far.buttes(tonesOf(mix(pale, slate, 58), p["z"], slate, 13), [4]int{60, 160, 62, 232}, [4]int{210, 186, 30, 236}, [4]int{330, 172, 44, 236}, [4]int{520, 204, 56, 240})

	mid, midTones := newLayer(800), tonesOf(mix(slate, pale, 22), pale, p["i"], 26)
	for _, w := range [][3]int{{70, 104, 74}, {252, 170, 26}, {366, 132, 52}, {668, 186, 44}} {
		mid.slotWall(w[0], w[1], w[2], midTones)
	}
	for _, f := range [][2]int{{96, 116}, {350, 142}} {
		mid.paint(f[0], f[1], 9, viewH-f[1], func(x, y int) ink {
			if abs(x-4) > 1+y/50 {
				return ink{}
			}
			return mix(midTones.lit, p["s"], 18+terrace(y, 12, 1, x)*16)
		})
	}

	near, nearTones := newLayer(900), tonesOf(mix(slate, p["n"], 20), pale, p["n"], 14)
	near.slotWall(190, 196, 24, nearTones)
	near.slotWall(760, 168, 38, nearTones)
	line := near.ground(276, 28, 4, nearTones)
	for i := range 22 {
		x := roll(6, i)*150 + roll(60, i, 1)
		near.pine(x, line(x)+4, 14+roll(20, i, 2), nearTones)
	}
	near.river(306, mix(slate, pale, 14), mix(slate, pale, 42))
	near.ground(326, 18, 8, tonesOf(mix(slate, p["n"], 34), pale, p["n"], 10))
	return layers{
		"overcast": overcast, "sky": rain, "storm": storm, "clouds": cloudRoof(tonesOf(p.mix("A", "I", 48), p["z"], p["n"], 20)),
		"summit": summit(520, 84, 5, mix(pale, slate, 26), p["S"], p["e"]),
		"far":    far.mist(214, 270, mix(pale, slate, 36)), "mid": mid.mist(224, 310, mix(slate, pale, 30)), "near": near.mist(346, 359, mix(slate, p["n"], 38)),
	}
}

// slotWall is a cliff that water has scooped into bays, with beds that flow round them.
func (c *canvas) slotWall(cx, topY, halfW int, t tones) {
	for y := topY; y < viewH; y++ {
		down := y - topY
		shoulder := max(0, 14-down) * max(0, 14-down) / 9
		left := cx - halfW - wave(y, 720, 30, 22, cx) - down/14 + shoulder + terrace(y, 6, 2, cx)
		right := cx + halfW + wave(y, 720, 26, 22, cx+1) + down/14 - shoulder - terrace(y, 6, 2, cx+1)
		for x := left; x <= right; x++ {
			bed := y + wave(x, 800, 44, 16, cx) + (x-cx)/6
			bay := wave(x+wave(y, 720, 32, 30, cx+2)+terrace(bed, 5, 6, cx), 800, 22, 99, cx)
			switch seam := terrace(bed, 8, 9, cx) != terrace(bed+1, 8, 9, cx); {
			case down < wave(x, 800, 26, 7, cx):
			case x > right-4-terrace(bed, 5, 9, 1) || bay > 66 && !seam:
				c.set(x, y, t.lit)
			case bay < 24 || seam && bay <= 66:
				c.set(x, y, t.dark)
			default:
				c.set(x, y, t.shade)
			}
		}
	}
}

// cloudRoof is rows of heavy billows seen from below.
func cloudRoof(t tones) *canvas {
	c := newLayer(960)
	for row := range 3 {
		body, rim := mix(t.shade, t.dark, row*50), mix(t.lit, t.shade, row*30)
		for pass, colour := range []ink{rim, body} {
			for x := 0; x < c.w; x += 16 + roll(20, x, row) {
				y, r := 44-row*26+wave(x, c.w, 120, 44-row*8, row), 7+roll(9, x, row, 1)
				c.ellipse(x-pass*2, y-pass*3, 2*r+6, r, colour)
				c.rect(x-2*r, 0, 4*r, y-3, colour)
			}
		}
	}
	return c
}
