package draw

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
)

// Screen draws frames. Each is the picture, then the interface over it.
type Screen struct {
	atlas       *paint.Atlas
	batch       batch
	picture, ui canvas
}

// NewScreen gives a screen that paints sprites from an atlas.
func NewScreen(atlas *paint.Atlas) *Screen { return &Screen{atlas: atlas, batch: newBatch()} }

// Upload sends a picture to the graphics card before it is first drawn.
func (s *Screen) Upload(picture *level.Image) { s.batch.textures.get(picture) }

// Painting is a frame's content.
type Painting interface {
	PaintPicture(paint.Brush)
	PaintInterface(paint.Brush)
}

// Frame draws one frame.
func (s *Screen) Frame(target *ebiten.Image, l Layout, content Painting) {
	if l.Picture != l.Interface {
		target.Fill(color.RGBA{R: 0x1a, G: 0x10, B: 0x24, A: 0xff})
	} else {
		target.Clear()
	}
	view := paint.At(0, 0, juice.ViewWidth, juice.ViewHeight)
	corner := image.Pt(int(math.Round(l.Picture.Left*l.InterfaceScale)), int(math.Round(l.Picture.Top*l.InterfaceScale)))
	s.picture.begin(&s.batch, target, view, corner, l.PictureScale)
	content.PaintPicture(paint.NewBrush(s.atlas, &s.batch, view))
	s.picture.end(&s.batch, target, corner, l.PictureScale)

	s.ui.begin(&s.batch, target, l.Interface, image.Point{}, l.InterfaceScale)
	content.PaintInterface(paint.NewBrush(s.atlas, &s.batch, l.Interface))
	s.ui.end(&s.batch, target, image.Point{}, l.InterfaceScale)
	s.batch.endFrame()
}

// canvas is a whole multiple of an area's size, so that every pixel of the art is drawn alike and
// motion is still as fine as the screen. At a whole-number scale it is the screen itself.
type canvas struct {
	offscreen *ebiten.Image
	multiple  float64
}

func (c *canvas) begin(b *batch, target *ebiten.Image, area paint.Rect, corner image.Point, scale float64) {
	c.multiple = math.Ceil(scale)
	if scale > 3 {
		c.multiple = math.Floor(scale) // here one more is costly, and cannot be seen
	}
	size := image.Pt(int(math.Ceil(area.Right*c.multiple)), int(math.Ceil(area.Bottom*c.multiple)))
	if c.offscreen != nil && (c.multiple == scale || c.offscreen.Bounds().Size() != size) {
		c.offscreen.Deallocate()
		c.offscreen = nil
	}
	if c.multiple == scale {
		b.begin(target, image.Rectangle{Max: size}.Add(corner), scale)
		return
	}
	if c.offscreen == nil {
		c.offscreen = ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	c.offscreen.Clear()
	b.begin(c.offscreen, c.offscreen.Bounds(), c.multiple)
}

func (c *canvas) end(b *batch, target *ebiten.Image, corner image.Point, scale float64) {
	b.flush()
	if c.offscreen == nil {
		return
	}
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterPixelated, DisableMipmaps: true}
	if scale < c.multiple {
		options.Filter = ebiten.FilterLinear
	}
	options.GeoM.Scale(scale/c.multiple, scale/c.multiple)
	options.GeoM.Translate(float64(corner.X), float64(corner.Y))
	target.DrawImage(c.offscreen, &options)
}
