package scene

import (
	"math"
	"strconv"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/render/stage"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/physics"
)

const splitTicksShown = 150

// ghost is a recorded run to race against. The zero ghost is nobody.
type ghost struct {
	run *replay.Replay
	// The latest section that the player entered, when, and how far behind the ghost.
	section    string
	at, behind physics.Ticks
}

// race gives the transition to a level with a ghost in it.
func race(app *App, source catalog.Source, rival *replay.Replay) Transition {
	t := Play(app, source)
	if l, ok := t.Enter.(*Level); ok {
		l.ghost.run = rival
	}
	return t
}

// compare takes a split if the tick just run was the first in a section.
func (g *ghost) compare(w *world.World, splits []physics.Ticks) {
	if g.run == nil || g.run.LevelHash != w.Level.Hash || w.Tick() == 1 {
		return
	}
	if i := w.Section(); i >= 0 && i < min(len(splits), len(g.run.Splits)) && splits[i] == w.Tick() && g.run.Splits[i] > 0 {
		g.section, g.at, g.behind = w.Level.Sections[i].Name, w.Tick(), w.Tick()-g.run.Splits[i]
	}
}

func (g *ghost) paint(b paint.Brush, tick physics.Ticks, fraction float64) {
	if g.run != nil {
		stage.Ghost(b, poseAt(g.run, tick, fraction))
	}
}

func (g *ghost) paintSplit(b paint.Brush, picture paint.Rect, tick physics.Ticks) {
	if g.at == 0 || tick < g.at || tick > g.at+splitTicksShown {
		return
	}
	var text [32]byte
	sign, color := "  +", paint.Flame
	if g.behind <= 0 {
		sign, color = "  −", paint.Lime
	}
	x, y := math.Round(picture.Left)+hudMargin, math.Round(picture.Top)+hudMargin+paint.LineHeight+4
	x = b.Outlined(g.section, x, y, paint.Cream)
	x = b.Outlined(string(AppendTime(append(text[:0], "  "...), g.at)), x, y, paint.Cream)
	b.Outlined(string(strconv.AppendFloat(append(text[:0], sign...), math.Abs(float64(g.behind))/physics.TicksPerSecond, 'f', 2, 64)), x, y, color)
}

// poseAt gives the recorded coyote a fraction of the way from the tick before to this one.
func poseAt(run *replay.Replay, tick physics.Ticks, fraction float64) play.Pose {
	now, before := run.At(tick), run.At(max(0, tick-1))
	if now.Teleported {
		before = now
	}
	feet := juice.Vec{X: before.X + (now.X-before.X)*fraction, Y: before.Y + (now.Y-before.Y)*fraction}
	return play.PlainPose(feet, juice.Vec{X: now.VX, Y: now.VY}, now.State, now.Facing, int(min(tick, run.Ticks())))
}
