package sound

import (
	"slices"
	"strings"
)

type theme int

const noTheme theme = -1

const themeCount = 5

func themeNames() [themeCount]string { return [...]string{"title", "canyon", "mine", "mesa", "shrine"} }

func themeNamed(name string) theme {
	names := themeNames()
	return theme(slices.IndexFunc(names[:], func(known string) bool { return strings.EqualFold(known, name) }))
}

// scores are in the order of themeNames. Each tune opens with the coyote's howl:
// up a fifth, one step higher, and back down to the third.
func scores() [themeCount]score { return [...]score{title(), canyon(), mine(), mesa(), shrine()} }

// title is the howl at its plainest, in D major.
func title() score {
	return score{
		barSeconds: 3.1, decibels: -22.5, echo: 0.3,
		chords: "D Bm G A   D Bm G A   G A F#m Bm   G D Em A",
		parts: []part{
			{flute(), -2, 0.1, `
				D5 - A5 - - - - -    | B5 - A5 - F#5 - - .   | G5 - - F#5 D5 - B4 - | E5 - - - - - . . |
				D5 - A5 - - - - -    | B5 - A5 - F#5 - A5 B5 | D6 - - B5 A5 - G5 -  | A5 - - - - - . . |
				B5 - - - G5 - A5 B5  | C#6 - - B5 A5 - E5 -  | A5 - - - F#5 - E5 -  | F#5 - - - D5 - . . |
				B4 - D5 - G5 - - F#5 | F#5 - - E5 D5 - A4 -  | E5 - - - G5 - F#5 E5 | E5 - - - - . . .`},
			{guitar(), -3, -0.35, "3 4 5 6 . 5 4 5 | 3 4 5 4 6 . 5 ."},
			{bass(), -5, 0, "1 - - - - - 2 - | 1 - - - - - - ."},
			{pad(), -19, 0, "3+4+5"},
			{bell(), -15, 0.5, ". | . | . | . . . . A5 C#6 E6 . | . | . | . | . . . . E6 C#6 A5 ."},
			{handDrum(), -5, 0, "x . . . . . . . | x . . . . . . x"},
		},
	}
}

// canyon is an easy walk at dawn, in G major.
func canyon() score {
	return score{
		barSeconds: 2.5, decibels: -21.6, echo: 0.22,
		chords: "G Em C D   G Em C D   C G Am Em   C G D G",
		parts: []part{
			{flute(), -3, 0.1, `
				G4 - D5 - - - E5 D5 | B4 - - - - - . .    | . . C5 D5 E5 - G5 -  | F#5 - E5 D5 A4 - - . |
				G4 - D5 - - - E5 D5 | B4 - - - G5 - F#5 - | E5 - - G5 E5 - C5 -  | D5 - - - - - . . |
				. | . | . | . |
				E5 - - - G5 - A5 -  | B5 - - A5 G5 - D5 - | F#5 - - E5 D5 - A4 - | G4 - - - - . . .`},
			{leadGuitar(), 1, 0.2, `
				. | . . . . G4 A4 B4 - | . | . |
				. | . | . | . . . . . A4 B4 D5 |
				E5 - G5 - A5 - G5 E5 | D5 - B4 - D5 - - - | C5 - E5 - A5 - G5 E5 | G5 - E5 - B4 - - - |
				. | . | . | . . . . B4 A4 G4 -`},
			{guitar(), -4, -0.4, "3 . 5 4 . 6 4 5 | 3 . 5 4 6 . 4+5 ."},
			{bass(), -5, 0, "1 - - . 2 - - . | 1 - - 1 2 - - ."},
			{pad(), -22, 0, "4+5"},
			{shaker(), -6, 0.5, ". . x x . . x ."},
			{handDrum(), -5, 0, "x . . . x . . . | x . . x x . . ."},
		},
	}
}

// mine rocks like a lamp on its hook, in D minor and six-eight time.
func mine() score {
	return score{
		barSeconds: 2.3, decibels: -21, echo: 0.45,
		chords: "Dm Dm Bb C   Dm F Gm A   Bb F Gm Dm   Bb C A A",
		parts: []part{
			{marimba(), 1, 0.15, `
				D5 . . A5 . . | Bb5 . A5 F5 . . | D5 . F5 Bb5 . A5 | G5 . . E5 . . |
				D5 . . A5 . . | C6 . A5 F5 . A5 | Bb5 . A5 G5 . D5 | E5 . . . C#5 A4 |
				. | . . . . F5 A5 | . | . . . D5 F5 A5 |
				. | . | . | . . . E5 . C#5`},
			{flute(), -4, -0.1, `
				. | . | . | . | . | . | . | . |
				D5 - - - - F5    | C5 - - A4 - -  | Bb4 - - D5 - Bb4 | A4 - - - - . |
				F4 - Bb4 D5 - F5 | E5 - - G5 - E5 | E5 - D5 C#5 - -  | A4 - - - . .`},
			{guitar(), -5, -0.4, ". 3 4 5 4 3 | . 3 4 6 . 4"},
			{bass(), -4, 0, "1 - - - . 2 | 1 - - 2 - ."},
			{pad(), -20, 0, "3+5"},
			{pickaxe(), -12, 0.7, ". . . x . . | . | . . . x . x | ."},
			{drip(), -7, -0.7, ". | . . . . x . . | . | . | . | . | . x . . . | . . x . . . x ."},
			{handDrum(), -5, 0, "x . . . . . | x . . . . x"},
		},
	}
}

// mesa rides into the sunset, in A minor over a falling bass.
func mesa() score {
	return score{
		barSeconds: 2.25, decibels: -21.2, echo: 0.26,
		chords: "Am Am G G   F F E E   Dm Am F C   Dm Am E E",
		parts: []part{
			{whistle(), -4, 0.1, `
				A4 - E5 - - - - -   | F5 - E5 - C5 - - . | B4 - D5 - G5 - - -   | - - F5 E5 D5 - - . |
				A4 - C5 - F5 - - -  | A5 - G5 - F5 - - - | E5 - - - - - F5 E5   | B4 - - - - . . . |
				. | . | . | . |
				D5 - A5 - - - G5 F5 | E5 - - - C5 - E5 - | B4 - - - E5 - G#5 -  | E5 - - - - . . .`},
			{leadGuitar(), 1, 0.2, `
				. | . | . | . | . | . | . | . . . . . E4 G#4 B4 |
				D4 - F4 - A4 - - G4 | E4 - - - C4 - E4 - | F4 - A4 - C5 - - A4 | G4 - - - E4 - - - |
				. | . | . | . . . . E4 F4 G#4 B4`},
			{guitar(), -8, -0.4, "3+4+5 . . 6+5 . . 4+5 . | 3+4+5 . . 6+5 . 4 5 4"},
			{bass(), -4, 0, "1 - . 1 2 - 1 ."},
			{pad(), -22, 0, "4+6"},
			{woodBlock(), -9, 0.5, "x . x x x . . . x . x x x . x ."},
			{shaker(), -8, -0.6, ". x . x"},
			{handDrum(), -3, 0, "x . . x . . x . | x . . x . . x x"},
		},
	}
}

// shrine is a slow waltz in the night wind, which finds its way from B minor to the title's howl in D major.
func shrine() score {
	return score{
		barSeconds: 2.9, decibels: -21.9, echo: 0.5,
		chords: "Bm G D A   Bm G Em F#m   G D Em Bm   G A D D",
		parts: []part{
			{flute(), -3, -0.1, `
				B4 - F#5 - - - | G5 - - F#5 D5 - | F#5 - - - - .   | . . E5 - C#5 - |
				B4 - F#5 - - - | G5 - - A5 B5 -  | G5 - - F#5 E5 - | F#5 - - - - . |
				. | . | . | . |
				D5 - G5 - B5 - | A5 - - - E5 -   | D5 - A5 - B5 A5 | F#5 - - - - .`},
			{bell(), -5, 0.35, `
				. | . | . . . A5 D6 . | . | . | . | . | . . . . A5 C#6 |
				B5 . D6 . G6 . | F#6 . . . D6 . | E6 . . . B5 . | D6 . . . F#5 . |
				. | . | . | . . A5 D6 F#6 .`},
			{guitar(), -5, -0.4, "3 4 5 6 . . | 3 5 4 6 . 5"},
			{bass(), -6, 0, "1"},
			{pad(), -20, 0, "3+5+6"},
			{wind(), -17, 0, "x | - | . x | -"},
			{handDrum(), -6, 0, "x | ."},
		},
	}
}
