package level

import (
	"cmp"
	"errors"
	"image"
	"image/color"
	"image/draw"

	"github.com/coyote/coyote/level/internal/tiled"
)

// Art says what to draw where. It is for one goroutine at a time.
type Art struct {
	// Images are all the pictures that quads refer to.
	Images []*Image
	// Background is the map's background colour; it is transparent when the map has none.
	Background color.NRGBA
	// Detail is the number of the art's pixels to one world px: 8 for a map with 128 px tiles.
	Detail float64
	// Canvas is the area that Tiled exports as the map's picture.
	Canvas Rect
	// Hero is a sheet to draw the player from, or nil. Backdrop, from back to front, stands in for the theme's.
	Hero     *Image
	Backdrop []*Image

	doc        *tiled.Map
	files      *tiled.Files
	scale      float64 // world px to one map pixel
	cell       tiled.Point
	layers     []artLayer
	firstFront int
	images     map[*tiled.Image]*Image
	markers    map[*tiled.Tileset]bool
	bare       bareShapes
	tileLooks  *tileLooks // made by the first walk
}

// Image is a picture that quads are cut from.
type Image struct {
	// Pixels is nil until Art.Decode.
	Pixels *image.RGBA

	source *tiled.Image
	copies image.Point // a small repeating picture is laid side by side, to be drawn in few quads
}

// NewImage copies a picture that belongs to no map.
func NewImage(source image.Image) *Image {
	pixels := image.NewRGBA(source.Bounds())
	tiled.CopyPixels(pixels, source)
	return &Image{Pixels: pixels}
}

// Quad is a part of an image and the place where it is drawn.
type Quad struct {
	Image *Image
	Src   image.Rectangle
	// To maps pixels, counted from Src's top left corner, to world px.
	To   Affine
	Tint Tint
}

// Tint multiplies a quad's colours. A is its opacity, and is not yet applied to R, G and B. All 1 changes nothing.
type Tint struct{ R, G, B, A float32 }

// Painter draws quads, each over the ones before it.
type Painter interface{ Paint(Quad) }

// Plane is a selection of a map's layers.
type Plane uint8

const (
	// Behind is what is drawn before the player.
	Behind Plane = iota
	// Front is the layers that follow both the spawn's layer and every layer that collides.
	Front
	// AsExported is the visible tile and image layers alone, just as Tiled exports them.
	AsExported
	// Colliding is the layers of Behind that collide.
	Colliding
)

// View is what a picture shows.
type View struct {
	Area Rect
	// TimeMs is the clock of tile animations.
	TimeMs int64
	// ScrollSeconds is the clock of layers that scroll.
	ScrollSeconds float64
	// Parallax shifts layers as for a camera at the middle of Area.
	Parallax bool
}

// Decode fills in every image's pixels; simulating a level does not need them. The error is one line,
// about the first image that is damaged. Such an image is given a plain grey, so that the level can still be played.
func (a *Art) Decode() (first error) {
	for _, picture := range a.Images {
		if picture.Pixels != nil {
			continue
		}
		pixels, err := picture.source.Decode(a.files)
		if err != nil {
			first, pixels = cmp.Or(first, errors.New(oneLine(err.Error()))), image.NewRGBA(image.Rectangle{Max: picture.source.Size})
			draw.Draw(pixels, pixels.Rect, image.NewUniform(color.RGBA{R: 64, G: 64, B: 64, A: 128}), image.Point{}, draw.Src)
		}
		picture.Pixels = repeated(pixels, picture.copies)
	}
	return first
}

// DamagedImages decodes each picture in turn, keeping none, and lists those that fail.
func (a *Art) DamagedImages() []Problem {
	var found problems
	for _, source := range a.doc.Images {
		if _, err := source.Decode(a.files); err != nil {
			found.addFault(err)
		}
	}
	return found.list
}

func repeated(pixels *image.RGBA, copies image.Point) *image.RGBA {
	if copies == image.Pt(1, 1) {
		return pixels
	}
	size := pixels.Rect.Size()
	sheet := image.NewRGBA(image.Rect(0, 0, size.X*copies.X, size.Y*copies.Y))
	for i := range copies.X * copies.Y {
		draw.Draw(sheet, pixels.Rect.Add(image.Pt(i%copies.X*size.X, i/copies.X*size.Y)), pixels, image.Point{}, draw.Src)
	}
	return sheet
}

// Look is the picture of a tile object.
type Look struct {
	art    *Art
	object *tiled.Object
	frame  Affine // from the object's box to world px
	tint   Tint
}

// Quad is the picture at an animation time, in the place where the map has the object.
// It reports false when there is nothing to draw.
func (l *Look) Quad(timeMs int64) (Quad, bool) {
	picture, area := frameAt(l.object.Tile, timeMs)
	if picture == nil {
		return Quad{}, false
	}
	return Quad{l.art.images[picture], area, inObject(l.object, sizeOf(area)).Then(l.frame), l.tint}, true
}

func (l *Look) bounds() Rect {
	return pictureBounds(l.object.Tile, func(size tiled.Point) Affine { return inObject(l.object, size).Then(l.frame) })
}

// frameAt locates a tile's pixels at an animation time. A frame that lasts no time holds for ever, as in Tiled.
func frameAt(tile tiled.TileRef, timeMs int64) (*tiled.Image, image.Rectangle) {
	details := tile.Tileset.Tiles[tile.ID]
	if details == nil || len(details.Frames) == 0 {
		return tile.Tileset.Picture(tile.ID)
	}
	var loopMs int64
	for _, frame := range details.Frames {
		if loopMs += int64(frame.DurationMs); frame.DurationMs == 0 || timeMs < loopMs {
			return tile.Tileset.Picture(frame.TileID)
		}
	}
	return frameAt(tile, timeMs%loopMs)
}
