package inplay

import (
	"fmt"
	"strconv"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/replaystore"
	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/game/internal/ui/timingchart"
	"github.com/coyote/coyote/player"
)

// Jump also chooses, so a player who is still jumping must rest before the results listen to it, or
// keep on for so long that they mean it.
const (
	restUpdates   = 30
	insistUpdates = 90
)

// results sums up a finished run, over its level.
type results struct {
	overLevel
	run *attempt
	age int
}

func newResults(l *Level) scene.Scene {
	app, lv := l.app, l.session.World.Level
	s := dialog.New(app, lv.Name, 420)
	s.Page.Panel.NoBack, s.OnBack = true, scene.Transition{}
	var onward, more []*menu.Button
	if next, ok := l.next(); ok {
		onward = append(onward, s.Link("Continue", "", next))
	} else if l.source.ID == catalog.CalibrationID {
		onward = append(onward, s.Opens("Fit it to me", "", app.Screens.Fit))
	}
	onward = append(onward, s.Link("Play again", "", func() scene.Transition { return app.PlayMap(l.source) }))
	if best, ok := app.Progress.Level(l.run.key).Best(l.run.class, telemetry.HashOf(lv)); ok && best.Replay != "" {
		onward = append(onward, s.Link("Race your best", "", func() scene.Transition {
			rival, err := replaystore.Load(app.Store, best.Replay)
			if err != nil {
				app.Toast.Warn(err.Error())
				return scene.Transition{}
			}
			return app.Race(l.source, rival)
		}))
	}
	if l.run.recorder != nil {
		more = append(more, s.Opens("Watch", "", func(app *scene.App) scene.Scene {
			return app.Screens.ReplayViewer(app, lv, l.run.recorder.Replay(), scene.Pop)
		}))
	}
	more = append(more, s.Opens("Levels", "", app.Screens.LevelList), s.Link("Title", "", func() scene.Transition { return scene.Go(app.Screens.Title(app)) }))
	s.Add(tallyRow(l.run), menu.Note(l.run.verdict()))
	s.Add(timingchart.Rows(l.run.presses.Tally(), l.session.Settings())...)
	s.Add(menu.ButtonBar(onward), menu.ButtonBar(more))
	s.Page.List.Focus(len(s.Page.List.Rows) - 2)
	return &results{overLevel: overLevel{s, l}, run: l.run}
}

func (r *results) Update() scene.Transition {
	if r.level.run != r.run { // the map was saved, and has begun again
		return scene.Pop()
	}
	if r.age++; r.age <= insistUpdates && r.level.restLeft > 0 && r.level.noteJumping() {
		return scene.Transition{}
	}
	return r.Dialog.Update()
}

// noteJumping counts the rest after a jump, and reports whether jump, or a thumb where its button was, is at work.
func (l *Level) noteJumping() bool {
	in := &l.app.Input
	if in.Pressed.Has(player.Jump) || in.Device == input.Touch && (in.Pointer.Down || in.Pointer.Tap) {
		l.restLeft = restUpdates
		return true
	}
	l.restLeft = max(0, l.restLeft-1)
	return false
}

// tallyRow shows a run's time, deaths and collectibles, large.
func tallyRow(r *attempt) menu.Row {
	w := r.session.World
	type figure struct{ icon, text string }
	figures := []figure{{"icon-clock", hud.TimeText(int(w.Tick()))}, {"icon-skull", strconv.Itoa(r.deaths)}}
	if total := len(w.Level.Collectibles); total > 0 {
		figures = append(figures, figure{"icon-collectible", fmt.Sprintf("%d/%d", w.CollectedCount(), total)})
	}
	return &menu.Custom{Height: 36, Bare: true, Paint: func(b paint.Brush, area paint.Rect, _ bool) {
		const iconWidth = 15
		spare := (area.Right - area.Left) / 2
		for _, f := range figures {
			spare -= iconWidth + paint.Width(f.text)
		}
		b = b.Shifted(area.Left, area.Top+6).Zoomed(2)
		gap := float64(int(spare) / (len(figures) + 1))
		x := gap
		for _, f := range figures {
			b.Icon(f.icon, x+6, 6)
			x = b.Text(f.text, x+iconWidth, 0, paint.Cream) + gap
		}
	}}
}

// verdict sets a finished run against the record of its class.
func (r *attempt) verdict() string {
	switch ticks := int(r.session.World.Tick()); {
	case !r.whole:
		return "This run began part-way, so its time is not kept."
	case !r.hadPrevious:
		return fmt.Sprintf("Your first %s time here.", r.class)
	case r.best:
		return fmt.Sprintf("A new %s best, by %.2f s.", r.class, float64(r.previous.Ticks-ticks)/60)
	default:
		return fmt.Sprintf("Your %s best is %s.", r.class, hud.TimeText(r.previous.Ticks))
	}
}
