package scene

import (
	"errors"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/save/speedrun"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

// Screens makes the screens that are reached from another group. They lead to each other in circles
// (title, level, pause, title), so no group imports another: ui/screens fills in this table.
// Every level given here has been loaded with its art.
type Screens struct {
	Title, LevelList, Ending func(*App) Scene
	// TitleOf is the title of another pack than the one in use, and Packs lists those that are kept.
	TitleOf func(*App, *pack.Pack) Scene
	Packs   func(*App) Scene
	// Story shows the scenes that come before a level of the campaign and have not been seen, if any, and then
	// goes on. The zero level stands for the ending.
	Story func(app *App, before pack.Level, then func() Transition) Transition

	Level func(*App, catalog.Source, *level.Level) Scene
	Race  func(app *App, source catalog.Source, lv *level.Level, rival *replay.Replay) Scene
	// Challenge is Race for a run that came in a link.
	Challenge func(app *App, source catalog.Source, lv *level.Level, rival *replay.Replay) Scene
	// RaceJackrabbit is for a level that has medals.
	RaceJackrabbit func(*App, catalog.Source, *level.Level) Scene

	// Speedruns offers the runs of the pack in use. SpeedrunSplits is of a run so far, or its results.
	Speedruns      func(*App) Scene
	SpeedrunLevel  func(*App, *speedrun.Attempt, catalog.Source, *level.Level) Scene
	SpeedrunSplits func(*App, *speedrun.Attempt) Scene
	Practice       func(app *App, source catalog.Source, lv *level.Level, checkpoint int) Scene

	// Races makes or joins a live race's room. RaceLink gives the way into the room in a link.
	Races    func(*App) Scene
	RaceLink func(link string) Drop

	// Refusal lists the problems of a map that cannot be played.
	Refusal func(*App, catalog.Source, *level.Error) Scene

	Options, Fit func(*App) Scene
	// Assist is over a level in play, or else nil.
	Assist func(app *App, over LevelInPlay) Scene

	ReplayList    func(*App) Scene
	ReplayChoices func(*App, *replay.Replay) Scene
	ShareLink     func(*App, *replay.Replay) Scene
	ReplayViewer  func(app *App, lv *level.Level, run *replay.Replay, leave func() Transition) Scene

	// Lab opens the feel lab on its own map. LabOn takes another, and starts at a point unless that is nil.
	Lab   func(*App) Scene
	LabOn func(app *App, source catalog.Source, lv *level.Level, start *physics.Point) Scene
}

// LevelInPlay is a level as the menus over it see it.
type LevelInPlay interface {
	// RecordNote says which record the run counts for, and which a restart would if that is another.
	RecordNote() string
	// Skipper gives the way past the level, or nil if it leads nowhere.
	Skipper() func() Transition
}

// PlayMap gives the transition to a level. If it cannot be loaded, it says why and stays.
func (a *App) PlayMap(source catalog.Source) Transition {
	return a.enter(source, func(lv *level.Level) Scene { return a.Screens.Level(a, source, lv) })
}

// PlayBuiltIn is PlayMap for a built-in level.
func (a *App) PlayBuiltIn(id string) Transition {
	source, _ := catalog.BuiltIn(id)
	return a.PlayMap(source)
}

// PlayCampaign is PlayMap for a level of the campaign, by way of the story.
func (a *App) PlayCampaign(entry pack.Level) Transition {
	return a.Screens.Story(a, entry, func() Transition { return a.PlayMap(catalog.InPack(a.Campaign, entry)) })
}

// EndingScene is the name under which a save notes that the moon has risen.
const EndingScene = "moonrise"

// EndCampaign gives the transition to the ending, by way of the story.
func (a *App) EndCampaign() Transition {
	return a.Screens.Story(a, pack.Level{}, func() Transition { return Go(a.Screens.Ending(a)) })
}

// Race is PlayMap beside the ghost of a recorded run.
func (a *App) Race(source catalog.Source, rival *replay.Replay) Transition {
	return a.enter(source, func(lv *level.Level) Scene { return a.Screens.Race(a, source, lv, rival) })
}

// RaceJackrabbit is PlayMap beside the ghost that sets the level's gold medal.
func (a *App) RaceJackrabbit(source catalog.Source) Transition {
	return a.enter(source, func(lv *level.Level) Scene { return a.Screens.RaceJackrabbit(a, source, lv) })
}

func (a *App) enter(source catalog.Source, open func(*level.Level) Scene) Transition {
	source, err := source.Fresh()
	var lv *level.Level
	if err == nil {
		lv, err = a.load(source)
	}
	if refusal, ok := errors.AsType[*level.Error](err); ok && len(refusal.Problems) > 1 {
		return Push(a.Screens.Refusal(a, source, refusal))
	}
	if err != nil {
		a.Toast.Warn(err.Error())
		return Transition{}
	}
	return Go(open(lv))
}
