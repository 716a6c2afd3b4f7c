// Package level turns a Tiled map into something playable: collision, things, what to draw where,
// and the problems found on the way.
package level

import (
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/settings"
)

// Level is a playable map, in world px. Nothing but its Art changes after loading.
type Level struct {
	Name      string // the file's name unless the map says otherwise
	Next      string // the map that follows, as its author wrote it
	NextPath  string // the file that Next names; empty for a built-in level or a missing file
	Theme     string // one of Themes, or empty
	Music     string // one of Songs, or "none"; empty for the theme's
	Song      string // the text of a song of its own, which plays in place of Music
	Abilities Abilities
	// Features lists the moves and classes that the level is about. It cannot be finished without the first.
	Features []string

	// Light is how far the theme's light has moved on at the spawn, from 0 to 1. LightChange adds to it by the goal.
	Light, LightChange float64
	// Moon puts the moon in the sky.
	Moon bool
	// TravelPxPerSecond is how fast the whole map seems to go to the right, and RumblePx how hard it jolts on its way.
	TravelPxPerSecond, RumblePx float64

	Terrain *physics.Terrain
	Spawn   physics.Point // the middle of the feet

	// Objects is every thing, in the map's order, and is what the world is made from. The lists
	// that follow repeat some classes with their properties as fields.
	Objects []Object

	Goals        []Thing
	Checkpoints  []Thing
	Collectibles []Thing
	Platforms    []Platform
	Springs      []Spring
	Crumbles     []Crumble
	Winds        []Wind
	Cacti        []Thing
	Beetles      []Beetle
	Vultures     []Vulture
	Signs        []Sign
	Sections     []Section

	// Hash sums up all that affects play. Art, names, texts and the file's format do not change it.
	Hash   uint64
	Art    *Art
	Report Report

	standard settings.Values // zero in a level that was not loaded
}

// Abilities are the moves that a level grants.
type Abilities struct{ WallJump, Dash, AirJump, Attack, Howl, Slide bool }

// Thing is an object of the map where it starts. One placed as a point has a box all the same: a
// goal or a checkpoint is 16 × 32 and stands on the point, a collectible is 12 × 12 around it.
type Thing struct {
	ID  int // Tiled's object id
	Box physics.Box
	// Look is the map's own picture of the thing. It is nil when the game is to draw its own.
	Look *Look
}

// Platform is a block that follows a path.
type Platform struct {
	Thing
	Path   physics.Path
	OneWay bool
}

// Spring launches whoever touches it.
type Spring struct {
	Thing
	Height physics.Px // 96 unless the map says otherwise
}

// Crumble is a block that gives way after it is stood on.
type Crumble struct {
	Thing
	Delay  physics.Ticks // 500 ms unless the map says otherwise
	Return physics.Ticks // how long it stays away: 2000 ms unless the map says otherwise; 0 is for good
}

// Wind is moving air, whose velocity in px/s adds to the player's own. An updraft faster than the
// player falls carries them up.
type Wind struct {
	Thing
	Velocity physics.Velocity
}

// Beetle walks to and fro on the ground below it. Its box is 14 × 10 and stands on the object's
// point or bottom middle.
type Beetle struct {
	Thing
	Speed physics.Speed // 40 unless the map says otherwise
}

// Vulture flies along a path, or hovers without one. Its box is 16 × 12 around the object's point
// or middle.
type Vulture struct {
	Thing
	Path physics.Path
}

// Sign shows a line of text while the player is in its box.
type Sign struct {
	Thing
	Text string
}

// Section names a stretch of the level.
type Section struct {
	Thing
	Name string
}
