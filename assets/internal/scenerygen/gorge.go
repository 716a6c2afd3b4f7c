package main

import "image"

func gorgeBackdrop(p inks) layers {
	heavens := sky(image.Pt(420, 150), 240, p.mix("a", "I", 35), p.mix("A", "I", 35), p.mix("A", "s", 40), p.mix("z", "s", 35))
	clouds := cloudLayer(tonesOf(p.mix("A", "I", 40), p["z"], p["a"], 25), [4]int{150, 70, 90, 32}, [4]int{545, 58, 88, 28})
	far, mid, near := newLayer(viewW), newLayer(800), newLayer(900)
	far.buttes(tonesOf(p.mix("A", "s", 30), p["z"], p["a"], 16), [4]int{80, 150, 60, 220}, [4]int{330, 170, 50, 220})
	mid.buttes(tonesOf(p.mix("A", "I", 45), p["z"], p["a"], 16), [4]int{100, 120, 70, 260}, [4]int{560, 140, 80, 260})
	near.ground(280, 30, 4, tonesOf(p.mix("a", "I", 35), p["z"], p["n"], 12))
	return layers{
		"sky": heavens, "clouds": clouds, "far": far.mist(196, 250, p.mix("A", "s", 40)),
		"mid": mid.mist(212, 290, p.mix("A", "I", 35)), "near": near.mist(346, 359, p.mix("a", "I", 30)),
	}
}
