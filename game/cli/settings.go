//go:build !js

package cli

import (
	"fmt"
	"text/tabwriter"

	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/settings"
)

type settingsCommand struct {
	JSON bool `help:"Print one JSON object, key to value. Saved to a file, it is a profile."`
	tuningFlags
}

func (c *settingsCommand) Run(e *env) error {
	saves, err := e.openSaves()
	if err != nil {
		return err
	}
	saved := store.OpenSettings(saves)
	if err := saved.Override(c.apply); err != nil {
		return err
	}
	e.passOnNotices(saves)
	values := saved.Values()
	if c.JSON {
		_, err := e.stdout.Write(values.Profile())
		return err
	}
	table := tabwriter.NewWriter(e.stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "KEY\tVALUE\tRANGE\tMEANING")
	for key := range settings.Keys() {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", key, values.Text(key), key.Range(), key.Info().Help)
	}
	return table.Flush()
}
