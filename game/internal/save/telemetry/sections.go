package telemetry

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// sections follows a run through a level's sections. A slot is an index of Level.Sections.
type sections struct {
	slots        []int // of each of the map's sections
	collectibles []int // the slot of each
	rest         int   // the slot of whatever is in no section

	visits  []visit // by slot
	entered int     // how many slots the run has been in
	current int     // the latest named slot of this life, or -1
}

type visit struct {
	rank             int // 1 for the first section that the run entered, and 0 if it has not
	tried, completed bool
}

func divide(lv *level.Level) (sections, []Section) {
	var s sections
	var list []Section
	for _, section := range lv.Sections {
		name := SectionName(section)
		slot := slices.IndexFunc(list, func(known Section) bool { return known.Name == name })
		if slot < 0 {
			if slot = len(list); slot < maxSections {
				list = append(list, Section{Name: name})
			}
		}
		s.slots = append(s.slots, slot)
	}
	s.rest, s.current, list = len(list), -1, append(list, Section{})
	s.visits = make([]visit, len(list))
	index := physics.NewIndex(len(lv.Sections), func(i int) physics.Box { return lv.Sections[i].Box })
	for _, thing := range lv.Collectibles {
		slot := s.of(int(slices.Max(index.Append([]int32{-1}, thing.Box))))
		s.collectibles = append(s.collectibles, slot)
		list[slot].Collectibles++
	}
	return s, list
}

// SectionName is the name under which a map's section is logged.
func SectionName(section level.Section) string {
	return cmp.Or(shorten(section.Name), fmt.Sprintf("section %d", section.ID))
}

func (s *sections) of(section int) int {
	if section < 0 {
		return s.rest
	}
	return s.slots[section]
}

// follow counts a tick that ended in a slot. A section is completed by going on to one that the run
// first met later, or by reaching the goal; going back completes nothing.
func (s *sections) follow(into []Section, slot int, events player.Events) {
	if events.Has(world.Respawned) {
		s.newLife()
	}
	if here := &s.visits[slot]; slot != s.rest && slot != s.current {
		if here.rank == 0 {
			s.entered++
			here.rank = s.entered
		}
		if s.current >= 0 && here.rank > s.visits[s.current].rank {
			s.complete(into)
		}
		if s.current = slot; !here.tried {
			here.tried = true
			into[slot].Attempts++
		}
	}
	if events.Has(player.Died) {
		into[slot].Deaths++
	}
	if events.Has(world.ReachedGoal) && s.current >= 0 {
		s.complete(into)
	}
}

func (s *sections) complete(into []Section) {
	if visit := &s.visits[s.current]; !visit.completed {
		visit.completed = true
		into[s.current].Completions++
	}
}

func (s *sections) newLife() {
	s.current = -1
	for i := range s.visits {
		s.visits[i].tried, s.visits[i].completed = false, false
	}
}

func (s *sections) countCollected(into []Section, w *world.World) {
	for i := range into {
		into[i].Collected = 0
	}
	for i, slot := range s.collectibles {
		if w.HasCollected(i) {
			into[slot].Collected++
		}
	}
}
