//go:build !js

package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/game/internal/save/archive"
	"github.com/coyote/coyote/game/internal/save/speedrun"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/front"
	"github.com/coyote/coyote/game/internal/ui/options"
	"github.com/coyote/coyote/game/internal/ui/replays"
	"github.com/coyote/coyote/game/internal/ui/speedruns"
	"github.com/coyote/coyote/game/replay"
)

const openCommandName = "open"

// openCommand is coyote with no command, as a double click or a drop on its icon starts it.
type openCommand struct {
	File string `arg:"" optional:"" help:"A map, a pack, a replay, a link, a whole run or exported saves."`
	mapFlags
	launchFlags
}

// isFileName tells a FILE from a mistyped command.
func isFileName(word string) bool {
	_, err := os.Stat(word)
	return err == nil || isLink(word) || strings.ContainsAny(word, `./\`)
}

func (c *openCommand) Run(e *env) error {
	play := playCommand{mapFlags: c.mapFlags, launchFlags: c.launchFlags}
	info, err := os.Stat(c.File)
	switch extension := strings.ToLower(filepath.Ext(c.File)); {
	case c.File == "":
	case wire.IsLink(c.File) && err != nil:
		return (&raceCommand{URL: c.File, launchFlags: c.launchFlags}).Run(e)
	case isLink(c.File), err == nil && extension == replays.LinkFileExtension:
		return c.openChallenge(e)
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("%s: no such file", c.File)
	case err == nil && info.IsDir(), extension == ".zip":
		return c.openCollection(e)
	case extension == speedrun.Extension:
		return c.openWholeRun(e)
	case extension == replay.Extension:
		play.Replay = c.File
	default:
		play.Map = c.File
	}
	return play.Run(e)
}

func (c *openCommand) openWholeRun(e *env) error {
	data, err := readFile(c.File, "run")
	if err != nil {
		return err
	}
	file, err := speedrun.Parse(data)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	return c.launch(e, func(app *scene.App) scene.Scene {
		app.Drops <- speedruns.Show(file)
		return front.NewTitle(app)
	})
}

// openCollection opens a folder or a zip.
func (c *openCommand) openCollection(e *env) error {
	saves, err := readArchive(c.File)
	if errors.Is(err, archive.ErrNoSaves) {
		return (&playCommand{Map: c.File, mapFlags: c.mapFlags, launchFlags: c.launchFlags}).Run(e)
	}
	if err != nil {
		return err
	}
	return c.launch(e, func(app *scene.App) scene.Scene {
		app.Drops <- options.OfferImport(filepath.Base(c.File), saves)
		return front.NewTitle(app)
	})
}
