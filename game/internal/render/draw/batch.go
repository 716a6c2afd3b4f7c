package draw

import (
	_ "embed"
	"image"
	"math"
	"slices"
	"weak"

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
	options   ebiten.DrawTrianglesOptions // a local one would be allocated in the browser's build
}

func newBatch() batch {
	const usualQuads = 4096
	return batch{
		textures: textures{of: map[weak.Pointer[level.Image]]*texture{}}, vertices: make([]ebiten.Vertex, 0, 4*usualQuads),
		options: ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true},
	}
}

func (b *batch) begin(target *ebiten.Image, area image.Rectangle, zoom float64) {
	if b.target, b.corner, b.zoom = target, area.Min, zoom; area != target.Bounds() {
		b.target = target.SubImage(area).(*ebiten.Image)
	}
}

// Paint queues a quad.
func (b *batch) Paint(quad level.Quad) {
	to, src := &quad.To, &quad.Src
	width, height := float64(src.Max.X-src.Min.X), float64(src.Max.Y-src.Min.Y)
	shrinking := (to.A*to.A+to.C*to.C)*b.zoom*b.zoom < 0.8 && width > 2
	if quad.Image != b.source || shrinking != b.shrinking {
		b.flush()
		b.source, b.texture, b.shrinking = quad.Image, b.textures.get(quad.Image), shrinking
	}
	first := len(b.vertices)
	if first+4 > cap(b.vertices) {
		b.vertices = slices.Grow(b.vertices, 4)
	}
	b.vertices = b.vertices[:first+4]
	// The corners are filled in place, with no loop and no copy: both are slow in WebAssembly.
	v, scale := (*[4]ebiten.Vertex)(b.vertices[first:]), b.texture.scale
	left, top, right, bottom := float32(src.Min.X)*scale, float32(src.Min.Y)*scale, float32(src.Max.X)*scale, float32(src.Max.Y)*scale
	v[0].SrcX, v[1].SrcX, v[2].SrcX, v[3].SrcX = left, right, left, right
	v[0].SrcY, v[1].SrcY, v[2].SrcY, v[3].SrcY = top, top, bottom, bottom
	b.place(&v[0], to.X, to.Y)
	b.place(&v[1], to.A*width+to.X, to.C*width+to.Y)
	b.place(&v[2], to.B*height+to.X, to.D*height+to.Y)
	b.place(&v[3], to.A*width+to.B*height+to.X, to.C*width+to.D*height+to.Y)
	alpha := quad.Tint.A
	red, green, blue := quad.Tint.R*alpha, quad.Tint.G*alpha, quad.Tint.B*alpha
	v[0].ColorR, v[1].ColorR, v[2].ColorR, v[3].ColorR = red, red, red, red
	v[0].ColorG, v[1].ColorG, v[2].ColorG, v[3].ColorG = green, green, green, green
	v[0].ColorB, v[1].ColorB, v[2].ColorB, v[3].ColorB = blue, blue, blue, blue
	v[0].ColorA, v[1].ColorA, v[2].ColorA, v[3].ColorA = alpha, alpha, alpha, alpha
}

func (b *batch) place(v *ebiten.Vertex, x, y float64) {
	v.DstX, v.DstY = b.snap(x)+float32(b.corner.X), b.snap(y)+float32(b.corner.Y)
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
		b.target.DrawTriangles32(b.vertices, b.indices[:count], b.texture.image, &b.options)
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
