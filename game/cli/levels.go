//go:build !js

package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
)

type levelsCommand struct {
	JSON bool `help:"Print one JSON object a line."`
}

type levelLine struct {
	ID       string   `json:"id"`
	Name     string   `json:"name"`
	Chapter  int      `json:"chapter"`
	Optional bool     `json:"optional"`
	Features []string `json:"features"`
	SetPiece bool     `json:"setPiece"`
	Secret   bool     `json:"secret"`
}

func (c *levelsCommand) Run(e *env) error { return c.list(e.stdout, pack.Campaign()) }

func (c *levelsCommand) list(out io.Writer, p *pack.Pack) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, entry := range p.Levels() {
		lv, err := catalog.InPack(p, entry).Load()
		if err != nil {
			return err
		}
		if c.JSON {
			line := levelLine{entry.ID, lv.Name, entry.Chapter, entry.Optional, append([]string{}, lv.Features...), entry.SetPiece, entry.Secret}
			if err := json.NewEncoder(out).Encode(line); err != nil {
				return err
			}
			continue
		}
		note := ""
		switch {
		case entry.Secret:
			note = ", secret"
		case entry.Optional:
			note = ", optional"
		case entry.SetPiece:
			note = ", set piece"
		}
		fmt.Fprintf(table, "%s\t%s\tchapter %d%s\n", entry.ID, lv.Name, entry.Chapter, note)
	}
	return table.Flush()
}
