package front

import (
	"math"
	"slices"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/game/internal/ui/story"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

// fadeTicks is the dark between two scenes. The music rests in it, so that the same song starts again.
const fadeTicks = 14

// storyPlayer shows scenes of the story one after another. One press skips them all.
type storyPlayer struct {
	app     *scene.App
	scenes  []story.Scene
	showing int
	set     *level.Level
	tick    int
	then    func() scene.Transition
	prompt  prompt
}

// Story shows the scenes before a level that have not been seen, if there are any, and then goes on.
func Story(app *scene.App, before pack.Level, then func() scene.Transition) scene.Transition {
	unseen := slices.DeleteFunc(story.Before(app.Campaign, before), func(s story.Scene) bool { return app.Progress.Seen(s.ID) })
	if len(unseen) == 0 {
		return then()
	}
	return scene.Go(newStoryPlayer(app, unseen, then))
}

func newStoryPlayer(app *scene.App, scenes []story.Scene, then func() scene.Transition) *storyPlayer {
	return &storyPlayer{app: app, scenes: scenes, set: loadScenery(scenes[0].Set()), then: then}
}

func loadScenery(file string) *level.Level {
	lv, err := catalog.Scenery(file).LoadWithArt()
	if err != nil {
		panic(err) // it is built in, and tests show it
	}
	return lv
}

func (r *storyPlayer) Update() scene.Transition {
	in, now := &r.app.Input, &r.scenes[r.showing]
	switch {
	case in.Confirm || in.Back || in.Pause || in.Pointer.Tap:
		return r.end()
	case !r.app.Focused: // the music waits too
	case r.tick < now.Ticks-1:
		now.Sound(r.tick, r.app.Play)
		r.tick++
	case r.showing == len(r.scenes)-1:
		return r.end()
	default:
		r.showing, r.tick = r.showing+1, 0
		r.set = loadScenery(r.scenes[r.showing].Set())
	}
	return scene.Transition{}
}

func (r *storyPlayer) end() scene.Transition {
	for _, each := range r.scenes {
		r.app.Progress.See(each.ID)
	}
	if next := r.then(); next != (scene.Transition{}) {
		return next
	}
	return scene.Go(NewTitle(r.app)) // the level could not be loaded, and a toast says why
}

// darkness runs from 0 to 1 toward a cut between two scenes.
func (r *storyPlayer) darkness() float64 {
	fromCut := fadeTicks
	if r.showing > 0 {
		fromCut = min(fromCut, r.tick)
	}
	if r.showing < len(r.scenes)-1 {
		fromCut = min(fromCut, r.scenes[r.showing].Ticks-1-r.tick)
	}
	return 1 - float64(fromCut)/fadeTicks
}

func (r *storyPlayer) Music() string {
	if r.tick > fadeTicks && r.darkness() > 0 {
		return ""
	}
	return r.scenes[r.showing].Music
}

func (r *storyPlayer) PaintPicture(view paint.Brush, _ float64) {
	b := r.app.Stage.CloseUp(view, r.set, r.app.Seconds())
	r.scenes[r.showing].Paint(b, float64(r.tick)/physics.TicksPerSecond, r.app.Stage.Scarf)
	view.Fill(view.Area(), paint.Ink.Faded(r.darkness()))
}

func (r *storyPlayer) PaintInterface(b paint.Brush) {
	text, screen := "Tap to skip", r.app.Layout.Interface
	if r.app.Input.Device != input.Touch {
		text = r.prompt.text(r.app, "{confirm} Skip")
	}
	paintPrompt(b, text, math.Floor(screen.Right)-hud.Margin, math.Floor(screen.Bottom)-hud.Margin-promptPx)
}

// newStoryList offers again the scenes that have been shown, and the opening in any case.
func newStoryList(app *scene.App) *dialog.Dialog {
	s := dialog.New(app, "The story so far", 340)
	for i, each := range story.Of(app.Campaign) {
		if i == 0 || app.Progress.Seen(each.ID) {
			s.Add(s.Opens(each.Title, "", func(app *scene.App) scene.Scene { return newStoryPlayer(app, []story.Scene{each}, scene.Pop) }))
		}
	}
	return s
}
