package client

import (
	"context"
	"errors"
	"time"

	"github.com/coyote/coyote/game/internal/race/course"
	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// Script is a run that is known before the race.
type Script struct {
	Levels  []*level.Level
	Assists wire.Assists
	// Inputs is by level. Each but the last ends at its goal.
	Inputs [][]player.Input
	// Finishes says that the last does too, in the course's last level.
	Finishes bool
}

// RunScript enters the room's next race with the script that prepare gives for its course, plays that in real time,
// and returns when the race is over. Each, if set, is called after every update.
func (c *Client) RunScript(ctx context.Context, prepare func(course.Course) (Script, error), each func()) error {
	if err := c.await(ctx, each, func() bool { return c.Room != nil }); err != nil {
		return err
	}
	found, err := course.Find(c.Room.Plan.Course)
	if err != nil {
		return err
	}
	script, err := prepare(found)
	if err != nil {
		return err
	}
	var earlier *Race
	// A server that has restarted gives a new token, and must be told again.
	for token := ""; token != c.Token() && c.Room.Plan.Course == found.ID; {
		token, earlier = c.Token(), c.Race
		c.Ready(script.Levels, script.Assists)
		if err := c.await(ctx, each, func() bool { return !c.IsReady() }); err != nil {
			return err
		}
	}
	race := c.Race
	if race == nil || race == earlier || race.Own < 0 {
		return errors.New("the room changed its course, or started without this racer")
	}
	err = c.await(ctx, each, func() bool {
		race.follow(&script)
		return race.Over || c.Race != race
	})
	if err == nil && !race.Over {
		return errors.New("the server lost the race, and has no result")
	}
	return err
}

// await updates the client until done holds.
func (c *Client) await(ctx context.Context, each func(), done func() bool) error {
	ticks := time.NewTicker(SendEveryTicks * time.Second / physics.TicksPerSecond)
	defer ticks.Stop()
	for {
		c.Update()
		met := done()
		if each != nil {
			each()
		}
		switch {
		case met:
			return nil
		case c.Err != nil:
			return c.Err
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-ticks.C:
		case <-c.Arrived():
		}
	}
}

// follow plays a script up to the clock, at its game speed. One that ends short of the goal gives up there.
func (r *Race) follow(script *Script) {
	if !r.Running() {
		return
	}
	values, own := script.Assists.Over(settings.Defaults()), &r.Tapes[r.Own]
	due := wire.TicksIn(r.Clock() * time.Duration(values.Get(settings.GameSpeed)) / 100)
	for level, inputs := range script.Inputs {
		for _, in := range inputs[len(own.Level(level)):] {
			if own.Len() >= due {
				r.Send(SendEveryTicks)
				return
			}
			r.Play(level, in)
		}
	}
	if r.Send(1); !script.Finishes && r.Clock() >= 0 {
		r.client.GiveUp()
	}
}
