//go:build !js

package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/coyote/coyote/game/internal/tools/site"
)

type exportCommand struct {
	Pack   string `arg:"" help:"A pack's folder or zip."`
	Output string `short:"o" required:"" help:"The folder to write, or a zip with index.html at its root." placeholder:"DIR|FILE.zip"`
}

func (c *exportCommand) Run(e *env) error {
	if c.Output == "" {
		return usageError{errors.New("-o is empty; give a folder, or a name that ends in .zip")}
	}
	if overwrites(c.Output, c.Pack) || overwrites(filepath.Join(c.Output, "game.zip"), c.Pack) {
		return fmt.Errorf("%s: this is the pack itself; give -o another name", c.Output)
	}
	if err := site.CheckNothingIsLost(c.Output); err != nil {
		return err
	}
	files, err := siteOf(c.Pack, e)
	if err != nil {
		return err
	}
	next := "Put the folder on any static host."
	if isZipName(c.Output) {
		var zipped []byte
		if zipped, err = files.Zip(); err == nil {
			err = e.writeOutput("-o", c.Output, "zip", zipped)
		}
		next = `On itch.io, upload it to a project of the kind HTML, as a file to be "played in the browser".`
	} else {
		err = files.Write(c.Output)
	}
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(e.stdout, "Wrote %s\n%s To try the game first: coyote web %s\n", c.Output, next, shellPath(c.Pack))
	return err
}

// siteOf makes the site of a pack, or with no name Coyote's own.
func siteOf(packName string, e *env) (site.Files, error) {
	var game site.Game
	if packName != "" {
		p, zipped, err := bundle(packName, e)
		if err != nil {
			return nil, err
		}
		if game = (site.Game{Name: p.Name, Description: p.Name, Pack: zipped}); p.Author != "" {
			game.Description += ", by " + p.Author
		}
		if p.Icon != "" {
			if game.Icon, err = fs.ReadFile(p.Files, p.Icon); err != nil {
				return nil, err
			}
		}
	}
	program, err := site.Program(ownSource, e.stderr)
	if err != nil {
		return nil, err
	}
	return program.Site(game), nil
}
