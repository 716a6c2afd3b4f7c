package hud

import (
	"math"

	"github.com/coyote/coyote/game/internal/render/paint"
)

// PaintUnsaved paints the sign that stands while changes are not kept. It hangs from the top edge,
// between the counters and the pause button, where no menu has a word.
func PaintUnsaved(b paint.Brush) (bottom float64) {
	const text, iconPx, padding = "Not saving", 14, 4
	width := paint.Width(text) + iconPx + 2*padding
	plate := paint.At(math.Floor((b.Area().Right-width)/2), -1, width, paint.LineHeight+4)
	b.Fill(plate, paint.Ink)
	b.Outline(plate, paint.Coral)
	b.Icon("icon-warning", plate.Left+padding+5, plate.Top+8)
	b.Text(text, plate.Left+padding+iconPx, plate.Top+2, paint.Cream)
	return plate.Bottom
}
