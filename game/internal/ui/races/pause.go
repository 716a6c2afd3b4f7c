package races

import (
	"fmt"

	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/menu"
)

// pause stops the player's own run, and nothing else.
type pause struct {
	*dialog.Dialog
	run *running
}

func newPause(run *running) scene.Scene {
	p := pause{dialog.New(run.app, "The race goes on", 340), run}
	giveUp := dialog.Question{Title: "Give up this race?", Loss: "You stay in the room, and can watch the others.", No: "Keep racing", Yes: "Give up"}
	p.Add(menu.Note(""), &menu.Grid{Columns: 2, Cells: []menu.Row{
		p.Link("Resume", "", scene.Pop),
		p.Opens("Options", "", run.app.Screens.Options),
		p.Asks("Give up", "", giveUp, func() scene.Transition {
			run.room.client.GiveUp()
			return scene.Pop()
		}),
		p.Link("Leave the room", "", run.room.leave),
	}})
	return p
}

func (pause) IsPauseMenu() {}

func (p pause) Update() scene.Transition {
	race := p.run.race
	if race.StandingOf(race.Own).Outcome != wire.Running || p.App.Input.Resumes() {
		return scene.Pop()
	}
	left := max(0, wire.MaxSilence-(race.Clock()-p.run.playedAt))
	p.Page.List.Rows[0] = menu.Note(fmt.Sprintf("You are %.0f s behind the clock, and out in %.0f s unless you resume. %s",
		max(0, p.run.behind().Seconds()), left.Seconds(), lateRule))
	p.Avoid = p.App.Devices.PauseButton()
	return p.Dialog.Update()
}
