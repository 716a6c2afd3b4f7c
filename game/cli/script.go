//go:build !js

package cli

import (
	"fmt"
	"strings"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/settings"
)

type scriptCommand struct {
	Replay string `arg:"" help:"A replay, a link, or - for standard input."`
	Map    string `help:"The map or the pack that it was recorded in, if that has a profile and is neither built in nor kept." placeholder:"MAP"`
	mapFlags
}

func (c *scriptCommand) Run(e *env) error {
	recorded, err := e.readRecording(c.Replay)
	if err != nil {
		return err
	}
	lv, err := recorded.levelIfAtHand(&c.mapFlags, c.Map, e)
	if err != nil {
		return err
	}
	standard := settings.Defaults()
	if lv != nil {
		standard = lv.Standard()
		if _, err := recorded.verified(lv); err != nil {
			fmt.Fprintf(e.stderr, "coyote: %v, so the script will not end as the run did\n", err)
		}
	}
	scenario := recorded.run.Scenario(standard)
	if recorded.link != nil {
		scenario = recorded.link.Scenario(standard)
	}
	if today, builtIn := catalog.BuiltIn(recorded.run.LevelID); !builtIn || today.As(recorded.run).Path == today.Path {
		scenario.LevelHash = 0
	}
	_, err = fmt.Fprint(e.stdout, mapFlagsComment(recorded.run), scenario)
	return err
}

// mapFlagsComment says how the run's map was read, which is not for a script to set.
func mapFlagsComment(run *replay.Replay) string {
	var flags []string
	for _, layer := range run.Solid {
		flags = append(flags, fmt.Sprintf("--solid %q", layer))
	}
	for _, reading := range run.As {
		flags = append(flags, fmt.Sprintf("--as %q", reading))
	}
	if len(flags) == 0 {
		return ""
	}
	return "# give sim " + strings.Join(flags, " ") + "\n"
}
