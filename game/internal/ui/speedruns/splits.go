package speedruns

import (
	"fmt"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/platform/share"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/speedrun"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/physics"
)

const pageWidth = 440

// newBestSplits lists the records of one class on a course.
func newBestSplits(app *scene.App, course *speedrun.Course, class progress.Class) scene.Scene {
	held := app.Speedruns.Comparison(course, class)
	d, summary := dialog.New(app, fmt.Sprintf("%s, %s", course.Title(course.Pack), class), pageWidth), figuresOf(held)
	buttons := fileButtons(d, course, class, func() (*speedrun.File, error) { return app.Speedruns.Load(held.File) })
	buttons[0].Disabled, buttons[1].Disabled = held.File == "", held.File == ""
	d.Add(summary.row(), menu.ButtonBar(buttons))
	var lines []line
	var before physics.Ticks
	for i, segment := range course.Segments {
		l := plainLine(segment.Name, paint.Cream, timeText(held.BestSegments[i]), timeText(held.Splits[i]-before), timeText(held.Splits[i]))
		l.colors[0], before = paint.Gold, held.Splits[i]
		lines = append(lines, l)
	}
	d.Add(table(plainLine("", paint.SandLit, "Best", "Segment", "Split"), lines, app.Input.TouchSized)...)
	return d
}

// fileButtons gives those that watch a run, export it, and export the class's splits.
func fileButtons(d *dialog.Dialog, course *speedrun.Course, class progress.Class, load func() (*speedrun.File, error)) []*menu.Button {
	app := d.App
	withFile := func(label string, use func(*speedrun.File) scene.Transition) *menu.Button {
		return d.Link(label, "", func() scene.Transition {
			file, err := load()
			if err != nil {
				app.Toast.Warn(err.Error())
				return scene.Transition{}
			}
			return use(file)
		})
	}
	export := func(name string, data []byte) {
		if where, err := share.File(name, data); err != nil {
			app.Toast.Warn("Cannot export: " + err.Error())
		} else {
			app.Toast.Show("Saved to " + where)
		}
	}
	return []*menu.Button{
		withFile("Watch", func(file *speedrun.File) scene.Transition { return scene.Push(newFile(app, file)) }),
		withFile("Export run", func(file *speedrun.File) scene.Transition {
			export(fmt.Sprintf("%s-%d%s", course.Stem(class), file.Ticks, speedrun.Extension), file.Bytes())
			return scene.Transition{}
		}),
		d.Link("Export .lss", "", func() scene.Transition {
			export(course.Stem(class)+speedrun.LiveSplitExtension, app.Speedruns.LiveSplit(course, class))
			return scene.Transition{}
		}),
	}
}

// A runner who is still jumping at the goal must not choose by it.
const deafUpdates = 30

type results struct {
	*dialog.Dialog
	course *speedrun.Course
	age    int
}

// NewSplits sets a run against the best: as far as it has got, or as its results.
func NewSplits(app *scene.App, run *speedrun.Attempt) scene.Scene {
	d, now := dialog.New(app, run.Title(run.Pack), pageWidth), app.Speedruns.Comparison(run.Course, run.Class)
	summary := figuresOf(now)
	rows := table(plainLine("", paint.SandLit, "Segment", "+/−", "Split"), linesOf(run), app.Input.TouchSized)
	if !run.Finished() {
		summary[2].value, summary[2].caption = timeText(bestPossible(run)), "Best possible"
		d.Add(summary.row())
		d.Add(rows...)
		return d
	}
	summary[0].value, summary[0].caption = timeText(run.Ticks), "This run"
	d.Page.Panel.NoBack, d.OnBack = true, scene.Transition{}
	buttons := append([]*menu.Button{
		d.Link("Run again", "", func() scene.Transition { return app.StartSpeedrun(run.Course) }),
		d.Opens("Other runs", "", NewChooser),
		d.Link("Title", "", func() scene.Transition { return scene.Go(app.Screens.Title(app)) }),
	}, fileButtons(d, run.Course, run.Class, func() (*speedrun.File, error) { return speedrun.Parse(run.File().Bytes()) })...)
	bar := menu.ButtonBar(buttons)
	bar.Columns = 3
	d.Add(summary.row(), menu.Note(verdict(run)), bar)
	d.Add(rows...)
	return &results{Dialog: d, course: run.Course}
}

func (r *results) Update() scene.Transition {
	in := &r.App.Input
	if r.App.Devices.Used(input.Restart, in) {
		return r.App.StartSpeedrun(r.course)
	}
	if r.age++; r.age <= deafUpdates {
		in.Confirm, in.Pointer.Tap = false, false
	}
	return r.Dialog.Update()
}

// linesOf shows the best run's splits for the levels still to come.
func linesOf(run *speedrun.Attempt) (lines []line) {
	for i, segment := range run.Segments {
		l := plainLine(segment.Name, paint.Bone, "", "", timeText(run.Against().Splits[i]))
		if i < len(run.SegmentTicks) {
			split := run.Split(i)
			l = plainLine(segment.Name, paint.Cream, timeText(split.Ticks), "", timeText(split.At))
			if split.Gold {
				l.colors[0], split.Gold = paint.Gold, false
			}
			if split.Compared {
				l.cells[1], l.colors[1] = string(hud.AppendLead(nil, split.Behind)), hud.SplitColor(split)
			}
		}
		lines = append(lines, l)
	}
	return lines
}

// bestPossible is the time of the levels that are done, and the best segments of the rest. It is 0 if one is unknown.
func bestPossible(run *speedrun.Attempt) physics.Ticks {
	ticks := run.Ticks
	for _, best := range run.Against().BestSegments[len(run.SegmentTicks):] {
		if best == 0 {
			return 0
		}
		ticks += best
	}
	return ticks
}

func verdict(run *speedrun.Attempt) string {
	switch best := run.Against().Best(); {
	case best == 0:
		return fmt.Sprintf("Your first %s time here.", run.Class)
	case run.Ticks < best:
		return fmt.Sprintf("A new %s best: %s.", run.Class, hud.AppendLead(nil, run.Ticks-best))
	default:
		return fmt.Sprintf("Your %s best is %s.", run.Class, timeText(best))
	}
}
