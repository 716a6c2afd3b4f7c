package lab

import (
	"slices"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/play/reload"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

const (
	ownMap  = "lab.tmx"
	demoMap = "lab-demo.tmx"
)

// OwnMap is the map that is made for the lab.
func OwnMap() catalog.Source { return catalog.Scenery(ownMap) }

// loadedMap is a map with its art, and where it came from.
type loadedMap struct {
	source catalog.Source
	level  *level.Level
}

// TakeMap moves the lab to a map that has been loaded with its art.
func (l *Lab) TakeMap(source catalog.Source, lv *level.Level) { l.moveTo(loadedMap{source, lv}, nil) }

// moveTo begins a run on a map, at a point if start is not nil.
func (l *Lab) moveTo(to loadedMap, start *physics.Point) {
	l.reload.Close()
	l.on, l.reload = to, reload.Watch(to.source, to.level, l.app.Toast.Warn)
	session := play.New(to.level, l.profiles.active(), feedback{l})
	if start != nil {
		session.World.StartAt(*start)
	}
	l.own, l.demonstrating, l.paused = newTracedRun(session), false, false
	if to.source.Path == ownMap && !to.source.OnDisk {
		l.own.measures = to.level.Sections
	} else if !to.source.IsBuiltIn() {
		l.banner.say(reload.WarningsOf(to.level))
	}
	if !builtIn(to.source) {
		l.playersMap = to
	}
}

func builtIn(source catalog.Source) bool {
	return source.IsBuiltIn() || source.Path == ownMap && !source.OnDisk
}

// followSaves reloads the map when it is saved. The past belongs to the old map, and is forgotten.
func (l *Lab) followSaves() {
	if lv, ok := l.reload.Poll(); ok {
		session := play.New(lv, l.profiles.active(), feedback{l})
		session.World.CarryOver(l.own.session.World)
		l.own, l.playersMap.level = newTracedRun(session), lv
		l.banner.say("Reloaded. " + reload.WarningsOf(lv))
	}
}

// mapRow chooses among the lab's map, the built-in levels and the player's own map, if they gave one.
func (l *Lab) mapRow() menu.Row {
	sources, row := []catalog.Source{OwnMap()}, &menu.Choice{Label: "Map", Help: "Or drop a map's folder on the window.", Options: []string{"lab"}}
	for _, source := range catalog.BuiltIns() {
		sources, row.Options = append(sources, source), append(row.Options, source.ID)
	}
	if l.playersMap.level != nil {
		sources, row.Options = slices.Insert(sources, 0, l.playersMap.source), slices.Insert(row.Options, 0, "yours")
	}
	row.Get = func() int {
		return slices.IndexFunc(sources, func(s catalog.Source) bool { return s.Path == l.on.source.Path && builtIn(s) == builtIn(l.on.source) })
	}
	row.Set = func(index int) {
		lv, err := l.load(sources[index])
		if err != nil {
			l.app.Toast.Warn(err.Error())
			return
		}
		l.moveTo(loadedMap{sources[index], lv}, nil)
	}
	return row
}

// load reads a map, unless it was dropped: a browser reads those too slowly for the loop.
func (l *Lab) load(source catalog.Source) (*level.Level, error) {
	if !builtIn(source) && !source.OnDisk {
		return l.playersMap.level, nil
	}
	return source.LoadWithArt()
}
