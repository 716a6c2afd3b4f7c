package main

// grain makes a pixel lighter or darker, in hundredths of a tone.
type grain func(x, y int) int

// beds are layers of rock that dip by so many px in a hundred.
func beds(thickPx, dip int) grain {
	return func(x, y int) int {
		y += wave(x, 640, 50, 5, thickPx) - x*dip/100
		bed := terrace(y, thickPx, 4, 3)
		if bed != terrace(y+1, thickPx, 4, 3) && terrace(x+y*13, 17, 3, 4) > 0 {
			return -85
		}
		return bed*18 - 30
	}
}

// streaks run down a face.
func streaks(strength int) grain {
	return func(x, y int) int {
		if column := terrace(x, 3, 999, 5); terrace(y+column, 30, 3, column) == 0 {
			return strength
		}
		return 0
	}
}

// courses are bricks, boards or shingles of w × h px.
func courses(w, h int) grain {
	return func(x, y int) int {
		row := floorDiv(y, h)
		x += row * (w/2 + 1)
		if mod(y, h) == h-1 || mod(x, w) == 0 {
			return -30 - 15*roll(5, floorDiv(x, w), row, 1)
		}
		return roll(75, floorDiv(x, w), row) - 15
	}
}

func upright(g grain) grain { return func(x, y int) int { return g(y, x) } }

func lighter(hundredths int) grain { return func(int, int) int { return hundredths } }
