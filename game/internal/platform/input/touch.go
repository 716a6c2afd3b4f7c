package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/render/paint"
)

// How far outside its rim a control still catches a thumb, in interface px at a touch size of 100%.
const (
	padReach    = 64
	buttonReach = 36
	cornerReach = 8
	// A sliding thumb must be this near another button, and this much nearer than to its own, to press it.
	slideReach, slideLead = 8, 4
)

// padDeadZone is a share of the pad's radius.
const padDeadZone = 0.22

// role is what a finger does. It is settled when the finger lands.
type role uint8

const (
	ignored role = iota
	pointing
	steering
	onMove
	onCorner
)

type finger struct {
	id   ebiten.TouchID
	role role
	at   Vec
	// button is the one it is on. held may also have a jump that it slid from.
	button Action
	held   actions
}

type touchControls struct {
	layout  touchLayout
	fingers []finger
	// padCentre trails a thumb that slides past the rim, so that turning round is always a short move.
	padCentre Vec
}

func (t *touchControls) release(keepMoves bool) {
	for i := range t.fingers {
		if f := &t.fingers[i]; !keepMoves || f.role != steering && f.role != onMove {
			f.role, f.held = ignored, 0
		}
	}
}

func (d *Devices) readTouches(raw *Raw, config *Config, r *reading) {
	t := &d.touch
	t.layout = layOutTouch(config)
	t.fingers = slices.DeleteFunc(t.fingers, func(f finger) bool {
		gone := !slices.ContainsFunc(raw.Touches, func(touch RawTouch) bool { return touch.ID == f.id })
		switch {
		case !gone || f.role != pointing:
		case slices.Contains(raw.TouchesCancelled, f.id):
			d.pointer.release()
		default:
			d.pointer.lift(&r.Pointer)
		}
		return gone
	})
	for _, touch := range raw.Touches {
		at := config.toInterface(touch.At)
		index := slices.IndexFunc(t.fingers, func(f finger) bool { return f.id == touch.ID })
		if index < 0 {
			index, t.fingers = len(t.fingers), append(t.fingers, d.land(touch, config, r))
		}
		f := &t.fingers[index]
		f.at = at
		switch {
		case f.role == pointing:
			d.pointer.move(touch.At, config, &r.Pointer)
		case !config.Playing && f.role != onCorner: // a thumb keeps its control until play goes on
		case f.role == steering:
			t.steer(f, r)
		case f.role != ignored:
			t.hold(f, r)
		}
	}
}

// land gives a new finger its role.
func (d *Devices) land(touch RawTouch, config *Config, r *reading) finger {
	d.device = Touch
	f := finger{id: touch.ID}
	switch at := config.toInterface(touch.At); {
	case config.Playing && !paint.Contains(config.PointerArea, at.X, at.Y):
		f.role, f.button = d.touch.claim(at)
	case config.Paused && d.touch.layout.buttons[Pause].gap(at) <= cornerReach:
		f.role, f.button = onCorner, Pause
	}
	if (f.role == ignored || f.role == onCorner) && !d.pointer.land(touch.At, true, config) {
		return finger{id: touch.ID}
	}
	if f.role == ignored && !d.pointer.down && !r.Pointer.Tap {
		f.role = pointing
		d.pointer.press(touch.At, true, &r.Pointer)
	}
	return f
}

func (t *touchControls) claim(at Vec) (role, Action) {
	l := &t.layout
	for _, action := range [...]Action{Pause, Retry} {
		if l.buttons[action].gap(at) <= cornerReach {
			return onCorner, action
		}
	}
	move, moveGap := l.nearestMove(at)
	padGap := l.pad.gap(at)
	switch {
	case moveGap <= buttonReach*l.scale && moveGap < padGap:
		return onMove, move
	case padGap <= padReach*l.scale:
		// The newest thumb takes the pad: the one before may be a resting palm.
		if before := t.steerer(); before != nil {
			before.role, before.held = ignored, 0
		}
		t.padCentre = l.pad.centre
		return steering, 0
	}
	return ignored, 0
}

func (t *touchControls) steerer() *finger {
	for i := range t.fingers {
		if t.fingers[i].role == steering {
			return &t.fingers[i]
		}
	}
	return nil
}

func (t *touchControls) steer(f *finger, r *reading) {
	radius, lean := t.layout.pad.radius, f.at.minus(t.padCentre)
	if lean.length() > radius {
		t.padCentre = f.at.minus(lean.times(radius / lean.length()))
	}
	before, deadZone := f.held, radius*padDeadZone
	if before != 0 {
		deadZone *= deadZoneRelease
	}
	if f.held = 0; lean.length() > deadZone {
		f.held = eightWay(lean, before)
	}
	r.steer(before, f.held, f.held != goDown)
}

// hold keeps a finger's button down wherever it drifts, until it reaches another. A jump stays down
// even then, since letting go would cut it short.
func (t *touchControls) hold(f *finger, r *reading) {
	l := &t.layout
	if move, gap := l.nearestMove(f.at); f.role == onMove && gap <= slideReach*l.scale && gap+slideLead < l.buttons[f.button].gap(f.at) {
		f.button = move
	}
	held := f.held&Jump.set() | f.button.set()
	r.game.pressed |= held &^ f.held
	r.game.held |= held
	f.held = held
}
