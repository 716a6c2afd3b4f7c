package lab

import (
	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// advanceTime lets one sixtieth of a second go by, or while paused gathers the controls for a frame step.
func (l *Lab) advanceTime(controls play.Controls) {
	stepping := l.stepping
	l.stepping = false
	controls.Pressed |= l.waiting.Pressed
	controls.ShortHop = controls.ShortHop || l.waiting.ShortHop
	l.waiting = play.Controls{}
	switch b := l.shown(); {
	case b.session.World.Finished() && controls.Pressed.Has(player.Retry):
		b.seek(0)
	case !l.paused && l.demonstrating:
		l.demo.update()
	case !l.paused:
		b.session.Update(controls)
	case !stepping:
		l.waiting = controls
	case l.demonstrating:
		b.session.Step(l.demo.input())
		b.session.Animate()
	case b.rewound() && controls == (play.Controls{}):
		b.retrace()
	default:
		b.stepWith(controls)
	}
	if l.running = !l.paused; l.paused {
		l.shown().session.Rest()
	}
}

// stepWith runs one tick, however many updates the game speed and hit-stop make that.
func (b *tracedRun) stepWith(controls play.Controls) {
	const mostUpdates = 24 // aiming a dash holds time for as long as it lasts
	for before, updates := b.tick(), 0; b.tick() == before && updates < mostUpdates; updates++ {
		b.session.Update(controls)
		controls = play.Controls{Held: controls.Held}
	}
}

func (l *Lab) togglePause() { l.paused, l.waiting = !l.paused, play.Controls{} }

// step pauses, or if already paused asks for one tick.
func (l *Lab) step() { l.stepping, l.paused = l.paused, true }

func (l *Lab) rewind() { l.seek(l.shown().tick() - 1) }

func (l *Lab) seek(tick physics.Ticks) {
	l.paused, l.waiting = true, play.Controls{}
	l.shown().seek(tick)
}

func (l *Lab) saveState() {
	l.shown().save()
	l.banner.say("State saved.")
}

func (l *Lab) loadState() {
	if l.shown().load() {
		l.banner.say("State loaded, under the settings as they are now.")
	} else {
		l.banner.say("There is no saved state to load.")
	}
}

func (l *Lab) swapProfiles() {
	l.profiles.inUse = 1 - l.profiles.inUse
	l.banner.say(l.profiles.describe())
}

func (l *Lab) toggleDemo() {
	if l.demo == nil {
		lv, err := catalog.Scenery(demoMap).LoadWithArt()
		if err != nil {
			l.app.Toast.Warn(err.Error())
			return
		}
		l.demo = newDemo(lv, l.profiles.active(), feedback{l})
	}
	l.own.session.ReleaseControls()
	l.paused = false
	l.banner.say("")
	if l.demonstrating = !l.demonstrating; !l.demonstrating {
		l.panel.focused = false
		return
	}
	l.demo.seek(0)
	l.panel.turnTo(toolsPage)
	l.panel.open, l.panel.focused = true, l.app.Input.Device <= input.Pad
}
