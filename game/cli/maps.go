//go:build !js

package cli

import (
	"github.com/coyote/coyote/game/internal/content/catalog"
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

// load reads the map that a MAP argument names, without its pixels.
func (f *mapFlags) load(name string) (*level.Level, error) {
	source, err := f.find(name)
	if err != nil {
		return nil, err
	}
	return source.Load()
}

// loadWithArt reads the map that a MAP argument names, and decodes its pictures.
func (f *mapFlags) loadWithArt(name string) (catalog.Source, *level.Level, error) {
	source, err := f.find(name)
	if err != nil {
		return source, nil, err
	}
	lv, err := source.LoadWithArt()
	return source, lv, err
}
