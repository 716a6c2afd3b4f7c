//go:build !js

package cli

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/coyote/coyote/game"
	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/content/watch"
	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/front"
	"github.com/coyote/coyote/game/internal/ui/inplay"
	"github.com/coyote/coyote/game/internal/ui/lab"
	"github.com/coyote/coyote/game/internal/ui/packs"
	"github.com/coyote/coyote/game/internal/ui/replays"
	"github.com/coyote/coyote/game/internal/ui/screens"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/settings"
)

type playCommand struct {
	Map    string `arg:"" optional:"" help:"A Tiled map, which reloads when it is saved, a pack, or the id of a built-in level."`
	At     string `help:"Start with the feet at this point, in world px." placeholder:"X,Y" xor:"start"`
	Replay string `help:"Watch this replay, or a link's. Give MAP too if the replay's map is not built in." placeholder:"FILE" xor:"start,mode"`
	Lab    bool   `help:"Open the feel lab, on MAP or on its own map." xor:"mode"`
	mapFlags
	launchFlags
}

// launchFlags are the flags of every command that opens the game.
type launchFlags struct {
	Fullscreen bool `help:"Fill the display."`
	Mute       bool `help:"Play no sound."`
	baseFlag
	tuningFlags
}

// opening makes the first scene.
type opening func(*scene.App) scene.Scene

func (c *playCommand) Run(e *env) error {
	if err := c.check(); err != nil {
		return err
	}
	prepare := c.opening
	if c.Replay != "" {
		prepare = func() (opening, error) { return c.watching(e) }
	}
	open, err := prepare()
	if err != nil {
		return err
	}
	return c.launch(e, open)
}

func (c *launchFlags) launch(e *env, open opening) error {
	mixer := sound.Silent()
	if !c.Mute {
		mixer = sound.Open()
	}
	app := screens.NewApp(store.Open(e.dataDir), mixer)
	app.LinkPage = pageOf(string(c.Base))
	defer func() {
		if err := app.Store.Close(); err != nil {
			fmt.Fprintln(e.stderr, "coyote: not everything was saved:", err)
		}
	}()
	if err := app.Settings.Override(c.override); err != nil {
		return err
	}
	if c.Profile != "" {
		var err error
		files := []string{c.Profile}
		if app.Overrides, err = watch.Start(files, func() (scene.Overrides, []string) { return c.override, files }); err != nil {
			fmt.Fprintf(e.stderr, "coyote: %s will not reload when it is saved: %v\n", c.Profile, err)
		}
		defer app.Overrides.Close()
	}
	return game.Run(app, open)
}

func (c *launchFlags) override(values *settings.Values) error {
	if c.Fullscreen {
		values.Set(settings.Fullscreen, 1)
	}
	return c.apply(values)
}

// opening reads all that the command names before any window opens.
func (c *playCommand) opening() (opening, error) {
	start, err := parsePoint(c.At)
	if err != nil {
		return nil, err
	}
	if c.Map == "" && !c.Lab {
		if start != nil {
			return nil, usageError{fmt.Errorf("--at needs a map, as in: coyote play canyon-1 --at %s", c.At)}
		}
		return front.NewTitle, nil
	}
	if catalog.IsPack(c.Map) && start == nil && !c.Lab {
		p, err := pack.OpenPath(c.Map)
		return func(app *scene.App) scene.Scene {
			app.Campaign = p
			return packs.Enter(p)(app, nil).Enter
		}, err
	}
	source := lab.OwnMap()
	if c.Map != "" {
		if source, err = c.find(c.Map); err != nil {
			return nil, err
		}
	}
	lv, err := source.LoadWithArt()
	if err != nil {
		return nil, err
	}
	if bounds := lv.Terrain.Bounds(); start != nil && (start.X < bounds.Left || start.X > bounds.Right || start.Y > bounds.Bottom) {
		return nil, usageError{fmt.Errorf("--at %s is outside %s, which spans x %g to %g and ends at y %g",
			c.At, cmp.Or(c.Map, "the lab's map"), bounds.Left.Float(), bounds.Right.Float(), bounds.Bottom.Float())}
	}
	if c.Lab {
		return func(app *scene.App) scene.Scene { return app.Screens.LabOn(app, source, lv, start) }, nil
	}
	return func(app *scene.App) scene.Scene { return inplay.NewLevel(app, source, lv, start) }, nil
}

func (c *playCommand) watching(e *env) (opening, error) {
	source, lv, run, err := c.loadRecording(c.Replay, c.Map, e)
	if err != nil {
		return nil, err
	}
	return func(app *scene.App) scene.Scene {
		app.Campaign = cmp.Or(source.Pack, app.Campaign)
		return replays.NewViewer(app, lv, run, func() scene.Transition { return scene.Go(app.Screens.Title(app)) })
	}, nil
}

// parsePoint reads X,Y. No text gives no point.
func parsePoint(text string) (*physics.Point, error) {
	const furthestPx = 65536 * 16
	if text == "" {
		return nil, nil
	}
	first, second, _ := strings.Cut(text, ",")
	x, errX := strconv.ParseFloat(strings.TrimSpace(first), 64)
	y, errY := strconv.ParseFloat(strings.TrimSpace(second), 64)
	if errX != nil || errY != nil || !(math.Abs(x) <= furthestPx && math.Abs(y) <= furthestPx) {
		return nil, usageError{fmt.Errorf("--at %q is not a point within 65,536 tiles of the origin; write X,Y in world px, such as 120,96", text)}
	}
	return &physics.Point{X: physics.ToPx(x), Y: physics.ToPx(y)}, nil
}
