// Package practice is a level played from any checkpoint, with saved states. It saves nothing.
package practice

import (
	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

const (
	// readyUpdates is how long a state that has been loaded waits before a button that is merely held sets it going.
	readyUpdates = 20
	goalUpdates  = 60
	newsUpdates  = 150
)

// moment is a world to go back to. byRun says that play can have led to it.
type moment struct {
	state *world.State
	byRun bool
}

// Practice is the scene.
type Practice struct {
	app     *scene.App
	source  catalog.Source
	session *play.Session
	hud     hud.HUD
	inputs  inputDisplay

	starts starts
	names  []string
	chosen int
	saved  moment
	// from is what was last gone back to, and checkpoint the one that the world had after the latest tick.
	from       moment
	checkpoint int

	speedPercent float64
	loadOnFall   bool
	hideReadouts bool

	revision uint64 // of the settings that the session has
	touch    bool   // and whether they include the touch leniency
	greeted  bool
	running  bool // it was on top in the latest update
	waiting  bool // for a press, after going back
	waited   int  // updates since going back, or since the goal
	fell     bool

	news     string
	newsLeft int
	// reached is the time from going back to the latest checkpoint or the goal.
	reached physics.Ticks
}

// New starts at a checkpoint, or with -1 at the spawn.
func New(app *scene.App, source catalog.Source, lv *level.Level, checkpoint int) scene.Scene {
	values := progress.Over(lv.Standard(), *app.Values())
	p := &Practice{app: app, source: source, starts: startsOf(app, source, lv), speedPercent: 100, session: play.New(lv, &values, app)}
	p.session.OnTick = p.tick
	p.names = p.starts.names()
	p.choose(max(0, p.starts.index(checkpoint)))
	return p
}

// Session is the level in play.
func (p *Practice) Session() *play.Session { return p.session }

func (p *Practice) choose(start int) {
	p.chosen = (start + len(p.starts)) % len(p.starts)
	chosen := p.starts[p.chosen]
	p.goBack(moment{&chosen.state, chosen.origin != fromNoRun}, p.names[p.chosen])
}

func (p *Practice) goBack(to moment, news string) {
	p.session.World.Restore(to.state)
	p.session.ReleaseControls()
	p.session.Cut()
	p.from, p.checkpoint, p.waiting, p.waited, p.fell = to, p.session.World.Checkpoint(), true, 0, false
	p.inputs = inputDisplay{}
	p.say(news, 0)
}

func (p *Practice) say(news string, reached physics.Ticks) {
	p.news, p.reached, p.newsLeft = news, reached, newsUpdates
}

func (p *Practice) saveState() {
	if w := p.session.World; w.Finished() || w.Player().State() == player.Dead {
		p.app.PlayMenuSound(menu.Refused)
		return
	}
	p.saved = moment{new(world.State), p.from.byRun}
	p.session.World.Snapshot(p.saved.state)
	p.from = p.saved
	p.app.PlayMenuSound(menu.Changed)
	p.say("State saved", 0)
}

// loadState goes to the chosen start while no state is saved.
func (p *Practice) loadState() {
	if p.saved.state == nil {
		p.choose(p.chosen)
	} else {
		p.goBack(p.saved, "State loaded")
	}
}

func (p *Practice) tick(in player.Input, events player.Events) {
	w := p.session.World
	p.inputs.tick(in)
	p.fell = p.fell || events.Has(player.Died)
	if w.Finished() {
		p.waited = 0
		p.say("Goal", p.elapsed())
	} else if w.Checkpoint() != p.checkpoint {
		p.checkpoint = w.Checkpoint()
		p.say("Checkpoint", p.elapsed())
		if p.from.byRun {
			p.starts.note(w, fromPractice)
		}
		if len(p.names) != len(p.starts) {
			p.names = p.starts.names()
		}
	}
}

// elapsed is the time since the start or the state.
func (p *Practice) elapsed() physics.Ticks { return p.session.World.Tick() - p.from.state.Tick() }

// Poll passes changed settings to the session, also behind a menu.
func (p *Practice) Poll() {
	p.running = false
	if p.source.Pack != nil {
		p.app.Campaign = p.source.Pack
	}
	touch := p.app.Input.Device == input.Touch
	if p.app.Settings.Revision() == p.revision && touch == p.touch {
		return
	}
	p.revision, p.touch = p.app.Settings.Revision(), touch
	values := p.app.ValuesIn(p.session.World.Level)
	values.Set(settings.GameSpeed, min(p.speedPercent, values.Get(settings.GameSpeed)))
	p.session.Apply(&values)
}

// Close has nothing to free.
func (*Practice) Close() {}

// Update plays.
func (p *Practice) Update() scene.Transition {
	in, w := &p.app.Input, p.session.World
	if in.Pause || in.Interrupted || !p.greeted {
		p.greeted = true
		p.session.Pause()
		return scene.Push(p.newMenu())
	}
	p.running, p.waited, p.newsLeft = true, p.waited+1, max(0, p.newsLeft-1)
	p.useShortcuts()
	if in.Pressed != 0 || in.ShortHopPressed || in.Held != 0 && p.waited > readyUpdates {
		p.waiting = false
	}
	if p.waiting {
		p.session.Animate()
	} else {
		p.session.Update(p.app.Controls())
	}
	switch alive := w.Player().State() != player.Dead; {
	case w.Finished() && p.waited >= goalUpdates:
		ticks := p.elapsed()
		p.goBack(p.from, "")
		p.say("Goal", ticks)
	case p.fell && alive && p.loadOnFall:
		p.goBack(p.from, "")
	case alive:
		p.fell = false
	}
	p.hud.Update(p.session)
	return scene.Transition{}
}

func (p *Practice) useShortcuts() {
	in, devices := &p.app.Input, p.app.Devices
	save, load := p.stateButtons()
	switch {
	case devices.Used(input.SaveState, in), in.Pointer.Pressed && in.Pointer.Over(save):
		p.saveState()
	case devices.Used(input.LoadState, in), in.Pointer.Pressed && in.Pointer.Over(load):
		p.loadState()
	case devices.Used(input.Restart, in):
		p.choose(p.chosen)
	case devices.Used(input.PreviousCheckpoint, in):
		p.choose(p.chosen - 1)
	case devices.Used(input.NextCheckpoint, in):
		p.choose(p.chosen + 1)
	}
}

// RecordNote is for the assist menu.
func (*Practice) RecordNote() string { return "Practice sets no record." }

// Skipper is nil: practice changes no progress.
func (*Practice) Skipper() func() scene.Transition { return nil }

// TouchControls offers the level's moves, and leaves the buttons for states to the pointer.
func (p *Practice) TouchControls() scene.TouchControls {
	area, load := p.stateButtons()
	area.Right = load.Right
	return scene.TouchControls{Abilities: p.session.Tuning().Moves(), PointerArea: area}
}

// Music is the level's song.
func (p *Practice) Music() string { return play.MusicOf(p.session.World.Level) }

// PaintPicture paints the level.
func (p *Practice) PaintPicture(view paint.Brush, alpha float64) {
	if !p.running {
		alpha = 1
	}
	moment := p.session.Moment(alpha)
	p.hud.Camera = moment.Camera
	p.app.Stage.Session(view, p.session, moment, func(paint.Brush) {})
}
