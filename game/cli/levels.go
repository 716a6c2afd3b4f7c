//go:build !js

package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"unicode"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
)

type levelsCommand struct {
	Pack string `arg:"" optional:"" help:"A pack's folder or zip."`
	JSON bool   `help:"Print one JSON object a line."`
	mapFlags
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

func (c *levelsCommand) Run(e *env) error {
	p, err := packOrCampaign(c.Pack)
	if err != nil {
		return err
	}
	return c.list(e.stdout, p)
}

func packOrCampaign(name string) (*pack.Pack, error) {
	if name == "" {
		return pack.Campaign(), nil
	}
	return pack.OpenPath(name)
}

func (c *levelsCommand) list(out io.Writer, p *pack.Pack) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, entry := range p.Levels() {
		lv, err := c.applyTo(catalog.InPack(p, entry)).Load()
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
		fmt.Fprintf(table, "%s\t%s\tchapter %d%s\n", printable(entry.ID), printable(lv.Name), entry.Chapter, note)
	}
	return table.Flush()
}

// printable keeps an author's text from breaking a table or commanding the terminal.
func printable(text string) string {
	return strings.Join(strings.FieldsFunc(text, unicode.IsControl), " ")
}
