package solver

import (
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// venue is what the searches of one level share.
type venue struct {
	tuning    player.Tuning
	lattice   *lattice
	cores     int
	signals   []*world.Thing // the givers, and what they change for good
	listeners []*world.Thing // that a howl can strike
	ringTicks int            // that a howl lasts
	pressing  bool           // something in it does not wait
}

func newVenue(start *world.World, values *settings.Values, cores int) *venue {
	v := &venue{tuning: start.Tune(values), cores: cores}
	v.lattice = newLattice(start.Fork(), values, &v.tuning)
	speed, reach := v.tuning.Howl()
	v.signals, v.ringTicks = v.lattice.giversIn(start), int(reach/speed.PerTick())+8
	for i := range start.Things() {
		t := &start.Things()[i]
		if t.Traits.StruckBy.Has(player.Howl) {
			v.listeners = append(v.listeners, t)
		}
		if t.Traits.Needs != "" && !t.Traits.Harms && (t.Traits.Touched || t.Path.Moves()) {
			v.signals = append(v.signals, t)
		}
		v.pressing = v.pressing || t.Traits.Lasts > 0 || t.Path.Duration() != physics.Never || t.Traits.StruckBy.Has(player.Howl) && t.Traits.Footing
	}
	return v
}

// manner is what a search wants of a route.
type manner uint8

const (
	anyRoute    manner = iota
	timelyRoute        // quick enough for what does not wait
	quickRoute
	carefulRoute
)

// mannerFor gives a hurried manner where speed can be earned or time is short. Elsewhere the plain search is cheaper.
func (v *venue) mannerFor(hurried manner) manner {
	if v.pressing || v.lattice.moves.Slide {
		return hurried
	}
	return anyRoute
}
