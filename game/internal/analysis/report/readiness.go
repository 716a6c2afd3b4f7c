package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/physics"
)

// readiness is the timing of dashes, or of pogos.
type readiness struct {
	Presses   int              `json:"presses"`
	Verdicts  telemetry.Counts `json:"verdicts"`
	Ready     []bin            `json:"ready"`
	WouldSave []saving         `json:"wouldSave"`

	kind   telemetry.Kind
	Lesson string `json:"-"`
}

// saving is how many of the presses that came too early a buffer would have kept.
type saving struct {
	BufferMs int `json:"bufferMs"`
	Presses  int `json:"presses"`
}

type readyPress struct {
	Kind        string        `json:"kind"`
	Tick        physics.Ticks `json:"tick"`
	Section     string        `json:"section"`
	X           int           `json:"x"`
	Y           int           `json:"y"`
	Verdict     string        `json:"verdict"`
	OffsetTicks physics.Ticks `json:"offsetTicks"`
	OffsetMs    int           `json:"offsetMs"`
	MissedByMs  int           `json:"missedByMs"`
	BufferMs    int           `json:"bufferMs"`
	GameSpeed   int           `json:"gameSpeed"`
}

func readinessOf(kind telemetry.Kind, tally *telemetry.ReadyTally) readiness {
	verdicts := tally.Verdicts()
	r := readiness{
		Presses: verdicts.Total(), Verdicts: verdicts, WouldSave: []saving{}, kind: kind, Lesson: tally.Lesson(kind),
		// A file that was edited can hold offsets that no such press has.
		Ready: slices.DeleteFunc(binsOf(&tally.Early, telemetry.Ready), func(b bin) bool {
			return b.OffsetTicks >= 0 || b.OffsetTicks < -telemetry.ReadyReach
		}),
	}
	for _, b := range slices.Backward(r.Ready) {
		if b.Missed > 0 {
			r.WouldSave = append(r.WouldSave, saving{-b.OffsetMs, tally.WouldSave(-b.OffsetTicks)})
		}
	}
	return r
}

func readyPressesOf(logged *telemetry.Level) []readyPress {
	presses, ms := []readyPress{}, telemetry.Milliseconds
	for _, p := range logged.DashesAndPogos() {
		presses = append(presses, readyPress{
			Kind: p.Kind.String(), Tick: p.Tick, Section: logged.Sections[p.Section].Name, X: p.X, Y: p.Y,
			Verdict: p.Verdict.String(), OffsetTicks: p.Offset, OffsetMs: ms(p.Offset), MissedByMs: ms(p.MissedBy()),
			BufferMs: ms(p.Settings.Buffer), GameSpeed: p.Settings.SpeedPercent,
		})
	}
	return presses
}

// Moves gives those of dash and pogo that were pressed at all.
func (t timing) Moves() []readiness {
	return slices.DeleteFunc([]readiness{t.Dash, t.Pogo}, func(r readiness) bool { return r.Presses == 0 })
}

// Title names the move.
func (r readiness) Title() string { return r.kind.Title() }

// Shares gives the part of each verdict that such a press can have.
func (r readiness) Shares() []share {
	var shares []share
	for _, verdict := range []telemetry.Verdict{telemetry.OnTime, telemetry.SavedByBuffer, telemetry.TooEarly, telemetry.Unrelated} {
		shares = append(shares, share{verdict, r.Verdicts[verdict], percent(r.Verdicts[verdict], r.Presses)})
	}
	return shares
}

// Summary gives the verdicts in a line.
func (r readiness) Summary() string {
	var parts []string
	for _, part := range r.Shares() {
		parts = append(parts, fmt.Sprintf("%d %s", part.Count, part.Verdict.Label()))
	}
	return strings.Join(parts, ", ")
}

type moveRow struct {
	Section string
	readiness
}

// MoveRows is Rows for the dashes and pogos.
func (l levelReport) MoveRows() []moveRow {
	var rows []moveRow
	for _, row := range l.Rows() {
		for _, move := range row.Moves() {
			rows = append(rows, moveRow{row.Name, move})
		}
	}
	return rows
}
