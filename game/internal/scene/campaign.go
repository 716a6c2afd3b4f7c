package scene

import (
	"slices"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/save/progress"
)

func chapterName(chapter int) string {
	return [...]string{"", "Canyon Floor", "Old Mine", "Thorn Mesa", "Wind Shrine"}[chapter]
}

// campaign lists the campaign's levels in order.
func campaign() (stops []progress.Stop) {
	for _, entry := range assets.Levels() {
		if entry.Chapter > 0 {
			stops = append(stops, progress.Stop{ID: entry.ID, Chapter: entry.Chapter, Optional: entry.Optional})
		}
	}
	return stops
}

func playBuiltIn(app *App, id string) Transition {
	source, _ := catalog.BuiltIn(id)
	return Play(app, source)
}

// onward gives what follows a level: the next main level of the campaign, its ending, or the map
// that somebody's own map names. An optional level leads nowhere.
func (l *Level) onward() (to func() Transition, ok bool) {
	if l.source.Chapter == 0 {
		next, ok := l.source.Next(l.session.World.Level)
		return func() Transition { return Play(l.app, next) }, ok
	}
	stops := campaign()
	for _, stop := range stops[1+slices.IndexFunc(stops, func(s progress.Stop) bool { return s.ID == l.source.ID }):] {
		if !stop.Optional {
			return func() Transition { return playBuiltIn(l.app, stop.ID) }, !l.source.Optional
		}
	}
	return func() Transition { return Go(newEnding(l.app)) }, !l.source.Optional
}
