package level

import (
	"cmp"
	"slices"

	"github.com/coyote/coyote/level/internal/tiled"
	"github.com/coyote/coyote/physics"
)

const (
	maxMovers = 1024

	maxSpeed  = 10_000    // px/s
	maxWaitMs = 3_600_000 // an hour
)

// placedThing is a thing with what is needed to name it in a problem.
type placedThing struct {
	placedObject
	class string
	box   physics.Box
}

func (b *builder) placeThing(o placedObject, class string, look *Look) {
	lv := b.level
	thing := Thing{ID: o.ID, Box: b.thingBox(o, class), Look: look}
	props := b.propertiesOf(o, class)
	b.content.include(thing.Box)
	switch class {
	case "goal":
		lv.Goals = append(lv.Goals, thing)
	case "checkpoint":
		lv.Checkpoints = append(lv.Checkpoints, thing)
	case "collectible":
		lv.Collectibles = append(lv.Collectibles, thing)
	case "cactus":
		lv.Cacti = append(lv.Cacti, thing)
	case "platform":
		lv.Platforms = append(lv.Platforms, Platform{thing, b.path(o, props, thing.Box), props.flag("oneway")})
	case "spring":
		lv.Springs = append(lv.Springs, Spring{thing, physics.ToPx(props.number("height", 96, 1, 2000))})
	case "crumble":
		lv.Crumbles = append(lv.Crumbles, Crumble{thing, props.ticks("delay_ms", 500), props.ticks("return_ms", 2000)})
	case "wind":
		velocity := physics.Velocity{X: props.speed("x", 0, -maxSpeed), Y: props.speed("y", 0, -maxSpeed)}
		if lv.Winds = append(lv.Winds, Wind{thing, velocity}); velocity == (physics.Velocity{}) {
			b.warnf(o.place(), "this wind is still; give it a property x or y in px/s, such as y = -500 for an updraft")
		}
	case "beetle":
		lv.Beetles = append(lv.Beetles, Beetle{thing, props.speed("speed", 40, 0)})
	case "vulture":
		lv.Vultures = append(lv.Vultures, Vulture{thing, b.path(o, props, thing.Box)})
	case "sign":
		text := cmp.Or(props.text("text"), o.Text)
		if lv.Signs = append(lv.Signs, Sign{thing, text}); text == "" {
			b.warnf(o.place(), "this sign says nothing; give it a string property named text")
		}
	case "section":
		lv.Sections = append(lv.Sections, Section{thing, cmp.Or(props.text("name"), o.Name)})
	}
	props.checkUnread()
	switch class {
	case "goal", "checkpoint", "collectible":
		b.pickups = append(b.pickups, placedThing{o, class, thing.Box})
	case "platform", "crumble":
		b.markColliding(o.layer)
	}
}

// feet is the middle of the bottom of an object.
func (b *builder) feet(o placedObject) physics.Point { return b.worldBox(o.bounds()).Feet() }

func (b *builder) thingBox(o placedObject, class string) physics.Box {
	const px = physics.Pixel
	box := b.worldBox(o.bounds())
	around := func(width, height physics.Px) physics.Box {
		return physics.BoxOnFeet(box.Center(), width, height).Shift(0, height/2)
	}
	flat := box.Left == box.Right || box.Top == box.Bottom
	switch {
	case class == "beetle":
		return physics.BoxOnFeet(box.Feet(), 14*px, 10*px)
	case class == "vulture":
		return around(16*px, 12*px)
	case flat && class == "collectible":
		return around(12*px, 12*px)
	case flat && (class == "goal" || class == "checkpoint"):
		return box.Union(physics.BoxOnFeet(box.Feet(), 16*px, 32*px))
	case flat:
		b.warnf(o.place(), "this %s has no area, so it is given one tile; draw it as a rectangle", class)
		return box.Union(physics.BoxOnFeet(box.Feet(), 16*px, 16*px))
	case !o.upright():
		b.warnf(o.place(), "this %s is approximated by the upright box around it; draw it as a rectangle with no rotation", class)
	}
	if slices.Contains([]string{"platform", "crumble", "spring", "cactus"}, class) {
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

// path reads the properties of something that follows one from the given place.
func (b *builder) path(o placedObject, props *properties, start physics.Box) physics.Path {
	speed, wait := props.speed("speed", 60, 0), props.ticks("wait_ms", 0)
	reference := props.find("path")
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
	case len(b.level.Platforms)+len(b.level.Vultures) < maxMovers && b.tilesAway(route.bounds()) <= tiled.MaxTilesFromOrigin:
		path := physics.NewPath(b.offsets(route), route.Shape == tiled.Polygon, speed, wait)
		if !path.Moves() {
			b.warnf(o.place(), "its speed or the length of its path is 0, so it stays still; raise it")
		}
		b.content.include(path.Travel(start))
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
	if movers := len(b.level.Platforms) + len(b.level.Beetles) + len(b.level.Vultures); movers > maxMovers {
		b.errorf("", "%d platforms, beetles and vultures are over the limit of 1,024 moving things; split the map", movers)
	}
}

// checkThings looks for what the player could never touch.
func (b *builder) checkThings() {
	if len(b.level.Goals) == 0 {
		b.warnf("", "there is no goal, so the level cannot be finished; add an object of class goal")
	}
	bounds := b.level.Terrain.Bounds()
	space := physics.NewSpace(b.level.Terrain, nil, nil)
	for _, thing := range b.pickups {
		switch box := thing.box; {
		case box.Right <= bounds.Left || box.Left >= bounds.Right || box.Top >= bounds.Bottom+playerHeight:
			b.warnf(thing.place(), "this %s is outside the map, where it cannot be reached; move it, or resize the map", thing.class)
		case buried(space, box):
			b.warnf(thing.place(), "this %s is inside solid rock; move it into the open", thing.class)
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
