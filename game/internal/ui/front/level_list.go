package front

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/level"
)

// levelList reads one map in each update: all of them at once would stall a phone.
type levelList struct {
	*dialog.Dialog
	unread []*card
}

func (s *levelList) Update() scene.Transition {
	if len(s.unread) > 0 {
		s.unread[0].read(s.App)
		s.unread = s.unread[1:]
	}
	return s.Dialog.Update()
}

// NewLevelList gives the list of the campaign's levels.
func NewLevelList(app *scene.App) scene.Scene {
	s := &levelList{Dialog: dialog.New(app, "Levels", 624)}
	s.FollowProgress(NewLevelList)
	entries := app.Campaign.Levels()
	current, focus := app.Progress.Continue(entries), 0
	var chapter *menu.Grid
	for i, entry := range entries {
		if i == 0 || entry.Chapter != entries[i-1].Chapter {
			chapter = &menu.Grid{Columns: columnsFor(app.Campaign), MinCellWidth: 112}
			s.Add(menu.Heading(app.Campaign.ChapterOf(entry).Name), chapter)
		}
		if i == current {
			chapter.Selected, focus = len(chapter.Cells), len(s.Page.List.Rows)-1
		}
		chapter.Cells = append(chapter.Cells, s.cardRow(entry, app.Journey().Open(entry)))
	}
	playground := s.Link("Playground", "Every move and every object. To play a map of your own, drop its folder on the game.",
		func() scene.Transition { return app.PlayBuiltIn(catalog.PlaygroundID) })
	playground.Centered = true
	s.Add(playground)
	s.Page.List.Focus(focus)
	return s
}

// columnsFor spreads the longest chapter evenly over the fewest lines. Every chapter keeps to those columns.
func columnsFor(campaign *pack.Pack) int {
	const fewest, most = 3, 5
	longest := fewest
	for _, chapter := range campaign.Chapters {
		longest = max(longest, len(chapter.Levels))
	}
	lines := (longest + most - 1) / most
	return (longest + lines - 1) / lines
}

func chapterColor(chapter pack.Chapter) paint.Color {
	colors := map[string]paint.Color{"canyon": paint.Rock, "mine": paint.Timber, "mesa": paint.Red, "shrine": paint.TealDark}
	return cmp.Or(colors[chapter.Theme], paint.Sky)
}

// card is a level as the level list shows it.
type card struct {
	row                *menu.Custom
	name, time, deaths string
	found              []bool // each collectible
	entry              pack.Level
	color              paint.Color
	open, finished     bool
}

func (s *levelList) cardRow(entry pack.Level, open bool) menu.Row {
	c := &card{entry: entry, open: open, color: chapterColor(s.App.Campaign.ChapterOf(entry))}
	c.row = &menu.Custom{Height: 41, Disabled: !open, Paint: c.paint, Press: func() { s.Choose(s.App.PlayCampaign(entry)) }}
	switch {
	case open:
		s.unread = append(s.unread, c)
	case entry.Optional:
		c.row.Help = "An optional, hard level. Finish or skip the rest of its chapter to open it."
	default:
		c.row.Help = "Finish or skip the level before this one to open it."
	}
	return c.row
}

func (c *card) read(app *scene.App) {
	entry, row := c.entry, c.row
	done := app.Progress.Level(entry.ID)
	source := catalog.InPack(app.Campaign, entry)
	lv, err := source.Load()
	if err != nil {
		row.Help = err.Error()
		return
	}
	c.name, c.finished = lv.Name, done.Finished
	for _, collectible := range lv.Collectibles {
		c.found = append(c.found, done.Found(collectible.ID))
	}
	if done.Attempts > 0 || done.Finished {
		c.deaths = fmt.Sprint(done.Deaths)
	}
	c.time, row.Help = records(done, lv, progress.Classify(*app.Values()))
	if c.time == "" && done.Skipped {
		c.time = "Skipped"
	}
	if entry.Optional {
		row.Help = "Optional, and hard. " + row.Help
	}
}

// records gives the time to show on a card, which is that of the class being played where there is
// one, and a line with the best of every class.
func records(done progress.Level, lv *level.Level, playing progress.Class) (shown, line string) {
	var parts []string
	for _, class := range progress.Classes() {
		best, ok := done.Best(class, telemetry.HashOf(lv))
		note := ""
		if !ok {
			best, ok = done.Outdated(class, telemetry.HashOf(lv))
			note = " (before the level changed)"
		}
		if !ok {
			continue
		}
		parts = append(parts, fmt.Sprintf("%s %s%s", class, hud.TimeText(best.Ticks), note))
		if shown == "" || class == playing {
			shown = hud.TimeText(best.Ticks)
		}
	}
	switch {
	case len(parts) > 0:
		return shown, "Best: " + strings.Join(parts, " • ")
	case done.Skipped:
		return "", "Skipped. It will be here whenever you want it."
	default:
		return "", "Not finished yet."
	}
}

func (c *card) paint(b paint.Brush, area paint.Rect, _ bool) {
	c.paintRidge(b, paint.Inset(area, 2))
	if !c.open {
		middle := math.Floor((area.Left + area.Right) / 2)
		if b.Icon("icon-lock", middle, area.Top+18); c.entry.Optional {
			b.Icon("icon-star", area.Right-11, area.Top+20)
		}
		return
	}
	left, right := area.Left+6, area.Right-6
	b.Text(c.name, left, area.Top+2, paint.Cream)
	for i, found := range c.found {
		if x := left + 5 + float64(i)*12; found {
			b.Icon("icon-collectible", x, area.Top+20)
		} else {
			b.Shifted(x, area.Top+20).Disc(4, paint.Stone)
			b.Shifted(x, area.Top+20).Disc(3, paint.Ink)
		}
	}
	if c.finished {
		b.Icon("icon-check", right-5, area.Top+20)
	}
	if c.entry.Optional {
		b.Icon("icon-star", right-18, area.Top+20)
	}
	b.Text(c.time, left, area.Top+26, paint.SandLit)
	if c.deaths != "" {
		x := right - paint.Width(c.deaths)
		b.Icon("icon-skull", x-8, area.Top+32)
		b.Text(c.deaths, x, area.Top+26, paint.SandLit)
	}
}

// paintRidge paints a skyline in the chapter's colour, which runs on from card to card.
func (c *card) paintRidge(b paint.Brush, area paint.Rect) {
	const stepPx = 3
	color := c.color.Faded(0.4)
	if !c.open {
		b.Fill(area, paint.Ink.Faded(0.5))
		color = color.Faded(0.5)
	}
	for layer := 1.0; layer <= 2; layer++ {
		for x := area.Left; x < area.Right; x += stepPx {
			along := x*layer + 200*float64(c.entry.Chapter)
			// Clamping the waves gives flat tops and floors, like mesas.
			wave := max(-0.7, min(0.7, math.Sin(along/37)+0.6*math.Sin(along/13)))
			height := math.Round((21 + 11*wave) / layer)
			b.Fill(paint.Rect{Left: x, Top: area.Bottom - height, Right: min(x+stepPx, area.Right), Bottom: area.Bottom}, color)
		}
	}
}
