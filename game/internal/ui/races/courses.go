package races

import (
	"strconv"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/race/course"
	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/menu"
)

// courseChooser offers every chapter and level, whether or not the player has reached it, but no secret that they have not.
type courseChooser struct {
	*dialog.Dialog
	room *room
	// unnamed holds the buttons whose level has not been read for its name.
	unnamed map[*menu.Button]string
}

func newCourseChooser(r *room) scene.Scene {
	c := &courseChooser{Dialog: dialog.New(r.App, "Choose the course", 520), room: r, unnamed: map[*menu.Button]string{}}
	for i, chapter := range r.App.Campaign.Chapters {
		row := &menu.Grid{Label: chapter.Name, LabelWidth: 88}
		c.Add(row)
		c.offer(row, "All", course.OfChapter(i+1).ID)
		for number, entry := range chapter.Levels {
			if !entry.Secret || r.App.Journey().Open(entry) {
				c.offer(row, strconv.Itoa(number+1), entry.ID)
			}
		}
	}
	warmUp := &menu.Grid{Label: "To warm up", LabelWidth: 88}
	c.Add(warmUp)
	c.offer(warmUp, "Plain jumps", catalog.CalibrationID)
	c.offer(warmUp, "Playground", catalog.PlaygroundID)
	return c
}

func (c *courseChooser) offer(row *menu.Grid, label, id string) {
	room := c.room.client
	if id == room.Room.Plan.Course {
		row.Selected = len(row.Cells)
		c.Page.List.Focus(len(c.Page.List.Rows) - 1)
	}
	button := c.Link(label, id, func() scene.Transition {
		room.SetPlan(wire.Plan{Course: id, Players: room.Room.Plan.Players})
		return scene.Pop()
	})
	row.Cells, c.unnamed[button] = append(row.Cells, button), id
}

func (c *courseChooser) Update() scene.Transition {
	row := c.Page.List.Rows[c.Page.List.Focused()].(*menu.Grid)
	if button := row.Cells[row.Selected].(*menu.Button); c.unnamed[button] != "" && !c.App.Input.Repeated {
		button.Help = c.room.nameOf(c.unnamed[button])
		delete(c.unnamed, button)
	}
	return c.Dialog.Update()
}
