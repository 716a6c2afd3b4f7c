package inplay

// MayRest holds behind a menu, where the level stands still.
func (l *Level) MayRest() bool { return !l.running }
