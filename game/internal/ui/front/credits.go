package front

import (
	"fmt"
	"math"
	"slices"

	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/journey"
	"github.com/coyote/coyote/game/internal/scene"
)

const (
	creditsWidth     = 300
	creditsPxPerTick = 0.4
	veilUpdates      = 60
)

// credits roll beside the two animals on the summit.
type credits struct {
	app   *scene.App
	lines []creditLine
	age   int
}

type creditLine struct {
	text    string
	heading bool
}

func newCredits(app *scene.App) *credits {
	c := &credits{app: app}
	add := func(heading string, paragraphs ...string) {
		c.lines = append(c.lines, creditLine{heading, true})
		for _, rest := range paragraphs {
			for rest != "" {
				var line string
				line, rest = paint.BreakLine(rest, creditsWidth)
				c.lines = append(c.lines, creditLine{text: line})
			}
		}
		c.lines = append(c.lines, creditLine{}, creditLine{})
	}
	add("Coyote", "Design, code, art and sound by the Coyote project.")
	add("Built with", "Go, Ebitengine and Oto.\nIts maps are Tiled maps, and yours can be too.")
	add("Your climb", climbSummary(app))
	add("Thank you for playing", whatIsLeft(app))
	return c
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

func (c *credits) paint(b paint.Brush) {
	const leading, fadePx = paint.LineHeight + 2, 30
	screen, picture := c.app.Layout.Interface, c.app.Layout.Picture
	column := paint.At(math.Floor(picture.Left)+40, picture.Top, creditsWidth, picture.Bottom-picture.Top-24)
	if screen.Bottom > screen.Right {
		column = paint.At(math.Floor((screen.Right-creditsWidth)/2), picture.Bottom, creditsWidth, screen.Bottom-picture.Bottom-24)
	}
	// A veil keeps the words legible over the snow.
	for margin := 0.0; margin < 32; margin += 8 {
		b.Fill(paint.Rect{Left: column.Left - margin, Top: column.Top, Right: column.Right + margin, Bottom: screen.Bottom}, paint.Ink.Faded(0.22*min(1, float64(c.age)/veilUpdates)))
	}
	// The roll comes to rest with its last words in the middle.
	rest := (column.Bottom-column.Top)/2 + float64(len(c.lines)-4)*leading
	top := column.Bottom - min(rest, float64(c.age)*creditsPxPerTick)
	for i, line := range c.lines {
		y, color := top+float64(i)*leading, paint.Cream
		if line.heading {
			color = paint.Gold
		}
		faded := b.Tinted(paint.White.Faded(min(y-column.Top, column.Bottom-leading-y) / fadePx))
		faded.Outlined(line.text, column.Left+math.Floor((creditsWidth-paint.Width(line.text))/2), y, color)
	}
}
