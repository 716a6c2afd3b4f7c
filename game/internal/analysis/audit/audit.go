// Package audit holds a built-in level to the campaign's standard, by replaying its stored routes.
//
// docs/contributor/campaign.md states the standard. The slow searches are in tools/routes.
package audit

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"

	"github.com/coyote/coyote/game/internal/analysis/playtest"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

const second = physics.TicksPerSecond

// Report is a level's figures, and the rules that it breaks.
type Report struct {
	Runs        map[string]Run // by the route's name
	NarrowestMs int
	Difficulty  float64
	Medals      pack.Medals
	Faults      []string

	level *level.Level
}

func (r *Report) fault(format string, args ...any) {
	r.Faults = append(r.Faults, fmt.Sprintf(format, args...))
}

// Seconds is a route's length.
func (r *Report) Seconds(route string) float64 { return float64(r.Runs[route].Ticks) / second }

// Level audits a level with the routes in its folder.
func Level(entry pack.Level, lv *level.Level, routes fs.FS) *Report {
	r := &Report{Runs: map[string]Run{}, level: lv}
	for _, problem := range append(lv.Art.DamagedImages(), lv.Report.Problems...) {
		r.fault("%s", problem.Message)
	}
	for _, route := range Routes(lv) {
		script, err := route.Read(routes)
		run := route.Play(lv, script)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			r.fault("%s is missing", route.File())
			continue
		case err != nil:
			r.fault("%s: %v", route.File(), err)
			continue
		case !run.Done:
			r.fault("%s does not reach the goal alive with all that it is for", route.File())
			continue
		case route.Name == Fast:
			r.Medals.Route = script.String()
			r.tryExtraPresses(script)
		case route.Name == Careful:
			r.measureWindows(entry, script)
		}
		if r.Runs[route.Name] = run; run.Checkpoints < len(lv.Checkpoints) {
			r.fault("%s takes only %d of the %d checkpoints", route.File(), run.Checkpoints, len(lv.Checkpoints))
		}
	}
	r.measureLength()
	r.tryHopping()
	r.setMedals()
	return r
}

func (r *Report) measureLength() {
	for _, name := range [...]string{Fast, string(settings.Strict)} {
		run, played := r.Runs[name]
		if played && (run.Ticks < 35*second || run.Ticks > 90*second) {
			r.fault("%s takes %.1f s, which is outside 35 to 90", name, r.Seconds(name))
		}
		if run.LongestStretch > 12*second {
			r.fault("%s goes %.1f s with no checkpoint, up to x=%.0f y=%.0f", name, float64(run.LongestStretch)/second, run.StretchEnd.X.Float(), run.StretchEnd.Y.Float())
		}
	}
}

func (r *Report) measureWindows(entry pack.Level, route replay.Script) {
	leastMs := 100
	if entry.Optional {
		leastMs = 50
	} else if entry.Chapter == 1 {
		leastMs = 200
	}
	values := settings.Defaults()
	played, err := playtest.Run(r.level, &values, route, playtest.Crowd{Players: 1})
	if err != nil {
		r.fault("%v", err)
		return
	}
	r.Difficulty = played.Difficulty
	for i, press := range append(played.Others, played.Jumps...) {
		if i == 0 || press.Ms < r.NarrowestMs {
			r.NarrowestMs = press.Ms
		}
		if press.Ms < leastMs {
			r.fault("%s, under the bound of %d ms", press, leastMs)
		}
	}
}

func (r *Report) tryHopping() {
	const length = 120 * second
	sides := []player.Buttons{player.Right, player.Left}
	if r.level.Abilities.Slide {
		sides = append(sides, player.Right|player.Down)
	}
	for _, side := range sides {
		for _, rhythm := range []struct{ down, up int }{
			{0, 60}, {1, 1}, {4, 4}, {4, 26}, {10, 10}, {12, 18}, {15, 15}, {20, 2}, {20, 10}, {20, 20}, {25, 5}, {30, 10}, {30, 30}, {36, 2}, {45, 15},
		} {
			var hops replay.Script
			for range length / (rhythm.down + rhythm.up) {
				hops = hops.Append(side|player.Jump, rhythm.down).Append(side, rhythm.up)
			}
			if r.finishes(hops) {
				r.fault("repeating this finishes the level: %q", hops[:min(2, len(hops))].String())
			}
		}
	}
}

func (r *Report) finishes(script replay.Script) bool {
	w, values := world.New(r.level), settings.Defaults()
	tuning := w.Tune(&values)
	for in := range script.Inputs() {
		w.Step(in, &tuning)
	}
	return w.Finished()
}

// setMedals gives gold the fast route's time, silver the careful one's, and bronze twice that: room for a few deaths.
func (r *Report) setMedals() {
	wholeSeconds := func(ticks physics.Ticks) physics.Ticks { return (ticks + second - 1) / second * second }
	m := &r.Medals
	m.Version, m.GoldTicks = 1, r.Runs[Fast].Ticks
	m.SilverTicks = wholeSeconds(max(cmp.Or(r.Runs[Careful].Ticks, m.GoldTicks*3/2), m.GoldTicks*6/5))
	m.BronzeTicks = 2 * m.SilverTicks
}
