//go:build !js

package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"

	"github.com/coyote/coyote/game/internal/report"
	"github.com/coyote/coyote/game/internal/store"
	"github.com/coyote/coyote/game/internal/telemetry"
)

type reportCommand struct {
	JSON   bool   `help:"Print one JSON object."`
	Output string `short:"o" help:"Write one self-contained page, with charts and the misses drawn on each level." placeholder:"FILE.html"`
}

func (c *reportCommand) Run(e *env) error {
	saves := store.OpenToRead(e.dataDir)
	log, where := telemetry.Open(saves), saves.Where(telemetry.FileName)
	if notice, ok := saves.Notice(); ok {
		if len(log.Levels()) == 0 {
			return fmt.Errorf("%s: %s", where, notice)
		}
		fmt.Fprintf(e.stderr, "coyote: %s: %s\n", where, notice)
	}
	summary := report.New(log)
	if c.Output != "" {
		if overwrites(c.Output, where) {
			return fmt.Errorf("%s: this is the telemetry itself; give -o another name", c.Output)
		}
		if err := writePage(c.Output, summary); err != nil {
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

func writePage(path string, summary *report.Report) error {
	var page bytes.Buffer
	if err := summary.WriteHTML(&page); err != nil {
		return err
	}
	if err := os.WriteFile(path, page.Bytes(), 0o666); err != nil {
		return fmt.Errorf("cannot write the page: %w; give -o a file in a folder that you can write to", err)
	}
	return nil
}
