//go:build !js

package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/level"
)

type checkCommand struct {
	Maps []string `arg:"" name:"map" help:"Tiled maps, packs, or ids of built-in levels."`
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
	write := checkLine.writeText
	if c.JSON {
		write = checkLine.writeJSON
	}
	for _, name := range c.Maps {
		for _, line := range c.check(name) {
			if line.count(level.SeverityError) > 0 {
				verdict = errReported
			}
			if err := write(line, e.stdout); err != nil {
				return err
			}
		}
	}
	return verdict
}

func (c *checkCommand) check(name string) []checkLine {
	if catalog.IsPack(name) {
		p, err := pack.OpenPath(name)
		if err != nil {
			return []checkLine{unreadable(name, err)}
		}
		return checkPack(p, &c.mapFlags).lines
	}
	source, err := c.find(name)
	if err != nil {
		return []checkLine{unreadable(name, err)}
	}
	line, _ := checkMap(name, source)
	return []checkLine{line}
}

func unreadable(name string, err error) checkLine {
	return checkLine{name, nil, []level.Problem{{Severity: level.SeverityError, Message: err.Error()}}}
}

// checkMap also gives the level, if it loads.
func checkMap(name string, source catalog.Source) (checkLine, *level.Level) {
	lv, err := source.Load()
	if refusal, ok := errors.AsType[*level.Error](err); ok {
		return checkLine{name, refusal.Counts, refusal.Problems}, nil
	}
	if err != nil {
		return unreadable(name, err), nil
	}
	problems := append([]level.Problem{}, lv.Art.DamagedImages()...)
	if err := sound.CheckSong(lv.Song); lv.Song != "" && err != nil {
		problems = append(problems, level.Problem{Severity: level.SeverityError, Message: fmt.Sprintf("%s: its song is silent: %v", name, err)})
	}
	return checkLine{name, lv.Report.Counts, append(problems, lv.Report.Problems...)}, lv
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
	return counted(l.count(severity), string(severity))
}
