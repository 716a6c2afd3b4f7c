package level

import (
	"slices"

	"github.com/coyote/coyote/physics"
)

// The room that a player needs.
const (
	playerWidth  = 12 * physics.Pixel
	playerHeight = 22 * physics.Pixel
)

// carelessDepth is how far into the floor a spawn can be put without a word being said.
const carelessDepth = 4 * physics.Pixel

func playerOn(feet physics.Point) physics.Box {
	return physics.BoxOnFeet(feet, playerWidth, playerHeight)
}

func (b *builder) noteSpawn(o placedObject) {
	if b.spawn != nil {
		b.warnf(o.place(), "this spawn is ignored, as object %d is one already; remove one of them", b.spawn.ID)
		return
	}
	b.spawn, o.layer.hasSpawn = &o, true
	b.content.include(playerOn(b.feet(o)))
}

func (b *builder) placeSpawn() {
	space := b.startingSpace()
	grounded := b.hasGround()
	if !grounded && !b.failed() {
		cure := "give a layer, a tile or an object the class solid"
		if names := b.drawnLayerNames(); len(names) > 0 {
			cure += ", or play with --solid LAYER: " + layerChoice("", names)
		}
		b.warnf("", "nothing is solid, so there is nothing to stand on; %s", cure)
	}
	if b.spawn == nil {
		b.warnf("", "there is no spawn, so the player starts on the first safe ground from the left; add a point of class spawn")
		b.level.Spawn = b.firstSafeGround(space)
		b.suggestSolidLayers()
		return
	}
	bounds, wanted := b.level.Terrain.Bounds(), b.feet(*b.spawn)
	feet := b.betweenWalls(wanted)
	if wanted.X < bounds.Left || wanted.X > bounds.Right || wanted.Y-playerHeight > bounds.Bottom {
		b.warnf(b.spawn.place(), "the spawn is outside the map, so the player starts on the first safe ground; move it, or resize the map")
		b.level.Spawn = b.firstSafeGround(space)
		return
	}
	box := outOfOneWay(space, space.Settle(playerOn(feet), 1))
	b.level.Spawn = box.Feet()
	moved := b.level.Spawn.Minus(feet)
	ankle := physics.Box{Left: feet.X, Top: feet.Y, Right: feet.X, Bottom: feet.Y}.Shift(0, -carelessDepth-1).Grow(1)
	switch {
	case !space.Free(ankle) || physics.Abs(moved.X) > playerWidth/2 || physics.Abs(moved.Y) > playerHeight/2:
		b.warnf(b.spawn.place(), "the spawn is inside solid rock, so the player starts at the nearest free place; move it to where the feet should be")
	case space.HitsHazard(physics.Sweep{From: box, To: box}):
		b.warnf(b.spawn.place(), "the spawn is inside a hazard; move it to safe ground")
	case grounded && !b.anythingBelow(box):
		b.warnf(b.spawn.place(), "the spawn is over a bottomless pit; move it above ground")
	}
}

// startingSpace is the terrain with the platforms and the blocks as they start.
func (b *builder) startingSpace() *physics.Space {
	var lasting, passing []physics.Mover
	for i := range b.level.Objects {
		o := &b.level.Objects[i]
		switch mover := (physics.Mover{Shape: physics.Rect(o.Box, physics.Solid), Path: o.Path}); {
		case o.Class == "platform" || o.Class == "ladder":
			if o.Class == "ladder" || o.Flag("oneway") {
				mover.Shape.Material = physics.OneWay
			}
			lasting = append(lasting, mover)
		case kindIn(b.kinds, o.Class).role == footingRole && (o.Class == "echo") == o.Flag("invert"):
			passing = append(passing, mover)
		}
	}
	space := physics.NewSpace(b.level.Terrain, append(passing, lasting...), make([]physics.Absence, len(passing)))
	space.UseRules(b.rules())
	return space
}

// outOfOneWay puts a box on a one-way surface that it is a little inside and would otherwise fall through.
func outOfOneWay(space *physics.Space, box physics.Box) physics.Box {
	body := physics.Body{Box: box}
	if space.Ground(&body).Standing {
		return box
	}
	space.Rise(&body, carelessDepth)
	space.Fall(&body, box.Bottom-body.Bottom)
	return body.Box
}

// betweenWalls moves feet in from the map's sides far enough for the body to fit.
func (b *builder) betweenWalls(feet physics.Point) physics.Point {
	bounds := b.level.Terrain.Bounds()
	feet.X = max(bounds.Left+playerWidth/2, min(feet.X, bounds.Right-playerWidth/2))
	return feet
}

// suggestSolidLayers is for maps made for other games, which often give shapes to their slopes and to nothing else.
func (b *builder) suggestSolidLayers() {
	for _, l := range b.layers {
		if plain, has := l.forms[0]; has && plain.id == 0 && l.grid != nil {
			b.warnf(layerPlace(l), "only some of its tiles collide; if all of them should, give it the class solid or play with --solid %q", l.Name)
		}
	}
}

func standable(shape physics.Shape) bool { return shape.Material != physics.Hazard }

func (b *builder) hasGround() bool {
	for _, shapes := range b.forms {
		if slices.ContainsFunc(shapes, standable) {
			return true
		}
	}
	return len(b.level.Platforms)+len(b.level.Crumbles) > 0 ||
		slices.ContainsFunc(b.blocks, func(block block) bool { return slices.ContainsFunc(block.shapes, standable) })
}

// anythingBelow reports whether a box that falls straight down could be stopped.
func (b *builder) anythingBelow(box physics.Box) bool {
	lv := b.level
	box.Bottom = max(box.Bottom+1, lv.Terrain.Bounds().Bottom+1)
	return len(lv.Terrain.AppendShapes(nil, box)) > 0 ||
		slices.ContainsFunc(lv.Objects, func(o Object) bool {
			stops := kindIn(b.kinds, o.Class).role == footingRole || o.Class == "spring" || o.Class == "wind" || o.Class == "water"
			return stops && o.Path.Travel(o.Box).Overlaps(box)
		})
}
