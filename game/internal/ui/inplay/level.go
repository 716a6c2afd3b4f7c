// Package inplay holds the screens of a level in play: the level, its pause menu and its results.
package inplay

import (
	"fmt"
	"strings"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/play/reload"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// cheerUpdates is how long the coyote celebrates before the results appear.
const cheerUpdates = 50

// Level is the scene in which a level is played.
type Level struct {
	app     *scene.App
	source  catalog.Source
	session *play.Session
	run     *attempt
	hud     hud.HUD
	ghost   ghost
	reload  reload.Map

	revision uint64 // of the settings that the session has
	touch    bool   // and whether they include the touch leniency
	away     bool   // the author has gone to their editor
	running  bool   // it was on top in the latest update
	cheered  int
	restLeft int // updates without a jump until the results take one as a choice
}

// NewLevel starts a level that has been loaded with its art. With a start point, the run begins
// there and sets no record.
func NewLevel(app *scene.App, source catalog.Source, lv *level.Level, start *physics.Point) *Level {
	l := &Level{app: app, source: source, reload: reload.Watch(source, lv, app.Toast.Warn)}
	l.begin(lv, start)
	l.hud.Announce(lv.Name, source.Chapter().Name)
	if warnings := reload.WarningsOf(lv); warnings != "" && !source.IsBuiltIn() && (source.OnDisk || source.Pack == nil) {
		app.Toast.Show(warnings)
	}
	return l
}

// NewJackrabbitRace starts a level beside the ghost that sets its gold medal.
func NewJackrabbitRace(app *scene.App, source catalog.Source, lv *level.Level) scene.Scene {
	l := NewLevel(app, source, lv, nil)
	run, err := jackrabbitRun(source, lv)
	if err != nil {
		app.Toast.Warn("The jackrabbit cannot run here: " + err.Error())
	}
	l.ghost = ghost{run: run, jackrabbit: true}
	return l
}

func (l *Level) begin(lv *level.Level, start *physics.Point) {
	values := progress.Over(lv.Standard(), *l.app.Values())
	l.session = l.app.NewSession(lv, &values)
	if l.source.ID == "" {
		l.app.RememberMap(lv.Hash, l.source, lv)
	}
	if start != nil {
		l.session.World.StartAt(*start)
		l.session.Cut()
	}
	l.run = newAttempt(l.app, l.source, l.session, start)
	l.session.OnTick = func(in player.Input, events player.Events) {
		l.run.tick(in, events)
		l.ghost.compare(l.session.World, l.run.splits())
	}
	l.revision, l.cheered = 0, 0
}

// Poll reloads the map when it is saved, also behind a menu.
func (l *Level) Poll() {
	l.running = false
	if l.source.Pack != nil {
		l.app.Campaign = l.source.Pack // not before it is on the stack: a question may yet keep it off
	}
	l.retune()
	l.expectNext()
	lv, ok := l.reload.Poll()
	if !ok {
		return
	}
	l.app.ForgetMaps()
	previous := l.session.World
	l.run.presses.End()
	l.begin(lv, nil)
	if previous.Finished() { // the loss of focus, if any, went to the results
		l.away = !l.app.Focused
	}
	if l.session.World.CarryOver(previous) {
		l.run.whole, l.run.recorder = false, nil
		l.session.Cut()
	}
	l.app.Toast.Show(strings.TrimSpace("Reloaded. " + reload.WarningsOf(lv)))
}

// retune passes changed settings to the session, so that a slider acts at once.
func (l *Level) retune() {
	touch := l.app.Input.Device == input.Touch
	if l.app.Settings.Revision() == l.revision && touch == l.touch {
		return
	}
	l.revision, l.touch = l.app.Settings.Revision(), touch
	l.session.Apply(new(l.app.ValuesIn(l.session.World.Level)))
}

// Close stops watching the map.
func (l *Level) Close() {
	l.run.presses.End()
	l.reload.Close()
}

// Update plays.
func (l *Level) Update() scene.Transition {
	in := &l.app.Input
	if l.session.World.Finished() {
		l.cheered++
		l.noteJumping()
	} else if in.Pause || in.Interrupted {
		l.session.Pause()
		l.run.presses.Save()
		// An author at their editor wants to watch the map change, not a menu.
		if l.away = !l.app.Focused && l.source.OnDisk; !l.away {
			return scene.Push(newPause(l))
		}
	}
	if l.away = l.away && !l.app.Focused && in.Pressed == 0; l.away {
		return scene.Transition{}
	}
	if l.running = true; l.awaitsFirstMove() {
		return scene.Transition{}
	}
	l.session.Update(l.app.Controls())
	l.hud.Update(l.session)
	if l.cheered >= cheerUpdates && l.leadsToUnseenEnding() {
		return l.app.EndCampaign()
	} else if l.cheered >= cheerUpdates {
		return scene.Push(newResults(l))
	}
	return scene.Transition{}
}

// SaveReplay stores the run so far.
func (l *Level) SaveReplay() (name string, saved bool) { return l.run.saveReplay() }

// Key names the map, as saves do.
func (l *Level) Key() string { return l.run.key }

// RunAtStake describes the run, if the player has begun it and it could set a record.
func (l *Level) RunAtStake() string {
	w := l.session.World
	if !l.run.moved || !l.run.whole || w.Finished() {
		return ""
	}
	return fmt.Sprintf("You are %s into %s. It would start from the beginning next time.", hud.TimeText(int(w.Tick())), w.Level.Name)
}

// RecordNote says which record the run counts for if it goes on under the settings as they now are.
func (l *Level) RecordNote() string {
	values := *l.app.Values()
	class, fresh := l.run.class.With(values), progress.Classify(values)
	switch {
	case l.run.visit:
		return "This run: no record, as you have not reached this level yet"
	case !l.run.whole:
		return "This run: no record · a restart: " + fresh.String()
	case class != fresh:
		return fmt.Sprintf("This run: %s · a restart: %s", class, fresh)
	}
	return "This run: " + class.String()
}

// ToastArea keeps toasts off the touch controls: between them, or on an upright screen above them.
func (l *Level) ToastArea() paint.Rect {
	const touchControlsPx = 150
	area, pause := l.app.Layout.Interface, l.app.Devices.PauseButton()
	switch {
	case paint.Empty(pause):
	case area.Bottom > area.Right:
		area.Bottom = pause.Top
	default:
		area.Left, area.Right = area.Left+touchControlsPx, area.Right-touchControlsPx
	}
	return area
}

// Session is the run in progress.
func (l *Level) Session() *play.Session { return l.session }

// TouchControls offers the level's moves.
func (l *Level) TouchControls() scene.TouchControls {
	return scene.TouchControls{Abilities: l.session.Tuning().Moves()}
}

// Music is the level's song.
func (l *Level) Music() string { return play.MusicOf(l.session.World.Level) }

// MusicProgress is the share of the checkpoints taken.
func (l *Level) MusicProgress() float64 { return l.session.CheckpointShare() }

// PaintPicture paints the level.
func (l *Level) PaintPicture(view paint.Brush, alpha float64) {
	if !l.running {
		alpha = 1
	}
	moment := l.session.Moment(alpha)
	l.hud.Camera = moment.Camera
	l.app.Stage.Session(view, l.session, moment, func(b paint.Brush) { l.ghost.paint(b, l.app.Stage, l.session.World, moment.Fraction) })
}

// PaintInterface paints the HUD, and why a save of the map was not taken.
func (l *Level) PaintInterface(b paint.Brush) {
	l.hud.Paint(b, l.app, l.session)
	picture := l.app.Layout.Picture
	l.ghost.paintSplit(b, picture, l.session.World.Tick())
	l.ghost.paintInvitation(b, picture)
	l.paintProblem(b, picture.Top+40)
	if l.away {
		hud.PaintMessage(b, "Paused until you come back. Saves still show here.", false, picture.Top+hud.Margin)
	}
}

func (l *Level) paintProblem(b paint.Brush, top float64) {
	if l.reload.Problem != "" {
		hud.PaintMessage(b, l.reload.Problem, true, top)
	}
}

// overLevel is a dialog at which a map's author may wait, and so must learn of a broken save.
type overLevel struct {
	*dialog.Dialog
	level *Level
}

func (o overLevel) PaintInterface(b paint.Brush) {
	o.Dialog.PaintInterface(b)
	o.level.paintProblem(b, dialog.Margin)
}
