package main

import (
	"fmt"
	"image"
	"os"
	"strings"
)

// A block is an unindented heading and the indented lines below it, each split into words.
type block struct {
	line    int
	heading []string
	body    [][]string
}

func readBlocks(path string) ([]block, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var blocks []block
	for i, line := range strings.Split(strings.TrimPrefix(string(text), "\ufeff"), "\n") {
		words := strings.Fields(line)
		switch {
		case len(words) == 0 || line[0] == '#':
		case line[0] != ' ' && line[0] != '\t':
			blocks = append(blocks, block{line: i + 1, heading: words})
		case len(blocks) == 0:
			return nil, fmt.Errorf("%s:%d: an indented line needs a heading above it", path, i+1)
		default:
			last := &blocks[len(blocks)-1]
			last.body = append(last.body, words)
		}
	}
	return blocks, nil
}

func parsePoint(word string) (image.Point, error) {
	var p image.Point
	if _, err := fmt.Sscanf(word, "%d,%d", &p.X, &p.Y); err != nil {
		return p, fmt.Errorf("%q is not a pair such as 3,-4", word)
	}
	return p, nil
}

// options are the words after the name in the heading of a part, sprite or file.
type options struct {
	ticks         int
	loop, outline bool
	anchor, cut   image.Point
	size          image.Point
	points        map[string]image.Point
	also          []string // swaps, each of which makes a second sprite
}

func parseOptions(words []string) (options, error) {
	o := options{points: map[string]image.Point{}}
	for _, word := range words {
		var err error
		switch key, value, _ := strings.Cut(word, "="); key {
		case "loop":
			o.loop = true
		case "outline":
			o.outline = true
		case "also":
			o.also = strings.Split(value, ",")
		case "ticks":
			_, err = fmt.Sscan(value, &o.ticks)
		case "anchor":
			o.anchor, err = parsePoint(value)
		case "cut":
			o.cut, err = parsePoint(value)
		case "size":
			o.size, err = parsePoint(value)
		case "neck", "ears", "tail":
			o.points[key], err = parsePoint(value)
		default:
			return o, fmt.Errorf("unknown option %q", word)
		}
		if err != nil {
			return o, fmt.Errorf("%s: %w", word, err)
		}
	}
	return o, nil
}
