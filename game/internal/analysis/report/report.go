// Package report lays out the player's telemetry as JSON, as text, or as a page.
package report

import (
	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/physics"
)

// Report is everything that the log holds. Its JSON is what `coyote report --json` prints.
type Report struct {
	Version int `json:"version"`
	timing
	Fit    fit           `json:"fit"`
	Levels []levelReport `json:"levels"`
}

// timing is of jumps, but for Dash and Pogo.
type timing struct {
	Presses  int              `json:"presses"`
	Verdicts telemetry.Counts `json:"verdicts"`
	Edge     []bin            `json:"edge"`
	Landing  []bin            `json:"landing"`
	Dash     readiness        `json:"dash"`
	Pogo     readiness        `json:"pogo"`

	tally telemetry.Tally
}

type bin struct {
	OffsetTicks physics.Ticks `json:"offsetTicks"`
	OffsetMs    int           `json:"offsetMs"`
	OnTime      int           `json:"onTime"`
	Saved       int           `json:"saved"`
	Missed      int           `json:"missed"`
}

type fit struct {
	MinPresses int        `json:"minPresses"`
	Coyote     suggestion `json:"coyote"`
	Buffer     suggestion `json:"buffer"`
	Late       []distance `json:"late"`
	Early      []distance `json:"early"`
}

// distance counts the presses of a suggestion that were so far from their edge or landing.
type distance struct {
	Ticks   physics.Ticks `json:"ticks"`
	Ms      int           `json:"ms"`
	Presses int           `json:"presses"`
}

type suggestion struct {
	Presses int  `json:"presses"`
	Ms      *int `json:"ms"` // nil from too few
}

type levelReport struct {
	ID   string `json:"id,omitempty"`
	Path string `json:"path,omitempty"`
	Name string `json:"name"`
	telemetry.Outcomes
	timing
	Sections    []sectionReport `json:"sections"`
	Latest      []press         `json:"latestPresses"`
	LatestReady []readyPress    `json:"latestDashesAndPogos"`

	logged telemetry.Level
}

type sectionReport struct {
	Name string `json:"name"` // empty for whatever is in no section
	telemetry.Outcomes
	timing
}

type press struct {
	Tick         physics.Ticks `json:"tick"`
	Section      string        `json:"section"`
	X            int           `json:"x"`
	Y            int           `json:"y"`
	Verdict      string        `json:"verdict"`
	Move         string        `json:"move"`
	Moment       string        `json:"moment"`
	OffsetTicks  physics.Ticks `json:"offsetTicks"`
	OffsetMs     int           `json:"offsetMs"`
	MissedByMs   int           `json:"missedByMs"`
	CoyoteMs     int           `json:"coyoteMs"`
	JumpBufferMs int           `json:"jumpBufferMs"`
	WallCoyoteMs int           `json:"wallCoyoteMs"`
	WallBufferMs int           `json:"wallBufferMs"`
	GameSpeed    int           `json:"gameSpeed"`
}

// New sums up a log.
func New(log *telemetry.Log) *Report {
	recent := log.Recent()
	suggested := log.Fit()
	r := &Report{
		Version: 1, Levels: []levelReport{},
		Fit: fit{
			telemetry.MinPresses, suggestionOf(suggested.Coyote), suggestionOf(suggested.Buffer),
			distancesOf(&recent.Edge, 1), distancesOf(&recent.Landing, -1),
		},
	}
	var all telemetry.Tally
	for _, logged := range log.Levels() {
		lv := levelOf(logged)
		all.Merge(&lv.tally)
		r.Levels = append(r.Levels, lv)
	}
	r.timing = timingOf(all)
	return r
}

func levelOf(logged telemetry.Level) levelReport {
	lv := levelReport{
		ID: logged.ID, Path: logged.Path, Name: logged.Name, Outcomes: logged.Outcomes, timing: timingOf(logged.Tally()),
		Sections: []sectionReport{}, Latest: []press{}, LatestReady: readyPressesOf(&logged), logged: logged,
	}
	for _, section := range logged.Sections {
		if section.Name != "" || len(logged.Sections) > 1 && section != (telemetry.Section{}) {
			lv.Sections = append(lv.Sections, sectionReport{section.Name, section.Outcomes, timingOf(section.Tally)})
		}
	}
	ms := telemetry.Milliseconds
	for _, p := range logged.Presses() {
		s := p.Settings
		lv.Latest = append(lv.Latest, press{
			Tick: p.Tick, Section: logged.Sections[p.Section].Name, X: p.X, Y: p.Y,
			Verdict: p.Verdict.String(), Move: p.Move.String(), Moment: p.Moment.String(),
			OffsetTicks: p.Offset, OffsetMs: ms(p.Offset), MissedByMs: ms(p.MissedBy()),
			CoyoteMs: ms(s.Coyote), JumpBufferMs: ms(s.Buffer), WallCoyoteMs: ms(s.WallCoyote), WallBufferMs: ms(s.WallBuffer),
			GameSpeed: s.SpeedPercent,
		})
	}
	return lv
}

func suggestionOf(s telemetry.Suggestion) suggestion {
	if !s.Enough() {
		return suggestion{Presses: s.Presses}
	}
	return suggestion{s.Presses, new(s.Ms())}
}

func distancesOf(h *telemetry.Histogram, side physics.Ticks) []distance {
	distances := []distance{}
	for ticks := physics.Ticks(1); ticks <= telemetry.Reach; ticks++ {
		if presses := h.At(side * ticks).Total(); presses > 0 {
			distances = append(distances, distance{ticks, telemetry.Milliseconds(ticks), presses})
		}
	}
	return distances
}

func timingOf(tally telemetry.Tally) timing {
	return timing{
		Presses: tally.Verdicts.Total(), Verdicts: tally.Verdicts, tally: tally,
		Edge: binsOf(&tally.Edge, telemetry.Edge), Landing: binsOf(&tally.Landing, telemetry.Landing),
		Dash: readinessOf(telemetry.DashPress, &tally.Dash), Pogo: readinessOf(telemetry.PogoPress, &tally.Pogo),
	}
}

// binsOf leaves out the empty ones.
func binsOf(h *telemetry.Histogram, moment telemetry.Moment) []bin {
	bins := []bin{}
	for offset := physics.Ticks(-telemetry.Reach); offset <= telemetry.Reach; offset++ {
		counted := *h.At(offset)
		b := bin{OffsetTicks: offset, OffsetMs: telemetry.Milliseconds(offset), OnTime: counted.Jumped, Missed: counted.Missed}
		if moment == telemetry.Edge && offset > 0 || moment != telemetry.Edge && offset < 0 {
			b.OnTime, b.Saved = 0, counted.Jumped
		}
		if counted.Total() > 0 {
			bins = append(bins, b)
		}
	}
	return bins
}

func (b bin) total() int { return b.OnTime + b.Saved + b.Missed }
