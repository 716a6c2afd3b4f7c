package player

// howl stands beside the precedence table, as a swing does, and changes nothing of how the body
// moves. The ring belongs to the world.
func (s *step) howl() {
	if s.howlPress.within(s.tuning.howlBuffer) && s.howlsUsed < s.tuning.howls {
		s.events.Set |= Howled
		s.howlPress = 0
		s.howlsUsed++
	}
}

func (s *step) regainHowl() {
	if s.ground.Standing && s.features.HowlReturns(s.body.Box, s.ground) {
		s.howlsUsed = 0
	}
}
