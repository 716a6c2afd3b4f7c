package front

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/journey"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/game/internal/ui/mountain"
)

// card is what the level list's panel says of the selected place.
type card struct {
	where, stonesInAll string
	// A level that is open has figures, and any other place only the note.
	hasFigures        bool
	time, tally, note string
	standing          journey.Standing

	// The rows for a panel beside the mountain, and for one below it.
	beside, below []menu.Row
}

func markOf(way *journey.Journey, entry pack.Level) mountain.Mark {
	mark := mountain.Mark{Open: way.Open(entry)}
	if mark.Open {
		standing, _ := way.Standing(entry) // the card tells of a map that cannot be read
		mark.Passed, mark.Award, mark.Stones = standing.Done.Passed(), standing.Award, standing.Stones
	} else if entry.Secret {
		if found, needed := way.Toll(entry); needed > 0 {
			mark.Toll = fmt.Sprintf("%d/%d", found, needed)
		}
	}
	return mark
}

func (s *levelList) fillPanel() {
	app, place, open := s.App, s.picture.Places[s.selected], s.picture.Marks[s.selected].Open
	c := &s.card
	*c = card{stonesInAll: strconv.Itoa(app.Journey().Stones())}
	s.Page.Panel.Title = c.describe(app, place, open)

	button := func(label string, enabled bool, to func() scene.Transition) *menu.Button {
		return &menu.Button{Label: label, Centered: true, Disabled: !enabled, Press: func() { s.chosen = to() }}
	}
	play := &menu.Button{Label: "Play", Centered: true, Disabled: !open, Press: s.play}
	if place.Summit() {
		play.Label = "See the ending"
	}
	race := button("Race the jackrabbit", c.standing.Times.GoldTicks > 0, func() scene.Transition { return app.RaceJackrabbit(catalog.InPack(app.Campaign, place.Level)) })
	practice := button("Practice", open && !place.Summit(), func() scene.Transition { return app.Practise(catalog.InPack(app.Campaign, place.Level), -1) })
	records := button("Records", len(c.standing.Done.Records) > 0, func() scene.Transition { return scene.Push(overMountain{newRecords(app, c.standing), s}) })
	story := button("Story", true, func() scene.Transition { return scene.Push(overMountain{newStoryList(app), s}) })
	scarves := button("Scarves", true, func() scene.Transition { return scene.Push(s.newScarves(app)) })
	playground := button("Playground", true, func() scene.Transition { return app.PlayBuiltIn(catalog.PlaygroundID) })
	bar := func(buttons ...*menu.Button) menu.Row { return menu.ButtonBar(buttons) }
	c.beside = []menu.Row{&menu.Picture{Height: 122, Paint: c.paintTall}, bar(play, practice), bar(race), bar(records, scarves), bar(story, playground)}
	c.below = []menu.Row{&menu.Picture{Height: 62, Paint: c.paintWide}, bar(play, race), bar(practice, records, scarves, story, playground)}
	s.arrangePanel()
	s.focusFirstButton()
}

func (s *levelList) arrangePanel() {
	if s.Page.List.Rows = s.card.beside; s.upright() {
		s.Page.List.Rows = s.card.below
	}
}

func (s *levelList) focusFirstButton() {
	s.Page.List.Rows[1].(*menu.Grid).Selected = 0
	s.Page.List.Focus(1)
}

func (s *levelList) play() {
	if place := s.picture.Places[s.selected]; place.Summit() {
		s.chosen = s.App.EndCampaign()
	} else {
		s.chosen = s.App.PlayCampaign(place.Level)
	}
}

// describe fills the card in, and gives the place's name.
func (c *card) describe(app *scene.App, place mountain.Place, open bool) string {
	if place.Summit() {
		if c.note = "The jackrabbit is on its way here with the moon."; open {
			c.note = "The moon is back where it belongs."
		}
		return "The summit"
	}
	entry, chapter := place.Level, app.Campaign.ChapterOf(place.Level)
	switch c.where = chapter.Name; {
	case entry.Secret:
		c.where += " • secret"
	case entry.Optional:
		c.where += " • optional, and hard"
	default:
		c.where += fmt.Sprint(" • level ", 1+slices.Index(chapter.Levels, entry))
	}
	if !open {
		c.note = wayTo(app.Journey(), entry)
		return "Further on"
	}
	var err error
	if c.standing, err = app.Journey().Standing(entry); err != nil {
		c.note = err.Error()
		return entry.ID
	}
	c.addFigures(progress.Classify(*app.Values()))
	return c.standing.Name
}

// wayTo says what brings the trail to a level.
func wayTo(way *journey.Journey, entry pack.Level) string {
	if entry.Secret {
		if found, needed := way.Toll(entry); needed > 0 {
			return fmt.Sprintf("Find %d of this chapter's sun-stones, and a path will open here. You have %d.", needed, found)
		}
	}
	if entry.Optional {
		return "A path opens here when the rest of its chapter is finished or skipped."
	}
	return "The trail has not got here yet. Finish or skip the level before."
}

// addFigures shows the time of the class being played where there is one, and today's map before an earlier one.
func (c *card) addFigures(playing progress.Class) {
	s := c.standing
	c.hasFigures, c.time = true, "Not finished"
	if s.Done.Skipped {
		c.time = "Skipped"
	}
	if all := recordsOf(s); len(all) > 0 {
		shown := all[max(0, slices.IndexFunc(all, func(r record) bool { return r.class == playing && !r.earlier }))]
		c.time = hud.TimeText(shown.Ticks) + " " + shown.label()
	}
	if s.Times.GoldTicks > 0 {
		c.note = hud.NextMedal(s.Award.Medal, s.Times)
	}
	if s.Award.Assisted {
		c.note = hud.MedalName(s.Award.Medal) + " was assisted. " + c.note
	}
	if s.Done.Played() {
		c.tally = fmt.Sprint("Falls: ", s.Done.Deaths)
		if s.Secrets > 0 {
			c.tally += fmt.Sprintf(" • secrets: %d/%d", s.SecretsFound, s.Secrets)
		}
	}
	c.tally = cmp.Or(c.tally, "Not tried yet")
}

func (c *card) paintTall(b paint.Brush, area paint.Rect) {
	area.Bottom -= 4
	b.Fill(area, paint.Ink.Faded(0.6))
	area = paint.Inset(area, 6)
	b.Text(c.where, area.Left, area.Top-2, paint.Haze)
	y := area.Top + 18
	if c.hasFigures {
		c.paintFigures(b.Shifted(area.Left, y))
		b.Text(c.tally, area.Left, y+40, paint.Bone)
		y += 58
	}
	b.Wrapped(c.note, area.Left, y, area.Right-area.Left, paint.SandLit)
}

func (c *card) paintWide(b paint.Brush, area paint.Rect) {
	area.Bottom -= 2
	b.Fill(area, paint.Ink.Faded(0.6))
	area = paint.Inset(area, 4)
	if !c.hasFigures {
		b.Text(c.where, area.Left, area.Top, paint.Haze)
		b.Wrapped(c.note, area.Left, area.Top+18, area.Right-area.Left, paint.SandLit)
		return
	}
	c.paintFigures(b.Shifted(area.Left, area.Top+2))
	b.Text(c.where, area.Right-paint.Width(c.where), area.Top+2, paint.Haze)
	b.Text(c.tally, area.Right-paint.Width(c.tally), area.Top+20, paint.Bone)
	b.Text(c.note, area.Left, area.Top+39, paint.SandLit)
}

// paintFigures paints the medal, and beside it the time over the sun-stones.
func (c *card) paintFigures(b paint.Brush) {
	const left, mostStones = 36, 12
	hud.PaintMedal(b.Zoomed(2), c.standing.Award, 6, 9)
	b.Text(c.time, left, 0, paint.Cream)
	for i, found := range c.standing.Stones[:min(len(c.standing.Stones), mostStones)] {
		hud.PaintStone(b, found, left+4+hud.StonePitch*float64(i), 24)
	}
}
