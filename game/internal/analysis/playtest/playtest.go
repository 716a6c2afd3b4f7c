// Package playtest measures the timing windows along a route, and how simulated players fare in them.
//
// docs/author/solver.md states the method.
package playtest

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"github.com/coyote/coyote/game/internal/analysis/solver"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

const (
	reportVersion = 1
	// custom names the given settings when their leniency is none of the compared presets.
	custom = "custom"
	model  = "These players are a model, not people: they steer perfectly, and only the timing of their presses varies."
)

// Presets lists the presets that are always compared.
func Presets() []settings.Preset {
	return []settings.Preset{settings.Strict, settings.Standard, "assist"}
}

// Crowd describes the simulated players.
type Crowd struct {
	Players  int     `json:"players"`
	SpreadMs float64 `json:"spreadMs"` // the standard deviation of a press's error
	Seed     int64   `json:"seed"`
}

// Report is a playtest. Its own figures are for the given settings, which Settings names.
type Report struct {
	Version  int    `json:"version"`
	Level    string `json:"level"`
	Settings string `json:"settings"`
	// RouteUnder names the settings under which the route was played from end to end.
	RouteUnder string `json:"routeUnder"`
	RouteTicks int    `json:"routeTicks"`
	// Difficulty is the sum of (200 ms ÷ window)² over the presses.
	Difficulty float64 `json:"difficulty"`
	Jumps      []Press `json:"jumps"`
	Others     []Press `json:"otherPresses"` // dashes, pogos and howls
	// Hardest lists the ticks of the narrowest jumps, narrowest first.
	Hardest []int  `json:"hardest"`
	Model   string `json:"model"`
	Crowd
	Results []Result `json:"results"`
}

// Press is one timed press of the route.
type Press struct {
	Tick    int     `json:"tick"`
	Kind    string  `json:"kind"`            // its event in a trace
	Slide   bool    `json:"slide,omitempty"` // it is a jump from a slide
	X       float64 `json:"x"`
	Y       float64 `json:"y"`
	Section string  `json:"section,omitempty"`
	Window
	Under map[string]Trial `json:"under"`
}

// Window is the ticks on which a press succeeds. First and Last are 0 if there are none.
type Window struct {
	Ticks int `json:"windowTicks"`
	Ms    int `json:"windowMs"`
	First int `json:"firstTick"`
	Last  int `json:"lastTick"`
	// Open says that it reaches the end of what was tried, and may be wider.
	Open bool `json:"open"`
}

// Trial is how one press fares under one set of settings.
type Trial struct {
	Window
	Success float64 `json:"success"`
}

// Result is how the simulated players fare under one set of settings.
type Result struct {
	Settings string `json:"settings"`
	// PressSuccess is the share of presses that succeed, and RunSuccess that of players who miss none.
	PressSuccess float64 `json:"pressSuccess"`
	RunSuccess   float64 `json:"runSuccess"`
	Early        int     `json:"earlyFailures"`
	Late         int     `json:"lateFailures"`
	// Impossible counts the failures at presses that have no window at all.
	Impossible int `json:"impossibleFailures"`
}

// condition is settings, and the outcomes of the route's presses under them.
type condition struct {
	name     string
	values   settings.Values
	outcomes []solver.Outcomes
}

// conditionsFor gives strict first, and the index of the given settings.
func conditionsFor(given *settings.Values) (conditions []condition, own int, err error) {
	own = -1
	for i, preset := range Presets() {
		values := *given
		if err := values.ApplyPreset(preset); err != nil {
			return nil, 0, err
		}
		if values.Matches(given, settings.Leniency) {
			own = i
		}
		conditions = append(conditions, condition{name: string(preset), values: values})
	}
	if own < 0 {
		own, conditions = len(conditions), append(conditions, condition{name: custom, values: *given})
	}
	return conditions, own, nil
}

// Run measures a route. It must finish the level under the given settings or one of the presets,
// so a route that leans on leniency can still be measured without it.
func Run(lv *level.Level, given *settings.Values, route replay.Script, crowd Crowd) (*Report, error) {
	conditions, own, err := conditionsFor(given)
	if err != nil {
		return nil, err
	}
	base := &conditions[own]
	recording, err := solver.Record(lv, &base.values, route)
	for _, i := range [...]int{1, 0, 2} {
		if recording == nil {
			base = &conditions[i]
			recording, _ = solver.Record(lv, &base.values, route)
		}
	}
	if recording == nil {
		return nil, err
	}
	var group sync.WaitGroup
	for i := range conditions {
		own := recording.Fork()
		group.Go(func() { conditions[i].outcomes = own.Try(&conditions[i].values) })
	}
	group.Wait()

	report := &Report{
		Version: reportVersion, Level: lv.Name, Settings: conditions[own].name, RouteUnder: base.name, RouteTicks: recording.Ticks(),
		Jumps: []Press{}, Others: []Press{}, Hardest: []int{}, Model: model, Crowd: crowd,
	}
	presses := describe(lv, recording.Presses)
	aims := aimsOf(conditions[0].outcomes, base.outcomes)
	for _, c := range conditions {
		result, successes := crowd.play(c.outcomes, aims)
		result.Settings = c.name
		report.Results = append(report.Results, result)
		for i := range presses {
			presses[i].Under[c.name] = Trial{windowOf(presses[i].Tick, c.outcomes[i].Window()), successes[i]}
		}
	}
	for i, press := range presses {
		report.add(press, recording.Presses[i].IsJump())
	}
	report.sumUp()
	return report, nil
}

var pressNames = map[player.Event]string{
	player.Jumped: "jump", player.WallJumped: "wall_jump", player.AirJumped: "air_jump", player.Dashed: "dash", player.Pogoed: "pogo",
	player.Howled: "howl",
}

func describe(lv *level.Level, presses []solver.Press) (described []Press) {
	for _, press := range presses {
		p := Press{
			Tick: press.Tick, Kind: pressNames[press.Event], Slide: press.Sliding,
			X: math.Round(press.At.X.Float()), Y: math.Round(press.At.Y.Float()), Under: map[string]Trial{},
		}
		if press.Section >= 0 {
			p.Section = lv.Sections[press.Section].Name
		}
		described = append(described, p)
	}
	return described
}

func windowOf(tick int, w solver.Window) Window {
	if w.Ticks == 0 {
		return Window{}
	}
	return Window{
		Ticks: w.Ticks, Ms: int(math.Round(float64(w.Ticks) * 1000 / physics.TicksPerSecond)),
		First: tick + w.First, Last: tick + w.Last(), Open: w.First == -solver.MaxShift || w.Last() == solver.MaxShift,
	}
}

func (r *Report) add(press Press, isJump bool) {
	const fairTicks = 12 // 200 ms
	press.Window = press.Under[r.Settings].Window
	share := fairTicks / float64(max(1, press.Ticks))
	r.Difficulty += share * share
	if isJump {
		r.Jumps = append(r.Jumps, press)
	} else {
		r.Others = append(r.Others, press)
	}
}

func (r *Report) sumUp() {
	r.Difficulty = math.Round(r.Difficulty*10) / 10
	slices.SortStableFunc(r.Others, func(a, b Press) int { return cmp.Compare(a.Tick, b.Tick) })
	for _, jump := range r.hardestJumps() {
		r.Hardest = append(r.Hardest, jump.Tick)
	}
}

// hardestJumps gives up to three jumps, narrowest first.
func (r *Report) hardestJumps() []Press {
	jumps := slices.Clone(r.Jumps)
	slices.SortStableFunc(jumps, func(a, b Press) int { return cmp.Compare(a.Ticks, b.Ticks) })
	return jumps[:min(3, len(jumps))]
}
