package room

import (
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

// Point gives a place in px.
func Point(x, y float64) physics.Point { return physics.Point{X: physics.ToPx(x), Y: physics.ToPx(y)} }

// Box gives the box with that top left and size.
func Box(x, y, width, height float64) physics.Box {
	from, to := Point(x, y), Point(x+width, y+height)
	return physics.Box{Left: from.X, Top: from.Y, Right: to.X, Bottom: to.Y}
}

// Slope gives solid ground whose top runs from one point to another on its right, filled down to base.
func Slope(leftX, leftY, rightX, rightY, base float64) physics.Shape {
	left, right, bottom := Point(leftX, leftY), Point(rightX, rightY), physics.ToPx(base)
	return physics.Trapezoid(left.X, right.X,
		physics.Edge{AtLeft: left.Y, AtRight: right.Y}, physics.Edge{AtLeft: bottom, AtRight: bottom}, physics.Solid)
}

// Shuttle gives a path that goes by (dx, dy) and back, waiting at each end.
func Shuttle(dx, dy, speed, waitMs float64) physics.Path {
	return physics.NewPath([]physics.Point{{}, Point(dx, dy)}, false, physics.ToSpeed(speed), physics.ToTicks(waitMs))
}

// Grant replaces the moves that the level grants.
func (r *Room) Grant(abilities level.Abilities) *Room {
	r.level.Abilities = abilities
	return r
}

// Spawn moves the place where the player's feet start.
func (r *Room) Spawn(x, y float64) *Room {
	r.level.Spawn = Point(x, y)
	return r
}

// Shapes adds terrain that is not on the grid.
func (r *Room) Shapes(shapes ...physics.Shape) *Room {
	r.shapes = append(r.shapes, shapes...)
	return r
}

// Block adds a rectangle of terrain.
func (r *Room) Block(box physics.Box, material physics.Material) *Room {
	return r.Shapes(physics.Rect(box, material))
}

// Platform adds a moving platform, Solid or OneWay.
func (r *Room) Platform(box physics.Box, material physics.Material, path physics.Path) *Room {
	r.level.Platforms = append(r.level.Platforms, level.Platform{Thing: r.thing(box), Path: path, OneWay: material == physics.OneWay})
	return r
}

// Spring adds a spring.
func (r *Room) Spring(box physics.Box, height float64) *Room {
	r.level.Springs = append(r.level.Springs, level.Spring{Thing: r.thing(box), Height: physics.ToPx(height)})
	return r
}

// Crumble adds a crumbling block.
func (r *Room) Crumble(box physics.Box, delayMs, returnMs float64) *Room {
	crumble := level.Crumble{Thing: r.thing(box), Delay: physics.ToTicks(delayMs), Return: physics.ToTicks(returnMs)}
	r.level.Crumbles = append(r.level.Crumbles, crumble)
	return r
}

// Wind adds moving air.
func (r *Room) Wind(box physics.Box, x, y float64) *Room {
	velocity := physics.Velocity{X: physics.ToSpeed(x), Y: physics.ToSpeed(y)}
	r.level.Winds = append(r.level.Winds, level.Wind{Thing: r.thing(box), Velocity: velocity})
	return r
}

// Cactus adds a cactus.
func (r *Room) Cactus(box physics.Box) *Room {
	r.level.Cacti = append(r.level.Cacti, r.thing(box))
	return r
}

// Beetle adds a beetle.
func (r *Room) Beetle(box physics.Box, speed float64) *Room {
	r.level.Beetles = append(r.level.Beetles, level.Beetle{Thing: r.thing(box), Speed: physics.ToSpeed(speed)})
	return r
}

// Vulture adds a vulture.
func (r *Room) Vulture(box physics.Box, path physics.Path) *Room {
	r.level.Vultures = append(r.level.Vultures, level.Vulture{Thing: r.thing(box), Path: path})
	return r
}

// Sign adds a sign.
func (r *Room) Sign(box physics.Box, text string) *Room {
	r.level.Signs = append(r.level.Signs, level.Sign{Thing: r.thing(box), Text: text})
	return r
}

// Section adds a named stretch.
func (r *Room) Section(box physics.Box, name string) *Room {
	r.level.Sections = append(r.level.Sections, level.Section{Thing: r.thing(box), Name: name})
	return r
}
