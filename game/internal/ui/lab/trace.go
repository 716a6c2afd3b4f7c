package lab

import (
	"strings"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// traceTicks is how far back the timeline reaches. The history itself reaches the first tick.
const traceTicks = 60 * physics.TicksPerSecond

// trace is a ring of the latest ticks.
type trace [traceTicks]sample

func (t *trace) slot(tick physics.Ticks) *sample { return &t[tick%traceTicks] }

// sample is a tick's input, and how that tick left the player: contact and windows hold for the next.
type sample struct {
	tick                         physics.Ticks
	input                        player.Input
	grounded, atWall             bool
	coyote, wallCoyote, buffered bool
	note                         note
	ghost                        ghostSample
}

// note is the verdict on a press that was saved or missed. Any other tick's has no text.
type note struct {
	text    string
	verdict telemetry.Verdict
	feet    juice.Vec
}

// within gives the text, without its afterthought if there is no room for that.
func (n *note) within(width float64) string {
	if short, _, _ := strings.Cut(n.text, ":"); paint.Width(n.text) > width {
		return short
	}
	return n.text
}

func (n *note) color() paint.Color {
	switch n.verdict {
	case telemetry.SavedByCoyote:
		return coyoteColor
	case telemetry.SavedByBuffer:
		return bufferColor
	}
	return missColor
}

// notes words each kind of press once, so that play allocates nothing.
type notes map[telemetry.Press]string

func (n notes) of(press telemetry.Press) string {
	const most = 1024
	press.Tick, press.Section, press.X, press.Y = 0, 0, 0, 0
	if _, known := n[press]; !known {
		if len(n) == most {
			clear(n)
		}
		n[press] = press.Note()
	}
	return n[press]
}

// latestNote gives the last sample with a note, up to a tick and at most reach ticks before the present.
func (b *tracedRun) latestNote(upTo, reach physics.Ticks) *sample {
	for tick := upTo; tick > b.tick()-reach; tick-- {
		if s := b.sample(tick); s != nil && s.note.text != "" {
			return s
		}
	}
	return nil
}
