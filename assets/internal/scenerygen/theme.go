package main

import (
	"image"

	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

// theme is a chapter's materials.
type theme struct {
	name string
	// rock runs from the dark heart of a cliff to the lit edge of a stone.
	rock [7]ink
	// crust is the sand, grass or snow on top: shade, body, light.
	crust [3]ink
	// wall is the back of a cave: joint, face, raised stone, its edge.
	wall [4]ink
	// glint is a fleck of ore or lichen.
	glint ink
	// haze is the air between the player and a landmark.
	haze ink
	// fringe is how ragged the crust's lower edge is, in px.
	fringe int
	// faceted stones have a lit face and a shaded one.
	faceted bool
	// seeds are the middles of the stones in one woven patch.
	seeds []image.Point
	// reach is how far a seed is from a pixel; it gives the stones their shape.
	reach func(dx, dy int) int
	// inks is the palette under this chapter's light, for dressing.
	inks     inks
	plain    inks
	backdrop func(inks) layers
	drawings map[string]drawing
}

func themes(p inks) []*theme {
	all := []*theme{{
		name:  "canyon",
		rock:  [7]ink{p.mix("n", "1", 55), p.mix("1", "2", 14), p.mix("1", "2", 50), p.mix("2", "3", 15), p["3"], p.mix("3", "4", 75), p.mix("4", "5", 70)},
		crust: [3]ink{p["4"], p["5"], p["6"]},
		wall:  wallInks(p.mix("p", "2", 35), p.mix("m", "3", 30)),
		haze:  p.mix("d", "m", 22), glint: p["5"], fringe: 1,
		seeds: scatterSeeds([]int{3, 4, 3, 4, 3}, 12, 3, 5),
		reach: func(dx, dy int) int { return dx*dx + 9*dy*dy },
		inks:  p.lit(p["d"], 8), backdrop: canyonBackdrop,
	}, {
		name:  "mine",
		rock:  [7]ink{p["k"], p.mix("k", "p", 32), p.mix("n", "p", 45), p.mix("p", "b", 40), p.mix("m", "B", 40), p.mix("d", "B", 50), p.mix("d", "f", 65)},
		crust: [3]ink{p["B"], p["f"], p.mix("5", "6", 30)},
		wall:  wallInks(mix(p.mix("i", "g", 45), p["k"], 25), p.mix("a", "q", 30)),
		haze:  mix(p.mix("q", "a", 55), p["i"], 30), glint: p["f"], fringe: 0,
		seeds: scatterSeeds([]int{5, 6, 5}, 8, 7, 2),
		reach: func(dx, dy int) int { return 2*abs(dx) + 3*abs(dy) + max(abs(dx), abs(dy)) },
		inks:  p.lit(p["n"], 14), backdrop: mineBackdrop,
	}, {
		name:  "gorge",
		rock:  [7]ink{mix(p.mix("k", "n", 60), p["i"], 22), mix(p.mix("n", "i", 35), p["a"], 16), p.mix("p", "I", 20), mix(p.mix("m", "I", 32), p["A"], 14), mix(p.mix("m", "A", 72), p["s"], 10), mix(p.mix("A", "d", 32), p["S"], 14), p.mix("z", "S", 25)},
		crust: [3]ink{p.mix("G", "a", 50), p.mix("l", "A", 42), mix(p.mix("S", "L", 42), p["w"], 25)},
		wall:  wallInks(mix(p.mix("n", "i", 55), p["g"], 14), p.mix("a", "q", 35)),
		haze:  mix(p.mix("A", "q", 45), p["a"], 35), glint: p["S"], fringe: 2,
		seeds: scatterSeeds([]int{3, 2, 3, 2, 3}, 16, 6, 9),
		reach: func(dx, dy int) int { return 4*dx*dx + 3*(5*dy-dx)*(5*dy-dx) },
		inks:  p.lit(p["I"], 18), backdrop: gorgeBackdrop,
	}, {
		name:  "mesa",
		rock:  [7]ink{p.mix("k", "1", 45), p.mix("1", "r", 3), p.mix("1", "r", 18), p.mix("2", "r", 16), p.mix("3", "r", 35), p.mix("4", "R", 45), p.mix("5", "o", 50)},
		crust: [3]ink{p.mix("G", "B", 35), p.mix("l", "f", 40), p.mix("L", "6", 50)},
		wall:  wallInks(p.mix("n", "p", 75), p.mix("m", "2", 40)),
		haze:  p.mix("m", "d", 62), glint: p["o"], fringe: 3,
		seeds: scatterSeeds([]int{7, 6, 7}, 5, 7, 3),
		reach: func(dx, dy int) int { return 3*dx*dx + 2*dy*dy },
		inks:  p.lit(p["r"], 10), backdrop: mesaBackdrop,
	}, {
		name:  "town",
		rock:  [7]ink{p.mix("k", "n", 45), p.mix("n", "a", 18), mix(p.mix("p", "a", 55), p["n"], 18), p.mix("a", "m", 45), mix(p.mix("m", "A", 60), p["B"], 12), p.mix("A", "d", 18), p.mix("A", "z", 55)},
		crust: [3]ink{p.mix("A", "B", 35), p.mix("z", "f", 25), mix(p.mix("z", "6", 40), p["S"], 30)},
		wall:  wallInks(mix(p.mix("n", "i", 45), p["k"], 12), p.mix("a", "I", 25)),
		haze:  mix(p.mix("I", "a", 40), p["i"], 62), glint: p["z"], fringe: 1,
		seeds: scatterSeeds([]int{5, 4, 6, 4}, 9, 5, 12),
		reach: func(dx, dy int) int { return 2*dx*dx + 5*dy*dy },
		inks:  p.lit(p["I"], 20), backdrop: townBackdrop,
	}, {
		name:  "shrine",
		rock:  [7]ink{p.mix("k", "i", 24), p.mix("n", "i", 55), mix(p.mix("i", "m", 25), p["I"], 12), p.mix("a", "I", 58), mix(p.mix("A", "I", 50), p["s"], 16), p.mix("A", "s", 72), p.mix("s", "S", 62)},
		crust: [3]ink{p.mix("s", "S", 25), p.mix("S", "w", 25), p.mix("S", "w", 80)},
		wall:  wallInks(p.mix("k", "i", 62), p.mix("I", "a", 50)),
		haze:  p.mix("i", "I", 78), glint: p["S"], fringe: 0, faceted: true,
		seeds: scatterSeeds([]int{4, 5, 4}, 11, 8, 7),
		reach: func(dx, dy int) int { return (2*dx+dy)*(2*dx+dy) + 4*dy*dy },
		inks:  p.lit(p["I"], 22), backdrop: shrineBackdrop,
	}}
	for _, t := range all {
		t.plain = p
	}
	return all
}

func wallInks(dark, light ink) [4]ink {
	return [4]ink{dark, mix(dark, light, 26), mix(dark, light, 36), mix(dark, light, 62)}
}

// lit tints every colour but those of a flame.
func (p inks) lit(light ink, percent int) inks {
	tinted := inks{}
	for name, colour := range p {
		tinted[name] = mix(colour, light, percent)
	}
	for _, flame := range []string{"o", "e", "w"} {
		tinted[flame] = p[flame]
	}
	return tinted
}

// scatterSeeds spreads courses of stones, so many in each, over a woven patch.
func scatterSeeds(courses []int, jitterX, jitterY, seed int) []image.Point {
	const w, h = layout.WeaveColumns * tilePx, layout.WeaveRows * tilePx
	var seeds []image.Point
	for row, count := range courses {
		for i := range count {
			seeds = append(seeds, image.Pt(
				i*w/count+row*23+roll(jitterX+1, row, i, seed),
				(2*row+1)*h/(2*len(courses))-1+roll(jitterY+1, i, row, seed, 1)-jitterY/2,
			))
		}
	}
	return seeds
}
