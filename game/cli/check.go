//go:build !js

package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/coyote/coyote/level"
)

type checkCommand struct {
	Maps []string `arg:"" name:"map" help:"Tiled maps, or ids of built-in levels."`
	JSON bool     `help:"Print one JSON object a line, with each map's counts."`
	mapFlags
}

type checkLine struct {
	Map string `json:"map"`
	*level.Counts
	Problems []level.Problem `json:"problems"`
}

func (c *checkCommand) Run(e *env) error {
	var verdict error
	for _, name := range c.Maps {
		line := c.check(name)
		if line.count(level.SeverityError) > 0 {
			verdict = errReported
		}
		write := line.writeText
		if c.JSON {
			write = line.writeJSON
		}
		if err := write(e.stdout); err != nil {
			return err
		}
	}
	return verdict
}

func (c *checkCommand) check(name string) checkLine {
	lv, err := c.load(name)
	if refusal, ok := errors.AsType[*level.Error](err); ok {
		return checkLine{name, refusal.Counts, refusal.Problems}
	}
	if err != nil {
		return checkLine{name, nil, []level.Problem{{Severity: level.SeverityError, Message: err.Error()}}}
	}
	problems := append([]level.Problem{}, lv.Art.DamagedImages()...)
	return checkLine{name, lv.Report.Counts, append(problems, lv.Report.Problems...)}
}

func (l checkLine) count(severity level.Severity) (n int) {
	for _, problem := range l.Problems {
		if problem.Severity == severity {
			n++
		}
	}
	return n
}

func (l checkLine) writeJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(l)
}

func (l checkLine) writeText(w io.Writer) error {
	for _, problem := range l.Problems {
		fmt.Fprintf(w, "%s: %s\n", problem.Severity, problem.Message)
	}
	summary := "no problems"
	if len(l.Problems) > 0 {
		summary = l.tally(level.SeverityError) + ", " + l.tally(level.SeverityWarning)
	}
	_, err := fmt.Fprintf(w, "%s: %s\n", l.Map, summary)
	return err
}

func (l checkLine) tally(severity level.Severity) string {
	if n := l.count(severity); n != 1 {
		return fmt.Sprintf("%d %ss", n, severity)
	}
	return "1 " + string(severity)
}
