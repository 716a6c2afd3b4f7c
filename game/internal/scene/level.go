package scene

import (
	"fmt"
	"slices"
	"strings"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// cheerUpdates is how long the coyote celebrates before the results appear.
const cheerUpdates = 50

// Level is the scene in which a level is played.
type Level struct {
	app     *App
	source  catalog.Source
	session *play.Session
	run     *run
	hud     HUD
	ghost   ghost
	reload  Reloader

	revision uint64 // of the settings that the session has
	touch    bool   // and whether they include the touch leniency
	away     bool   // the author has gone to their editor
	running  bool   // it was on top in the latest update
	cheered  int
	restLeft int // updates without a jump until the results take one as a choice
}

// NewLevel starts a level that has been loaded with its art. With a start point, the run begins
// there and sets no record.
func NewLevel(app *App, source catalog.Source, lv *level.Level, start *physics.Point) *Level {
	l := &Level{app: app, source: source, reload: WatchMap(app, source, lv)}
	l.begin(lv, start)
	l.hud.Announce(lv.Name, chapterName(source.Chapter))
	if warnings := WarningsOf(lv); warnings != "" && source.ID == "" {
		app.Toast.Show(warnings)
	}
	return l
}

// Play gives the transition to a level. If it cannot be loaded, it says why and stays.
func Play(app *App, source catalog.Source) Transition {
	lv, err := source.LoadWithArt()
	if err != nil {
		app.Toast.Warn(err.Error())
		return Transition{}
	}
	return Go(NewLevel(app, source, lv, nil))
}

func (l *Level) begin(lv *level.Level, start *physics.Point) {
	l.session = play.New(lv, l.app.Values(), l.app)
	if start != nil {
		l.session.World.StartAt(*start)
		l.session.Cut()
	}
	l.run = newRun(l.app, l.source, l.session, start)
	l.session.OnTick = func(in player.Input, events player.Events) {
		l.run.tick(in, events)
		l.ghost.compare(l.session.World, l.run.splits())
	}
	l.revision, l.cheered = 0, 0
}

// Tend reloads the map when it is saved, also behind a menu.
func (l *Level) Tend() {
	l.running = false
	l.retune()
	lv, ok := l.reload.Poll()
	if !ok {
		return
	}
	previous := l.session.World
	l.run.presses.End()
	l.begin(lv, nil)
	if previous.Finished() { // the loss of focus, if any, went to the results
		l.away = !l.app.Focused
	}
	if CarryOver(previous, l.session.World) {
		l.run.whole, l.run.recorder = false, nil
		l.session.Cut()
	}
	l.app.Toast.Show(strings.TrimSpace("Reloaded. " + WarningsOf(lv)))
}

// WarningsOf gives the warning that explains an endless fall, or else a map's first, and counts the rest.
func WarningsOf(lv *level.Level) string {
	problems := lv.Report.Problems
	if len(problems) == 0 {
		return ""
	}
	groundless := slices.IndexFunc(problems, func(p level.Problem) bool { return strings.Contains(p.Message, "nothing is solid") })
	first := withoutFolder(problems[max(0, groundless)].Message, lv.Report.Files[0])
	if len(problems) == 1 {
		return first
	}
	return fmt.Sprintf("%s (and %d more: see coyote check)", first, len(problems)-1)
}

// retune passes changed settings to the session, so that a slider acts at once.
func (l *Level) retune() {
	touch := l.app.Input.Device == input.Touch
	if l.app.Settings.Revision() == l.revision && touch == l.touch {
		return
	}
	l.revision, l.touch = l.app.Settings.Revision(), touch
	values := *l.app.Values()
	if touch {
		values = values.ForTouch()
	}
	l.session.Apply(&values)
}

// Close stops watching the map.
func (l *Level) Close() {
	l.run.presses.End()
	l.reload.Close()
}

// Update plays.
func (l *Level) Update() Transition {
	in := &l.app.Input
	if l.session.World.Finished() {
		l.cheered++
		l.noteJumping()
	} else if in.Pause || in.Interrupted {
		l.session.ReleaseControls()
		l.run.presses.Save()
		// An author at their editor wants to watch the map change, not a menu.
		if l.away = !l.app.Focused && l.source.OnDisk; !l.away {
			return Push(newPause(l))
		}
	}
	if l.away = l.away && !l.app.Focused && in.Pressed == 0; l.away {
		return Transition{}
	}
	l.running = true
	l.session.Update(ControlsOf(in))
	l.hud.Update(l.session)
	if l.cheered >= cheerUpdates {
		return Push(newResults(l))
	}
	return Transition{}
}

// ControlsOf gives the part of a frame of input that moves the coyote.
func ControlsOf(in *input.Frame) play.Controls {
	return play.Controls{Held: in.Held, Pressed: in.Pressed, ShortHop: in.ShortHopPressed}
}

// SaveReplay stores the run so far.
func (l *Level) SaveReplay() (name string, saved bool) { return l.run.saveReplay() }

// Session is the run in progress.
func (l *Level) Session() *play.Session { return l.session }

// TouchControls offers the level's moves.
func (l *Level) TouchControls() TouchControls {
	return TouchControls{Abilities: l.session.Tuning().Moves()}
}

// Music is the level's theme.
func (l *Level) Music() string { return l.session.World.Level.Theme }

// PaintPicture paints the level.
func (l *Level) PaintPicture(view paint.Brush, alpha float64) {
	if !l.running {
		alpha = 1
	}
	moment := l.session.Moment(alpha)
	l.hud.Camera = moment.Camera
	l.app.Stage.Session(view, l.session, moment, func(b paint.Brush) { l.ghost.paint(b, l.session.World.Tick(), moment.Fraction) })
}

// PaintInterface paints the HUD, and why a save of the map was not taken.
func (l *Level) PaintInterface(b paint.Brush) {
	l.hud.Paint(b, l.app, l.session)
	picture := l.app.Layout.Picture
	l.ghost.paintSplit(b, picture, l.session.World.Tick())
	l.paintProblem(b, picture.Top+40)
	if l.away {
		paintMessage(b, "Paused until you come back. Saves still show here.", false, picture.Bottom-32)
	}
}

func (l *Level) paintProblem(b paint.Brush, top float64) {
	if l.reload.Problem != "" {
		paintMessage(b, l.reload.Problem, true, top)
	}
}

// overLevel is a sheet at which a map's author may wait, and so must learn of a broken save.
type overLevel struct {
	*Sheet
	level *Level
}

func (o overLevel) PaintInterface(b paint.Brush) {
	o.Sheet.PaintInterface(b)
	o.level.paintProblem(b, sheetMargin)
}
