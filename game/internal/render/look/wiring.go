package look

import (
	"cmp"
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/juice"
)

// wire gives each channel a glyph, which all its things share, and each switch the things that it works.
// A channel that only hidden switches work has none, and nor have the keys and doors with no channel.
func (s *Scene) wire() {
	glyphs, answers := map[string]int{}, map[string][]*shownThing{}
	for i := range s.things {
		m := &s.things[i]
		traits := m.Thing.Traits
		answers[traits.Needs] = append(answers[traits.Needs], m)
		plain := m.muted || m.Thing.Class == "key" && m.Thing.Channel() == ""
		if _, known := glyphs[traits.Gives]; !known && traits.Gives != "" && !plain {
			glyphs[traits.Gives] = len(glyphs) % len(assets.Sprite("glyph").Frames)
		}
	}
	for i := range s.things {
		m := &s.things[i]
		traits := m.Thing.Traits
		if glyph, wired := glyphs[cmp.Or(traits.Gives, traits.Needs)]; wired {
			m.glyph = glyph
		}
		if m.Thing.Class == "switch" && !m.muted {
			m.answers = answers[traits.Gives]
		}
	}
}

// paintGlyph paints the mark of the thing's channel: light on a face that is off, and dark on one that is on.
func (v *View) paintGlyph(x, y float64, on bool) {
	if v.glyph >= 0 {
		v.Tinted([...]paint.Color{paint.TealLit, paint.TealDeep}[oneIf(on)]).Sprite(assets.Sprite("glyph").Frames[v.glyph], x, y)
	}
}

// paintBadge paints the glyph on a disc of its own.
func (v *View) paintBadge(x, y float64, on bool) {
	if v.glyph >= 0 {
		v.Sprite(assets.Sprite("badge").Frames[oneIf(on)], x, y)
		v.paintGlyph(x, y, on)
	}
}

// paintTimer paints a ring of light about a point, which goes out clockwise as the thing's time runs down.
func (v *View) paintTimer(x, y, radius float64) {
	const lights = 48
	// It is an unbroken line, since separate lights would look like the teeth of a saw.
	v.Shifted(x+0.5, y+0.5).Circle(0, 0, radius+1.5, 3, paint.Ink)
	v.Shifted(x+0.5, y+0.5).Circle(0, 0, radius+0.5, 1, paint.TealDark)
	for i := lights - int(math.Ceil(v.shareLeft()*lights)); i < lights; i++ {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + 0.5) / lights)
		v.Icon("switch-pip", x+math.Round(radius*sin), y-math.Round(radius*cos))
	}
}

// PaintPulses paints, from each switch that has just been struck, a pulse on its way to all that it works.
func (s *Scene) PaintPulses(b paint.Brush, now Instant) {
	const travelSeconds, lingerSeconds, spacingPx, furthestPx = 0.3, 0.5, 7, 2 * juice.ViewWidth
	for _, m := range s.byClass["switch"] {
		age := now.Seconds - m.eventAtSeconds
		if age > travelSeconds+lingerSeconds {
			continue
		}
		from, fade := vec(s.world.Status(m.Thing).Box.Center()), min(1, 1-(age-travelSeconds)/lingerSeconds)
		for _, answer := range m.answers {
			to := vec(s.world.Status(answer.Thing).Box.Center())
			length := max(1, math.Hypot(to.X-from.X, to.Y-from.Y))
			// To what is far away it goes no faster than the eye can follow.
			gone := min(length, min(length, juice.ViewWidth*0.6)*age/travelSeconds)
			for along := 14.0; along < min(gone, furthestPx); along += spacingPx {
				at := between(from, to, along/length)
				dot := paint.At(math.Round(at.X)-1, math.Round(at.Y)-1, 2, 2)
				b.Fill(paint.Inset(dot, -1), paint.TealDeep.Faded(fade))
				b.Fill(dot, paint.TealLit.Faded(fade))
			}
			if at := between(from, to, gone/length); gone < length {
				b.Icon("pulse", at.X, at.Y)
			} else {
				b.Circle(to.X, to.Y, 18-12*fade, 2, paint.TealLit.Faded(fade))
			}
		}
	}
}
