package level

import "github.com/coyote/coyote/level/internal/tiled"

// Role is what a tile is to light and wind. Its class makes it Harmful or a Ledge, and its property "scenery" says the rest.
type Role uint8

// A Plant grows up from its tile's bottom, and a Root hangs from its top.
const (
	Harmful Role = iota + 1
	Ledge
	Lamp
	Plant
	Root
)

// RolePainter is a Painter that is given the tiles that have a role apart from the rest.
// Tiles that lie side by side both in the map and in their sheet may reach it as one quad.
type RolePainter interface {
	Painter
	PaintAs(Quad, Role)
}

func roleOf(l *layer, tile tiled.TileRef) Role {
	details := tile.Details()
	is := func(class string) bool {
		return l.marking == class || l.marking != classDecor && sameName(details.Class, class)
	}
	switch {
	case is(classHazard):
		return Harmful
	case is(classOneWay):
		return Ledge
	}
	if property, found := findProperty(details.Properties, "scenery"); found {
		for i, name := range [...]string{"lamp", "plant", "root"} {
			if sameName(property.Value, name) {
				return Lamp + Role(i)
			}
		}
	}
	return 0
}

func paintAs(painter Painter, quad Quad, role Role) {
	if role != 0 {
		if special, ok := painter.(RolePainter); ok {
			special.PaintAs(quad, role)
			return
		}
	}
	painter.Paint(quad)
}
