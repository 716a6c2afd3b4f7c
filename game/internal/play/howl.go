package play

import (
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/player"
)

// showHowl is a howl in a level that does not grant one. It is only for show, and the world never hears it.
type showHowl struct {
	from      juice.Vec
	atSeconds float64
	made      bool
}

const showHowlSeconds = 0.6

// withIdleHowl adds a howl to a tick's events if the button was pressed where it has no power.
func (s *Session) withIdleHowl(in player.Input, events player.Events) player.Events {
	p := s.World.Player()
	if _, _, sounding := s.Call(); in.Pressed.Has(player.Howl) && !s.tuning.Moves().Howl && p.State() != player.Dead && !sounding {
		s.showHowl = showHowl{vec(p.Box().Center()), s.seconds, true}
		events.Set |= player.Howled
	}
	return events
}

// Call gives the middle of a howl that is only for show, and how far it has gone from 0 to 1.
func (s *Session) Call() (from juice.Vec, share float64, sounding bool) {
	share = (s.seconds - s.showHowl.atSeconds) / showHowlSeconds
	return s.showHowl.from, share, s.showHowl.made && share < 1
}

// ticksSinceHowl reads the age of the newest ring, so that a rewind into a howl finds the head thrown back.
func (s *Session) ticksSinceHowl() int {
	speed, _ := s.tuning.Howl()
	since := howlTicks
	for _, radius := range s.World.EachRing {
		since = min(since, int(radius/max(1, speed.PerTick())))
	}
	return since
}
