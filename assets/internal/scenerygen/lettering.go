package main

import "strings"

// lettering is a word in block capitals, five dots high, with its top middle at a place.
func lettering(word string, cx, top int) shape {
	const dotPx = 2
	glyphs := map[rune]string{
		'A': ".#. #.# ### #.# #.#", 'B': "##. #.# ##. #.# ##.", 'D': "##. #.# #.# #.# ##.", 'E': "### #.. ##. #.. ###",
		'H': "#.# #.# ### #.# #.#", 'I': "### .#. .#. .#. ###", 'J': "..# ..# ..# #.# .#.", 'K': "#..# #.#. ##.. #.#. #..#",
		'L': "#.. #.. #.. #.. ###", 'M': "#...# ##.## #.#.# #...# #...#", 'N': "#..# ##.# #.## #..# #..#", 'O': "### #.# #.# #.# ###",
		'P': "### #.# ### #.. #..", 'R': "##. #.# ##. #.# #.#", 'S': "### #.. ### ..# ###", 'T': "### .#. .#. .#. .#.",
	}
	s, left := shape{}, 0
	for _, letter := range word {
		rows := strings.Fields(glyphs[letter])
		for y, row := range rows {
			for x, dot := range row {
				if dot == '#' {
					s = s.plus(slab((left+x)*dotPx, y*dotPx, dotPx, dotPx))
				}
			}
		}
		left += len(rows[0]) + 1
	}
	return s.moved(cx-(left-1)*dotPx/2, top)
}
