//go:build !js

package cli

import (
	"encoding/json"
	"fmt"
	"text/tabwriter"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/content/catalog"
)

type levelsCommand struct {
	JSON bool `help:"Print one JSON object a line."`
}

type levelLine struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Chapter  int    `json:"chapter"`
	Optional bool   `json:"optional"`
}

func (c *levelsCommand) Run(e *env) error {
	table := tabwriter.NewWriter(e.stdout, 0, 0, 2, ' ', 0)
	for _, entry := range assets.Levels() {
		if entry.Chapter == 0 {
			continue
		}
		source, _ := catalog.BuiltIn(entry.ID)
		lv, err := source.Load()
		if err != nil {
			return err
		}
		if c.JSON {
			if err := json.NewEncoder(e.stdout).Encode(levelLine{entry.ID, lv.Name, entry.Chapter, entry.Optional}); err != nil {
				return err
			}
			continue
		}
		note := ""
		if entry.Optional {
			note = ", optional"
		}
		fmt.Fprintf(table, "%s\t%s\tchapter %d%s\n", entry.ID, lv.Name, entry.Chapter, note)
	}
	return table.Flush()
}
