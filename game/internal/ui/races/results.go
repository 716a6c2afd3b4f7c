package races

import (
	"fmt"
	"slices"

	"github.com/coyote/coyote/game/internal/race/client"
	"github.com/coyote/coyote/game/internal/race/course"
	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/game/internal/save/replaystore"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/game/internal/ui/menu"
)

// deafUpdates keep a last press of jump from choosing a button.
const deafUpdates = 20

// results is the server's verdict on a race. Each line leads to that racer's replay.
type results struct {
	*dialog.Dialog
	room    *room
	race    *client.Race
	rematch *menu.Button
	age     int
}

func newResults(r *room, race *client.Race) scene.Scene {
	s := &results{Dialog: dialog.New(r.App, headline(race), 420), room: r, race: race}
	s.OnBack = r.over(nil)
	s.rematch = s.Link("Rematch", "Says that you are ready for the next race.", func() scene.Transition {
		r.ready()
		return r.over(nil)
	})
	s.Add(menu.ButtonBar([]*menu.Button{s.rematch, s.Link("To the room", "", func() scene.Transition { return r.over(nil) })}), menu.Heading(r.nameOf(race.Course)))
	for _, standing := range race.Standings {
		entrant := race.Entrants[standing.Entrant]
		row := s.Link(fmt.Sprintf("%d  %s", standing.Place, entrant.Name), "Opens their replay.", func() scene.Transition { return s.openReplays(standing.Entrant) })
		row.Detail, row.Disabled = outcomeText(standing)+" · "+course.Class(entrant.Assists).String(), standing.Ticks == 0
		if standing.Entrant == race.Own {
			row.Label, row.Help = row.Label+" (you)", "Opens your replay."
		}
		s.Add(row)
	}
	if slices.ContainsFunc(race.Standings, func(each wire.Standing) bool { return each.Outcome == wire.Late }) {
		s.Add(menu.Note("Late is over 10 s behind the clock, and is placed after those who kept up."))
	}
	return s
}

func headline(race *client.Race) string {
	switch first := race.Standings[0]; {
	case !first.Outcome.ReachedGoal():
		return "Nobody finished"
	case len(race.Standings) > 1 && race.Standings[1].Place == 1:
		return "A dead heat!"
	case first.Entrant == race.Own:
		return "You win!"
	default:
		return shorten(race.Entrants[first.Entrant].Name, 100) + " wins"
	}
}

func (s *results) Update() scene.Transition {
	if s.age++; s.age < deafUpdates {
		return scene.Transition{}
	}
	_, races := s.room.client.Self()
	s.rematch.Disabled = !races || s.room.client.Err != nil
	return s.Dialog.Update()
}

// openReplays leads to an entrant's replay, by way of a list if they ran several levels.
func (s *results) openReplays(entrant int) scene.Transition {
	tape := &s.race.Tapes[entrant]
	if tape.LatestLevel() == 0 {
		return s.openReplay(entrant, 0)
	}
	list := dialog.New(s.App, shorten(s.race.Entrants[entrant].Name, 120), 340)
	for level := range tape.LatestLevel() + 1 {
		row := list.Link(fmt.Sprint("Level ", level+1), "", func() scene.Transition { return s.openReplay(entrant, level) })
		row.Detail = hud.TimeText(len(tape.Level(level)))
		list.Add(row)
	}
	return scene.Push(list)
}

// openReplay also keeps another racer's run, as one that was sent to the player.
func (s *results) openReplay(entrant, level int) scene.Transition {
	c, err := courseOf(s.race)
	if err != nil {
		return s.room.enter(nil, err)
	}
	lv, err := loadLevel(c, s.race, level)
	if err != nil {
		return s.room.enter(nil, err)
	}
	run := course.Replay(c.Sources[level], lv, s.race.Entrants[entrant].Assists, s.race.Tapes[entrant].Level(level))
	if entrant != s.race.Own {
		_ = replaystore.Receive(s.App.Store, run, run.Bytes()) // it refuses only a run of hours
	}
	return scene.Push(s.App.Screens.ReplayChoices(s.App, run))
}
