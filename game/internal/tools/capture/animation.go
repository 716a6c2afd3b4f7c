package main

import (
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"slices"
)

// animation puts frames on their commonest colours. A pixel that has not changed is left clear,
// which keeps the file small.
func animation(frames []*image.RGBA, delayHundredths int) *gif.GIF {
	const unchanged = 0
	palette := append(color.Palette{color.Transparent}, commonest(frames, 255)...)
	nearest := map[color.RGBA]uint8{}
	out := &gif.GIF{}
	var shown []uint8
	for _, frame := range frames {
		indexed := image.NewPaletted(frame.Rect, palette)
		if shown == nil {
			shown = make([]uint8, len(indexed.Pix))
		}
		for i := range indexed.Pix {
			c := pixel(frame, i)
			if nearest[c] == unchanged {
				nearest[c] = uint8(1 + palette[1:].Index(c))
			}
			if index := nearest[c]; index != shown[i] {
				indexed.Pix[i], shown[i] = index, index
			}
		}
		out.Image, out.Delay, out.Disposal = append(out.Image, indexed), append(out.Delay, delayHundredths), append(out.Disposal, gif.DisposalNone)
	}
	return out
}

func pixel(frame *image.RGBA, i int) color.RGBA {
	return color.RGBA{R: frame.Pix[4*i], G: frame.Pix[4*i+1], B: frame.Pix[4*i+2], A: 255}
}

func commonest(frames []*image.RGBA, most int) (palette color.Palette) {
	counts := map[color.RGBA]int{}
	for _, frame := range frames {
		for i := range len(frame.Pix) / 4 {
			counts[pixel(frame, i)]++
		}
	}
	colors := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	for _, c := range colors[:min(most, len(colors))] {
		palette = append(palette, c)
	}
	return palette
}
