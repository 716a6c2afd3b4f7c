package report

import (
	"fmt"

	"github.com/coyote/coyote/game/internal/save/telemetry"
)

// chart is a histogram as the page draws it.
type chart struct {
	Title, Zero, Summary string
	Tallest              int
	Columns              [2*telemetry.Reach + 1]column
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

// Charts gives the histograms around the edge and the landing.
func (t timing) Charts() []chart {
	return []chart{
		chartOf("Around the edge", "edge", t.Edge, telemetry.SavedByCoyote, telemetry.TooLate),
		chartOf("Around the landing", "landing", t.Landing, telemetry.SavedByBuffer, telemetry.TooEarly),
	}
}

func chartOf(title, zero string, bins []bin, saved, missed telemetry.Verdict) chart {
	c := chart{Title: title, Zero: zero, Tallest: tallestOf(bins)}
	words := func(b bin) string {
		return fmt.Sprintf("%d on time, %d %s, %d %s", b.OnTime, b.Saved, saved.Label(), b.Missed, missed.Label())
	}
	part := func(verdict telemetry.Verdict, count int) share {
		return share{verdict, count, percent(count, c.Tallest)}
	}
	var sum bin
	for _, b := range bins {
		c.Columns[b.OffsetTicks+telemetry.Reach] = column{
			Note:   fmt.Sprintf("%+d ms: %s", b.OffsetMs, words(b)),
			Shares: []share{part(telemetry.OnTime, b.OnTime), part(saved, b.Saved), part(missed, b.Missed)},
		}
		sum.OnTime, sum.Saved, sum.Missed = sum.OnTime+b.OnTime, sum.Saved+b.Saved, sum.Missed+b.Missed
	}
	c.Summary = words(sum)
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
