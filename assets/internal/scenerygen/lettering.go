package main

import "strings"

// lettering is a word in block capitals, five dots high, with its top middle at a place.
func lettering(word string, cx, top, dotPx int) shape {
	// Each digit is a row, and its bits are the dots.
	const letters, rows = "ABDEHIJKLMNOPRST", "25755 65656 65556 74647 55755 72227 11152 55655 44447 57755 75555 75557 65644 65655 74717 72222"
	s, left := shape{}, cx-(len(word)*4-1)*dotPx/2
	for i, letter := range word {
		for y, row := range strings.Fields(rows)[strings.IndexRune(letters, letter)] {
			for x := range 3 {
				if (row-'0')>>(2-x)&1 == 1 {
					s = s.plus(slab(left+(i*4+x)*dotPx, top+y*dotPx, dotPx, dotPx))
				}
			}
		}
	}
	return s
}
