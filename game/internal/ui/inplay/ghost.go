package inplay

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/render/look"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/render/stage"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

const splitTicksShown = 150

// ghost is a recorded run to race against. The zero ghost is nobody.
type ghost struct {
	run        *replay.Replay
	jackrabbit bool
	challenge  bool   // it came in a link
	invitation string // is shown until the player's first move, for which the race waits
	// The latest section that the player entered, when, and how far behind the ghost.
	section    string
	at, behind physics.Ticks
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

func (g *ghost) paint(b paint.Brush, s *stage.Stage, w *world.World, fraction float64) {
	if g.run == nil {
		return
	}
	tick := w.Tick()
	pose := play.RecordedPose(g.run, tick, fraction)
	if !g.jackrabbit {
		s.Ghost(b, w.Level, pose)
		return
	}
	place := g.run.At(tick)
	if tick >= g.run.Ticks() {
		place.State = player.Idle
	}
	moved := juice.Vec{X: place.VX / physics.TicksPerSecond, Y: place.VY / physics.TicksPerSecond}
	look.Jackrabbit(b.Tinted(paint.Color{R: 0.9, G: 1, B: 1.3, A: 0.7}), pose.Feet, moved, place.State, pose.Facing, int(tick))
}

// jackrabbitRun plays the route of a level's gold medal.
func jackrabbitRun(source catalog.Source, lv *level.Level) (*replay.Replay, error) {
	times, _ := source.Medals()
	route, err := replay.ReadScript(strings.NewReader(times.Route))
	if err != nil {
		return nil, err
	}
	w, standard := world.New(lv), lv.Standard()
	tuning, recorder := w.Tune(&standard), replay.NewRecorder(w, source.Origin(nil), &standard)
	for in := range route.Inputs() {
		if recorder.Tick(in, w.Step(in, &tuning), &standard); w.Finished() {
			return recorder.Replay(), nil
		}
	}
	return nil, errors.New("its route does not reach the goal")
}

func (g *ghost) paintInvitation(b paint.Brush, picture paint.Rect) {
	const belowTitle = 84
	if g.invitation != "" {
		hud.PaintMessage(b, g.invitation, false, math.Round(picture.Top)+belowTitle)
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
	x, y := math.Round(picture.Left)+hud.Margin, math.Round(picture.Top)+hud.Margin+paint.LineHeight+4
	x = b.Outlined(g.section, x, y, paint.Cream)
	x = b.Outlined(string(hud.AppendTime(append(text[:0], "  "...), g.at)), x, y, paint.Cream)
	b.Outlined(string(strconv.AppendFloat(append(text[:0], sign...), math.Abs(float64(g.behind))/physics.TicksPerSecond, 'f', 2, 64)), x, y, color)
}
