package level

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/coyote/coyote/level/internal/tiled"
	"github.com/coyote/coyote/physics"
)

// The classes that say how something collides.
const (
	classSolid  = "solid"
	classOneWay = "oneway"
	classHazard = "hazard"
	classDecor  = "decor"
)

func markings() []string { return []string{classSolid, classOneWay, classHazard, classDecor} }

func material(marking string) physics.Material {
	switch marking {
	case classOneWay:
		return physics.OneWay
	case classHazard:
		return physics.Hazard
	}
	return physics.Solid
}

// layer is a layer with what its groups hand down to it.
type layer struct {
	*tiled.Layer
	offset, parallax tiled.Point
	scroll           float64 // world px a second, to the right
	tint             Tint
	visible          bool
	marking          string            // one of markings, or empty
	surface          map[string]string // the belt and grip of what is solid in it

	collides bool
	hasSpawn bool
	looks    []Look // of its tile objects that are no things

	grid    *physics.Grid
	origin  physics.Point
	forms   map[tiled.GID]form // by formID
	cells   image.Rectangle    // around its tiles
	reach   Rect               // around any of its tiles' pictures, from a cell's top left
	undrawn bool               // some tile of it has no picture in the game
}

func (b *builder) flatten() {
	var names []string
	var dissolve func(members []*tiled.Layer, group *layer)
	dissolve = func(members []*tiled.Layer, group *layer) {
		for _, member := range members {
			l := b.inherit(member, group)
			if member.Kind != tiled.ImageLayer {
				names = append(names, member.Name)
			}
			if !b.near(Rect{}.moved(l.offset), func() string { return layerPlace(l) }) {
				continue
			}
			b.layers = append(b.layers, l)
			dissolve(member.Layers, l)
		}
	}
	dissolve(b.doc.Layers, &layer{parallax: tiled.Point{X: 1, Y: 1}, tint: Tint{1, 1, 1, 1}, visible: true})
	for _, name := range b.opts.Solid {
		if match(name, names) == "" {
			b.errorf("", "--solid %q names no layer; %s", name, layerChoice(name, names))
		}
	}
}

func layerChoice(typed string, names []string) string {
	if nearest(typed, names) != "" {
		return suggest(typed, names)
	}
	if len(names) == 0 {
		return "the map has none"
	}
	var quoted []string
	for _, name := range names[:min(len(names), 12)] {
		quoted = append(quoted, fmt.Sprintf("%.40q", name))
	}
	return "the layers are " + strings.Join(quoted, ", ")
}

func (b *builder) inherit(own *tiled.Layer, group *layer) *layer {
	l := &layer{
		Layer:    own,
		offset:   tiled.Point{X: group.offset.X + own.Offset.X, Y: group.offset.Y + own.Offset.Y},
		parallax: tiled.Point{X: limitParallax(group.parallax.X * own.Parallax.X), Y: limitParallax(group.parallax.Y * own.Parallax.Y)},
		tint:     group.tint.times(own.Tint, own.Opacity),
		visible:  group.visible && own.Visible,
		marking:  group.marking,
	}
	l.scroll = group.scroll + b.scrollOf(l)
	marking := b.layerMarking(l)
	switch {
	case match(own.Name, b.opts.Solid) != "":
		l.marking = classSolid
	case marking != "" && group.marking != classDecor:
		l.marking = marking
	}
	l.surface = b.surfaceOf(own.Properties, group.surface, l.marking, func() string { return layerPlace(l) })
	return l
}

// limitParallax keeps a shifted layer's place a number that can be drawn.
func limitParallax(factor float64) float64 { return max(-1000, min(1000, factor)) }

func (t Tint) times(colour color.NRGBA, opacity float64) Tint {
	share := func(channel uint8) float32 { return float32(channel) / 255 }
	return Tint{t.R * share(colour.R), t.G * share(colour.G), t.B * share(colour.B), t.A * share(colour.A) * float32(opacity)}
}

func (b *builder) layerMarking(l *layer) string {
	byClass, byName := match(l.Class, markings()), match(l.Name, markings())
	switch {
	case byClass != "":
	case l.Class != "":
		b.warnf(layerPlace(l), "the class %.40q means nothing for a layer; %s", l.Class, suggest(l.Class, markings()))
	case byName == "" && l.Kind == tiled.TileLayer && nearest(l.Name, markings()[:3]) != "":
		b.warnf(layerPlace(l), "this name does not make its tiles collide; %s", suggest(l.Name, markings()))
	}
	return cmp.Or(byClass, byName)
}

// isScenery holds for a layer that is marked, or else named, as only a picture.
func (l *layer) isScenery() bool {
	return l.marking == classDecor || l.marking == "" && meaningOf(l.Name) == scenery
}

// markColliding notes that something in the layer collides.
func (b *builder) markColliding(l *layer) {
	if !l.collides && l.parallax != (tiled.Point{X: 1, Y: 1}) {
		b.warnf(layerPlace(l), "it collides, so its parallax is ignored; set its parallax factor to 1, or its class to decor")
	}
	l.collides = true
}

// drawnLayerNames are for advice on what to make solid.
func (b *builder) drawnLayerNames() []string {
	var names []string
	for _, l := range b.layers {
		if !l.cells.Empty() || len(l.looks) > 0 {
			names = append(names, l.Name)
		}
	}
	return slices.Compact(names)
}
