//go:build !js

package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/coyote/coyote/game/internal/report"
	"github.com/coyote/coyote/game/internal/telemetry"
)

type reportCommand struct {
	JSON   bool   `help:"Print one JSON object."`
	Output string `short:"o" help:"Write one self-contained page, with charts and the misses drawn on each level." placeholder:"FILE.html"`
}

func (c *reportCommand) Run(e *env) error {
	if c.JSON && c.Output == standardStream {
		return usageError{errors.New("--json and -o - would both print to standard output; give -o a file")}
	}
	saves, err := e.openSaves()
	if err != nil {
		return err
	}
	log, where := telemetry.Open(saves), saves.Where(telemetry.FileName)
	if notice, ok := saves.Notice(); ok {
		if len(log.Levels()) == 0 {
			cause, _, _ := strings.Cut(notice, ". ") // the rest says how the game carries on
			return fmt.Errorf("%s: %s, so there is nothing to report", filepath.Dir(where), strings.TrimSuffix(cause, "."))
		}
		fmt.Fprintf(e.stderr, "coyote: %s: %s\n", filepath.Dir(where), notice)
	}
	summary := report.New(log)
	if c.Output != "" {
		if overwrites(c.Output, where) {
			return fmt.Errorf("%s: this is the telemetry itself; give -o another name", c.Output)
		}
		if err := c.writePage(e, summary); err != nil {
			return err
		}
	}
	switch {
	case c.JSON:
		return json.NewEncoder(e.stdout).Encode(summary)
	case c.Output == "":
		return summary.WriteText(e.stdout)
	}
	return nil
}

func (c *reportCommand) writePage(e *env, summary *report.Report) error {
	var page bytes.Buffer
	if err := summary.WriteHTML(&page); err != nil {
		return err
	}
	return e.writeOutput("-o", c.Output, "page", page.Bytes())
}
