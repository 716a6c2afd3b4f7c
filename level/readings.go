package level

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/coyote/coyote/level/internal/tiled"
)

// Reading is a name in a map, and the class that it was given by Options.As or by a guess, if any.
type Reading struct{ Name, Class string }

const maxReadings = 200

// CheckAs says what is wrong with one of Options.As, whatever the map.
func CheckAs(written string) error {
	_, _, err := splitAs(written)
	return err
}

func splitAs(written string) (name, class string, err error) {
	var classes []string
	for _, kind := range Kinds() {
		classes = append(classes, kind.Class)
	}
	at := strings.LastIndex(written, "=")
	switch name, class = written[:max(0, at)], match(written[at+1:], classes); {
	case fold(name) == "":
		err = fmt.Errorf("%.80q is not NAME=CLASS, such as Ground=solid", written)
	case class == "":
		err = fmt.Errorf("%.80q has an unknown class; %s", written, suggest(written[at+1:], classes))
	}
	return name, class, err
}

// sheet is a layer that is no group, with what its groups hand down before any name is read.
type sheet struct {
	*tiled.Layer
	offset  tiled.Point
	groups  []*tiled.Layer
	distant bool // it has parallax
}

func sheetsOf(layers []*tiled.Layer, outer sheet) (sheets []sheet) {
	for _, l := range layers {
		s := sheet{l, tiled.Point{X: outer.offset.X + l.Offset.X, Y: outer.offset.Y + l.Offset.Y}, outer.groups, outer.distant || l.Parallax != tiled.Point{X: 1, Y: 1}}
		if l.Kind == tiled.Group {
			s.groups = append(slices.Clone(s.groups), l)
			sheets = append(sheets, sheetsOf(l.Layers, s)...)
		} else if l.Kind != tiled.ImageLayer {
			sheets = append(sheets, s)
		}
	}
	return sheets
}

// labels gives the classes and names of the layer and of its groups, the nearest first.
func (s sheet) labels() []string {
	labels := []string{s.Class, s.Name}
	for _, group := range slices.Backward(s.groups) {
		labels = append(labels, group.Class, group.Name)
	}
	return labels
}

// marking is the one that the map itself gives the layer.
func (s sheet) marking() string {
	for _, label := range s.labels() {
		if marking := match(label, markings()); marking != "" {
			return marking
		}
	}
	return ""
}

// readNames writes into the document the classes that were asked for, and then those that can be guessed.
// The rest of the loading sees a map that says what it means.
func (b *builder) readNames() {
	sheets := sheetsOf(b.doc.Layers, sheet{})
	b.listNames(sheets)
	for _, written := range b.opts.As {
		if name, class, err := splitAs(written); err != nil {
			b.errorf("", "--as: %v", err)
		} else if !b.readAs(sheets, name, class) {
			b.warnf("", "--as %.80q names no layer, class or object here", written)
		}
	}
	if b.rules() > 1 {
		b.guess(sheets)
	}
}

func (b *builder) listNames(sheets []sheet) {
	seen := map[string]bool{"": true}
	add := func(name string) {
		if key := fold(name); !seen[key] && len(b.names) < maxReadings && match(name, b.classes) == "" {
			seen[key], b.names = true, append(b.names, Reading{Name: oneLine(name)})
		}
	}
	for _, s := range sheets {
		add(s.Name)
	}
	for _, s := range sheets {
		for _, o := range s.Objects {
			if b.ownClass(o) == "" {
				add(cmp.Or(o.Class, o.Tile.Details().Class, o.Name))
			}
		}
	}
}

// ownClass is the class that the map itself gives an object.
func (b *builder) ownClass(o *tiled.Object) string {
	return cmp.Or(match(cmp.Or(o.Class, o.Tile.Details().Class), b.classes), match(o.Name, b.classes))
}

func (b *builder) noteReading(name, class string) {
	if i := slices.IndexFunc(b.names, func(r Reading) bool { return sameName(r.Name, name) }); i >= 0 {
		b.names[i].Class = class
	}
}

// readAs reports whether anything has the name.
func (b *builder) readAs(sheets []sheet, name, class string) (found bool) {
	b.noteReading(name, class)
	named := func(label string) bool { return sameName(label, name) }
	for _, s := range sheets {
		if slices.ContainsFunc(s.labels(), named) {
			found = true
			b.readLayerAs(s, class)
		}
		for _, o := range s.Objects {
			if named(o.Class) || named(o.Name) || named(o.Tile.Details().Class) {
				found, o.Class = true, class
			}
		}
	}
	for _, set := range b.doc.AllTilesets {
		for _, tile := range set.Tiles {
			if !named(tile.Class) {
				continue
			}
			if found, tile.Class = true, class; match(class, markings()) == "" {
				for _, s := range sheets {
					b.liftTiles(s, class, tile)
				}
			}
		}
	}
	return found
}

func (b *builder) readLayerAs(s sheet, class string) {
	if match(class, markings()) != "" {
		s.Class = class
		return
	}
	for _, o := range s.Objects {
		if b.ownClass(o) == "" {
			o.Class = class
		}
	}
	b.liftTiles(s, class, nil)
}

// liftTiles makes things of a layer's tiles, or of those of one kind. Each keeps its picture.
func (b *builder) liftTiles(s sheet, class string, only *tiled.Tile) {
	const mostLifted, firstID = 20_000, 1_000_000 // the ids are clear of any that Tiled gives, and follow the cell
	for _, chunk := range s.Chunks {
		for i, gid := range chunk.Cells {
			tile := b.doc.Tile(gid)
			if gid.Number() == 0 || !tile.Exists() || only != nil && tile.Tileset.Tiles[tile.ID] != only {
				continue
			}
			if b.mention("lifted") > mostLifted {
				b.errorf(fmt.Sprintf("layer %.60q", s.Name), "over the limit of 20,000 tiles that count as things; give --as a layer with fewer")
				return
			}
			x, y := chunk.Area.Min.X+i%chunk.Area.Dx(), chunk.Area.Min.Y+i/chunk.Area.Dx()
			anchor := tile.Tileset.Anchor
			if s.AsSaved == nil {
				s.AsSaved = &tiled.Layer{Chunks: slices.Clone(s.Chunks)}
				for i := range s.AsSaved.Chunks {
					s.AsSaved.Chunks[i].Cells = slices.Clone(s.Chunks[i].Cells)
				}
			}
			chunk.Cells[i], s.Objects = 0, append(s.Objects, &tiled.Object{
				ID: firstID + (y&0x3fff)<<14 + x&0x3fff, Class: class, Visible: true, Opacity: 1, GID: gid, Tile: tile, Size: b.cell,
				Position: tiled.Point{X: (float64(x) + anchor.X) * b.cell.X, Y: (float64(y) + anchor.Y) * b.cell.Y},
			})
		}
	}
}
