package speedruns

import (
	"math"
	"strconv"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/speedrun"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/physics"
)

// figures are large numbers side by side, each over its caption.
type figures [3]struct{ value, caption string }

func figuresOf(held *speedrun.Comparison) figures {
	return figures{{timeText(held.Best()), "Best"}, {timeText(held.SumOfBest()), "Sum of best"}, {strconv.Itoa(held.Attempts), "Attempts"}}
}

// timeText shows a time that is unknown as a dash.
func timeText(ticks physics.Ticks) string {
	if ticks == 0 {
		return "-"
	}
	return hud.TimeText(int(ticks))
}

func (f *figures) row() menu.Row { return &menu.Picture{Height: 48, Paint: f.paint} }

func (f *figures) paint(b paint.Brush, area paint.Rect) {
	const gap = 4
	pitch := (area.Right - area.Left + gap) / float64(len(f))
	for i, figure := range f {
		plate := paint.At(area.Left+math.Floor(float64(i)*pitch), area.Top+1, math.Floor(pitch-gap), 46)
		middle, zoom := math.Floor((plate.Left+plate.Right)/2), 2.0
		if zoom*paint.Width(figure.value) > pitch-2*gap {
			zoom = 1
		}
		b.Fill(plate, paint.Ink.Faded(0.6))
		b.Shifted(middle, plate.Top+16).Zoomed(zoom).Centered(figure.value, 0, -7, paint.Cream)
		b.Centered(figure.caption, middle, plate.Bottom-paint.LineHeight-1, paint.SandLit)
	}
}
