//go:build !js

package cli

import (
	"slices"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/level"
)

// mapFlags are the flags of every command that reads a map.
type mapFlags struct {
	Solid []string `help:"Make this layer collide, in a map that does not say what does. May be repeated." sep:"none" placeholder:"LAYER"`
}

// find takes a MAP argument.
func (f *mapFlags) find(name string) (catalog.Source, error) {
	source, err := catalog.Find(name)
	source.Solid = f.Solid
	return source, err
}

// findAs is find for the map of a replay.
func (f *mapFlags) findAs(name string, run *replay.Replay) (catalog.Source, error) {
	source, err := catalog.Find(name)
	return f.as(source, run), err
}

func (f *mapFlags) as(source catalog.Source, run *replay.Replay) catalog.Source {
	source = source.As(run)
	source.Solid = slices.Concat(source.Solid, f.Solid)
	return source
}

// load reads the map that a MAP argument names, without its pixels.
func (f *mapFlags) load(name string) (*level.Level, error) {
	source, err := f.find(name)
	if err != nil {
		return nil, err
	}
	return source.Load()
}
