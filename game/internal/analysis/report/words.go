package report

import (
	"cmp"
	"fmt"

	"github.com/coyote/coyote/game/internal/save/telemetry"
)

// What the text and the page both say.

// Headline sums up the presses in a sentence or two.
func (r *Report) Headline() string {
	if len(r.Levels) == 0 {
		return "Nothing to report yet. Play a level with telemetry on, and each press of jump, dash and pogo will be counted here."
	}
	v := r.Verdicts
	return fmt.Sprintf("Of %s of jump, leniency saved %d, and %d came too late or too early.", plural(r.Presses, "press", "presses"),
		v[telemetry.SavedByCoyote]+v[telemetry.SavedByBuffer], v[telemetry.TooLate]+v[telemetry.TooEarly])
}

// Advice is one window's suggestion in words.
type Advice struct {
	Window, Value, Basis string
	Chart                chart // of the presses that it is made from
}

// Advice gives the suggestion for each window.
func (r *Report) Advice() []Advice {
	f := r.Fit
	return []Advice{f.Coyote.advice("Coyote time", "late", f.Late), f.Buffer.advice("Jump buffer", "early", f.Early)}
}

func (s suggestion) advice(window, kind string, used []distance) Advice {
	drawn := s.chart(kind, used)
	presses := plural(s.Presses, kind+" press", kind+" presses")
	if s.Ms == nil {
		return Advice{window, "no suggestion yet", fmt.Sprintf("%s so far, and it takes %d", presses, telemetry.MinPresses), drawn}
	}
	return Advice{window, fmt.Sprintf("%d ms", *s.Ms), "would have caught nine in ten of your latest " + presses, drawn}
}

// Origin says which map a level is.
func (l levelReport) Origin() string { return cmp.Or(l.ID, l.Path, "dropped on the window") }

// Rows lists the sections, and then the level as a whole.
func (l levelReport) Rows() []sectionReport {
	var rows []sectionReport
	for _, section := range l.Sections {
		section.Name = cmp.Or(section.Name, "(in no section)")
		rows = append(rows, section)
	}
	return append(rows, sectionReport{"Whole level", l.Outcomes, l.timing})
}

// Completion gives the completed attempts, with their share.
func (s sectionReport) Completion() string {
	if s.Attempts <= 0 {
		return "-"
	}
	return fmt.Sprintf("%d (%.0f%%)", s.Completions, percent(s.Completions, s.Attempts))
}

// Found gives the most collectibles taken in one run, out of all.
func (s sectionReport) Found() string {
	if s.Collectibles == 0 {
		return "-"
	}
	return fmt.Sprintf("%d/%d", s.Collected, s.Collectibles)
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(max(1, whole)) }

func plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
