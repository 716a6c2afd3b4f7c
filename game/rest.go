package game

import (
	"math"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/draw"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
)

const (
	// lookUpdates is a prime, so that no animation keeps step with it.
	lookUpdates = 11
	// looksToRest outlasts a pause in an animation.
	looksToRest = 6
)

// rest saves the drawing of a screen that stands still, under a backdrop that is scene.Restful. Now and then it
// looks at what would be drawn, which takes no graphics card.
type rest struct {
	sinceLook  int // in updates
	stillLooks int
	seen       fingerprint
	layout     draw.Layout
	mouse      input.Vec
}

func (r *rest) wake() { r.sinceLook, r.stillLooks = 0, 0 }

func (r *rest) updated(raw *input.Raw) {
	if r.sinceLook++; !raw.Idle() || raw.Mouse.At != r.mouse {
		r.mouse = raw.Mouse.At
		r.wake()
	}
}

func (r *rest) needsDrawing(l *loop, atlas *paint.Atlas) bool {
	if restful, ok := l.stack.backdrop().(scene.Restful); !ok || !restful.MayRest() || l.stack.wipe.left > 0 || l.app.Layout != r.layout {
		r.layout = l.app.Layout
		r.wake()
	}
	if r.sinceLook >= lookUpdates {
		before := r.seen
		r.seen = 0
		l.PaintPicture(paint.NewBrush(atlas, &r.seen, paint.At(0, 0, juice.ViewWidth, juice.ViewHeight)))
		l.PaintInterface(paint.NewBrush(atlas, &r.seen, r.layout.Interface))
		if r.sinceLook, r.stillLooks = 0, r.stillLooks+1; r.seen != before {
			r.wake()
		}
	}
	return r.stillLooks < looksToRest
}

// fingerprint is a level.Painter that digests the places, cuts and tints of its quads.
type fingerprint uint64

func (f *fingerprint) Paint(quad level.Quad) {
	to, src, tint := &quad.To, &quad.Src, &quad.Tint
	// Weights with no common measure keep one change from undoing another.
	f.add(to.X + math.Pi*to.Y + math.E*to.A + math.Sqrt2*to.B + math.Ln2*to.C + math.Phi*to.D)
	f.add(float64(src.Min.X) + math.Pi*float64(src.Min.Y) + math.E*float64(src.Max.X) + math.Sqrt2*float64(src.Max.Y))
	f.add(float64(tint.R) + math.Pi*float64(tint.G) + math.E*float64(tint.B) + math.Sqrt2*float64(tint.A))
}

func (f *fingerprint) add(value float64) {
	const oddMixer = 0x9e3779b97f4a7c15
	*f = (*f ^ *f>>32 ^ fingerprint(math.Float64bits(value))) * oddMixer
}
