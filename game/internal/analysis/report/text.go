package report

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"unicode"

	"github.com/coyote/coyote/game/internal/save/telemetry"
)

// WriteText writes the report for a terminal.
func (r *Report) WriteText(out io.Writer) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, r.Headline())
	if len(r.Levels) == 0 {
		return w.Flush()
	}
	fmt.Fprintln(w)
	for verdict, count := range r.Verdicts {
		fmt.Fprintf(w, "  %s\t%5d\t%3.0f%%\n", telemetry.Verdict(verdict).Label(), count, percent(count, r.Presses))
	}
	writeBars(w, "Around the edge, in ms after the last moment on the ground", r.Edge)
	writeBars(w, "Around the landing, in ms after the first moment on the ground", r.Landing)
	fmt.Fprintln(w, "\nFit it to me")
	for _, advice := range r.Advice() {
		fmt.Fprintf(w, "  %s:\t%s\t(%s)\n", advice.Window, advice.Value, advice.Basis)
	}
	for _, move := range r.Moves() {
		fmt.Fprintf(w, "\n%s: %s\n", move.Title(), move.Summary())
		for _, saving := range move.WouldSave {
			fmt.Fprintf(w, "  %3d ms of %s would have saved %d\n", saving.BufferMs, move.kind.Buffer(), saving.Presses)
		}
		writeBars(w, move.Title()+", in ms after the move was ready", move.Ready)
	}
	for _, lv := range r.Levels {
		fmt.Fprintf(w, "\n%s (%s)\n", printable(lv.Name), printable(lv.Origin()))
		fmt.Fprintln(w, "  section\tattempts\tcompleted\tdeaths\tcollectibles\ton time\tcoyote\tbuffer\tlate\tearly\tunrelated")
		for _, row := range lv.Rows() {
			fmt.Fprintf(w, "  %s\t%d\t%s\t%d\t%s", printable(row.Name), row.Attempts, row.Completion(), row.Deaths, row.Found())
			for _, count := range row.Verdicts {
				fmt.Fprintf(w, "\t%d", count)
			}
			fmt.Fprintln(w)
		}
		writeMoves(w, lv.MoveRows())
	}
	return w.Flush()
}

func writeMoves(w io.Writer, rows []moveRow) {
	if len(rows) > 0 {
		fmt.Fprintln(w, "\n  section\tmove\ton time\tbuffer\tearly\tunrelated")
	}
	for _, row := range rows {
		fmt.Fprintf(w, "  %s\t%s", printable(row.Section), row.kind)
		for _, part := range row.Shares() {
			fmt.Fprintf(w, "\t%d", part.Count)
		}
		fmt.Fprintln(w)
	}
}

func writeBars(w io.Writer, title string, bins []bin) {
	const widest = 40
	if len(bins) == 0 {
		return
	}
	fmt.Fprintf(w, "\n%s (= on time, + saved, x missed)\n", title)
	tallest := tallestOf(bins)
	bar := func(mark string, count int) string { return strings.Repeat(mark, (count*widest+tallest-1)/tallest) }
	for _, b := range bins {
		fmt.Fprintf(w, "  %+4d %5d  %s%s%s\n", b.OffsetMs, b.total(), bar("=", b.OnTime), bar("+", b.Saved), bar("x", b.Missed))
	}
}

func tallestOf(bins []bin) int {
	tallest := 1
	for _, b := range bins {
		tallest = max(tallest, b.total())
	}
	return tallest
}

// printable keeps a map's names from moving the cursor or breaking the table.
func printable(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, name)
}
