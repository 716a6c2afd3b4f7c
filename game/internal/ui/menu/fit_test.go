package menu

import (
	"math"
	"testing"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/settings"
)

type quadCount int

func (c *quadCount) Paint(level.Quad) { *c++ }

func (r *rig) brush(target level.Painter) paint.Brush {
	return paint.NewBrush(paint.NewAtlas(), target, r.area)
}

func TestEverySliderFitsFrom300To600(t *testing.T) {
	r := newRig(t, input.Keyboard)
	for key := range settings.Keys() {
		slider, ok := r.setting(key).(*Slider)
		if !ok {
			continue
		}
		var widest float64
		for value := slider.Min; value <= slider.Max; value += slider.Step {
			widest = max(widest, paint.Width(describe(key, value)))
		}
		for rowWidth := 300.0 - 2*frameWidth - barWidth; rowWidth <= 600; rowWidth++ {
			for _, size := range []sizing{false, true} {
				p := slider.parts(paint.At(0, 0, rowWidth, slider.height(rowWidth, size)), size)
				if paint.Width(slider.Label)+padding+widest > width(inside(p.caption)) || width(p.track) < shortestTrack || height(p.more) < size.line() {
					t.Fatalf("%v does not fit in %g px, touch %v: %+v", key, rowWidth, size, p)
				}
			}
		}
	}
}

func TestAGridWrapsRatherThanCutItsLabels(t *testing.T) {
	long := &Button{Label: "Watch the replay again", Icon: "icon-star"}
	grid := &Grid{Cells: []Row{long, &Button{Label: "Next"}, &Button{Label: "Retry"}, &Button{Label: "Levels"}}}
	for rowWidth := 272.0; rowWidth <= 600; rowWidth++ {
		shape, area := grid.shape(rowWidth, true), paint.At(0, 0, rowWidth, 0)
		if width(shape.cell(0, area)) < long.contentWidth()+2*padding || shape.cell(shape.columns-1, area).Right != rowWidth {
			t.Fatalf("at %g px: %+v", rowWidth, shape)
		}
	}
}

func TestTextContrast(t *testing.T) {
	luminance := func(c paint.Color) float64 {
		linear := func(v float32) float64 { return math.Pow((float64(v)+0.055)/1.055, 2.4) }
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
	}
	// The lightest ground of each text: a focused row, or the panel.
	for ground, texts := range map[paint.Color][]paint.Color{
		paint.Shade: {paint.Cream, paint.SandLit, paint.Bone, paint.Teal},
		paint.Night: {paint.Sand, paint.Haze, paint.Gold},
	} {
		for _, text := range texts {
			if ratio := (luminance(text) + 0.05) / (luminance(ground) + 0.05); ratio < 4.5 {
				t.Errorf("%v on %v is only %.2f:1", text, ground, ratio)
			}
		}
	}
}

func TestNothingAllocates(t *testing.T) {
	r := newRig(t, input.Keyboard)
	r.show(append([]Row{
		Heading("All"), Note("Words"), &Grid{Cells: []Row{&Button{Label: "Go", Help: "Goes."}}},
		&Choice{Options: []string{"a"}, Get: func() int { return 0 }},
	}, r.everySetting()...)...)
	var toast Toast
	toast.Warn("Careful")
	brush := r.brush(new(quadCount))
	same(r, "allocations", testing.AllocsPerRun(20, func() {
		var frame input.Frame
		r.Update(&frame, r.area)
		r.Draw(brush)
		toast.Update()
		toast.Draw(brush, r.area)
	}), 0)
}
