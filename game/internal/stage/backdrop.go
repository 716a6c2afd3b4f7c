package stage

import (
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/paint"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
)

const defaultTheme = "canyon"

type backdropLayer struct {
	assets.BackdropLayer
	picture *level.Image
}

// Backdrop paints what lies beyond a level, with a brush in world px. A map with no theme gets its
// own background colour, or failing that the first chapter's sky.
func (s *Stage) Backdrop(b paint.Brush, lv *level.Level, seconds float64) {
	theme := lv.Theme
	if theme == "" {
		if lv.Art != nil && lv.Art.Background.A > 0 {
			background := paint.From(lv.Art.Background)
			background.A = 1
			b.Fill(b.Area(), background)
			return
		}
		theme = defaultTheme
	}
	view := b.Area()
	s.Sky(b, theme, juice.Vec{X: view.Left, Y: max(0, lv.Terrain.Bounds().Bottom.Float()-view.Bottom)}, seconds)
}

// Sky fills a brush's area with a theme's backdrop, as seen after scrolling right and climbing.
func (s *Stage) Sky(b paint.Brush, theme string, scroll juice.Vec, seconds float64) {
	view := b.Area()
	// A picture taller than the game's keeps the horizon at its foot, and stretches the sky.
	spare := view.Bottom - view.Top - juice.ViewHeight
	for i, layer := range s.layers(theme) {
		size := layer.picture.Pixels.Rect.Size()
		width, height, stretch := float64(size.X), float64(size.Y), 1.0
		top := view.Top + spare + float64(layer.TopPx) + layer.ParallaxY*scroll.Y
		if i == 0 && spare > 0 && !layer.RepeatsY {
			top, stretch = top-spare, 1+spare/height
		}
		last := top + 1
		if layer.RepeatsY {
			top, last = view.Top-wrap(view.Top-top, height), view.Bottom
		} else {
			b.Fill(paint.Rect{Left: view.Left, Top: top + height*stretch, Right: view.Right, Bottom: view.Bottom}, paint.From(layer.Below))
		}
		left := view.Left - wrap(layer.ParallaxX*scroll.X-layer.DriftPxPerSecond*seconds, width)
		for y := top; y < last; y += height {
			for x := left; x < view.Right; x += width {
				to := level.Affine{A: 1, D: stretch, X: x, Y: y}
				b.Paint(level.Quad{Image: layer.picture, Src: layer.picture.Pixels.Rect, To: to, Tint: level.Tint(paint.White)})
			}
		}
	}
}

func (s *Stage) layers(theme string) []backdropLayer {
	layers, decoded := s.backdrops[theme]
	if !decoded {
		for _, layer := range assets.Backdrop(theme) {
			layers = append(layers, backdropLayer{layer, paint.Picture(layer.Image)})
		}
		s.backdrops[theme] = layers
	}
	return layers
}

// wrap gives value modulo period, from 0 up.
func wrap(value, period float64) float64 { return value - math.Floor(value/period)*period }
