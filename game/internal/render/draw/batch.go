package draw

import (
	_ "embed"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/level"
)

//go:embed shrink.kage
var shrinkSource []byte

// batch is a level.Painter that sends runs of quads from one image to the graphics card together.
type batch struct {
	textures textures
	shrink   *ebiten.Shader

	target *ebiten.Image
	corner image.Point
	zoom   float64

	source    *level.Image
	texture   *texture
	shrinking bool
	vertices  []ebiten.Vertex
	indices   []uint32
}

func newBatch() batch {
	const usualQuads = 4096
	return batch{textures: textures{of: map[*level.Image]*texture{}}, vertices: make([]ebiten.Vertex, 0, 4*usualQuads)}
}

func (b *batch) begin(target *ebiten.Image, area image.Rectangle, zoom float64) {
	if b.target, b.corner, b.zoom = target, area.Min, zoom; area != target.Bounds() {
		b.target = target.SubImage(area).(*ebiten.Image)
	}
}

// Paint queues a quad.
func (b *batch) Paint(quad level.Quad) {
	to := quad.To
	shrinking := (to.A*to.A+to.C*to.C)*b.zoom*b.zoom < 0.8 && quad.Src.Dx() > 2
	if quad.Image != b.source || shrinking != b.shrinking {
		b.flush()
		b.source, b.texture, b.shrinking = quad.Image, b.textures.get(quad.Image), shrinking
	}
	width, height := float64(quad.Src.Dx()), float64(quad.Src.Dy())
	for _, corner := range [...][2]float64{{0, 0}, {width, 0}, {0, height}, {width, height}} {
		x, y := to.Apply(corner[0], corner[1])
		b.vertices = append(b.vertices, ebiten.Vertex{
			DstX: b.snap(x) + float32(b.corner.X), DstY: b.snap(y) + float32(b.corner.Y),
			SrcX:   float32(float64(quad.Src.Min.X)+corner[0]) * b.texture.scale,
			SrcY:   float32(float64(quad.Src.Min.Y)+corner[1]) * b.texture.scale,
			ColorR: quad.Tint.R * quad.Tint.A, ColorG: quad.Tint.G * quad.Tint.A, ColorB: quad.Tint.B * quad.Tint.A, ColorA: quad.Tint.A,
		})
	}
}

// snap puts a corner on a whole pixel, so that tiles meet with no seam. The odd threshold keeps
// corners that should agree from falling either side of one half.
func (b *batch) snap(v float64) float32 { return float32(math.Floor(v*b.zoom + 0.4871)) }

func (b *batch) flush() {
	if len(b.vertices) == 0 {
		return
	}
	count := len(b.vertices) / 4 * 6
	for len(b.indices) < count {
		first := uint32(len(b.indices) / 6 * 4)
		b.indices = append(b.indices, first, first+1, first+2, first+1, first+3, first+2)
	}
	if b.shrinking {
		options := ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{b.texture.image}}
		b.target.DrawTrianglesShader32(b.vertices, b.indices[:count], b.shrinkShader(), &options)
	} else {
		options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true}
		b.target.DrawTriangles32(b.vertices, b.indices[:count], b.texture.image, &options)
	}
	b.vertices = b.vertices[:0]
}

func (b *batch) shrinkShader() *ebiten.Shader {
	if b.shrink == nil {
		var err error
		if b.shrink, err = ebiten.NewShader(shrinkSource); err != nil {
			panic(err) // the source is built in, and a test compiles it
		}
	}
	return b.shrink
}

func (b *batch) endFrame() {
	b.source, b.texture = nil, nil
	b.textures.endFrame()
}
