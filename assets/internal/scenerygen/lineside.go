package main

func (w machinePainter) harm() ramp { return ramp{w.p["x"], w.p["h"], w.p["H"], w.p["H"], w.p["X"]} }

// barbs paints a row of spikes with pale tips. Each is given by the middle of its base and the way to its tip.
func (w machinePainter) barbs(x, y, stepX, stepY, count, tipX, tipY int) {
	for i := range count {
		bx, by := x+i*stepX, y+i*stepY
		spike := polygon(bx-stepX*5/8, by-stepY*5/8, bx+stepX*5/8, by+stepY*5/8, bx+tipX, by+tipY)
		for p := range spike {
			w.set(p.X, p.Y, w.harm()[clamp(1+4*hypot(p.X-bx, p.Y-by)/hypot(tipX, tipY), 1, 4)])
		}
	}
}

// signal has barbed arms on a mast, which is faint because it harms nobody.
func (w machinePainter) signal(arms int) {
	w.paint(w.w-12, 4, 9, w.h-4, func(x, y int) ink {
		if colour := w.slate[2]; x < 2 || x > 6 || x == abs(y%16-8) {
			colour.A = 190
			return colour
		}
		return ink{}
	})
	for i := range arms {
		top := 8 + i*64/3
		w.barbs(12, top+3, 8, 0, 4, 0, -8)
		w.barbs(12, top+13, 8, 0, 4, 0, 8)
		w.barbs(10, top+5, 0, 6, 2, -10, 0)
		w.block(w.harm(), 8, top+2, 34, 12)
		w.rect(14, top+3, 4, 10, w.p["X"])
		w.inked(oval(38, top+8, 7, 7), func(x, y int) ink { return w.harm()[4-min(3, hypot(x-37, y-top-7)/2)] })
	}
}

// tunnelRoofPx is where the rock ends in a tunnel's picture. Below it the picture is a shade over the train.
const tunnelRoofPx = 240

func (w machinePainter) tunnel() {
	rock := w.ramp(w.p["k"], w.p.mix("p", "a", 60), 0)
	w.paint(0, 0, w.w, w.h, func(x, y int) ink {
		shade := w.p["k"]
		switch {
		case y < tunnelRoofPx:
			return rock[clamp((200+courses(32, 16)(x, y))/70-(tunnelRoofPx-y)/64, 0, 4)]
		case x%128 >= 116:
			shade.A = 150
		default:
			shade.A = 96
		}
		return shade
	})
	w.barbs(4, tunnelRoofPx-2, 8, 0, w.w/8, 0, 14)
	w.rect(0, tunnelRoofPx-3, w.w, 2, w.p["x"])
}

func (w machinePainter) tunnelMouth() {
	w.tunnel()
	for y := range w.h {
		for x := range 12 {
			w.set(x, y, ink{})
		}
	}
	for y := 0; y < tunnelRoofPx; y += 20 {
		w.block(w.slate, 12, y, 30+y/20%2*14, 20)
	}
	w.barbs(13, 4, 0, 8, tunnelRoofPx/8, -13, 0)
}

// track is drawn as it looks at speed: the ballast is all streaks.
func (w machinePainter) track() {
	ballast := w.ramp(w.p["k"], w.p.mix("a", "m", 40), 0)
	w.paint(0, 5, w.w, w.h-5, func(x, y int) ink {
		return ballast[clamp(wave(x+roll(w.w, y/2), w.w, 32, 3, y/2)+1-y/11, 0, 4)]
	})
	for x := 0; x < w.w; x += 48 {
		w.rect(x, 5, 22, 5, w.timber[1])
		w.rect(x+2, 5, 18, 1, w.timber[2])
	}
	for y, tone := range []int{4, 2, 0, 1, 0} {
		w.rect(0, y, w.w, 1, w.steel[tone])
	}
	w.rect(100, 0, 3, 5, w.p["k"])
}

func (w machinePainter) poles() {
	dark := w.p.mix("k", "i", 45)
	w.rect(40, 0, 5, w.h, dark)
	for _, y := range [...]int{10, 24} {
		w.rect(24, y, 37, 3, dark)
		for x := range w.w {
			w.set(42+x, y-1+x*(w.w-x)/2400, w.p.mix("k", "i", 70))
		}
		w.rect(26, y-4, 3, 4, w.p["I"])
		w.rect(56, y-4, 3, 4, w.p["I"])
	}
}

func (w machinePainter) scrub() {
	dark := w.p.mix("k", "i", 38)
	for x := range w.w {
		top := 40 + wave(x, w.w, 80, 14, 2)
		w.rect(x, top, 1, w.h-top, dark)
	}
	for i := range 9 {
		x, radius := i*71+roll(40, i), 8+roll(16, i, 1)
		w.ellipse(x, 50-radius/2, radius*3/2, radius, dark)
		w.rect(x-radius, 52-radius, radius*2, 1, w.p.mix("k", "i", 85))
	}
}
