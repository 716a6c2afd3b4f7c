package main

import (
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"
)

// composeFrames reads lines such as "= leg.2 0,-8 far | head 1,-14", each a frame of layers from back to front.
// "=3" holds a frame three times as long, and a line that starts with "|" continues the one above.
func (l *library) composeFrames(lines [][]string) ([]drawing, error) {
	var recipes []string
	for _, words := range lines {
		if words[0] == "|" {
			recipes[len(recipes)-1] += " " + strings.Join(words, " ")
		} else {
			recipes = append(recipes, strings.Join(words, " "))
		}
	}
	var frames []drawing
	for i, recipe := range recipes {
		mark, layers, _ := strings.Cut(recipe, " ")
		held := 1
		if _, err := fmt.Sscanf(mark, "=%d", &held); mark != "=" && (err != nil || held < 1) {
			return nil, fmt.Errorf("frame %d: starts with %q: want = or a count such as =3", i+1, mark)
		}
		frame := newDrawing(image.Rectangle{})
		for layer := range strings.SplitSeq(layers, "|") {
			if err := l.paintLayer(&frame, strings.Fields(layer)); err != nil {
				return nil, fmt.Errorf("frame %d: %w", i+1, err)
			}
		}
		for range held {
			frames = append(frames, frame.shifted(image.Point{}))
		}
	}
	return frames, nil
}

func (l *library) paintLayer(frame *drawing, words []string) error {
	if len(words) < 2 {
		return errors.New("a layer is a part and a place, such as head.1 0,-14")
	}
	layer, err := l.part(words[0])
	if err != nil {
		return err
	}
	place, err := parsePoint(words[1])
	if err != nil {
		return err
	}
	var edge rune
	for _, word := range words[2:] {
		if _, err := fmt.Sscanf(word, "edge=%c", &edge); err == nil && l.knows(edge) {
			continue
		}
		if layer, err = l.changed(layer, word); err != nil {
			return err
		}
	}
	layer = layer.shifted(place)
	if edge != 0 {
		frame.edge(layer, edge)
	}
	frame.paint(layer)
	return nil
}

// part finds "name" or "name.2", counting a part's drawings from 0.
func (l *library) part(reference string) (drawing, error) {
	name, number, numbered := strings.Cut(reference, ".")
	if !numbered {
		number = "0"
	}
	index, err := strconv.Atoi(number)
	if err != nil || index < 0 || index >= len(l.parts[name]) {
		return drawing{}, fmt.Errorf("no drawing %s is defined before this", reference)
	}
	return l.parts[name][index], nil
}

func (l *library) changed(layer drawing, change string) (drawing, error) {
	switch change {
	case "flip-x":
		return layer.mapped(func(p image.Point) image.Point { return image.Pt(-1-p.X, p.Y) }), nil
	case "flip-y":
		return layer.mapped(func(p image.Point) image.Point { return image.Pt(p.X, -1-p.Y) }), nil
	case "turn":
		return layer.mapped(func(p image.Point) image.Point { return image.Pt(-1-p.Y, p.X) }), nil
	}
	swaps, found := l.swaps[change]
	if !found {
		return layer, fmt.Errorf("unknown change %q: want flip-x, flip-y, turn, edge=LETTER or a swap's name", change)
	}
	return layer.recoloured(swaps), nil
}
