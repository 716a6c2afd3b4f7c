package solver

import (
	"slices"

	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
)

// giver is a thing that provides a signal, such as a switch or a key.
type giver struct {
	*world.Thing
	zone    zone // from which it can be set off
	touch   zone // in which it is, willing or not
	carried bool // it is on until it is taken, and can then be spent
}

// situation is the state of the givers and the fixtures, as a plan sees it.
type situation struct {
	given   []bool // by giver: on, or taken
	latched []bool // by fixture: started, or opened for good
	spent   []bool // by giver
	visited int    // of the errand's stops

	arrangement
	timed    bool   // something in it runs out
	blows    int    // the givers that are enemies, and have been struck
	richness uint16 // how much has been done; a stop visited outranks all else, or a detour would fall behind for good
	afters   map[change]int32
	settled  []uint8 // by cell: one more than the most reach that the plan has had there
}

// change leads from one situation to another.
type change struct {
	kind  changeKind
	which int32
}

type changeKind uint8

const (
	unchanged changeKind = iota
	setOff               // a giver
	unlock               // a fixture that spends
	runOut
	visitStop
)

// situations numbers those that a plan has met.
type situations struct {
	*lattice
	givers  []giver
	all     []*situation
	numbers map[digest]int32
}

func newSituations(c *lattice, start *world.World) *situations {
	s := &situations{lattice: c, numbers: map[digest]int32{}}
	var now situation
	for _, t := range c.giversIn(start) {
		g := giver{Thing: t, zone: c.zoneSettingOff(t, c.strikes(), sure), touch: c.zoneSettingOff(t, 0, sure), carried: c.first.Status(t).On}
		status := start.Status(t)
		s.givers = append(s.givers, g)
		now.given, now.spent = append(now.given, status.On != g.carried), append(now.spent, g.carried && !t.Traits.Target && !status.On && !status.Follows)
	}
	for _, f := range c.fixtures {
		status := start.Status(f.Thing)
		now.latched = append(now.latched, (f.moves() || f.spends()) && !f.shut(&status))
	}
	s.number(&now)
	return s
}

// provider gives the first giver that now provides a signal, or -1.
func (s *situations) provider(at *situation, signal string) int {
	for i := range s.givers {
		if at.given[i] && !at.spent[i] && s.givers[i].Traits.Gives == signal {
			return i
		}
	}
	return -1
}

func (s *situations) number(at *situation) int32 {
	key, done := digest(1).with(int64(at.visited)), at.visited
	for _, flag := range slices.Concat(at.given, at.latched, at.spent) {
		key, done = key.with(bitsOf(flag)+1), done+int(bitsOf(flag))
	}
	if number, known := s.numbers[key]; known {
		return number
	}
	at.arrangement = s.arrange(func(i int) bool {
		f := &s.fixtures[i]
		if f.moves() || f.spends() {
			return !at.latched[i]
		}
		return f.shutAtFirst == (s.provider(at, f.Traits.Needs) < 0)
	})
	for i := range s.givers {
		at.timed = at.timed || at.given[i] && s.givers[i].Traits.Lasts > 0
		at.blows += int(bitsOf(at.given[i] && s.givers[i].Traits.Target))
	}
	at.richness, at.afters = uint16(min(at.visited, 255)<<8|min(done, 255)), map[change]int32{}
	s.numbers[key], s.all = int32(len(s.all)), append(s.all, at)
	return s.numbers[key]
}

// after gives the situation that a change leads to, which is the same one if it cannot be made.
func (s *situations) after(number int32, c change) int32 {
	from := s.all[number]
	if known, ok := from.afters[c]; ok {
		return known
	}
	to := &situation{given: slices.Clone(from.given), latched: slices.Clone(from.latched), spent: slices.Clone(from.spent), visited: from.visited}
	switch c.kind {
	case setOff:
		g := &s.givers[c.which]
		to.given[c.which] = !g.Traits.Toggles || !to.given[c.which]
		for i := range s.fixtures {
			f := &s.fixtures[i]
			to.latched[i] = to.latched[i] || f.moves() && f.Traits.Needs == g.Traits.Gives
		}
	case unlock:
		if key := s.provider(to, s.fixtures[c.which].Traits.Needs); key >= 0 {
			to.spent[key] = true
			s.unlatch(to, int(c.which))
		}
	case runOut:
		for i := range s.givers {
			to.given[i] = to.given[i] && s.givers[i].Traits.Lasts == 0
		}
	default:
		to.visited++
	}
	from.afters[c] = s.number(to)
	return from.afters[c]
}

// unlatch opens a fixture, and the pieces that continue it.
func (s *situations) unlatch(at *situation, which int) {
	at.latched[which] = true
	opened := &s.fixtures[which]
	for i := range s.fixtures {
		if f := &s.fixtures[i]; !at.latched[i] && f.Traits.Needs == opened.Traits.Needs && f.Box.Overlaps(opened.Box.Grow(physics.Pixel)) {
			s.unlatch(at, i)
		}
	}
}
