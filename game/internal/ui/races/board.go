package races

import (
	"fmt"
	"math"
	"strconv"
	"time"

	"github.com/coyote/coyote/game/internal/race/client"
	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/physics"
)

// colorOf tells entrants apart, beside their names. None is the colour of harm.
func colorOf(entrant int) paint.Color {
	return [wire.MaxRacers]paint.Color{paint.Haze, paint.Lime, paint.Flame, paint.TealLit, paint.SandLit, paint.Cream, paint.Gold, {R: 0.8, G: 0.66, B: 1, A: 1}}[entrant]
}

// board is the live places. Its text is made only when they change.
type board struct {
	standings []wire.Standing
	names     [wire.MaxRacers]string // by entrant
	lines     []boardLine
}

type boardLine struct {
	entrant      int
	place, state string
}

func (bd *board) update(race *client.Race) {
	const namePx = 84
	if len(bd.standings) > 0 && &bd.standings[0] == &race.Standings[0] {
		return
	}
	bd.standings, bd.lines = race.Standings, bd.lines[:0]
	for _, s := range race.Standings {
		bd.names[s.Entrant] = shorten(race.Entrants[s.Entrant].Name, namePx)
		line := boardLine{entrant: s.Entrant, place: strconv.Itoa(s.Place)}
		if len(race.Standings) > 1 && race.Standings[len(race.Standings)-1].Place == 1 && s.Outcome == wire.Running {
			line.place = "·" // nobody has passed a checkpoint
		}
		if s.Outcome != wire.Running {
			line.state = outcomeText(s)
		} else if s.GapTicks > 0 {
			line.state = fmt.Sprintf("+%.1f", float64(s.GapTicks)/physics.TicksPerSecond)
		}
		bd.lines = append(bd.lines, line)
	}
}

func outcomeText(s wire.Standing) string {
	switch s.Outcome {
	case wire.Finished:
		return hud.TimeText(int(s.Ticks))
	case wire.Late:
		return hud.TimeText(int(s.Ticks)) + ", late"
	case wire.GaveUp:
		return "gave up"
	}
	return "did not finish"
}

func (bd *board) paint(b paint.Brush, app *scene.App, own int, ticks physics.Ticks) {
	var text [24]byte
	x, y := hud.Corner(app, float64(1+len(bd.lines))*paint.LineHeight)
	if picture := app.Layout.Picture; app.Layout.Interface.Bottom > app.Layout.Interface.Right {
		y = math.Round(picture.Bottom) + hud.Margin/2 // an upright screen's picture is too small to share
	}
	b.Icon("icon-clock", x+5, y+6)
	b.Outlined(string(hud.AppendTime(text[:0], ticks)), x+14, y, paint.Cream)
	for _, line := range bd.lines {
		y += paint.LineHeight
		b.Outlined(line.place, x+3, y, paint.Cream)
		end := b.Outlined(line.state, b.Outlined(bd.names[line.entrant], x+14, y, colorOf(line.entrant))+5, y, paint.Cream)
		if line.entrant == own {
			b.Outlined("←", end+2, y, paint.Gold)
		}
	}
}

// countOf gives the number that the countdown shows, which is 0 from the start on.
func countOf(clock time.Duration) int { return int(math.Ceil(max(0, -clock.Seconds()))) }

func paintCountdown(b paint.Brush, picture paint.Rect, clock time.Duration) {
	const goFor, zoom = 600 * time.Millisecond, 5
	if clock > goFor {
		return
	}
	word := "Go!"
	if count := countOf(clock); count > 0 {
		word = strconv.Itoa(count)
	}
	b = b.Shifted(math.Round((picture.Left+picture.Right)/2), math.Round(picture.Top+(picture.Bottom-picture.Top)*0.3)).Zoomed(zoom)
	b.Outlined(word, -math.Floor(paint.Width(word)/2), 0, paint.Gold)
}
