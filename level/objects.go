package level

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/coyote/coyote/level/internal/tiled"
	"github.com/coyote/coyote/physics"
)

// placedObject is an object in its layer.
type placedObject struct {
	*tiled.Object
	layer *layer
}

// block is an object that collides.
type block struct {
	shapes  []physics.Shape
	drawn   bool // by its own tile
	visible bool // in Tiled
}

// frame maps the object's box or points to map pixels.
func (o placedObject) frame() Affine {
	return objectFrame(o.Object).Then(translation(o.layer.offset.X, o.layer.offset.Y))
}

// bounds is in map pixels.
func (o placedObject) bounds() Rect {
	if len(o.Points) > 0 {
		return boundsOf(o.frame().applyAll(slices.Clone(o.Points)))
	}
	size := objectSize(o.Object)
	if o.Shape == tiled.Dot {
		size = tiled.Point{}
	}
	return o.frame().Bounds(size.X, size.Y)
}

func (b *builder) indexObjects() {
	b.objects = map[int]placedObject{}
	for _, l := range b.layers {
		for _, o := range l.Objects {
			if _, taken := b.objects[o.ID]; !taken {
				b.objects[o.ID] = placedObject{o, l}
			}
		}
	}
	b.checkReferences(b.doc.Properties, func() string { return "map properties" })
	for _, l := range b.layers {
		b.checkReferences(l.Properties, func() string { return layerPlace(l) })
		for _, o := range l.Objects {
			b.checkReferences(o.Properties, placedObject{o, l}.place)
		}
	}
}

const brokenReference = "the property %.40q refers to object %.20s, which is not in the map; choose its object again"

func (b *builder) checkReferences(properties []tiled.Property, place func() string) {
	var check func(property tiled.Property, name string)
	check = func(property tiled.Property, name string) {
		for _, member := range property.Members {
			check(member, name)
		}
		if _, found := b.referent(property.Value); property.Type == "object" && !found && !unset(property.Value) {
			report := b.blemishf
			if sameName(name, "path") && !b.foreign { // the one reference that the game follows
				report = b.errorf
			}
			report(place(), brokenReference, name, property.Value)
		}
	}
	for _, property := range properties {
		check(property, property.Name)
	}
}

func unset(reference string) bool { return reference == "" || reference == "0" }

func (b *builder) referent(reference string) (placedObject, bool) {
	id, err := strconv.Atoi(strings.TrimSpace(reference))
	o, found := b.objects[id]
	return o, found && err == nil
}

func (b *builder) placeObject(o placedObject) {
	if o.GID.Number() != 0 && !o.Tile.Exists() {
		b.staleTile(o.layer, match(o.Class, b.classes), o.GID, o.place())
		if o.GID, o.Tile = 0, (tiled.TileRef{}); o.Class == "" {
			return
		}
		o.Position.Y -= o.Size.Y // a tile stands on its position, and a rectangle hangs from it
	}
	b.inPlay[o.Tile.Tileset] = b.inPlay[o.Tile.Tileset] || !o.layer.isScenery()
	if b.cutter.work += len(o.Points); b.cutter.exhausted() {
		b.cut(nil, "", physics.Solid, o.place)
		return
	}
	if !b.near(o.bounds(), o.place) {
		return
	}
	class, look := b.classOf(o), b.look(o)
	switch kind := kindIn(b.kinds, class); {
	case kind.role == spawnRole:
		b.noteSpawn(o)
	case kind.role == terrainRole || class == "":
		b.placeBlock(o, class, look)
	default:
		b.placeThing(o, kind, look)
	}
}

// classOf goes by the object's class, else its tile's, else its name.
func (b *builder) classOf(o placedObject) string {
	classes := b.classes
	typed := cmp.Or(o.Class, o.Tile.Details().Class)
	class, byName := match(typed, classes), match(o.Name, classes)
	switch {
	case class == classDecor && o.Class == "" && byName != "":
		return byName
	case class != "":
		return class
	case typed != "":
		b.unknownClass(o, typed, classes)
	case byName == "" && misnamed(o.Name, classes):
		b.warnf(o.place(), "it has no class, and its name %.40q is not one; %s", o.Name, suggest(o.Name, classes))
	}
	return byName
}

// unknownClass points at the first few objects with what looks like a slip, and at one with another game's class.
func (b *builder) unknownClass(o placedObject, typed string, classes []string) {
	const few = 5
	times, last := b.mention("class "+typed), 1
	if times <= few && nearest(typed, classes) != "" {
		last = few
	}
	if times < last {
		b.warnf(o.place(), "unknown class %.40q; %s", typed, suggest(typed, classes))
	} else if times == last {
		b.warnf(o.place(), "unknown class %.40q, here and wherever else it is used; %s", typed, suggest(typed, classes))
	}
}

// misnamed reports a name that is nearly a class. Paths are found by reference, so they may have any name.
func misnamed(name string, classes []string) bool {
	class := nearest(name, classes)
	return class != "" && class != "path" && class != classDecor
}

// look is nil for an object that brings no picture into the game.
func (b *builder) look(o placedObject) *Look {
	art := b.level.Art
	if o.Tile.Tileset == nil || art.markers[o.Tile.Tileset] || !o.Visible || !o.layer.visible {
		return nil
	}
	tint := o.layer.tint
	tint.A *= float32(o.Opacity)
	return &Look{art, o.Object, o.frame().Then(scaling(art.scale, art.scale)), tint}
}

// placeBlock places an object that is scenery, terrain or both.
func (b *builder) placeBlock(o placedObject, class string, look *Look) {
	shapes, marking := b.blockShapes(o, class)
	if len(shapes) > 0 {
		b.markColliding(o.layer)
		for _, shape := range shapes {
			b.content.include(shape.Box)
		}
		if b.placeTerrainThing(o, cmp.Or(marking, classSolid), shapes, look) {
			return
		}
		b.blocks = append(b.blocks, block{shapes, look != nil, o.Visible && o.layer.visible})
		b.terrain += hashShapes(shapes)
	}
	if look != nil {
		o.layer.looks = append(o.layer.looks, *look)
	}
}

func (b *builder) blockShapes(o placedObject, class string) ([]physics.Shape, string) {
	marking := cmp.Or(class, o.layer.marking)
	if class == "path" || marking == classDecor || o.layer.marking == classDecor || class == "" && o.Shape == tiled.Text {
		return nil, ""
	}
	shapes := b.objectTileShapes(o, marking)
	if len(shapes) == 0 && marking != "" && (class != "" || !b.isPath(o)) {
		polygons, doubt := outline(o.Object, b.cell.Y/tileHeight)
		for _, polygon := range polygons {
			o.frame().applyAll(polygon)
		}
		shapes, doubt = b.cut(polygons, doubt, material(marking), o.place)
		if len(shapes) == 0 && class != "" {
			b.warnf(o.place(), "this %s has no area, so nothing collides with it; draw it as a rectangle or a polygon", marking)
		} else if doubt != "" {
			b.warnf(o.place(), "this %s %s", marking, doubt)
		}
	}
	return shapes, marking
}

// isPath reports whether something follows the object, which then takes no marking from its layer.
func (b *builder) isPath(o placedObject) bool {
	if b.followed == nil {
		b.followed = map[*tiled.Object]bool{}
		for _, other := range b.objects {
			if reference, ok := findProperty(other.Properties, "path"); ok {
				path, _ := b.referent(reference.Value)
				b.followed[path.Object] = true
			}
		}
	}
	return b.followed[o.Object]
}

func (b *builder) objectTileShapes(o placedObject, marking string) []physics.Shape {
	if o.Tile.Tileset == nil {
		return nil
	}
	frame := inObject(o.Object, tileSize(o.Tile)).Then(o.frame())
	return b.tileShapes(o.Tile, marking, frame, tiled.MaxTilesFromOrigin, o.place)
}

// upright reports whether the object is a box with upright sides.
func (o placedObject) upright() bool {
	return (o.Shape == tiled.Rectangle || o.Shape == tiled.Text) && math.Mod(o.Rotation, 90) == 0
}
