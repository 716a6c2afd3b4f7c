// Package screens joins the groups of screens into one game. It is the only package under ui that
// imports them: they reach each other through the table here.
package screens

import (
	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/front"
	"github.com/coyote/coyote/game/internal/ui/inplay"
	"github.com/coyote/coyote/game/internal/ui/lab"
	"github.com/coyote/coyote/game/internal/ui/options"
	"github.com/coyote/coyote/game/internal/ui/packs"
	"github.com/coyote/coyote/game/internal/ui/practice"
	"github.com/coyote/coyote/game/internal/ui/races"
	"github.com/coyote/coyote/game/internal/ui/replays"
	"github.com/coyote/coyote/game/internal/ui/speedruns"
	"github.com/coyote/coyote/level"
)

// NewApp opens what is saved in a store, for a game with all its screens.
func NewApp(saves *store.Store, mixer *sound.Mixer) *scene.App {
	opener := new(lab.Opener)
	return scene.NewApp(saves, mixer, scene.Screens{
		Title:     byPack(front.NewTitle, func(app *scene.App) scene.Scene { return packs.NewTitle(app, app.Campaign) }),
		LevelList: byPack(front.NewLevelList, packs.NewLevelList),
		Ending:    byPack(front.NewEnding, packs.NewEnding),
		TitleOf:   titleOf,
		Packs:     packs.NewLibrary,
		Story: func(app *scene.App, before pack.Level, then func() scene.Transition) scene.Transition {
			if app.Campaign.Brought() {
				return then()
			}
			return front.Story(app, before, then)
		},
		Level: func(app *scene.App, source catalog.Source, lv *level.Level) scene.Scene {
			return inplay.NewLevel(app, source, lv, nil)
		},
		Race:           inplay.NewRace,
		Challenge:      inplay.NewChallenge,
		Refusal:        inplay.NewRefusal,
		RaceJackrabbit: inplay.NewJackrabbitRace,
		Speedruns:      speedruns.NewChooser,
		SpeedrunLevel:  inplay.NewSpeedrunLevel,
		SpeedrunSplits: speedruns.NewSplits,
		Practice:       practice.New,
		Races:          races.NewMenu,
		RaceLink:       races.OpenLink,
		Options:        options.NewOptions,
		Assist:         options.NewAssist,
		Fit:            options.NewFit,
		ReplayList:     replays.NewList,
		ReplayChoices:  replays.NewChoices,
		ShareLink:      replays.NewShare,
		ReplayViewer:   replays.NewViewer,
		Lab:            opener.Open,
		LabOn:          opener.OpenOn,
	})
}

// byPack keeps the coyote's mountain and story out of other people's games.
func byPack(ours, theirs func(*scene.App) scene.Scene) func(*scene.App) scene.Scene {
	return func(app *scene.App) scene.Scene {
		if app.Campaign.Brought() {
			return theirs(app)
		}
		return ours(app)
	}
}

func titleOf(app *scene.App, p *pack.Pack) scene.Scene {
	if p.Brought() {
		return packs.NewTitle(app, p)
	}
	app.Campaign = p
	return front.NewTitle(app)
}
