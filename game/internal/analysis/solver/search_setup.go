package solver

import (
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// searchSetup is what the searches of one level share.
type searchSetup struct {
	tuning    player.Tuning
	lattice   *lattice
	cores     int
	signals   []*world.Thing // the givers, and what they change for good
	listeners []*world.Thing // that a howl can strike
	ringTicks int            // that a howl lasts
	pressing  bool           // something in it does not wait
}

func newSearchSetup(start *world.World, values *settings.Values, cores int) *searchSetup {
	v := &searchSetup{tuning: start.Tune(values), cores: cores}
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

// routeStyle is what a search wants of a route.
type routeStyle uint8

const (
	anyRoute    routeStyle = iota
	timelyRoute            // quick enough for what does not wait
	quickRoute
	carefulRoute
)

// styleFor gives a hurried style where speed can be earned or time is short. Elsewhere the plain search is cheaper.
func (v *searchSetup) styleFor(hurried routeStyle) routeStyle {
	if v.pressing || v.lattice.moves.Slide {
		return hurried
	}
	return anyRoute
}
