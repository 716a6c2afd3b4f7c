package look

import "github.com/coyote/coyote/game/internal/render/paint"

// Yarn is one colour of a scarf, and its underside.
type Yarn struct{ Lit, Shade paint.Color }

// Scarf is a pattern for the scarf's loose end. The collar stays teal, no yarn is grey or of another
// reserved colour, and a spent dash greys them all, so every scarf says the same. A nil one is plain teal.
type Scarf struct {
	// ID is kept in saves.
	ID, Name string
	// Stones is how many sun-stones open it. It must never rise.
	Stones int
	bands  []Yarn // of equal length, from the neck
}

var (
	teal   = Yarn{paint.Teal, paint.TealDark}
	cream  = Yarn{paint.Cream, paint.SandLit}
	ember  = Yarn{paint.Flame, paint.Rock}
	sage   = Yarn{paint.Lime, paint.Color{R: 0.44, G: 0.63, B: 0.33, A: 1}}
	river  = Yarn{paint.Sky, paint.Blue}
	indigo = Yarn{paint.Blue, paint.Indigo}
	mint   = Yarn{paint.TealLit, paint.Teal}
)

// Scarves lists them in the order that they open. Callers only read it.
var Scarves = []Scarf{
	{"turquoise", "Turquoise", 0, []Yarn{teal}},
	{"cloud", "Cloud tip", 3, []Yarn{teal, teal, mint, cream, cream}},
	{"sage", "Sagebrush", 8, []Yarn{teal, sage, sage, sage, teal, sage}},
	{"ember", "Ember", 16, []Yarn{teal, ember, ember, cream, ember, ember}},
	{"river", "River", 30, []Yarn{teal, river, mint, river, mint, river, mint}},
	{"serape", "Serape", 50, []Yarn{teal, ember, cream, sage, river, ember}},
	{"starlight", "Starlight", 80, []Yarn{teal, indigo, indigo, cream, indigo, indigo, cream, indigo, indigo}},
	{"moonbeam", "Moonbeam", 120, []Yarn{mint, cream, cream, mint, cream, cream}},
}

// ScarfNamed gives the scarf with that id, or else the first.
func ScarfNamed(id string) *Scarf {
	for i, scarf := range Scarves {
		if scarf.ID == id {
			return &Scarves[i]
		}
	}
	return &Scarves[0]
}

// YarnAt gives the colour at a share of the way from the neck, from 0 to just under 1.
func (s *Scarf) YarnAt(along float64) Yarn {
	if s == nil {
		return teal
	}
	return s.bands[int(along*float64(len(s.bands)))]
}
