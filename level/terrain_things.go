package level

import (
	"cmp"
	"maps"

	"github.com/coyote/coyote/level/internal/tiled"
	"github.com/coyote/coyote/physics"
)

// placeTerrainThing makes a thing of a block whose properties ask for one: a belt, mud, or a hazard that
// moves or comes and goes. It reports whether the block is then no part of the terrain.
func (b *builder) placeTerrainThing(o placedObject, marking string, shapes []physics.Shape, look *Look) bool {
	object := Object{Thing: Thing{ID: o.ID, Box: boxAround(shapes), Look: look}, Class: marking, Shapes: shapes}
	b.readProperties(o, kindIn(b.kinds, marking), &object)
	if marking == classSolid {
		object.state(&Property{Name: "belt"}, b.inherited(o, "belt", &object))
		object.state(&Property{Name: "grip"}, b.inherited(o, "grip", &object))
	}
	changes := object.Path.Moves() || comesAndGoes.holds(&object)
	if changes || marking == classSolid && object.Properties != nil {
		b.level.Add(object)
	}
	return changes
}

// inherited gives a layer's value of a property that a solid object in it does not state.
func (b *builder) inherited(o placedObject, name string, object *Object) string {
	if b.propertiesOf(o, object.Class).text(name) != "" {
		return ""
	}
	return o.layer.surface[name]
}

func boxAround(shapes []physics.Shape) physics.Box {
	var around extent
	for _, shape := range shapes {
		around.include(shape.Box)
	}
	return around.Box
}

// surfaceOf reads the belt and the grip of a layer or a tile, over those that it inherits. No other
// property of a marking works there.
func (b *builder) surfaceOf(list []tiled.Property, inherited map[string]string, marking string, place func() string) map[string]string {
	if len(list) == 0 {
		return inherited
	}
	props := &properties{problems: &b.problems, place: place, sources: [][]tiled.Property{list}}
	surface := Object{Properties: maps.Clone(inherited)}
	for _, class := range [...]string{classSolid, classHazard} {
		kind := kindIn(b.kinds, class)
		for i := range kind.Properties {
			property := &kind.Properties[i]
			text := props.text(property.Name)
			switch {
			case text == "" || class == classHazard && (marking != class || text == cmp.Or(property.Default, "0")):
			case class == classHazard:
				b.warnf(place(), "%s has no effect on a layer or a painted tile; put it on an object of class hazard", property.Name)
			case marking != classSolid && marking != "":
				b.warnf(place(), "%s has no effect here, as it works only on what is solid; remove it", property.Name)
			default:
				delete(surface.Properties, property.Name)
				surface.state(property, props.valid(property))
			}
		}
	}
	return surface.Properties
}

// addSurfaceTile makes a thing of a painted tile with a belt or a grip, or lengthens the one on its left.
func (b *builder) addSurfaceTile(tile form, corner physics.Point) {
	objects := b.level.Objects
	var shapes []physics.Shape
	for _, shape := range tile.shapes {
		shape.Box = shape.Shift(corner.X, corner.Y)
		shapes = append(shapes, shape)
	}
	box := boxAround(shapes)
	if len(objects) > 0 {
		last := &objects[len(objects)-1]
		if last.ID == 0 && last.Box.Right == box.Left && last.Box.Top == box.Top && last.Box.Bottom == box.Bottom && maps.Equal(last.Properties, tile.surface) {
			last.Box, last.Shapes = last.Box.Union(box), append(last.Shapes, shapes...)
			return
		}
	}
	b.level.Add(Object{Thing: Thing{Box: box}, Class: classSolid, Properties: tile.surface, Shapes: shapes})
}
