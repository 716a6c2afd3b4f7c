package layout

import "image"

// Liveries are what a railway car can be made of, by their rows in train.tsx. The last is unseen, and lies under a machine.
func Liveries() []string {
	return []string{"boxcar", "reefer", "stock", "coach", "mail", "logs", "coal", "iron", "unseen"}
}

// Each livery has two rows of train.tsx. The first is its body, and the second starts with its slopes and its back wall.
const (
	// CarRepeat is the number of tiles after which a livery's texture repeats.
	CarRepeat  = 4
	CarColumns = 16 * CarRepeat

	CarRising     = CarColumns
	CarFalling    = CarColumns + 1
	CarWall       = CarColumns + CarRepeat
	CarWindowTop  = CarWall + CarRepeat
	CarWindowFoot = CarWindowTop + CarRepeat
)

// The sides on which a tile of a car's body is open to the air. Their sum, times CarRepeat, is its column.
const (
	OpenAbove = 1 << iota
	OpenRight
	OpenBelow
	OpenLeft
)

// Machine is a picture in machines.tsx, which may be animated.
type Machine struct {
	Name         string
	W, H, Frames int // in tiles
	// BodyPx is what collides when it is the picture of a thing. It is empty for mere scenery.
	BodyPx image.Rectangle
}

// Machines lists them by tile id. Maps store the ids: add at the end only.
func Machines() []Machine {
	var none image.Rectangle
	return []Machine{
		{"truck", 5, 2, 3, none}, {"coupler", 4, 1, 1, none}, {"car-door", 6, 5, 1, none}, {"mail-plate", 5, 2, 1, none},
		{"tank", 20, 8, 1, none}, {"engine", 44, 15, 1, none}, {"drivers", 28, 5, 8, none}, {"smoke", 32, 7, 8, none},
		{"wagon", 10, 3, 3, image.Rect(0, 0, 160, 16)},
		{"signal", 3, 18, 1, image.Rect(8, 8, 40, 24)}, {"tall-signal", 3, 22, 1, image.Rect(8, 8, 40, 88)},
		{"tunnel-mouth", 16, 28, 1, image.Rect(0, 0, 256, 248)}, {"tunnel", 16, 28, 1, image.Rect(0, 0, 256, 248)},
		{"piano-key", 3, 2, 1, image.Rect(0, 0, 48, 32)}, {"pedal", 6, 2, 1, image.Rect(0, 0, 96, 32)},
		{"hammer", 4, 4, 1, image.Rect(0, 0, 64, 16)},
	}
}

// Strip is a picture that repeats sideways, for an image layer that scrolls.
type Strip struct {
	Name     string
	WPx, HPx int
	RepeatsY bool
}

// Strips lists them.
func Strips() []Strip {
	return []Strip{{"track", 384, 32, false}, {"poles", 448, 208, false}, {"scrub", 640, 64, false}, {"piano-roll", 384, 192, true}}
}
