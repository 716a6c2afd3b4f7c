package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// drawing is a picture typed as palette letters.
type drawing struct {
	place string
	rows  []string
}

// loadDrawings reads the shared drawings and then the theme's own, which replace them.
func (t *theme) loadDrawings(dir string) error {
	t.drawings = map[string]drawing{}
	for _, name := range []string{"common", t.name} {
		file := filepath.Join(dir, name+".txt")
		text, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		if err := t.parseDrawings(file, string(text)); err != nil {
			return err
		}
	}
	return nil
}

func (t *theme) parseDrawings(file, text string) error {
	var heading []string
	for i, line := range strings.Split(strings.TrimPrefix(text, "\ufeff"), "\n") {
		place, fields := fmt.Sprint(file, ":", i+1), strings.Fields(line)
		switch {
		case len(fields) == 0 || line[0] == '#':
		case fields[0] == "=" && len(fields) > 1:
			heading = fields[1:]
			t.drawings[heading[0]] = drawing{place: place}
		case heading == nil:
			return fmt.Errorf(`%s: start a drawing with "= name"`, place)
		default:
			rows, err := expandRow(fields, slices.Contains(heading[1:], "mirror"))
			if err != nil {
				return fmt.Errorf("%s: %w", place, err)
			}
			d := t.drawings[heading[0]]
			d.rows = append(d.rows, rows...)
			t.drawings[heading[0]] = d
		}
	}
	return nil
}

// expandRow joins a row's parts, and repeats it if it ends in a count such as *4.
func expandRow(fields []string, mirror bool) ([]string, error) {
	count := 1
	if text, ok := strings.CutPrefix(fields[len(fields)-1], "*"); ok {
		var err error
		if count, err = strconv.Atoi(text); err != nil || count < 1 {
			return nil, fmt.Errorf("*%s is not a count of rows", text)
		}
		fields = fields[:len(fields)-1]
	}
	row := strings.Join(fields, "")
	if mirror {
		back := []byte(row)
		slices.Reverse(back)
		row += string(back)
	}
	return slices.Repeat([]string{row}, count), nil
}

// drawing colours a drawing, which must fit the given size.
func (t *theme) drawing(name string, colours inks, maxW, maxH int) (*canvas, error) {
	d := t.drawings[name]
	if len(d.rows) == 0 {
		return nil, fmt.Errorf("neither common.txt nor %s.txt draws %q", t.name, name)
	}
	c := newCanvas(len(slices.MaxFunc(d.rows, func(a, b string) int { return len(a) - len(b) })), len(d.rows))
	if c.w > maxW || c.h > maxH {
		return nil, fmt.Errorf("%s: %s is %dx%d, and its place holds %dx%d", d.place, name, c.w, c.h, maxW, maxH)
	}
	for y, row := range d.rows {
		for x, letter := range row {
			colour, known := colours[string(letter)]
			if !known && letter != '.' {
				return nil, fmt.Errorf("%s: row %d of %s holds %q, which is not in the palette", d.place, y+1, name, letter)
			}
			c.set(x, y, colour)
		}
	}
	return c, nil
}
