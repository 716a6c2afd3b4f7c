package room

import (
	"fmt"
	"slices"
	"strings"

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

// WithHowlAndSlide adds the two moves that a level must ask for.
func (r *Room) WithHowlAndSlide() *Room {
	r.level.Abilities.Howl, r.level.Abilities.Slide = true, true
	return r
}

// Size makes the map at least so large.
func (r *Room) Size(width, height float64) *Room {
	r.bounds = r.bounds.Union(Box(0, 0, width, height))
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

// Add adds a thing of any class. Each property is written NAME=VALUE.
func (r *Room) Add(class string, box physics.Box, properties ...string) *Room {
	return r.AddMoving(class, box, physics.Path{}, properties...)
}

// AddMoving is Add for a thing that follows a path.
func (r *Room) AddMoving(class string, box physics.Box, path physics.Path, properties ...string) *Room {
	o := level.Object{Thing: level.Thing{ID: len(r.level.Objects) + 1, Box: box}, Class: class, Path: path, Properties: map[string]string{}}
	for _, property := range properties {
		name, value, _ := strings.Cut(property, "=")
		o.Properties[name] = value
	}
	if material, shaped := map[string]physics.Material{"solid": physics.Solid, "hazard": physics.Hazard}[class]; shaped {
		if o.Shapes = []physics.Shape{physics.Rect(box, material)}; material == physics.Solid {
			r.Shapes(o.Shapes...)
		}
	}
	r.level.Add(o)
	return r
}

func number(name string, value float64) string { return fmt.Sprint(name, "=", value) }

// Platform adds a moving platform, Solid or OneWay.
func (r *Room) Platform(box physics.Box, material physics.Material, path physics.Path) *Room {
	return r.AddMoving("platform", box, path, fmt.Sprint("oneway=", material == physics.OneWay))
}

// Spring adds a spring.
func (r *Room) Spring(box physics.Box, height float64) *Room {
	return r.Add("spring", box, number("height", height))
}

// Crumble adds a crumbling block.
func (r *Room) Crumble(box physics.Box, delayMs, returnMs float64) *Room {
	return r.Add("crumble", box, number("delay_ms", delayMs), number("return_ms", returnMs))
}

// Wind adds moving air.
func (r *Room) Wind(box physics.Box, x, y float64) *Room {
	return r.Add("wind", box, number("x", x), number("y", y))
}

// Cactus adds a cactus.
func (r *Room) Cactus(box physics.Box) *Room { return r.Add("cactus", box) }

// Beetle adds a beetle.
func (r *Room) Beetle(box physics.Box, speed float64) *Room {
	return r.Add("beetle", box, number("speed", speed))
}

// Vulture adds a vulture.
func (r *Room) Vulture(box physics.Box, path physics.Path) *Room {
	return r.AddMoving("vulture", box, path)
}

// Sign adds a sign.
func (r *Room) Sign(box physics.Box, text string) *Room { return r.Add("sign", box, "text="+text) }

// Section adds a named stretch.
func (r *Room) Section(box physics.Box, name string) *Room {
	return r.Add("section", box, "name="+name)
}

// Remove takes every thing of some classes out of a level.
func Remove(lv *level.Level, classes ...string) {
	lv.Objects = slices.DeleteFunc(slices.Clone(lv.Objects), func(o level.Object) bool { return slices.Contains(classes, o.Class) })
}
