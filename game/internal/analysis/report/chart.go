package report

import (
	"fmt"
	"strings"

	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/physics"
)

// chart is a histogram as the page draws it, with a column for each tick.
type chart struct {
	Title, Summary string
	Tallest        int
	Columns        []column
	Scale          []label
	// RulePercent places the dashed line.
	RulePercent float64
	Unit        string

	first physics.Ticks // the offset of the first column
}

// label is a figure, or the name of the moment, under a chart.
type label struct {
	Text    string
	Percent float64
	Strong  bool
}

type column struct {
	Note   string
	Shares []share // from the bottom up
}

// share is one verdict's part of a column or a bar.
type share struct {
	Verdict telemetry.Verdict
	Count   int
	Percent float64
}

// newChart has empty columns from first to last, and a label every so many ticks.
func newChart(first, last, every physics.Ticks, zero, format string) chart {
	c := chart{Columns: make([]column, last-first+1), Tallest: 1, first: first}
	for offset := first; offset <= last; offset += every {
		text := strings.Replace(fmt.Sprintf(format, telemetry.Milliseconds(offset)), "-", "−", 1)
		if offset == 0 {
			text = zero
		}
		c.Scale = append(c.Scale, label{text, c.place(offset), offset == 0})
	}
	c.RulePercent = c.place(0)
	return c
}

// place is the middle of an offset's column.
func (c *chart) place(offset physics.Ticks) float64 {
	return percent(2*int(offset-c.first)+1, 2*len(c.Columns))
}

// Charts gives the histograms around the edge and the landing.
func (t timing) Charts() []chart {
	around := func(title, zero string, bins []bin, saved, missed telemetry.Verdict) chart {
		c := newChart(-telemetry.Reach, telemetry.Reach, 6, zero, "%+d")
		c.Title, c.Unit = title, "← earlier · ms · later →"
		c.fill(bins, saved, missed)
		return c
	}
	return []chart{
		around("Around the edge", "edge", t.Edge, telemetry.SavedByCoyote, telemetry.TooLate),
		around("Around the landing", "landing", t.Landing, telemetry.SavedByBuffer, telemetry.TooEarly),
	}
}

// Chart gives the histogram of the presses that came before the move was ready.
func (r readiness) Chart() chart {
	c := newChart(-telemetry.ReadyReach, 0, 3, "ready", "%+d")
	c.fill(r.Ready, telemetry.SavedByBuffer, telemetry.TooEarly)
	c.Title, c.Summary, c.Unit = r.Title(), r.Summary(), "ms before the move was ready"
	return c
}

func (c *chart) fill(bins []bin, saved, missed telemetry.Verdict) {
	c.Tallest = tallestOf(bins)
	words := func(b bin) string {
		return fmt.Sprintf("%d on time, %d %s, %d %s", b.OnTime, b.Saved, saved.Label(), b.Missed, missed.Label())
	}
	part := func(verdict telemetry.Verdict, count int) share {
		return share{verdict, count, percent(count, c.Tallest)}
	}
	var sum bin
	for _, b := range bins {
		c.Columns[b.OffsetTicks-c.first] = column{
			Note:   fmt.Sprintf("%+d ms: %s", b.OffsetMs, words(b)),
			Shares: []share{part(telemetry.OnTime, b.OnTime), part(saved, b.Saved), part(missed, b.Missed)},
		}
		sum.OnTime, sum.Saved, sum.Missed = sum.OnTime+b.OnTime, sum.Saved+b.Saved, sum.Missed+b.Missed
	}
	c.Summary = words(sum)
}

// chart draws the presses that a suggestion is made from, with its rule at the suggestion.
func (s suggestion) chart(side string, used []distance) chart {
	c := newChart(0, telemetry.Reach, 3, "0", "%d")
	c.Title, c.Summary, c.Unit = "The presses used", plural(s.Presses, side+" press", side+" presses"), "ms "+side
	if s.Ms != nil {
		c.RulePercent = c.place(physics.ToTicks(float64(*s.Ms)))
		c.Unit += "; the dashed line is the suggestion"
	}
	for _, d := range used {
		c.Tallest = max(c.Tallest, d.Presses)
	}
	for _, d := range used {
		c.Columns[d.Ticks] = column{
			Note:   fmt.Sprintf("%d ms %s: %d", d.Ms, side, d.Presses),
			Shares: []share{{telemetry.Unrelated, d.Presses, percent(d.Presses, c.Tallest)}},
		}
	}
	return c
}

// Shares gives each verdict's part of the presses.
func (t timing) Shares() []share {
	var shares []share
	for verdict, count := range t.Verdicts {
		shares = append(shares, share{telemetry.Verdict(verdict), count, percent(count, t.Presses)})
	}
	return shares
}
