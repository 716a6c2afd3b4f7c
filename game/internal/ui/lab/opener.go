package lab

import (
	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

// Opener opens the lab, and keeps its profiles between visits. The zero Opener is ready to use.
type Opener struct {
	profiles *profiles // nil until the first visit
}

// Open opens the lab on its own map.
func (o *Opener) Open(app *scene.App) scene.Scene {
	lv, err := OwnMap().LoadWithArt()
	if err != nil {
		panic(err) // it is built in, and tests show it
	}
	return o.OpenOn(app, OwnMap(), lv, nil)
}

// OpenOn opens the lab on a map that has been loaded with its art, at a point if start is not nil.
func (o *Opener) OpenOn(app *scene.App, source catalog.Source, lv *level.Level, start *physics.Point) scene.Scene {
	if o.profiles == nil {
		o.profiles = newProfiles(app.Values())
	}
	// What the player has changed in their own settings meanwhile goes to A, whichever is in use.
	left := o.profiles.inUse
	o.profiles.inUse = 0
	o.profiles.follow(app.Values())
	o.profiles.inUse = left
	return newLab(app, o.profiles, loadedMap{source, lv}, start)
}
