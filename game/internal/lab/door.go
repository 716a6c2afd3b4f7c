package lab

import (
	"github.com/coyote/coyote/game/internal/catalog"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/settings"
)

const (
	ownMap  = "lab.tmx"
	demoMap = "lab-demo.tmx"
)

// Door opens the lab, and knows whether it is open.
type Door struct {
	app  *scene.App
	open *Lab
}

// Install lets an app's title screen and dropped profiles lead to the lab.
func Install(app *scene.App) *Door {
	d := &Door{app: app}
	app.OpenLab = d.lead
	return d
}

// OwnMap is the map that is made for the lab.
func OwnMap() catalog.Source { return catalog.Scenery(ownMap) }

// Enter opens the lab on a map that has been loaded with its art, at a point if start is not nil.
func (d *Door) Enter(source catalog.Source, lv *level.Level, start *physics.Point) *Lab {
	d.open = newLab(d, source, lv, start)
	return d.open
}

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
		d.open.Try(*profile, nil)
	}
	return t
}
