//go:build !js

package cli

import (
	"fmt"
	"slices"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/save/packstore"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/replaystore"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/level"
)

// mapFlags are the flags of every command that reads a map.
type mapFlags struct {
	Solid []string `help:"Make this layer collide, in a map that does not say what does. May be repeated." sep:"none" placeholder:"LAYER"`
	As    readings `help:"Count layers, classes and objects of this name as that class. May be repeated." sep:"none" placeholder:"NAME=CLASS"`
}

type readings []string

// Validate is called by the parser.
func (r readings) Validate() error {
	for _, reading := range r {
		if err := level.CheckAs(reading); err != nil {
			return err
		}
	}
	return nil
}

// find takes a MAP argument.
func (f *mapFlags) find(name string) (catalog.Source, error) {
	source, err := catalog.Find(name)
	return f.applyTo(source), err
}

func (f *mapFlags) applyTo(source catalog.Source) catalog.Source {
	source.Solid, source.Readings = f.Solid, f.As
	return source
}

// sourceOf finds the map of a replay: the one that is named, or its own in a pack that is named. With no name it
// looks among the built-in levels, the packs that are kept and the maps that have been finished.
func (f *mapFlags) sourceOf(run *replay.Replay, name string, e *env) (source catalog.Source, err error) {
	saves, p := store.OpenToRead(e.dataDir), pack.Campaign()
	switch packID, _ := pack.SplitKey(run.LevelID); {
	case catalog.IsPack(name):
		p, err = pack.OpenPath(name)
	case name != "":
		p = nil
		source, err = catalog.Find(name)
	case packID != "":
		if p, err = packstore.Open(saves, packID); err != nil {
			err = fmt.Errorf("%w, or name the pack's folder or zip as its map", err)
		}
	}
	if err == nil && p != nil {
		source, err = replaystore.SourceOf(progress.Open(saves), p, run)
	}
	source = source.As(run)
	source.Solid, source.Readings = slices.Concat(source.Solid, f.Solid), slices.Concat(source.Readings, f.As)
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
