package level

import (
	"github.com/coyote/coyote/level/internal/tiled"
	"github.com/coyote/coyote/physics"
)

const maxMovers = 1024

// placedThing is a thing with what is needed to name it in a problem.
type placedThing struct {
	placedObject
	class       string
	box         physics.Box
	unreachable bool
}

func (b *builder) placeThing(o placedObject, kind *Kind, look *Look) {
	if kind.opener != "" {
		b.wired = append(b.wired, wiredThing{o, kind, look, fold(b.propertiesOf(o, kind.Class).text("channel")), false})
		return
	}
	b.addThing(o, kind, look)
}

func (b *builder) addThing(o placedObject, kind *Kind, look *Look) {
	object := Object{Thing: Thing{ID: o.ID, Box: b.thingBox(o, kind), Look: look}, Class: kind.Class}
	if !kind.cosmetic {
		b.content.include(object.Box)
	}
	b.readProperties(o, kind, &object)
	b.level.Add(object)
	switch kind.role {
	case pickupRole:
		b.pickups = append(b.pickups, placedThing{placedObject: o, class: kind.Class, box: object.Box})
	case footingRole:
		b.markColliding(o.layer)
	default:
	}
}

func (b *builder) readProperties(o placedObject, kind *Kind, object *Object) {
	props := b.propertiesOf(o, kind.Class)
	for i := range kind.Properties {
		property := &kind.Properties[i]
		if property.Name == pathProperty {
			object.Path = b.path(o, props, object)
			continue
		}
		value := props.valid(property)
		if value == "" && property.absent != nil {
			value = property.absent(o)
		}
		object.state(property, value)
	}
	if kind.property(routeProperty) != nil {
		object.Route = b.route(o, object.Text(routeProperty))
	}
	object.NextPath = b.findNext(object.Text("next"), o.place())
	if kind.opener == "" && kind.property("channel") != nil {
		b.wired = append(b.wired, wiredThing{o, kind, nil, object.Channel(), startsByChannel.holds(object)})
	}
	if after := object.After(); after != "" {
		b.wired = append(b.wired, wiredThing{o, kind, nil, after, true})
	}
	b.checkProperties(o, kind, object)
	props.checkUnread()
	if object.Path.Moves() || props.overLimit || kind.rules == 1 && kind.role != terrainRole && kind.property("speed") != nil {
		b.movers++
	}
}

// state keeps a valid value, unless it is the default.
func (o *Object) state(property *Property, value string) {
	if value == "" || value == property.Default {
		return
	}
	if o.Properties == nil {
		o.Properties = map[string]string{}
	}
	o.Properties[property.Name] = value
}

// checkProperties warns of values that are valid, and do nothing as they stand.
func (b *builder) checkProperties(o placedObject, kind *Kind, object *Object) {
	if kind.doubt != nil {
		if warning := kind.doubt(object); warning != "" {
			b.warnf(o.place(), "%s", warning)
		}
	}
	// A path that failed has had a warning of its own.
	pathless := !object.Path.Moves() && (kind.Class == "platform" || !unset(b.propertiesOf(o, kind.Class).text(pathProperty)))
	for _, property := range kind.Properties {
		_, stated := object.Properties[property.Name]
		if stated && property.needs != nil && !property.needs.holds(object) && (!pathless || property.needs != moves && property.needs != turnsRound) {
			b.warnf(o.place(), "%s has no effect on this %s; %s", property.Name, kind.Class, property.needs.cure)
		}
	}
	switch granted := b.level.Abilities; {
	case kind.Class == "echo" && !granted.Howl && b.first("echo without howl"):
		b.warnf(o.place(), "nothing can wake an echo block here; add howl to the map's abilities")
	case kind.Class == "breakable" && !granted.Dash && !granted.Attack && b.first("breakable without moves"):
		b.warnf(o.place(), "nothing can break a breakable here; add dash or attack to the map's abilities")
	}
}

// feet is the middle of the bottom of an object.
func (b *builder) feet(o placedObject) physics.Point { return b.worldBox(o.bounds()).Feet() }

func (b *builder) thingBox(o placedObject, kind *Kind) physics.Box {
	const px = physics.Pixel
	box, point := b.worldBox(o.bounds()), kind.point
	width, height := point.widthPx*px, point.heightPx*px
	flat := box.Left == box.Right || box.Top == box.Bottom
	switch pointed := point.always || flat && width > 0; {
	case pointed && !point.standing:
		return physics.BoxOnFeet(box.Center(), width, height).Shift(0, height/2)
	case point.always:
		return physics.BoxOnFeet(box.Feet(), width, height)
	case pointed:
		return box.Union(physics.BoxOnFeet(box.Feet(), width, height))
	case flat:
		b.warnf(o.place(), "this %s has no area, so it is given one tile; draw it as a rectangle", kind.Class)
		return box.Union(physics.BoxOnFeet(box.Feet(), 16*px, 16*px))
	case !o.upright():
		b.warnf(o.place(), "this %s is approximated by the upright box around it; draw it as a rectangle with no rotation", kind.Class)
	}
	if kind.trimmed {
		var drawn extent
		for _, shape := range b.objectTileShapes(o, classSolid) {
			drawn.include(shape.Box)
		}
		if drawn.begun {
			return drawn.Box
		}
	}
	return box
}

// path reads the path of an object whose speed and wait have been read.
func (b *builder) path(o placedObject, props *properties, object *Object) physics.Path {
	reference := props.find(pathProperty)
	route, found := b.referent(reference.Value)
	switch {
	case unset(reference.Value):
		if props.owner == "platform" {
			b.warnf(o.place(), "this platform has no path, so it stays still; draw a polyline and choose it in an object property named path")
		}
	case !found:
		// A reference of the object's own has been reported already, whatever its name.
		if own, _ := findProperty(o.Properties, "path"); own.Type != "object" {
			b.errorf(o.place(), brokenReference, reference.Name, reference.Value)
		}
	case len(route.Points) < 2:
		b.warnf(o.place(), "its path, object %d, is not a polyline or a polygon, so it stays still; choose one that is", route.ID)
	case b.movers >= maxMovers:
		props.overLimit = true
	case b.tilesAway(route.bounds()) <= tiled.MaxTilesFromOrigin:
		path := physics.NewPath(b.offsets(route), route.Shape == tiled.Polygon, object.Speed("speed"), object.Ticks("wait_ms"))
		if !path.Moves() {
			b.warnf(o.place(), "its speed or the length of its path is 0, so it stays still; raise it")
		}
		b.content.include(path.Travel(object.Box))
		return path
	}
	return physics.Path{}
}

// offsets are a route's points as seen from its first, so that where the route is drawn makes no difference.
func (b *builder) offsets(route placedObject) []physics.Point {
	b.cutter.pieces += len(route.Points)
	turn := rotation(route.Rotation)
	points := make([]physics.Point, len(route.Points))
	for i, p := range route.Points {
		p.X, p.Y = turn.Apply(p.X-route.Points[0].X, p.Y-route.Points[0].Y)
		points[i] = b.world(p)
	}
	return points
}

func (b *builder) checkMovers() {
	if b.movers > maxMovers {
		b.errorf("", "%d platforms, enemies and other things that move are over the limit of 1,024 moving things; split the map", b.movers)
	}
}

// checkThings looks for what the player could never touch.
func (b *builder) checkThings() {
	if len(b.level.Goals) == 0 {
		b.warnf("", "there is no goal, so the level cannot be finished; add an object of class goal")
	}
	bounds := b.level.Terrain.Bounds()
	space := physics.NewSpace(b.level.Terrain, nil, nil)
	for i := range b.pickups {
		thing := &b.pickups[i]
		thing.unreachable = true
		switch box := thing.box; {
		case box.Right <= bounds.Left || box.Left >= bounds.Right || box.Top >= bounds.Bottom+playerHeight:
			b.warnf(thing.place(), "this %s is outside the map, where it cannot be reached; move it, or resize the map", thing.class)
		case buried(space, box):
			b.warnf(thing.place(), "this %s is inside solid rock; move it into the open", thing.class)
		default:
			thing.unreachable = false
		}
	}
}

// buried reports whether a box's corners, the middles of its sides and its middle are all in something solid.
func buried(space *physics.Space, box physics.Box) bool {
	middle := box.Center()
	for _, x := range [...]physics.Px{middle.X, box.Left + 1, box.Right - 1} {
		for _, y := range [...]physics.Px{middle.Y, box.Top + 1, box.Bottom - 1} {
			if space.Free(physics.Box{Left: x, Top: y, Right: x, Bottom: y}.Grow(1)) {
				return false
			}
		}
	}
	return true
}
