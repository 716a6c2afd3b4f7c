package main

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"maps"
	"slices"

	"github.com/coyote/coyote/assets/internal/palette"
)

type sprite struct {
	frames []drawing
	ticks  int
	loops  bool
}

// A library is everything that the sources have defined so far.
type library struct {
	colours palette.Palette
	swaps   map[string]map[rune]rune
	parts   map[string][]drawing
	sprites map[string]sprite
	files   map[string]drawing
	glyphs  map[rune]drawing
	marks   map[rune]mark
}

func newLibrary(colours palette.Palette) *library {
	colours = maps.Clone(colours)
	colours[string(white)] = color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	colours[string(opening)] = color.NRGBA{}
	return &library{
		colours: colours,
		swaps:   map[string]map[rune]rune{},
		parts:   map[string][]drawing{},
		sprites: map[string]sprite{},
		files:   map[string]drawing{},
		glyphs:  map[rune]drawing{},
		marks:   map[rune]mark{},
	}
}

func (l *library) read(path string) error {
	blocks, err := readBlocks(path)
	if err != nil {
		return err
	}
	for _, b := range blocks {
		if err := l.define(b); err != nil {
			return fmt.Errorf("%s:%d: %w", path, b.line, err)
		}
	}
	return nil
}

func (l *library) define(b block) error {
	if len(b.heading) < 2 {
		return errors.New("a heading is a kind and a name; rows of pixels are indented")
	}
	switch kind, name, rest := b.heading[0], b.heading[1], b.heading[2:]; kind {
	case "part", "sprite", "file":
		return l.definePicture(kind, name, rest, b.body)
	case "swap":
		return l.defineSwap(name, rest)
	case "glyphs":
		return l.defineGlyphs(name, rest, b.body)
	case "same":
		return l.defineSame(name, rest)
	case "mark":
		return l.defineMark(name, rest, b.body)
	case "accent":
		return l.defineAccented(name, rest, b.body)
	default:
		return fmt.Errorf("unknown heading %q: want part, sprite, file, swap, glyphs, accent, same or mark", kind)
	}
}

func (l *library) defineSwap(name string, pairs []string) error {
	l.swaps[name] = map[rune]rune{}
	for _, pair := range pairs {
		var from, to rune
		if _, err := fmt.Sscanf(pair, "%c>%c", &from, &to); err != nil || !l.knows(from) || !l.knows(to) {
			return fmt.Errorf("%q is not two palette letters such as 5>f", pair)
		}
		l.swaps[name][from] = to
	}
	return nil
}

func (l *library) knows(letter rune) bool {
	_, known := l.colours[string(letter)]
	return known
}

func (l *library) definePicture(kind, name string, words []string, body [][]string) error {
	if _, taken := l.parts[name]; taken {
		return fmt.Errorf("%s is defined twice", name)
	}
	o, err := parseOptions(words)
	if err != nil {
		return err
	}
	read := l.readGrids
	if len(body) > 0 && body[0][0][0] == '=' {
		read = l.composeFrames
	}
	drawn, err := read(body)
	if err != nil {
		return err
	}
	var frames []drawing
	for _, d := range drawn {
		frames = append(frames, o.apply(d)...)
	}
	l.parts[name] = frames
	switch kind {
	case "sprite":
		l.sprites[name] = sprite{frames, o.ticks, o.loop}
	case "file":
		l.files[name] = frames[0]
	}
	for _, swap := range o.also {
		swapped := make([]drawing, len(frames))
		for i, frame := range frames {
			if swapped[i], err = l.changed(frame, swap); err != nil {
				return err
			}
		}
		l.sprites[name+"-"+swap] = sprite{swapped, o.ticks, o.loop}
	}
	return nil
}

// apply finishes a drawing as the options ask, which makes several frames of it if it is cut.
func (o options) apply(d drawing) []drawing {
	maps.Copy(d.points, o.points)
	if o.outline {
		d.outline()
	}
	if o.size != (image.Point{}) {
		d = d.cropped(image.Rectangle{Max: o.size})
	}
	if o.cut.X <= 0 || o.cut.Y <= 0 {
		return []drawing{d.shifted(o.anchor.Mul(-1))}
	}
	var pieces []drawing
	for y := 0; y < d.bounds.Max.Y; y += o.cut.Y {
		for x := 0; x < d.bounds.Max.X; x += o.cut.X {
			pieces = append(pieces, d.shifted(image.Pt(-x, -y)).cropped(image.Rectangle{Max: o.cut}))
		}
	}
	return pieces
}

// readGrids reads drawings that stand side by side, one letter a pixel.
func (l *library) readGrids(rows [][]string) ([]drawing, error) {
	if len(rows) == 0 {
		return nil, errors.New("nothing is drawn below this heading")
	}
	var grids []drawing
	for _, top := range rows[0] {
		grids = append(grids, newDrawing(image.Rect(0, 0, len(top), len(rows))))
	}
	for y, row := range rows {
		if !slices.EqualFunc(row, rows[0], func(a, b string) bool { return len(a) == len(b) }) {
			return nil, fmt.Errorf("row %d differs from the first in the number or width of its drawings", y+1)
		}
		for i, letters := range row {
			for x, letter := range letters {
				if letter == blank {
					continue
				}
				if !l.knows(letter) {
					return nil, fmt.Errorf("row %d: %q is not in the palette", y+1, letter)
				}
				grids[i].letters[image.Pt(x, y)] = letter
			}
		}
	}
	return grids, nil
}
