//go:build !js

package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/coyote/coyote/game/internal/analysis/report"
	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/level"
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
	if !log.Sound() && len(log.Levels()) == 0 {
		return nothingReadable(saves, "report")
	}
	e.passOnNotices(saves)
	summary := report.New(log)
	if c.Output != "" {
		if overwrites(c.Output, where) {
			return fmt.Errorf("%s: this is the telemetry itself; give -o another name", c.Output)
		}
		if overwrites(c.Output, mapFilesOf(log)...) {
			return fmt.Errorf("%s: the page is drawn from this file; give -o another name", c.Output)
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

// mapFilesOf lists the files of every map on disk that has been played, whether or not it still loads.
func mapFilesOf(log *telemetry.Log) (files []string) {
	for _, played := range log.Levels() {
		if played.Path == "" {
			continue
		}
		lv, err := new(mapFlags).load(played.Path)
		if refusal, ok := errors.AsType[*level.Error](err); ok {
			files = append(files, refusal.Files...)
		} else if err == nil {
			files = append(files, lv.Report.Files...)
		}
	}
	return files
}
