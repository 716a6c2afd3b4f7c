package front

import (
	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/scene"
)

const promptPx, promptPaddingPx = 20, 7

// prompt keeps a line that names a button of the device in use.
type prompt struct {
	device   input.Device
	expanded string
}

func (p *prompt) text(app *scene.App, pattern string) string {
	if p.expanded == "" || p.device != app.Input.Device {
		p.device, p.expanded = app.Input.Device, app.Devices.Expand(pattern)
	}
	return p.expanded
}

// paintPrompt paints a line on a plate, so that it reads over any picture.
func paintPrompt(b paint.Brush, text string, right, top float64) {
	left := right - paint.Width(text) - 2*promptPaddingPx
	b.NineSlice("button", paint.Rect{Left: left, Top: top, Right: right, Bottom: top + promptPx})
	b.Text(text, left+promptPaddingPx, top+3, paint.Cream)
}
