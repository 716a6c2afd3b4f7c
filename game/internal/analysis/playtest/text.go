package playtest

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// WriteText writes the report for a reader.
func (r *Report) WriteText(out io.Writer) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	others := "Dashes and pogos"
	if slices.ContainsFunc(r.Others, func(p Press) bool { return p.Kind == pressNames[player.Howled] }) {
		others = "Dashes, pogos and howls"
	}
	fmt.Fprintf(w, "%s: a route of %.1f s, played under %s settings. Jumps: %d. %s: %d.\n",
		oneLine(r.Level), float64(r.RouteTicks)/physics.TicksPerSecond, r.RouteUnder, len(r.Jumps), others, len(r.Others))
	fmt.Fprintf(w, "Difficulty under %s: %.1f, the sum of (200 ms / window)² over the presses.\n", r.Settings, r.Difficulty)
	if len(r.Jumps)+len(r.Others) > 0 {
		r.writeWindows(w)
	}
	if len(r.Jumps) > 0 {
		fmt.Fprintf(w, "\nHardest jumps under %s:\n", r.Settings)
	}
	for _, jump := range r.hardestJumps() {
		fmt.Fprintf(w, "  %s, %.1f%% succeed\n", jump, 100*jump.Under[r.Settings].Success)
	}
	fmt.Fprintf(w, "\n%d simulated players, each press early or late by a normal spread of %g ms (seed %d):\n", r.Players, r.SpreadMs, r.Seed)
	fmt.Fprintln(w, "settings\tpresses made\truns with no miss\ttoo early\ttoo late\tno window")
	for _, result := range r.Results {
		fmt.Fprintf(w, "%s\t%.1f%%\t%.1f%%\t%d\t%d\t%d\n",
			result.Settings, 100*result.PressSuccess, 100*result.RunSuccess, result.Early, result.Late, result.Impossible)
	}
	fmt.Fprintln(w, r.Model)
	return w.Flush()
}

func (r *Report) writeWindows(w io.Writer) {
	fmt.Fprint(w, "\nWindows in ms (+ means at least), and the ticks on which the press succeeds:\ntick\tpress\tx\ty\t")
	for _, result := range r.Results {
		fmt.Fprintf(w, "%s\t", result.Settings)
	}
	fmt.Fprintf(w, "ticks (%s)\tsection\n", r.Settings)
	presses := slices.Concat(r.Jumps, r.Others)
	slices.SortStableFunc(presses, func(a, b Press) int { return cmp.Compare(a.Tick, b.Tick) })
	for _, press := range presses {
		fmt.Fprintf(w, "%d\t%s\t%.0f\t%.0f\t", press.Tick, press.name(), press.X, press.Y)
		for _, result := range r.Results {
			fmt.Fprintf(w, "%s\t", press.Under[result.Settings].width())
		}
		ticks := "none"
		if press.Ticks > 0 {
			ticks = fmt.Sprintf("%d-%d", press.First, press.Last)
		}
		fmt.Fprintf(w, "%s\t%s\n", ticks, oneLine(press.Section))
	}
}

func (w Window) width() string {
	if w.Open {
		return fmt.Sprintf("%d+", w.Ms)
	}
	return fmt.Sprint(w.Ms)
}

func (p Press) name() string {
	if p.Slide {
		return "slide " + p.Kind
	}
	return p.Kind
}

// String says where a press is, and how wide its window.
func (p Press) String() string {
	place := fmt.Sprintf("x=%.0f y=%.0f", p.X, p.Y)
	if p.Section != "" {
		place += " (" + oneLine(p.Section) + ")"
	}
	return fmt.Sprintf("%s on tick %d at %s: %s ms", p.name(), p.Tick, place, p.width())
}

func oneLine(name string) string { return strings.Join(strings.Fields(name), " ") }
