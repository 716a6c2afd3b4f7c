package inplay

import (
	"slices"

	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/scene"
)

// next gives what follows a level: the next main level of the campaign, its ending, or the map
// that somebody's own map names. An optional level leads nowhere.
func (l *Level) next() (to func() scene.Transition, ok bool) {
	if l.source.Chapter == 0 {
		next, ok := l.source.Next(l.session.World.Level)
		return func() scene.Transition { return l.app.PlayMap(next) }, ok
	}
	stops := scene.Campaign()
	for _, stop := range stops[1+slices.IndexFunc(stops, func(s progress.Stop) bool { return s.ID == l.source.ID }):] {
		if !stop.Optional {
			return func() scene.Transition { return l.app.PlayBuiltIn(stop.ID) }, !l.source.Optional
		}
	}
	return func() scene.Transition { return scene.Go(l.app.Screens.Ending(l.app)) }, !l.source.Optional
}

// skipper gives the way past the level, or nil if it leads nowhere.
func (l *Level) skipper() func() scene.Transition {
	next, ok := l.next()
	if !ok {
		return nil
	}
	return func() scene.Transition {
		l.app.Progress.Skip(l.source.Key())
		return next()
	}
}
