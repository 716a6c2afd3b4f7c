package front

import (
	"github.com/coyote/coyote/game/internal/save/journey"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/replaystore"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/game/internal/ui/menu"
)

// record is a class's best run, on today's map or on an earlier one.
type record struct {
	progress.Record
	class   progress.Class
	earlier bool
}

func (r record) label() string {
	if r.earlier {
		return "on the old map"
	}
	return r.class.String()
}

// recordsOf lists those on today's map first.
func recordsOf(s journey.Standing) []record {
	var today, earlier []record
	for _, class := range progress.Classes() {
		if best, ok := s.Done.Best(class, s.Hash); ok {
			today = append(today, record{best, class, false})
		}
		if best, ok := s.Done.Outdated(class, s.Hash); ok {
			earlier = append(earlier, record{best, class, true})
		}
	}
	return append(today, earlier...)
}

// newRecords lists a level's records, each of which leads to its replay.
func newRecords(app *scene.App, standing journey.Standing) *dialog.Dialog {
	s := dialog.New(app, standing.Name, 340)
	for _, r := range recordsOf(standing) {
		label := "Best " + r.class.String()
		if r.earlier {
			label += ", " + r.label()
		}
		row := s.Link(label, "Watch it, or race its ghost.", func() scene.Transition {
			run, err := replaystore.Load(app.Store, r.Replay)
			if err != nil {
				app.Toast.Warn(err.Error())
				return scene.Transition{}
			}
			return scene.Push(app.Screens.ReplayChoices(app, run))
		})
		if row.Detail, row.Disabled = hud.TimeText(r.Ticks), r.Replay == ""; row.Disabled {
			row.Help = "This run has no replay."
		}
		s.Add(row)
	}
	if times := standing.Times; times.GoldTicks > 0 {
		s.Add(menu.Note(hud.NextMedal(journey.NoMedal, times) + " • " + hud.NextMedal(journey.Bronze, times) + "\n" + hud.NextMedal(journey.Silver, times)))
	}
	return s
}
