//go:build !js

package cli

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/coyote/coyote/assets/project"
)

type newCommand struct {
	Dir string `arg:"" help:"The folder to write into. It is made if need be, and no file in it is overwritten."`
}

func (c *newCommand) Run(e *env) error {
	if c.Dir == "" {
		return usageError{errors.New("the folder's name is empty; give one, such as my-levels")}
	}
	absolute, err := filepath.Abs(c.Dir)
	if err != nil {
		return err
	}
	self, err := findLauncher()
	if err != nil {
		return err
	}
	files, err := project.Files(self.tiledCommands(absolute))
	if err != nil {
		return err
	}
	if err := addPackFiles(files, filepath.Base(absolute)); err != nil {
		return err
	}
	if err := writeNew(c.Dir, files); err != nil {
		return err
	}
	if !tiledCanPass(absolute) {
		fmt.Fprintf(e.stderr, "coyote: Tiled garbles a path with a \" or one of its %%variables, so F5 and F6 take %s, whichever map is open; "+
			"use a plainer folder name to lift that\n", project.Starter)
	}
	_, err = fmt.Fprintf(e.stdout, `Wrote a Tiled project in %s

  1. Open it in Tiled (mapeditor.org):  tiled %s
  2. Paint on the terrain layer with Terrain Sets > Rock.
  3. Choose the objects layer, and drag things onto the map from templates/.
  4. Press F5 to play the map, which then reloads on every save. F6 checks it, in Tiled's Console.

To play without Tiled:  %s play %s
To make it a game of its own, list your maps in pack.json, and:  %[3]s export %[5]s -o site
The guides are first-level.md and packs.md, in Coyote's docs/author.
`, c.Dir, shellPath(filepath.Join(c.Dir, project.File)), self.typed, shellPath(filepath.Join(c.Dir, project.Starter)), shellPath(c.Dir))
	return err
}
