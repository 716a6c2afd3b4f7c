package assets

import (
	"bytes"
	_ "embed" // for the atlas
	"image"
	"image/png"
)

//go:generate go run ./internal/spritegen

//go:embed art/atlas.png
var atlasPNG []byte

// Atlas decodes the one picture that holds every sprite and glyph. Call it once and keep the result.
func Atlas() image.Image {
	atlas, err := png.Decode(bytes.NewReader(atlasPNG))
	if err != nil {
		panic("assets: the built-in atlas is damaged: " + err.Error())
	}
	return atlas
}

// Frame is one picture of a sprite.
type Frame struct {
	// Rect is the frame's place in the atlas.
	Rect image.Rectangle
	// Anchor, counted from Rect.Min, is the point to put at the sprite's position, and to flip and scale about.
	Anchor image.Point
	// Neck, Ears and Tail, counted from the anchor, are where the coyote's scarf, ears and tail join its body.
	// They are zero in other sprites.
	Neck, Ears, Tail image.Point
}

// Animation is a sprite's frames, which all callers share and none may change.
type Animation struct {
	Frames []Frame
	// TicksPerFrame is 0 where the frames are poses or pieces to choose from.
	TicksPerFrame int
	loops         bool
}

// At returns the frame to show so many ticks after the start. Without a loop, the last frame stays.
func (a Animation) At(tick int) Frame {
	if a.TicksPerFrame == 0 || tick < 0 {
		return a.Frames[0]
	}
	index := tick / a.TicksPerFrame
	if a.loops {
		index %= len(a.Frames)
	}
	return a.Frames[min(index, len(a.Frames)-1)]
}

// Sprite returns an animation by one of the names in docs/contributor/art.md, and panics at any other. It does not allocate.
func Sprite(name string) Animation {
	animation, found := sprites[name]
	if !found {
		panic("assets: no sprite is named " + name)
	}
	return animation
}
