package stage

import (
	"image/color"
	"math"
	"slices"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
)

const defaultTheme = "canyon"

type backdropLayer struct {
	assets.BackdropLayer
	picture *level.Image
}

// Backdrop paints what lies beyond a level, with a brush in world px. A map with no theme but with a
// look of its own gets a plain colour, which cannot clash with it.
func (s *Stage) Backdrop(b paint.Brush, lv *level.Level, seconds float64) {
	theme := lv.Theme
	if theme == "" {
		if art := lv.Art; art != nil && (art.Background.A > 0 || len(art.Images) > 0) {
			b.Fill(b.Area(), paint.Sky)
			b.Fill(b.Area(), paint.From(art.Background))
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
	// A picture taller than the game's keeps the horizon at its foot.
	spare := view.Bottom - view.Top - juice.ViewHeight
	for i, layer := range s.layers(theme) {
		size := layer.picture.Pixels.Rect.Size()
		width, height := float64(size.X), float64(size.Y)
		if i == 0 && !layer.RepeatsY && (spare > 1 || view.Right-view.Left > width+1) {
			paintGradient(b, layer.picture)
			continue
		}
		top := view.Top + spare + float64(layer.TopPx) + layer.ParallaxY*scroll.Y
		last := top + 1
		if layer.RepeatsY {
			top, last = view.Top-wrap(view.Top-top, height), view.Bottom
		} else {
			b.Fill(paint.Rect{Left: view.Left, Top: top + height, Right: view.Right, Bottom: view.Bottom}, paint.From(layer.Below))
		}
		left := view.Left - wrap(layer.ParallaxX*scroll.X-layer.DriftPxPerSecond*seconds, width)
		for y := top; y < last; y += height {
			for x := left; x < view.Right; x += width {
				b.Image(layer.picture, x, y)
			}
		}
	}
}

// paintGradient spreads a sky's colours over more than a screen, where copies would show several suns.
func paintGradient(b paint.Brush, sky *level.Image) {
	view, size := b.Area(), sky.Pixels.Rect.Size()
	const samples = 5
	for row := range size.Y {
		// The middle one by brightness is neither a star nor the sun.
		var colors [samples]color.RGBA
		for i := range colors {
			colors[i] = sky.Pixels.RGBAAt(i*size.X/samples, row)
		}
		slices.SortFunc(colors[:], func(a, b color.RGBA) int { return int(a.R) + int(a.G) - int(b.R) - int(b.G) })
		top := view.Top + (view.Bottom-view.Top)*float64(row)/float64(size.Y)
		bottom := view.Top + (view.Bottom-view.Top)*float64(row+1)/float64(size.Y)
		b.Fill(paint.Rect{Left: view.Left, Top: top, Right: view.Right, Bottom: bottom}, paint.From(color.NRGBA(colors[samples/2])))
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
