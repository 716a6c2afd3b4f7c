package level

import (
	"image"
	"slices"

	"github.com/coyote/coyote/physics"
)

// Kind describes a class of object.
type Kind struct {
	Class      string
	rules      physics.Rules // the version that brought it
	shapes     string        // what to draw it as
	help       string
	Properties []Property
	// Color and SizePx are those of a new object in Tiled. One with no size is a point.
	Color  string
	SizePx image.Point

	role  role
	point pointBox
	// trimmed takes the box around a tile's collision shapes in place of the whole tile's.
	trimmed bool
	// cosmetic things make no difference to play, or to the level's hash.
	cosmetic bool
	// opener is the class that must share its channel. Without one it would wall the level up, and is scenery.
	opener string
	// doubt gives a warning about an object, or "".
	doubt func(*Object) string
}

// role says what the loader does with an object, beyond reading its box and properties.
type role uint8

const (
	plainRole   role = iota
	pickupRole       // the player must be able to touch it
	footingRole      // it collides, so its layer is never drawn in front of the player
	terrainRole      // it is cut into collision shapes, and is a thing only if it has properties
	spawnRole
)

// pointBox is the box that a point stands for. Without one, an object needs an area.
type pointBox struct {
	widthPx, heightPx physics.Px
	standing          bool // on the point, and not around it
	always            bool // whatever shape was drawn
}

// Property describes a property of a class.
type Property struct {
	Name    string
	rules   physics.Rules // the version that brought it; 0 for its class's
	Type    string        // as Tiled calls it: float, int, bool, string, file or object
	unit    string
	Default string
	// min and max bound a number.
	min, max float64
	// Example is the value of a new object in Tiled, where the default would do nothing.
	Example string
	help    string
	// Choices lists the values of a string that is one of a few words.
	Choices []string

	cosmetic bool
	// needs is what must also hold for the property to have an effect.
	needs *condition
	// absent gives the value of an object that does not state one, in place of Default.
	absent func(placedObject) string
}

// Kinds lists the classes that a map's objects may have.
func Kinds() []Kind { return kindsUnder(physics.NewestRules) }

// kindsUnder leaves out what came after a version of the rules.
func kindsUnder(rules physics.Rules) []Kind {
	known := slices.DeleteFunc(slices.Clone(kinds), func(k Kind) bool { return k.rules > rules })
	for i, k := range known {
		known[i].Properties = slices.DeleteFunc(slices.Clone(k.Properties), func(p Property) bool { return p.rules > rules })
	}
	return known
}

// kindIn gives the zero Kind for an unknown class.
func kindIn(list []Kind, class string) *Kind {
	for i := range list {
		if list[i].Class == class {
			return &list[i]
		}
	}
	return &Kind{}
}

func (k *Kind) property(name string) *Property {
	for i := range k.Properties {
		if k.Properties[i].Name == name {
			return &k.Properties[i]
		}
	}
	return nil
}

// condition is something about an object, with the cure for its not holding.
type condition struct {
	holds func(*Object) bool
	cure  string
}
