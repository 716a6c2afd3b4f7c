package input

import (
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	// A stick that counts must come back to this share of the dead zone before it stops counting.
	deadZoneRelease = 0.75
	// slantDegrees is how far from straight down a stick still fast-falls and drops.
	slantDegrees = 30
	// A direction is kept this far past its border, so that a thumb on the border does not chatter.
	stickyDegrees = 4
)

type padState struct {
	id       ebiten.GamepadID
	unmapped bool
	// stale buttons, and a stale stick, count for nothing until they have been let go.
	down, stale  PadButtons
	stickStale   bool
	stick        Vec
	leaning      bool
	steers, menu actions
}

func (d *Devices) readPads(raw *Raw, deadZone float64, r *reading) {
	d.pads = slices.DeleteFunc(d.pads, func(known padState) bool {
		return !slices.ContainsFunc(raw.Pads, func(pad RawPad) bool { return pad.ID == known.id })
	})
	for _, now := range raw.Pads {
		index := slices.IndexFunc(d.pads, func(known padState) bool { return known.id == now.ID })
		if index < 0 {
			// An unknown device's first axes may be pedals or triggers, which rest at one end.
			index, d.pads = len(d.pads), append(d.pads, padState{id: now.ID, unmapped: now.Unmapped, stickStale: now.Unmapped})
		}
		pad := &d.pads[index]
		if d.away {
			// Unlike keys, a pad is heard while it is being used for another window.
			pad.stale, pad.stickStale = now.Down|now.WasDown, true
		}
		pressed := d.readButtons(pad, now, r)
		if leaned := pad.readStick(now.Stick, deadZone, r); leaned || pressed {
			d.device, d.padInUse = Pad, *pad
		}
	}
}

func (d *Devices) readButtons(pad *padState, now RawPad, r *reading) (anyPressed bool) {
	pressed := ((now.Down|now.WasDown)&^pad.down | now.Down&now.WasUp) &^ pad.stale
	pad.down, pad.stale = now.Down, pad.stale&now.Down
	held := now.Down &^ pad.stale
	r.padDown |= held
	r.padPressed |= pressed
	for button := range PadButton(padButtonCount) {
		if (held | pressed).has(button) {
			d.noteControl(Button(button), held.has(button), pressed.has(button), r)
		}
	}
	return pressed != 0
}

func (p *padState) readStick(stick Vec, deadZone float64, r *reading) (turned bool) {
	if p.leaning {
		deadZone *= deadZoneRelease
	}
	p.stick, p.leaning = stick, stick.length() > deadZone
	p.stickStale = p.stickStale && p.leaning
	if !p.leaning || p.stickStale {
		p.steers, p.menu = 0, 0
		return false
	}
	steers, menu := eightWay(stick, p.steers), fourWay(stick, p.menu)
	const rounding = 1e-9
	r.steer(p.steers, steers, degreesBetween(stick, goDown) > slantDegrees+rounding)
	r.menu.note(menu, true, menu != p.menu)
	turned = steers != p.steers
	p.steers, p.menu = steers, menu
	return turned
}

func eightWay(lean Vec, before actions) actions {
	return nearestWay(lean, before, goLeft, goRight, goUp, goDown, goLeft|goUp, goRight|goUp, goLeft|goDown, goRight|goDown)
}

func fourWay(lean Vec, before actions) actions {
	return nearestWay(lean, before, goLeft, goRight, goUp, goDown)
}

func nearestWay(lean Vec, before actions, ways ...actions) actions {
	if before != 0 && degreesBetween(lean, before) < 180/float64(len(ways))+stickyDegrees {
		return before
	}
	nearest := ways[0]
	for _, way := range ways[1:] {
		if degreesBetween(lean, way) < degreesBetween(lean, nearest) {
			nearest = way
		}
	}
	return nearest
}

func degreesBetween(lean Vec, way actions) float64 {
	x, y := float64(way>>Right&1)-float64(way>>Left&1), float64(way>>Down&1)-float64(way>>Up&1)
	return math.Abs(math.Atan2(lean.X*y-lean.Y*x, lean.X*x+lean.Y*y)) * 180 / math.Pi
}

// Stick gives the lean of the stick that leans furthest, whether it is out of its dead zone, and
// whether there is any pad.
func (d *Devices) Stick() (lean Vec, counts, connected bool) {
	for _, pad := range d.pads {
		if pad.stick.length() >= lean.length() {
			lean, counts = pad.stick, pad.leaning
		}
	}
	return lean, counts, len(d.pads) > 0
}

// Rumble shakes the pad in use, if there is one, with a strength from 0 to 1. The player's rumble
// setting and the effects' master switch are applied here.
func (d *Devices) Rumble(strength float64, duration time.Duration) {
	if options := d.vibration(strength, duration); options.StrongMagnitude > 0 {
		ebiten.VibrateGamepad(d.padInUse.id, &options)
	}
}

func (d *Devices) vibration(strength float64, duration time.Duration) ebiten.VibrateGamepadOptions {
	if d.device != Pad || d.away {
		return ebiten.VibrateGamepadOptions{}
	}
	strength = min(strength, 1) * d.rumble
	return ebiten.VibrateGamepadOptions{Duration: duration, StrongMagnitude: strength, WeakMagnitude: strength}
}
