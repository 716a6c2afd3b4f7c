package level

import "github.com/coyote/coyote/physics"

// Replays store a level's hash, so any change to what is hashed here orphans them.

// hasher mixes 64-bit words with the finaliser of SplitMix64.
type hasher uint64

func (h *hasher) add(words ...physics.Px) {
	for _, word := range words {
		z := uint64(*h) + uint64(word) + 0x9e3779b97f4a7c15
		z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
		z = (z ^ z>>27) * 0x94d049bb133111eb
		*h = hasher(z ^ z>>31)
	}
}

func (h *hasher) addFlags(flags ...bool) {
	for _, flag := range flags {
		if flag {
			h.add(1)
		} else {
			h.add(0)
		}
	}
}

func (h *hasher) addBox(box physics.Box) { h.add(box.Left, box.Top, box.Right, box.Bottom) }

// addPath takes the route, and its pace from how long it lasts and how it sets off.
func (h *hasher) addPath(path physics.Path) {
	h.add(physics.Px(len(path.Points())), physics.Px(path.Period()))
	for _, point := range path.Points() {
		h.add(point.X, point.Y)
	}
	start := path.Velocity(1)
	h.add(physics.Px(start.X), physics.Px(start.Y))
}

// hashShapes is the same in any order.
func hashShapes(shapes []physics.Shape) (sum uint64) {
	for _, shape := range shapes {
		var h hasher
		top, bottom := shape.Edges()
		h.add(shape.Left, shape.Right, top.AtLeft, top.AtRight, bottom.AtLeft, bottom.AtRight, physics.Px(shape.Material))
		sum += uint64(h)
	}
	return sum
}

func hashAt(shapes uint64, at physics.Point) uint64 {
	h := hasher(shapes)
	h.add(at.X, at.Y)
	return uint64(h)
}

func (t Thing) box() physics.Box { return t.Box }

func hashThings[T interface{ box() physics.Box }](h *hasher, things []T, settings func(T)) {
	h.add(physics.Px(len(things)))
	for _, thing := range things {
		if h.addBox(thing.box()); settings != nil {
			settings(thing)
		}
	}
}

func (b *builder) hash() uint64 {
	lv, h := b.level, hasher(b.terrain)
	h.addBox(lv.Terrain.Bounds())
	h.add(lv.Spawn.X, lv.Spawn.Y)
	h.addFlags(lv.Abilities.WallJump, lv.Abilities.Dash, lv.Abilities.AirJump, lv.Abilities.Attack)
	for _, things := range [][]Thing{lv.Goals, lv.Checkpoints, lv.Collectibles, lv.Cacti} {
		hashThings(&h, things, nil)
	}
	hashThings(&h, lv.Platforms, func(p Platform) { h.addPath(p.Path); h.addFlags(p.OneWay) })
	hashThings(&h, lv.Springs, func(s Spring) { h.add(s.Height) })
	hashThings(&h, lv.Crumbles, func(c Crumble) { h.add(physics.Px(c.Delay), physics.Px(c.Return)) })
	hashThings(&h, lv.Winds, func(w Wind) { h.add(physics.Px(w.Velocity.X), physics.Px(w.Velocity.Y)) })
	hashThings(&h, lv.Beetles, func(e Beetle) { h.add(physics.Px(e.Speed)) })
	hashThings(&h, lv.Vultures, func(v Vulture) { h.addPath(v.Path) })
	hashThings(&h, lv.Signs, nil)
	hashThings(&h, lv.Sections, nil)
	if lv.Abilities.Howl || lv.Abilities.Slide {
		h.addFlags(lv.Abilities.Howl, lv.Abilities.Slide)
	}
	for i := range lv.Objects {
		h.addLater(&lv.Objects[i], kindIn(b.kinds, lv.Objects[i].Class))
	}
	h.addStandard(lv.Standard())
	return uint64(h)
}

// addLater adds what came after the first rules. An object that uses none of it adds nothing.
func (h *hasher) addLater(o *Object, kind *Kind) {
	var stated []string
	for _, property := range kind.Properties {
		if value, ok := o.Properties[property.Name]; ok && !property.cosmetic && max(kind.rules, property.rules) > 1 {
			if property.Name == "channel" || property.Name == "after" {
				value = fold(value)
			}
			stated = append(stated, property.Name, value)
		}
	}
	if kind.cosmetic || kind.rules == 1 && kind.role != terrainRole && stated == nil {
		return
	}
	h.addBox(o.Box)
	h.addPath(o.Path)
	h.add(physics.Px(hashShapes(o.Shapes)))
	for _, text := range append(stated, o.Class) {
		for _, letter := range text {
			h.add(physics.Px(letter))
		}
		h.add(-1)
	}
}
