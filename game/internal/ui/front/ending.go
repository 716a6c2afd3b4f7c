package front

import (
	"math"
	"time"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/game/internal/ui/story"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

const (
	// The press that finished the last level must not skip its reward, nor the one that skipped that the credits.
	endingGuardUpdates = 60
	skipOfferUpdates   = 180
	howlButtonRadius   = 22
	howlButtonReach    = 60 // a finger need not be exact
)

// ending waits for the player to howl the moon back up, and then rolls the credits.
type ending struct {
	app     *scene.App
	set     *level.Level
	finale  *story.Finale
	credits *credits
	age     int
	asked   int // updates for which the button has shown
	// The way to skip shows only after a press that is not a howl, so that the scene has no words.
	skipOfferLeft int
}

// NewEnding gives the ending and the credits.
func NewEnding(app *scene.App) scene.Scene {
	return &ending{app: app, set: loadScenery(story.FinaleSet), finale: story.NewFinale(app.Journey().Stones()), credits: newCredits(app)}
}

func (e *ending) Update() scene.Transition {
	if !e.app.Focused { // the music waits too
		return scene.Transition{}
	}
	in := &e.app.Input
	e.age, e.skipOfferLeft = e.age+1, max(0, e.skipOfferLeft-1)
	switch {
	case in.Pressed.Has(player.Howl) || e.finale.Asks() && in.Pointer.Tapped(paint.Inset(e.howlButton(), -howlButtonReach)):
		e.howl()
	case e.finale.Over():
		if e.credits.age > endingGuardUpdates && (in.Confirm || in.Back || in.Pointer.Tap) {
			return scene.Go(NewTitle(e.app))
		}
	case e.age <= endingGuardUpdates:
	case in.Back || in.Pause || e.skipOfferLeft > 0 && in.Pointer.Tapped(e.skipCorner()):
		e.finale.Skip()
		e.app.Progress.See(scene.EndingScene)
	case in.Confirm || in.Pointer.Tap:
		e.skipOfferLeft = skipOfferUpdates
	}
	if e.finale.Update(e.app.Play); e.finale.Asks() {
		e.asked++
	} else if e.finale.Over() {
		e.credits.age++
	}
	return scene.Transition{}
}

func (e *ending) howl() {
	if first := e.finale.Asks(); e.finale.Howl() && first {
		e.skipOfferLeft = 0
		e.app.Progress.See(scene.EndingScene)
		if values := e.app.Values(); values.On(settings.Juice) {
			e.app.Rumble(0.4*values.Get(settings.Rumble)/100, time.Second)
		}
	}
}

// Music starts with the howl, which ends a silence.
func (e *ending) Music() string {
	if e.finale.Howled() {
		return "ending"
	}
	return ""
}

func (e *ending) PaintPicture(view paint.Brush, _ float64) {
	e.finale.Paint(view, e.app.Stage, e.set, e.app.Seconds())
}

// howlButton is the middle of the button, as an area of no size.
func (e *ending) howlButton() paint.Rect {
	picture, at := e.app.Layout.Picture, story.PromptAt()
	scale := (picture.Right - picture.Left) / juice.ViewWidth
	return paint.At(math.Round(picture.Left+at.X*scale), math.Round(picture.Top+at.Y*scale), 0, 0)
}

func (e *ending) skipCorner() paint.Rect {
	const width, height = 120, 56
	screen := e.app.Layout.Interface
	return paint.At(screen.Right-width, screen.Bottom-height, width, height)
}

func (e *ending) PaintInterface(b paint.Brush) {
	corner := ""
	switch {
	case e.finale.Over():
		if e.credits.paint(b); e.credits.age > endingGuardUpdates {
			corner = "{confirm} Title"
		}
	case e.skipOfferLeft > 0 && e.app.Input.Device == input.Touch:
		corner = "Skip"
	case e.skipOfferLeft > 0:
		corner = "{back} Skip"
	}
	if screen := e.app.Layout.Interface; corner != "" {
		paintPrompt(b, e.app.Devices.Expand(corner), math.Floor(screen.Right)-hud.Margin, math.Floor(screen.Bottom)-hud.Margin-promptPx)
	}
	if e.finale.Asks() {
		e.paintHowlButton(b)
	}
}

// paintHowlButton paints the touch controls' own button, with a slow ripple and the key or pad button that stands for it.
func (e *ending) paintHowlButton(b paint.Brush) {
	const fadeUpdates, rippleUpdates, ripplePx = 40, 110, 16
	at := e.howlButton()
	b = b.Shifted(at.Left, at.Top).Tinted(paint.White.Faded(min(1, float64(e.asked)/fadeUpdates)))
	ripple := float64(e.asked%rippleUpdates) / rippleUpdates
	b.Circle(0, 0, howlButtonRadius+ripplePx*ripple, 1, paint.Cream.Faded(1-ripple))
	b.Disc(howlButtonRadius, paint.Cream)
	b.Disc(howlButtonRadius-2, paint.Night)
	b.Scaled(assets.Sprite("icon-howl").Frames[0], 0, 0, 2, 2)
	if e.app.Input.Device != input.Touch {
		label := e.app.Devices.Prompt(input.Howl)
		paintPrompt(b, label, math.Floor(paint.Width(label)/2)+promptPaddingPx, howlButtonRadius-6)
	}
}
