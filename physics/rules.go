package physics

// Rules is a version of the simulation's behaviour. A run repeats only under the version that it was
// played under, so every released one is kept.
type Rules int

// NewestRules is the version of all new play.
const NewestRules Rules = 2

// Rules is the version that the space, and whatever moves through it, follows.
func (s *Space) Rules() Rules { return s.rules }

// UseRules replaces NewestRules.
func (s *Space) UseRules(rules Rules) { s.rules = rules }
