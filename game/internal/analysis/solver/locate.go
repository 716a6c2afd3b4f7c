package solver

import (
	"math"

	"github.com/coyote/coyote/physics"
)

// locate gives the latest stage that the world allows, and the distance to the end by it.
func (co *course) locate(now *glance, feet physics.Point, reach int) (stage int, distance int32) {
	const astrayCost = 600 // of having shut what the first stage needs
	first, last := co.betweenStops(now)
	distance = unreached
	for i := last; i >= first; i-- {
		here := co.stages[i].field.at(feet, reach)
		if here >= unreached {
			continue
		}
		switch open, late := co.wayFrom(now, i, here); {
		case open && late < hopeless:
			return i, here + late
		case open:
			stage, distance = i, here+late
		case i == first:
			return i, here + astrayCost
		}
	}
	if distance < unreached {
		return stage, distance
	}
	// Where the lattice knows no way, a straight line orders places among themselves.
	stage = first
	for i := 0; i <= last && co.stages[i].allMet(now, co.lattice); i++ {
		stage = max(first, i)
	}
	return stage, unreached + int32(len(co.stages)-1-stage)*(1<<12) + int32(beeline(feet, co.stages[stage].boxes)/cellSize)*straightCost
}

// betweenStops gives the stages from the latest stop that has been touched to the next.
func (co *course) betweenStops(now *glance) (first, last int) {
	for i := range co.stages {
		if stop := co.stages[i].stop; stop != nil {
			if !stop.touched(now.status(stop.Thing)) {
				break
			}
			first = i
		}
		last = i
	}
	return first, last
}

// wayFrom says whether all is met that a stage needs from a distance on, and what it costs to be late for that.
// A need is no matter to whoever is already past it.
func (co *course) wayFrom(now *glance, stage int, distance int32) (open bool, late int32) {
	for i := stage; i >= 0; i-- {
		for j := range co.stages[i].needs {
			n := &co.stages[i].needs[j]
			if n.until >= distance {
				continue
			}
			met, left := n.met(now, co.lattice)
			if !met {
				return false, 0
			}
			if left > 0 {
				late = max(late, lateness(distance-n.until, left))
			}
		}
	}
	return true, late
}

func (s *stage) allMet(now *glance, c *lattice) bool {
	for i := range s.needs {
		if met, _ := s.needs[i].met(now, c); !met {
			return false
		}
	}
	return true
}

// beeline is the straight distance from the feet to touching a box.
func beeline(feet physics.Point, boxes []physics.Box) physics.Px {
	least := physics.Px(math.MaxInt64)
	for _, box := range boxes {
		least = min(least, between(feet, touching(box)))
	}
	return least
}
