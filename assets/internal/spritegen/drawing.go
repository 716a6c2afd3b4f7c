package main

import (
	"image"
	"maps"

	"github.com/coyote/coyote/assets/internal/palette"
)

// Letters with a meaning of their own.
const (
	blank   = '.'
	opening = '_' // blank, and never outlined: a sprite drawn behind joins here
	white   = '#' // for what the game tints
	ink     = 'k'
)

// A drawing is palette letters on a plane whose origin is the anchor.
type drawing struct {
	bounds  image.Rectangle
	letters map[image.Point]rune
	points  map[string]image.Point
}

func newDrawing(bounds image.Rectangle) drawing {
	return drawing{bounds, map[image.Point]rune{}, map[string]image.Point{}}
}

// mapped moves every pixel and attachment point by a shift, flip or quarter turn.
func (d drawing) mapped(move func(image.Point) image.Point) drawing {
	one := image.Pt(1, 1)
	bounds := image.Rectangle{Min: move(d.bounds.Min), Max: move(d.bounds.Max.Sub(one))}.Canon()
	bounds.Max = bounds.Max.Add(one)
	result := newDrawing(bounds)
	for p, letter := range d.letters {
		result.letters[move(p)] = letter
	}
	for name, p := range d.points {
		result.points[name] = move(p)
	}
	return result
}

func (d drawing) shifted(by image.Point) drawing { return d.mapped(by.Add) }

func (d drawing) recoloured(swaps map[rune]rune) drawing {
	result := d.shifted(image.Point{})
	for p, letter := range d.letters {
		if swapped, found := swaps[letter]; found {
			result.letters[p] = swapped
		}
	}
	return result
}

func (d drawing) cropped(to image.Rectangle) drawing {
	result := d.shifted(image.Point{})
	result.bounds = to
	maps.DeleteFunc(result.letters, func(p image.Point, _ rune) bool { return !p.In(to) })
	return result
}

// rim lists the empty pixels that share a side with a painted one.
func (d drawing) rim() []image.Point {
	var rim []image.Point
	for p, letter := range d.letters {
		for _, side := range []image.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			if _, taken := d.letters[p.Add(side)]; !taken && letter != opening {
				rim = append(rim, p.Add(side))
			}
		}
	}
	return rim
}

func (d *drawing) outline() {
	for _, p := range d.rim() {
		d.letters[p] = ink
		d.bounds = d.bounds.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
	}
}

// edge draws a layer's rim only over what is already painted, which parts a limb from the body behind it.
func (d *drawing) edge(layer drawing, letter rune) {
	for _, p := range layer.rim() {
		if under, painted := d.letters[p]; painted && under != opening {
			d.letters[p] = letter
		}
	}
}

func (d *drawing) paint(layer drawing) {
	d.bounds = d.bounds.Union(layer.bounds)
	for p, letter := range layer.letters {
		if _, painted := d.letters[p]; letter != opening || !painted {
			d.letters[p] = letter
		}
	}
	maps.Copy(d.points, layer.points)
}

// render gives the drawing as a picture whose top left is 0,0.
func (d drawing) render(colours palette.Palette) *image.NRGBA {
	picture := image.NewNRGBA(image.Rectangle{Max: d.bounds.Size()})
	for p, letter := range d.letters {
		p = p.Sub(d.bounds.Min)
		picture.SetNRGBA(p.X, p.Y, colours[string(letter)])
	}
	return picture
}
