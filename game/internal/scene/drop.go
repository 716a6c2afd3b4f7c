package scene

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/settings"
)

// Drop is something that was dropped on the window and has been read. It is carried out on the loop.
type Drop func(*App) Transition

// ReadDrop reads a dropped replay, profile, map or folder. A browser reads slowly, so call it off the loop.
func ReadDrop(files fs.FS) Drop {
	var only string
	if entries, _ := fs.ReadDir(files, "."); len(entries) == 1 && !entries[0].IsDir() {
		only = entries[0].Name()
	}
	extension := strings.ToLower(path.Ext(only))
	if extension == replay.Extension {
		return readReplayDrop(files, only)
	}
	source, lv, err := catalog.Dropped(files)
	if err != nil && extension == ".json" {
		return readProfileDrop(files, only, err)
	}
	if err != nil {
		return refuseDrop(err)
	}
	return func(app *App) Transition {
		if app.TakeMap == nil {
			return Go(NewLevel(app, source, lv, nil))
		}
		app.TakeMap(source, lv)
		return Transition{}
	}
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

// readProfileDrop takes a .json file that did not load as a map, for the reason given.
func readProfileDrop(files fs.FS, name string, asMap error) Drop {
	profile, err := ReadProfile(files, name)
	switch {
	case errors.Is(err, errTiled):
		return refuseDrop(asMap)
	case err != nil:
		return refuseDrop(err)
	}
	return func(app *App) Transition {
		if app.OpenLab == nil {
			return Transition{}
		}
		return app.OpenLab(&profile)
	}
}

var errTiled = errors.New("this is one of Tiled's files, not a profile")

// ReadProfile gives the defaults, changed by a profile's file.
func ReadProfile(files fs.FS, name string) (settings.Values, error) {
	const maxBytes = 64 << 10
	profile := settings.Defaults()
	file, err := files.Open(name)
	if err != nil {
		return profile, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, maxBytes+1))
	switch {
	case err != nil:
	case bytes.Contains(data, []byte(`"layers"`)), bytes.Contains(data, []byte(`"tilewidth"`)):
		err = errTiled
	case len(data) > maxBytes:
		err = errors.New("over the limit of 64 KB for a profile")
	default:
		err = profile.ApplyProfile(data)
	}
	if err != nil {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return profile, err
}

func refuseDrop(err error) Drop {
	return func(app *App) Transition {
		app.Toast.Warn(err.Error())
		return Transition{}
	}
}
