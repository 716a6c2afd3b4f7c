package stage

import (
	"image/color"
	"math"
	"slices"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
)

const defaultTheme = "canyon"

// Backdrop paints what lies beyond a level, with a brush in world px. A map with no theme but with a
// look of its own gets a plain colour, which cannot clash with it.
func (s *Stage) Backdrop(b paint.Brush, lv *level.Level, seconds float64) {
	s.backdrop(b, lv, weather{drops: 1}, seconds)
}

func (s *Stage) backdrop(b paint.Brush, lv *level.Level, w weather, seconds float64) {
	if paintOwnBackdrop(b, lv) {
		return
	}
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
	w.light, w.moon = lightIn(lv, view), lv.Moon
	climb := max(0, lv.Terrain.Bounds().Bottom.Float()-view.Bottom)
	if theme == "mine" {
		// Its galleries repeat upward, and their openings are to face the spawn, however high that is.
		const underSpawnPx = 128
		climb = lv.Spawn.Y.Float() + underSpawnPx - view.Bottom
	}
	s.sky(b, theme, w, juice.Vec{X: view.Left, Y: climb}, seconds)
}

// Sky fills a brush's area with a theme's backdrop, as seen after scrolling right and climbing.
func (s *Stage) Sky(b paint.Brush, theme string, scroll juice.Vec, seconds float64) {
	s.sky(b, theme, weather{light: 1, drops: 1}, scroll, seconds)
}

func (s *Stage) sky(b paint.Brush, theme string, w weather, scroll juice.Vec, seconds float64) {
	plan, known := lightings[theme]
	if !known {
		return
	}
	under, over, share := plan.skies[0], plan.skies[1], w.light/plan.middleSky
	if share > 1 {
		under, over, share = over, plan.skies[2], (w.light-plan.middleSky)/(1-plan.middleSky)
	}
	if share < 1 {
		paintSky(b, s.layer(theme, under).picture)
	}
	paintSky(b.Tinted(paint.White.Faded(share)), s.layer(theme, over).picture)
	if w.moon {
		paintOnce(b, s.moonLayer(), scroll, 0)
	}
	lit := b.Tinted(plan.far.at(w.light))
	for _, name := range plan.layers {
		switch layer := s.layer(theme, name); {
		case name == "sun":
			paintOnce(b.Tinted(plan.sun.at(w.light)), layer, scroll, math.Round(plan.sunkPx[0]+(plan.sunkPx[1]-plan.sunkPx[0])*w.light))
		case name == "meteor":
			paintMeteor(b, w.drops, seconds)
		case name == "lightning":
			if w.lightning {
				paintLightning(b, w.light, seconds)
			}
		case name == "mist":
			paintLand(lit.Tinted(paint.White.Faded(w.light)), name, layer, scroll, w.travelledPx, seconds)
		case name == "clouds" && theme == "gorge":
			// The cloud hangs from the top of any picture, and lowers as the storm gathers.
			view := b.Area()
			paintLayer(lit.Shifted(0, juice.ViewHeight-(view.Bottom-view.Top)-math.Round(34*(1-w.light))), layer, view, scroll, seconds)
		default:
			otherShare := plan.otherHour.share(w.light)
			if otherShare < 1 {
				paintLand(lit, name, layer, scroll, w.travelledPx, seconds)
			}
			if otherShare > 0 {
				layer.picture, layer.Below = layer.otherHour, layer.belowTwin
				paintLand(lit.Tinted(paint.White.Faded(otherShare)), name, layer, scroll, w.travelledPx, seconds)
			}
		}
	}
	b.Fill(b.Area(), paint.Bone.Faded(plan.glare*(1-w.light/plan.middleSky)))
	paintRain(b, s.backdrops[theme].rain, rainIn(theme, w.light)*w.drops, seconds)
}

func paintLand(b paint.Brush, name string, layer backdropLayer, scroll juice.Vec, travelledPx, seconds float64) {
	if name == "summit" {
		paintOnce(b, layer, scroll, 0)
		return
	}
	paintLayer(b, layer, b.Area(), juice.Vec{X: scroll.X + travelledPx, Y: scroll.Y}, seconds)
}

func paintSky(b paint.Brush, sky *level.Image) {
	view, size := b.Area(), sky.Pixels.Rect.Size()
	if view.Bottom-view.Top > float64(size.Y)+1 || view.Right-view.Left > float64(size.X)+1 {
		paintGradient(b, sky)
		return
	}
	b.Image(sky, view.Left, view.Bottom-float64(size.Y))
}

// topOf keeps the horizon at the foot of a picture that is taller than the game's.
func topOf(layer backdropLayer, view paint.Rect, scroll juice.Vec) float64 {
	return view.Bottom - juice.ViewHeight + float64(layer.TopPx) + layer.ParallaxY*scroll.Y
}

// paintOnce paints what there is only one of. It keeps to a wide picture's right end, and never slides out of sight.
func paintOnce(b paint.Brush, layer backdropLayer, scroll juice.Vec, sunkPx float64) {
	const furthestPx = 150
	view := b.Area()
	b.Image(layer.picture, view.Right-juice.ViewWidth-min(layer.ParallaxX*scroll.X, furthestPx), topOf(layer, view, scroll)+sunkPx)
}

func paintLayer(b paint.Brush, layer backdropLayer, view paint.Rect, scroll juice.Vec, seconds float64) {
	size := layer.picture.Pixels.Rect.Size()
	width, height := float64(size.X), float64(size.Y)
	top := topOf(layer, view, scroll)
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

// wrap gives value modulo period, from 0 up.
func wrap(value, period float64) float64 { return value - math.Floor(value/period)*period }
