// Package lab is the feel lab: a level in play beside every setting that shapes its feel, with
// instruments that show what each press did. It works on copies, and saves nothing.
package lab

import (
	"time"

	"github.com/coyote/coyote/game/internal/platform/share"
	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/play/reload"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// The colours that mean the same on the timeline, in the notes and in the picture.
var (
	coyoteColor = paint.Gold
	bufferColor = paint.Lime
	missColor   = paint.Coral
	ghostColor  = paint.Haze
	otherColor  = paint.Flame // of the profile that is not in use
)

// Lab is the lab's scene.
type Lab struct {
	app      *scene.App
	reload   reload.Map
	profiles *profiles
	// on is the map in play, and playersMap the latest that the player has named or dropped.
	on, playersMap loadedMap

	own  *tracedRun
	demo *demo // nil until it is first asked for
	// demonstrating shows the demo's run, while the player's own waits.
	demonstrating bool
	demoDelay     physics.Ticks

	showArcs, showBoxes, showGhost, ghostAirJumps bool
	paused, stepping                              bool
	away                                          bool          // the window has lost the focus
	running                                       bool          // time went on in the latest update
	waiting                                       play.Controls // for the next frame step

	layout   layout
	view     view
	seenFrom juice.Vec // the camera of the frame being drawn
	labels   labels
	toolbar  toolbar
	panel    panel
	banner   banner
	scrub    scrub
	shapes   []physics.Shape
	nearby   []int32
	copied   <-chan bool // whether the browser let a link be copied
	next     scene.Transition
}

func newLab(app *scene.App, kept *profiles, first loadedMap, start *physics.Point) *Lab {
	l := &Lab{
		app: app, profiles: kept,
		showArcs: true, showGhost: true, demoDelay: 4, shapes: make([]physics.Shape, 0, 2048), nearby: make([]int32, 0, 256),
	}
	l.moveTo(first, start)
	l.toolbar.tools = l.tools()
	l.buildPanel()
	l.arrange()
	return l
}

// feedback makes the pad shake as the lab's settings say, though the devices go by the player's own.
type feedback struct{ *Lab }

func (f feedback) Play(effect sound.Effect, strength float64) { f.app.Play(effect, strength) }

func (f feedback) Rumble(strength float64, duration time.Duration) {
	rumbleOf := func(values *settings.Values) float64 { return values.Get(settings.Rumble) * values.Get(settings.Juice) }
	if players := rumbleOf(f.app.Values()); players > 0 {
		f.app.Rumble(strength*rumbleOf(f.profiles.active())/players, duration)
	}
}

// shown is the run in the picture.
func (l *Lab) shown() *tracedRun {
	if l.demonstrating {
		return l.demo.tracedRun
	}
	return l.own
}

// takeImport takes a profile, or says why it could not be read.
func (l *Lab) takeImport(profile settings.Values, unreadable error) {
	if unreadable != nil {
		l.banner.warn("Not imported: " + unreadable.Error())
		return
	}
	l.TakeProfile(profile)
}

// TakeProfile puts a profile in B, and switches to it.
func (l *Lab) TakeProfile(profile settings.Values) {
	l.profiles.inUse = 1
	l.profiles.replace(func() { l.profiles.take(&profile) })
	l.banner.say("Imported. " + l.profiles.describe() + " The Profile page has Undo.")
}

func (l *Lab) exported(news, where string) {
	l.banner.say(news)
	l.panel.showExport(where)
}

// Poll takes in what has happened off the loop, also behind the menu.
func (l *Lab) Poll() {
	l.running = false
	l.profiles.follow(l.app.Values())
	select {
	case copied := <-l.copied:
		if copied {
			l.banner.say("The link is copied, and is in the address bar too.")
		}
	default:
	}
	l.followSaves()
}

// Close stops watching the map, and takes the lab's link out of the address bar.
func (l *Lab) Close() {
	l.reload.Close()
	share.ForgetFragment(LinkMark)
}

// Update works the tools and the panel, and then lets time go on unless it is paused.
func (l *Lab) Update() scene.Transition {
	in := &l.app.Input
	l.next = scene.Transition{}
	l.banner.update()
	steering, before, seen := !l.panel.focused, l.shown(), l.camera(1)
	// Esc only leaves the panel, while the pad's and the screen's pause always open the menu.
	if in.Pause && (steering || !in.Back) {
		l.openMenu()
	}
	l.arrange()
	l.toolbar.update(l)
	l.updatePanel()
	l.updateScrub()
	l.arrange()
	l.retune()

	controls := l.app.Controls()
	if !steering || l.panel.focused {
		controls = play.Controls{}
	}
	if l.demonstrating && controls.Pressed != 0 {
		l.toggleDemo()
	}
	if in.Interrupted {
		l.own.session.Pause()
		l.paused = l.paused || l.app.Focused // a pad was unplugged
	}
	l.away = (l.away || in.Interrupted) && !l.app.Focused && in.Pressed == 0
	l.frameGround()
	l.view.glideFrom(seen, l.camera(1), before == l.shown())
	if !l.away {
		l.advanceTime(controls)
	}
	l.predictArcs(controls.Held)
	return l.next
}

func (l *Lab) retune() {
	values := l.profiles.active()
	if *l.own.session.Settings() != *values {
		l.own.session.Apply(values)
	}
	l.own.ghost.airJumps = l.ghostAirJumps
	if l.demonstrating {
		l.demo.apply(*values)
		l.demo.delay = l.demoDelay
	}
}

func (l *Lab) predictArcs(held player.Buttons) {
	if !l.showArcs || l.demonstrating {
		return
	}
	if s := l.own.sample(l.own.tick()); s != nil && held == 0 && l.paused {
		held = s.input.Held
	}
	other := l.profiles.other()
	if other.Matches(l.profiles.active(), settings.Movement) {
		other = nil
	}
	l.own.predictArcs(held, other)
}

// openMenu offers other maps, and the way out.
func (l *Lab) openMenu() {
	l.own.session.Pause()
	s := dialog.New(l.app, "Feel lab", 280)
	back := func(first func()) func() scene.Transition {
		return func() scene.Transition { first(); return scene.Pop() }
	}
	s.Add(
		s.Link("Resume", "Nothing that you change here reaches the campaign.", scene.Pop),
		l.mapRow(),
		s.Link("Sliders and tools", "Gives the keys to the panel.", back(func() { l.panel.open, l.panel.focused = true, true })),
		s.Link(exportLabel, exportHelp, back(l.export)),
		s.Link("Flip A and B", "Goes on with the other profile.", back(l.swapProfiles)),
		s.Link("Quit to title", "Profiles A and B are kept until you close the game.", func() scene.Transition { return scene.Go(l.app.Screens.Title(l.app)) }),
	)
	l.next = scene.Push(overLab{s, l})
}

// overLab is a dialog with the instruments still around it.
type overLab struct {
	*dialog.Dialog
	lab *Lab
}

func (o overLab) PaintInterface(b paint.Brush) {
	o.lab.PaintInterface(b)
	o.Dialog.PaintInterface(b)
}

// TouchControls offers the level's moves, and leaves the panel to the pointer.
func (l *Lab) TouchControls() scene.TouchControls {
	return scene.TouchControls{Abilities: l.own.session.Tuning().Moves(), PointerArea: l.layout.panel}
}

// UsesTab is for the Tune tool.
func (*Lab) UsesTab() {}

// ToastArea keeps toasts off the toolbar, the panel and the timeline.
func (l *Lab) ToastArea() paint.Rect { return l.layout.window }

// Music is the level's song.
func (l *Lab) Music() string { return play.MusicOf(l.own.session.World.Level) }
