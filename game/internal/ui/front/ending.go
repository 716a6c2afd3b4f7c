package front

import (
	"fmt"
	"math"
	"slices"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/journey"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/game/internal/ui/story"
)

const (
	creditsWidth     = 300
	creditsPxPerTick = 0.3
	// The press that finished the last level must not skip its reward.
	endingGuardUpdates = 90
)

// ending rolls the last words and the credits beside the coyote on the summit.
type ending struct {
	backdrop
	lines []creditLine
	age   int
}

type creditLine struct {
	text    string
	heading bool
}

// NewEnding gives the ending and the credits.
func NewEnding(app *scene.App) scene.Scene {
	e := &ending{backdrop: newBackdrop(app, "ending.tmx", "ending")}
	add := func(heading string, paragraphs ...string) {
		e.lines = append(e.lines, creditLine{heading, true})
		for _, rest := range paragraphs {
			for rest != "" {
				var line string
				line, rest = paint.BreakLine(rest, creditsWidth)
				e.lines = append(e.lines, creditLine{text: line})
			}
		}
		e.lines = append(e.lines, creditLine{}, creditLine{})
	}
	add("The summit", "The wind drops. The whole canyon lies below, and the morning's first ledge is too small to see.",
		"The coyote sits down, and sings to the moon.")
	add("Your climb", climbSummary(app))
	add("Coyote", "Design, code, art and sound by the Coyote project.")
	add("Built with", "Go, Ebitengine and Oto. Its maps are Tiled maps, and yours can be too.")
	add("Thank you for playing", whatIsLeft(app))
	return e
}

// whatIsLeft points to the optional levels that are not finished.
func whatIsLeft(app *scene.App) string {
	hard := slices.DeleteFunc(app.Campaign.Levels(), func(entry pack.Level) bool { return !entry.Optional })
	if len(hard) == 0 {
		return ""
	}
	left := len(slices.DeleteFunc(hard, func(entry pack.Level) bool { return app.Progress.Level(entry.ID).Finished }))
	switch left {
	case 0:
		return "You have finished every hard and secret level, too."
	case 1:
		return "One hard or secret level still waits, under Levels."
	}
	return fmt.Sprintf("%d hard or secret levels still wait, under Levels.", left)
}

func climbSummary(app *scene.App) string {
	var finished, falls, hidden, golds int
	entries, way := app.Campaign.Levels(), app.Journey()
	for _, entry := range entries {
		standing, _ := way.Standing(entry) // a map that cannot be read hides no stones
		if falls, hidden = falls+standing.Done.Deaths, hidden+max(len(standing.Stones), len(standing.Done.Collectibles)); standing.Done.Finished {
			finished++
		}
		if standing.Award.Medal == journey.Gold {
			golds++
		}
	}
	return fmt.Sprintf("Levels finished: %d of %d\nSun-stones found: %d of %d\nJackrabbits outrun: %d\nTimes you got back up: %d",
		finished, len(entries), way.Stones(), hidden, golds, falls)
}

func (e *ending) Update() scene.Transition {
	in := &e.app.Input
	if e.age++; e.age > endingGuardUpdates && (in.Confirm || in.Back || in.Pointer.Tap) {
		return scene.Go(NewTitle(e.app))
	}
	return scene.Transition{}
}

// PaintPicture adds the moon, clear of the words, and the jackrabbit that has given it back.
func (e *ending) PaintPicture(view paint.Brush, alpha float64) {
	e.backdrop.PaintPicture(view, alpha)
	story.PaintMoon(view.Shifted(416, 56), 4)
	view.Scaled(assets.Sprite("rival-bare-idle").At(e.app.Updates), 484, 232, -1, 1)
}

func (e *ending) PaintInterface(b paint.Brush) {
	const leading, fadePx = paint.LineHeight + 2, 30
	screen, picture := e.app.Layout.Interface, e.app.Layout.Picture
	column := paint.At(math.Floor(picture.Left)+40, picture.Top, creditsWidth, picture.Bottom-picture.Top-24)
	if screen.Bottom > screen.Right {
		column = paint.At(math.Floor((screen.Right-creditsWidth)/2), picture.Bottom, creditsWidth, screen.Bottom-picture.Bottom-24)
	}
	// A veil keeps the words legible over the snow.
	for margin := 0.0; margin < 32; margin += 8 {
		b.Fill(paint.Rect{Left: column.Left - margin, Top: column.Top, Right: column.Right + margin, Bottom: screen.Bottom}, paint.Ink.Faded(0.22))
	}
	// The roll comes to rest with its last words in the middle.
	rest := (column.Bottom-column.Top)/2 + float64(len(e.lines)-4)*leading
	top := column.Bottom - min(rest, 110+float64(e.age)*creditsPxPerTick)
	for i, line := range e.lines {
		y, color := top+float64(i)*leading, paint.Cream
		if line.heading {
			color = paint.Gold
		}
		faded := b.Tinted(paint.White.Faded(min(y-column.Top, column.Bottom-leading-y) / fadePx))
		faded.Outlined(line.text, column.Left+math.Floor((creditsWidth-paint.Width(line.text))/2), y, color)
	}
	if e.age > endingGuardUpdates {
		prompt := e.app.Devices.Expand("{confirm} Title")
		b.Outlined(prompt, math.Floor(screen.Right)-paint.Width(prompt)-hud.Margin, math.Floor(screen.Bottom)-paint.LineHeight-hud.Margin, paint.Cream)
	}
}
