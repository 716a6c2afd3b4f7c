package level

import (
	"strconv"

	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player/script"
)

// Object is a thing of any class, with its properties.
type Object struct {
	Thing
	Class string
	// Path is what its path, speed and wait_ms amount to.
	Path physics.Path
	// Properties holds the valid values that the map states, by the names in Kinds.
	Properties map[string]string
	// Shapes are those of a solid or a hazard, which is a thing only if its properties make it one.
	Shapes []physics.Shape
	// Route is a rival's input, and NextPath the file that a goal's next names.
	Route    script.Script
	NextPath string
}

// Text gives a property, or its default.
func (o *Object) Text(name string) string {
	if text, stated := o.Properties[name]; stated {
		return text
	}
	if property := kindIn(defaults, o.Class).property(name); property != nil {
		return property.Default
	}
	return ""
}

// defaults is kinds, by a way that lets the table's own functions read an object.
var defaults []Kind

func init() { defaults = kinds }

// Number gives a property that is a number.
func (o *Object) Number(name string) float64 {
	value, _ := strconv.ParseFloat(o.Text(name), 64) // the loader keeps no other text
	return value
}

// Flag gives a property that is true or false.
func (o *Object) Flag(name string) bool { return o.Text(name) == "true" }

// Speed gives a property that is in px/s.
func (o *Object) Speed(name string) physics.Speed { return physics.ToSpeed(o.Number(name)) }

// Ticks gives a property that is in ms.
func (o *Object) Ticks(name string) physics.Ticks { return physics.ToTicks(o.Number(name)) }

// Channel gives the channel property as it is matched.
func (o *Object) Channel() string { return fold(o.Text("channel")) }

// After gives the channel that a boss waits for, as it is matched.
func (o *Object) After() string { return fold(o.Text("after")) }

// Add puts an object into a level that is being made in code.
func (lv *Level) Add(o Object) {
	lv.Objects = append(lv.Objects, o)
	switch o.Class {
	case "goal":
		lv.Goals = append(lv.Goals, o.Thing)
	case "checkpoint":
		lv.Checkpoints = append(lv.Checkpoints, o.Thing)
	case "collectible":
		lv.Collectibles = append(lv.Collectibles, o.Thing)
	case "cactus":
		lv.Cacti = append(lv.Cacti, o.Thing)
	case "platform":
		lv.Platforms = append(lv.Platforms, Platform{o.Thing, o.Path, o.Flag("oneway")})
	case "spring":
		lv.Springs = append(lv.Springs, Spring{o.Thing, physics.ToPx(o.Number("height"))})
	case "crumble":
		lv.Crumbles = append(lv.Crumbles, Crumble{o.Thing, o.Ticks("delay_ms"), o.Ticks("return_ms")})
	case "wind":
		lv.Winds = append(lv.Winds, Wind{o.Thing, physics.Velocity{X: o.Speed("x"), Y: o.Speed("y")}})
	case "beetle":
		lv.Beetles = append(lv.Beetles, Beetle{o.Thing, o.Speed("speed")})
	case "vulture":
		lv.Vultures = append(lv.Vultures, Vulture{o.Thing, o.Path})
	case "sign":
		lv.Signs = append(lv.Signs, Sign{o.Thing, o.Text("text")})
	case "section":
		lv.Sections = append(lv.Sections, Section{o.Thing, o.Text("name")})
	}
}
