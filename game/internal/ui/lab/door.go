package lab

import (
	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/settings"
)

// Door opens the lab, and keeps its profiles between visits.
type Door struct {
	app      *scene.App
	open     *Lab
	profiles *profiles // nil until the first visit
}

// Install lets an app's title screen and dropped profiles lead to the lab.
func Install(app *scene.App) *Door {
	d := &Door{app: app}
	app.OpenLab = d.lead
	return d
}

// Enter opens the lab on a map that has been loaded with its art, at a point if start is not nil.
func (d *Door) Enter(source catalog.Source, lv *level.Level, start *physics.Point) *Lab {
	if d.profiles == nil {
		d.profiles = newProfiles(d.app.Values())
	}
	d.profiles.inUse = 0
	d.profiles.follow(d.app.Values())
	d.open = newLab(d, loadedMap{source, lv}, start)
	d.app.TakeMap = func(source catalog.Source, lv *level.Level) { d.open.moveTo(loadedMap{source, lv}, nil) }
	return d.open
}

func (d *Door) shut() { d.open, d.app.TakeMap = nil, nil }

func (d *Door) lead(profile *settings.Values) (t scene.Transition) {
	if d.open == nil {
		lv, err := OwnMap().LoadWithArt()
		if err != nil {
			d.app.Toast.Warn(err.Error())
			return t
		}
		t = scene.Go(d.Enter(OwnMap(), lv, nil))
	}
	if profile != nil {
		d.open.try(*profile, nil)
	}
	return t
}
