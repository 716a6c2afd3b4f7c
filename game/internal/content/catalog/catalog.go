// Package catalog finds maps: built in, on disk, or in a folder dropped on the window.
package catalog

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

// Source is where a map comes from.
type Source struct {
	// Level is its entry in a pack or among the built-in levels. The ID is empty for any other map.
	pack.Level
	// Pack is the pack that it is in, or nil.
	Pack *pack.Pack
	// Path is the map's file, as Open takes it.
	Path string
	// OnDisk says that Path is one of the computer's own files, which can be watched.
	OnDisk bool
	// Solid names layers that collide although the map does not say so.
	Solid []string
	// Readings gives names in the map a class, each as NAME=CLASS.
	Readings []string
	// Rules is the version to read the map under, or 0 for the newest.
	Rules physics.Rules

	open level.OpenFunc
}

// InPack gives the source of one of a pack's levels.
func InPack(p *pack.Pack, entry pack.Level) Source {
	return Source{Level: entry, Pack: p, Path: p.Path(entry.File), OnDisk: p.OnDisk, open: p.Open}
}

// Is reports whether the source is just what InPack gives for a level.
func (s Source) Is(p *pack.Pack, entry pack.Level) bool {
	return s.Pack == p && s.Level == entry && s.Path == p.Path(entry.File) && s.Rules == 0 && len(s.Solid)+len(s.Readings) == 0
}

// IsBuiltIn holds for a level that comes with the game.
func (s Source) IsBuiltIn() bool { return s.ID != "" && (s.Pack == nil || !s.Pack.Brought()) }

// Listed holds for a map that a chapter of its pack lists.
func (s Source) Listed() bool { return s.Level.Chapter > 0 }

// BuiltIns lists the built-in levels: the campaign in order of play, and then those outside it.
func BuiltIns() (sources []Source) {
	for _, entry := range pack.Campaign().Levels() {
		sources = append(sources, InPack(pack.Campaign(), entry))
	}
	for _, id := range []string{CalibrationID, PlaygroundID, edgeShaftID} {
		source := Scenery(id + ".tmx")
		source.ID, source.File = id, source.Path
		sources = append(sources, source)
	}
	return sources
}

// BuiltIn gives the source of the built-in level with that id, in any letter case.
func BuiltIn(id string) (Source, bool) {
	for _, source := range BuiltIns() {
		if strings.EqualFold(source.ID, id) {
			return source, true
		}
	}
	return Source{}, false
}

// WithID gives the source of a pack's level with that id, in any letter case.
func WithID(p *pack.Pack, id string) (Source, bool) {
	for _, entry := range p.Levels() {
		if strings.EqualFold(entry.ID, id) {
			return InPack(p, entry), true
		}
	}
	// An author plays a map beside the manifest before listing it.
	if p.OnDisk {
		files, _ := fs.ReadDir(p.Files, ".") // a folder that cannot be read holds none
		for _, file := range files {
			entry := p.Find(file.Name())
			if strings.EqualFold(entry.ID, id) && slices.Contains([]string{".tmx", ".tmj", ".json"}, strings.ToLower(path.Ext(entry.File))) {
				return InPack(p, entry), true
			}
		}
	}
	return Source{}, false
}

// Chapter gives the chapter that the map is in, or the zero one if it is in no pack.
func (s Source) Chapter() pack.Chapter {
	if s.Pack == nil {
		return pack.Chapter{}
	}
	return s.Pack.ChapterOf(s.Level)
}

// Medals gives the level's medals. A map outside a pack has none, and nor has an earlier version of one in it.
func (s Source) Medals() (pack.Medals, bool) {
	if s.Pack == nil || s.Path != s.Pack.Path(s.File) {
		return pack.Medals{}, false
	}
	return s.Pack.Medals(s.ID)
}

// Scenery gives the source of a built-in map that a screen shows, and that is no level.
func Scenery(file string) Source { return Source{Path: file, open: assets.Maps().Open} }

func onDiskAt(file string) Source { return Source{Path: file, OnDisk: true, open: level.OpenDisk} }

// Key names the map in saves: by its id, or with none by its path.
func (s Source) Key() string {
	if s.ID != "" {
		return s.Level.Key()
	}
	if absolute, err := filepath.Abs(s.Path); err == nil && s.OnDisk {
		return filepath.ToSlash(absolute)
	}
	return s.Path
}

// Load reads the map, without its pixels.
func (s Source) Load() (*level.Level, error) {
	options := level.Options{Solid: s.Solid, As: s.Readings, Rules: s.Rules}
	for _, entry := range BuiltIns() {
		options.BuiltIn = append(options.BuiltIn, entry.ID)
	}
	if s.Pack != nil {
		options.Belongings = s.Pack.Belongings(s.Level)
	}
	lv, err := level.Load(s.Path, s.open, options)
	if err != nil {
		return nil, err
	}
	if lv.Theme == "" {
		lv.Theme = s.Chapter().Theme
	}
	lv.Report.Files = append(lv.Report.Files, s.ManifestFiles()...)
	return lv, nil
}

// LoadWithArt reads the map and decodes its pictures. One that is damaged joins its problems.
func (s Source) LoadWithArt() (*level.Level, error) {
	lv, err := s.Load()
	if err != nil {
		return nil, err
	}
	if err := lv.Art.Decode(); err != nil {
		lv.Report.Problems = slices.Insert(lv.Report.Problems, 0, level.Problem{Severity: level.SeverityError, Message: err.Error()})
	}
	return lv, nil
}

// Next gives the map that follows a level that was loaded from this source: that of the exit
// taken, if it names one, or else the level's.
func (s Source) Next(w *world.World) (Source, bool) {
	name, file := w.Level.Next, w.Level.NextPath
	if exit := w.Exit(); exit != nil && exit.Text("next") != "" {
		name, file = exit.Text("next"), exit.NextPath
	}
	switch {
	case s.IsBuiltIn() || file == "":
	case s.Pack == nil:
		s.Path = file
		return s, true
	default:
		file, _ = s.Pack.Within(file) // the pack has opened it
		return s.at(s.Pack, file), true
	}
	return BuiltIn(strings.TrimSuffix(name, ".tmx"))
}

// The ids of the built-in levels that are outside the campaign.
const (
	CalibrationID = "calibration"
	PlaygroundID  = "playground"
	edgeShaftID   = "edge-shaft"
)
