package main

import (
	"bytes"
	"fmt"

	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

// machinePainter paints one frame of a machine.
type machinePainter struct {
	*landmarkPainter
	paints
	frame, frames int
}

func (t *theme) machinePainter(w, h, frame, frames int) machinePainter {
	e := t.landmarkPainter(w, h)
	return machinePainter{e, e.paints(), frame, frames}
}

func (t *theme) machine(m layout.Machine, frame int) *canvas {
	w := t.machinePainter(m.W*tilePx, m.H*tilePx, frame, m.Frames)
	map[string]func(){
		"truck": func() { w.truck(0, 0) }, "coupler": w.coupler, "car-door": w.carDoor, "mail-plate": w.mailPlate,
		"tank": w.tank, "engine": w.engine, "drivers": w.drivers, "smoke": w.smoke, "wagon": w.flatWagon,
		"signal": func() { w.signal(1) }, "tall-signal": func() { w.signal(4) }, "tunnel-mouth": w.tunnelMouth, "tunnel": w.tunnel,
		"piano-key": func() { w.pianoKey(w.ivory) }, "pedal": func() { w.pianoKey(w.brass) }, "hammer": w.hammer,
	}[m.Name]()
	return w.canvas
}

// addMachines lists them in a collection of images, and draws the strips beside it.
func (t *theme) addMachines(out output) {
	var tiles, laterFrames bytes.Buffer
	widest, tallest, later := 0, 0, 0
	add := func(to *bytes.Buffer, id int, name string, c *canvas, more string) {
		out.pictures["maps/tilesets/machine-"+name+".png"] = c
		widest, tallest = max(widest, c.w), max(tallest, c.h)
		fmt.Fprintf(to, " <tile id=\"%d\">\n  <image source=\"machine-%s.png\" width=\"%d\" height=\"%d\"/>\n%s </tile>\n", id, name, c.w, c.h, more)
	}
	for id, m := range layout.Machines() {
		const frameTag = "   <frame tileid=\"%d\" duration=\"50\"/>\n"
		more := ""
		if !m.BodyPx.Empty() {
			more = box(m.BodyPx)
		}
		if m.Frames > 1 {
			more += "  <animation>\n" + fmt.Sprintf(frameTag, id)
			for frame := 1; frame < m.Frames; frame, later = frame+1, later+1 {
				add(&laterFrames, firstFrameID+later, fmt.Sprint(m.Name, "-", frame+1), t.machine(m, frame), "")
				more += fmt.Sprintf(frameTag, firstFrameID+later)
			}
			more += "  </animation>\n"
		}
		add(&tiles, id, m.Name, t.machine(m, 0), more)
	}
	out.texts["maps/tilesets/machines.tsx"] = fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="machines" tilewidth="%d" tileheight="%d" tilecount="%d" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
%s%s</tileset>
`, widest, tallest, len(layout.Machines())+later, tiles.Bytes(), laterFrames.Bytes())
	for _, s := range layout.Strips() {
		w := t.machinePainter(s.WPx, s.HPx, 0, 1)
		w.wrapsX = true
		map[string]func(){"track": w.track, "poles": w.poles, "scrub": w.scrub, "piano-roll": w.pianoRoll}[s.Name]()
		out.pictures["maps/tilesets/strip-"+s.Name+".png"] = w.canvas
	}
}

// inked paints a shape with a line of ink on its edge, as all ground has.
func (w machinePainter) inked(s shape, pixel func(x, y int) ink) {
	for p := range s {
		colour := w.p["k"]
		if s.has(p.X-1, p.Y) && s.has(p.X+1, p.Y) && s.has(p.X, p.Y-1) && s.has(p.X, p.Y+1) {
			colour = pixel(p.X, p.Y)
		}
		w.set(p.X, p.Y, colour)
	}
}

// block is a flat piece with a lit top.
func (w machinePainter) block(r ramp, left, top, width, height int) {
	w.inked(slab(left, top, width, height), func(x, y int) ink {
		switch {
		case y == top+1:
			return r[4]
		case x == left+1 || y == top+2:
			return r[3]
		case x == left+width-2 || y == top+height-2:
			return r[1]
		}
		return r[2]
	})
}

// roundTone shades a cylinder at a place across it, with a gleam near its lit side.
func roundTone(across, size, along int) int {
	percent := (across*100 + (across+along)%2*150) / size
	for i, upTo := range [...]int{7, 12, 22, 32, 58, 82, 94} {
		if percent < upTo {
			return [...]int{4, 3, 4, 3, 2, 1, 0}[i]
		}
	}
	return 1
}

func (w machinePainter) lying(s shape, r ramp, top, height int) {
	w.inked(s, func(x, y int) ink { return r[roundTone(clamp(y-top, 0, height), height, x)] })
}

func (w machinePainter) standing(s shape, r ramp, left, width int) {
	w.inked(s, func(x, y int) ink { return r[roundTone(clamp(x-left, 0, width), width, y)] })
}

func (w machinePainter) pianoKey(r ramp) {
	w.block(r, 0, 0, w.w, w.h)
	w.rect(1, 1, w.w-2, 9, r[4])
	w.rect(1, 10, w.w-2, 1, r[1])
	w.rect(2, 12, w.w-4, 11, r[3])
	w.block(w.timber, 0, w.h-8, w.w, 8)
}

// hammer is a head of felt. Its shank fades, so that it is not taken for a wall.
func (w machinePainter) hammer() {
	w.paint(w.w/2-3, tilePx, 6, w.h-tilePx, func(x, y int) ink {
		colour := w.timber[3-x/2]
		colour.A = uint8(200 - y/8*32)
		return colour
	})
	w.lying(polygon(0, 3, 3, 0, w.w-3, 0, w.w, 3, w.w, 12, w.w-5, 16, 5, 16, 0, 12), w.ivory, 0, 22)
	w.block(w.oxide, 14, 7, w.w-28, 9)
	w.block(w.timber, w.w/2-7, 10, 14, 9)
}

// pianoRoll is punched paper, dim enough to lie behind a whole level. Its holes are runs up and down a scale.
func (w machinePainter) pianoRoll() {
	paper, rule, hole := w.p.mix("k", "i", 45), w.p.mix("k", "i", 25), w.p.mix("i", "I", 35)
	w.paint(0, 0, w.w, w.h, func(x, y int) ink {
		if y%12 == 0 || x%128 == 0 && y%4 < 2 {
			return rule
		}
		return paper
	})
	for beat, line := range []int{9, 5, 5, 4, 5, 7, 6, 7, 9, 11, 8, 8} {
		for voice, row := range []int{line - 3, 12 + beat%4} {
			length := 26 - 16*voice
			w.rect(beat*32+1, row*12+4, length-2, 5, hole)
			w.rect(beat*32, row*12+5, length, 3, hole)
			w.rect(beat*32+1, row*12+9, length-2, 1, rule)
		}
	}
}
