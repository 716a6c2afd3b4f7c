package packs

import (
	"fmt"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/save/journey"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/game/internal/ui/menu"
)

// levelList is a pack's levels in rows. It reads one map in each update: 500 at once would stall.
type levelList struct {
	*dialog.Dialog
	unread     []levelRow
	practising bool
}

type levelRow struct {
	entry  pack.Level
	button *menu.Button
}

// NewLevelList lists the levels of the pack in use.
func NewLevelList(app *scene.App) scene.Scene {
	s := &levelList{Dialog: dialog.New(app, "Levels", 400)}
	s.FollowProgress(NewLevelList)
	entries := app.Campaign.Levels()
	next, focus := entries[app.Progress.Continue(entries)], 0
	s.Add(&menu.Switch{
		Label: "Practice", Help: "Opens a level at any checkpoint, with saved states. It sets no record.",
		Get: func() bool { return s.practising }, Set: func(on bool) { s.practising = on },
	})
	for _, chapter := range app.Campaign.Chapters {
		s.Add(menu.Heading(chapter.Name))
		for _, entry := range chapter.Levels {
			if entry == next {
				focus = len(s.Page.List.Rows)
			}
			row := levelRow{entry, s.Link(entry.ID, "", func() scene.Transition { return s.enter(entry) })}
			row.button.Disabled = true
			s.unread = append(s.unread, row)
			s.Add(row.button)
		}
	}
	if app.Progress.EndingOpen(entries) {
		s.Add(s.Link("The ending", "", app.EndCampaign))
	}
	s.Page.List.Focus(focus)
	s.readOn()
	return s
}

func (s *levelList) enter(entry pack.Level) scene.Transition {
	if s.practising {
		return s.App.Practise(catalog.InPack(s.App.Campaign, entry), -1)
	}
	return s.App.PlayCampaign(entry)
}

func (s *levelList) Update() scene.Transition {
	s.readOn()
	return s.Dialog.Update()
}

func (s *levelList) readOn() {
	way := s.App.Journey()
	for known := true; known && len(s.unread) > 0; s.unread = s.unread[1:] {
		known = way.Surveyed(s.unread[0].entry)
		s.unread[0].fill(way)
	}
}

func (r levelRow) fill(way *journey.Journey) {
	standing, err := way.Standing(r.entry)
	if err != nil {
		r.button.Icon, r.button.Help, r.button.Disabled = "icon-warning", err.Error(), false
		return
	}
	r.button.Label, r.button.Disabled = standing.Name, !way.Open(r.entry)
	found, needed := 0, 0
	if r.entry.Secret {
		found, needed = way.Toll(r.entry)
	}
	switch {
	case r.button.Disabled && needed > 0:
		r.button.Label, r.button.Help = "A secret level", fmt.Sprintf("It opens with %d of this chapter's sun-stones. You have %d.", needed, found)
	case r.button.Disabled && r.entry.Optional:
		r.button.Help = "It opens when the rest of its chapter is finished or skipped."
	case r.button.Disabled:
		r.button.Help = "Finish or skip the level before."
	case standing.Done.Finished:
		r.button.Icon = "icon-check"
		fallthrough
	default:
		r.button.Detail, r.button.Help = figuresOf(standing)
	}
}

// figuresOf gives the best time, and a line about all the records and finds.
func figuresOf(s journey.Standing) (best, tally string) {
	tally = fmt.Sprint("Falls: ", s.Done.Deaths)
	if len(s.Stones) > 0 {
		tally += fmt.Sprintf(" • sun-stones: %d/%d", min(len(s.Done.Collectibles), len(s.Stones)), len(s.Stones))
	}
	for _, class := range progress.Classes() {
		if record, ok := s.Done.Best(class, s.Hash); ok {
			tally += fmt.Sprintf(" • %s %s", class, hud.TimeText(record.Ticks))
			if best == "" {
				best = hud.TimeText(record.Ticks)
			}
		}
	}
	return best, tally
}
