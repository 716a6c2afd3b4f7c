package scene

import (
	"fmt"
	"io/fs"
	"strings"

	"github.com/coyote/coyote/game/internal/catalog"
	"github.com/coyote/coyote/game/internal/replay"
)

// Drop is something that was dropped on the window and has been read. It is carried out on the loop.
type Drop func(*App) Transition

// ReadDrop reads a dropped replay, map or folder. A browser reads slowly, so call it off the loop.
func ReadDrop(files fs.FS) Drop {
	if entries, _ := fs.ReadDir(files, "."); len(entries) == 1 && strings.HasSuffix(strings.ToLower(entries[0].Name()), replay.Extension) {
		return readReplayDrop(files, entries[0].Name())
	}
	source, lv, err := catalog.Dropped(files)
	if err != nil {
		return refuseDrop(err)
	}
	return func(app *App) Transition { return Go(NewLevel(app, source, lv, nil)) }
}

func readReplayDrop(files fs.FS, name string) Drop {
	file, err := files.Open(name)
	if err != nil {
		return refuseDrop(err)
	}
	defer func() { _ = file.Close() }()
	run, err := replay.Read(file)
	if err != nil {
		return refuseDrop(fmt.Errorf("%s: %w", name, err))
	}
	return func(app *App) Transition { return Push(newReplayChoices(app, run)) }
}

func refuseDrop(err error) Drop {
	return func(app *App) Transition {
		app.Toast.Warn(err.Error())
		return Transition{}
	}
}
