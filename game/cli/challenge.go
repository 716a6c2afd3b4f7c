//go:build !js

package cli

import (
	"cmp"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/replays"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/level"
)

// loadRecording reads a replay or a link, and its level with its art.
func (f *mapFlags) loadRecording(argument, mapName string, e *env) (source catalog.Source, lv *level.Level, run *replay.Replay, err error) {
	recorded, err := e.readRecording(argument)
	if err == nil {
		source, err = recorded.source(f, mapName, e)
	}
	if err == nil {
		lv, err = source.LoadWithArt()
	}
	if err == nil {
		run, err = recorded.on(lv)
	}
	return source, lv, run, err
}

// openChallenge races the run of a link. The answer leads to the page that the link did, unless --base names another.
func (c *openCommand) openChallenge(e *env) error {
	if err := c.check(); err != nil {
		return err
	}
	source, lv, run, err := c.loadRecording(c.File, "", e)
	if err != nil {
		return err
	}
	return c.launch(e, func(app *scene.App) scene.Scene {
		app.LinkPage = cmp.Or(app.LinkPage, pageOf(c.File))
		return replays.Accept(app, source, lv, run)
	})
}
