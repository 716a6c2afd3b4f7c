package timingchart

import (
	"math"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/physics"
)

const (
	barsPx   = 34
	basePx   = paint.LineHeight + 2 + barsPx // from the top of the title to the foot of the bars
	legendPx = basePx + paint.LineHeight + 7
	// notchTicks is 100 ms.
	notchTicks = physics.TicksPerSecond / 10
)

// plot is one chart, with a column for each tick from first to Reach.
type plot struct {
	paint.Brush
	first physics.Ticks
	barPx float64
}

// pair is a row of two plots above a legend.
func pair(first physics.Ticks, paintLeft, paintRight func(plot), legend ...key) menu.Row {
	const gap = 14
	return &menu.Picture{Height: legendPx + paint.LineHeight + 2, Paint: func(b paint.Brush, area paint.Rect) {
		columns := float64(telemetry.Reach - first + 1)
		barPx := math.Floor((area.Right - area.Left - gap) / 2 / columns)
		b = b.Shifted(math.Floor((area.Left+area.Right)/2), area.Top)
		paintLeft(plot{b.Shifted(-gap/2-barPx*columns, 0), first, barPx})
		paintRight(plot{b.Shifted(gap/2, 0), first, barPx})
		paintLegend(b.Shifted(0, legendPx), legend)
	}}
}

func (p plot) left(offset physics.Ticks) float64   { return float64(offset-p.first) * p.barPx }
func (p plot) middle(offset physics.Ticks) float64 { return p.left(offset) + math.Floor((p.barPx-1)/2) }
func (p plot) width() float64                      { return p.left(telemetry.Reach + 1) }

// paintFrame paints all but the bars and the figures. The band from 0 to window is the leniency in force.
func (p plot) paintFrame(title string, window physics.Ticks) {
	p.Centered(title, math.Floor(p.width()/2), 0, paint.Cream)
	p.Fill(paint.At(0, basePx-barsPx, p.width(), barsPx), paint.Ink)
	p.Fill(paint.Rect{Left: p.left(min(window, 0)), Top: basePx - barsPx, Right: p.left(max(window, 0) + 1), Bottom: basePx}, paint.Plum)
	p.Fill(paint.At(0, basePx, p.width(), 1), paint.Bone)
	for offset := p.first; offset <= telemetry.Reach; offset += notchTicks {
		p.Fill(paint.At(p.middle(offset), basePx, 1, 3), paint.Bone)
	}
}

// label writes under an offset, or as near to it as keeps the text within the plot.
func (p plot) label(offset physics.Ticks, text string) {
	width := paint.Width(text)
	p.Text(text, max(0, min(p.middle(offset)+1-math.Floor(width/2), p.width()-width)), basePx+3, paint.Bone)
}

// paintBar paints a column of a plot whose tallest has that many presses.
func (p plot) paintBar(offset physics.Ticks, bin telemetry.Bin, tallest int, color paint.Color) {
	perPress := barsPx / float64(max(4, tallest))
	jumped, missed := math.Ceil(float64(bin.Jumped)*perPress), math.Ceil(float64(bin.Missed)*perPress)
	p.Fill(paint.At(p.left(offset), basePx-jumped, p.barPx-1, jumped), color)
	paintMisses(p.Brush, paint.At(p.left(offset), basePx-jumped-missed, p.barPx-1, missed))
}

func (p plot) paintEmpty() {
	const none = "no presses here"
	p.Outlined(none, math.Floor((p.width()-paint.Width(none))/2), basePx-(barsPx+paint.LineHeight)/2, paint.Bone)
}

// paintMisses is striped, so that a miss differs in more than colour.
func paintMisses(b paint.Brush, bar paint.Rect) {
	for y := bar.Top; y < bar.Bottom; y += 3 {
		b.Fill(paint.Rect{Left: bar.Left, Top: y, Right: bar.Right, Bottom: min(y+2, bar.Bottom)}, paint.Coral)
	}
}

// key is one entry of a legend.
type key struct {
	text   string
	swatch func(paint.Brush, paint.Rect)
}

func solid(color paint.Color) func(paint.Brush, paint.Rect) {
	return func(b paint.Brush, area paint.Rect) { b.Fill(area, color) }
}

func paintLegend(b paint.Brush, legend []key) {
	const swatch, step = 8, 12
	width := float64(-step)
	for _, k := range legend {
		width += 2*step + paint.Width(k.text)
	}
	x := -math.Floor(width / 2)
	for _, k := range legend {
		k.swatch(b, paint.At(x, 2, swatch, swatch))
		x = b.Text(k.text, x+step, 0, paint.Bone) + step
	}
}
