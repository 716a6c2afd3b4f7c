//go:build !js

package cli

import (
	"errors"
	"fmt"

	"github.com/coyote/coyote/game/internal/race/client"
	"github.com/coyote/coyote/game/internal/race/course"
	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/races"
)

type raceCommand struct {
	URL     string   `arg:"" name:"url" help:"A room's link: http://HOST:PORT/#race=CODE. Whoever comes first makes the room."`
	Name    string   `help:"Your name in the room, of up to 24 characters."`
	Level   string   `help:"If you make the room: the id of a built-in level, or chapter-N." placeholder:"ID"`
	Players *int     `help:"If you make the room: how many must be ready for the start, from 1 to 8. By default 2." placeholder:"N"`
	Watch   bool     `help:"Join as a watcher." xor:"role"`
	Script  []string `help:"Race this input script, with no display. For a chapter, give one for each level." sep:"none" placeholder:"FILE" xor:"role"`
	JSON    bool     `help:"With --script, print the results as one JSON object."`
	launchFlags
}

func (c *raceCommand) Run(e *env) error {
	address, options, err := c.parse()
	if err != nil {
		return usageError{err}
	}
	if err := c.check(); err != nil {
		return err
	}
	if _, err := course.Find(c.Level); err != nil {
		return fmt.Errorf("--level: %w", err)
	}
	if len(c.Script) > 0 {
		return c.runScripts(e, address, options)
	}
	return c.launch(e, func(app *scene.App) scene.Scene { return races.NewRoom(app, address, options) })
}

func (c *raceCommand) parse() (address wire.Address, options client.Options, err error) {
	options = client.Options{Watch: c.Watch, Plan: wire.Plan{Course: c.Level}}
	if address, err = wire.ParseLink(c.URL); err != nil {
		return address, options, err
	}
	if options.Name, err = wire.CleanName(c.Name); err != nil {
		return address, options, fmt.Errorf("--name: %w", err)
	}
	if c.Players != nil {
		if options.Plan.Players = *c.Players; *c.Players < 1 || *c.Players > wire.MaxRacers {
			return address, options, fmt.Errorf("--players %d: a room holds 1 to %d racers", *c.Players, wire.MaxRacers)
		}
	}
	if c.JSON && len(c.Script) == 0 {
		return address, options, errors.New("--json needs --script; without one, the game shows the results")
	}
	return address, options, nil
}
