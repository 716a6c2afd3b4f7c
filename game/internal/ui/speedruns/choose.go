// Package speedruns holds the screens around a chapter or whole-game run: choosing one, its splits and its file.
package speedruns

import (
	"fmt"
	"slices"

	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/speedrun"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/physics"
)

// chooser picks a category, and shows its records. It reads one map in each update: all at once would stall a phone.
type chooser struct {
	*dialog.Dialog
	category speedrun.Category
	// class is that of the records shown. A run takes its own from the settings.
	class    progress.Class
	unread   []pack.Level
	arrivals uint64 // of the records that are shown

	start, splits *menu.Button
	figures       figures
	noteRow       int
}

// NewChooser offers the runs of the pack in use.
func NewChooser(app *scene.App) scene.Scene {
	c := &chooser{Dialog: dialog.New(app, "Speedrun", 400), class: progress.Classify(*app.Values())}
	scopes := make([]string, len(app.Campaign.Chapters)+1)
	for chapter := range scopes {
		scopes[chapter] = speedrun.Category{Chapter: chapter}.Scope(app.Campaign)
	}
	if len(scopes) == 2 { // the one chapter is the whole game
		scopes = scopes[:1]
	}
	c.start = c.Link("Start", "", func() scene.Transition {
		return c.withCourse(func(course *speedrun.Course) scene.Transition {
			next := app.StartSpeedrun(course)
			next.Wipe = next.Enter != nil
			return next
		})
	})
	c.splits = c.Link("Splits and export", "", func() scene.Transition {
		return c.withCourse(func(course *speedrun.Course) scene.Transition { return scene.Push(newBestSplits(app, course, c.class)) })
	})
	c.Add(
		choice(c, "Run", &c.category.Chapter, scopes...),
		choice(c, "Category", &c.category.Goal, speedrun.AnyPercent.String(), speedrun.AllStones.String()),
		choice(c, "Records", &c.class, progress.Strict.String(), progress.Standard.String(), progress.Assisted.String()),
		c.figures.row(), menu.Note(""), menu.ButtonBar([]*menu.Button{c.start, c.splits}),
	)
	c.noteRow = len(c.Page.List.Rows) - 2
	c.choose()
	return c
}

func choice[T ~int | ~uint8](c *chooser, label string, value *T, options ...string) menu.Row {
	return &menu.Choice{Label: label, Options: options, Get: func() int { return int(*value) }, Set: func(index int) {
		*value = T(index)
		c.choose()
	}}
}

func (c *chooser) withCourse(then func(*speedrun.Course) scene.Transition) scene.Transition {
	course, err := speedrun.NewCourse(c.App.Journey(), c.category)
	if err != nil {
		c.App.Toast.Warn(err.Error())
		return scene.Transition{}
	}
	return then(course)
}

func (c *chooser) note(text string) { c.Page.List.Rows[c.noteRow] = menu.Note(text) }

func (c *chooser) choose() {
	way, levels := c.App.Journey(), c.category.Levels(c.App.Campaign)
	c.arrivals, c.figures = c.App.Speedruns.Arrivals(), figuresOf(&speedrun.Comparison{Splits: []physics.Ticks{0}})
	closed := len(levels) == 0 || c.category.Chapter > 0 && !way.Open(levels[0])
	c.start.Disabled, c.splits.Disabled, c.unread = closed, closed, nil
	switch {
	case len(levels) == 0:
		c.note("This chapter has no main level.\n ")
	case closed:
		c.note("It opens when you reach this chapter.\n ")
	default:
		c.note(c.rule(len(levels)) + "\n ")
		if c.unread = slices.DeleteFunc(levels, way.Surveyed); len(c.unread) == 0 {
			c.showRecords()
		}
	}
}

func (c *chooser) rule(levels int) string {
	what := "main level"
	if c.category.Goal == speedrun.AllStones {
		what = "level"
	}
	if levels != 1 {
		what += "s"
	}
	if c.category.Goal == speedrun.AllStones {
		what += ", with every sun-stone"
	}
	return fmt.Sprintf("%d %s.", levels, what)
}

func (c *chooser) showRecords() {
	course, err := speedrun.NewCourse(c.App.Journey(), c.category)
	if err != nil {
		c.note(err.Error())
		return
	}
	held := c.App.Speedruns.Comparison(course, c.class)
	remark := fmt.Sprintf("Your settings make a run %s.", progress.Classify(*c.App.Values()))
	if held.SetAside > 0 {
		remark += fmt.Sprintf(" Set aside, as a level has changed: %s.", hud.TimeText(int(held.SetAside)))
	}
	c.figures = figuresOf(held)
	c.note(c.rule(len(course.Segments)) + "\n" + remark)
}

func (c *chooser) Update() scene.Transition {
	if c.arrivals != c.App.Speedruns.Arrivals() {
		c.choose()
	}
	if len(c.unread) > 0 {
		_, _ = c.App.Journey().Standing(c.unread[0]) // showRecords tells of a map that cannot be read
		if c.unread = c.unread[1:]; len(c.unread) == 0 {
			c.showRecords()
		}
	}
	return c.Dialog.Update()
}
