package lab

import (
	"fmt"
	"math"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/settings"
)

// banner is the words at the top of the window.
type banner struct {
	news    string
	bad     bool
	updates int // until the news goes

	caption   string
	captionOf [2]physics.Ticks
}

// say puts up some news, for long enough to be read at 20 letters a second.
func (b *banner) say(news string) { b.news, b.bad, b.updates = news, false, 90+3*len(news) }

// warn is say for bad news. A toast would outlast it, and contradict the next attempt's outcome.
func (b *banner) warn(news string) {
	b.say(news)
	b.bad = true
}

func (b *banner) update() {
	if b.updates = max(0, b.updates-1); b.updates == 0 {
		b.news = ""
	}
}

func (b *banner) demoCaption(delay, window physics.Ticks) string {
	if of := [...]physics.Ticks{delay, window}; b.caption == "" || of != b.captionOf {
		b.captionOf = of
		b.caption = fmt.Sprintf("Jump is pressed %s after the edge. Coyote time allows %d.", appendFrames(nil, delay), window)
	}
	return b.caption
}

// paintBanner says what needs saying most. Signs speak here too, as their bubbles would hide the arc.
func (l *Lab) paintBanner(b paint.Brush) {
	w, text, color := l.shown().session.World, "", paint.Cream
	switch {
	case l.reload.Problem != "":
		text, color = l.reload.Problem, missColor
	case l.banner.news != "":
		if text = l.banner.news; l.banner.bad {
			color = missColor
		}
	case l.toolbar.hovered != nil:
		text = l.toolbar.hovered.help
	case l.away:
		text = "Paused until you come back. Saves still show here."
	case w.Finished():
		text = l.app.Devices.Expand("That was the goal. Rewind, or {retry} to start again.")
	case l.paused && l.shortcut(pauseTool) != "":
		text = "Paused. [" + l.shortcut(pauseTool) + "] plays on."
	case l.paused:
		text = "Paused. Tap Pause to play on."
	case l.demonstrating:
		text = l.banner.demoCaption(l.demoDelay, physics.ToTicks(l.profiles.get(settings.CoyoteMs)))
	case w.Sign() >= 0:
		text, color = l.app.Devices.Expand(w.Level.Signs[w.Sign()].Text), paint.SandLit
	}
	window := l.layout.window
	room := window.Right - window.Left - 24
	width, height := paint.WrappedSize(text, room)
	if width == 0 {
		return
	}
	// A long text is cut at the window's middle, and not left out.
	height = min(height, math.Floor((window.Bottom-window.Top)/2/paint.LineHeight)*paint.LineHeight)
	if plate, ok := l.labels.near((window.Left+window.Right)/2, window.Top+5, width+11, height+5); ok {
		b.Fill(plate, paint.Ink.Faded(0.88))
		b.Clipped(paint.Inset(plate, 2)).Wrapped(text, plate.Left+6, plate.Top+2, room, color)
	}
}
