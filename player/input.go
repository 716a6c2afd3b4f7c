package player

// Buttons is a set of buttons.
type Buttons uint16

// The buttons. Replays store these bits, so new ones go at the end.
const (
	Left Buttons = 1 << iota
	Right
	Up
	Down
	Jump
	Dash
	Attack
	Retry
	// Slant, held with Down, marks a stick that leans too far sideways to fast-fall or drop. It
	// still aims a dash or a swing.
	Slant
	// Drop drops through a one-way surface without Down and Jump, and never jumps.
	Drop
	Howl
)

const directions = Left | Right | Up | Down

// Has reports whether any of those buttons is in the set.
func (b Buttons) Has(buttons Buttons) bool { return b&buttons != 0 }

// Input is everything that the player does in one tick. A button can be pressed and no longer held.
type Input struct{ Held, Pressed Buttons }

// direction is -1, 0 or 1 along an axis.
type direction int8

func (in Input) axis(negative, positive Buttons) (d direction) {
	if in.Held.Has(positive) {
		d++
	}
	if in.Held.Has(negative) {
		d--
	}
	return d
}

func (in Input) x() direction { return in.axis(Left, Right) }
func (in Input) y() direction { return in.axis(Up, Down) }

func (in Input) straightDown() bool { return in.y() > 0 && !in.Held.Has(Slant) }

// Latch gathers what the buttons do between ticks, so that no press is lost or doubled however
// seldom a tick runs. Of two opposite directions, the newer wins.
type Latch struct {
	held, pressed Buttons
	overruled     Buttons
}

// Sample notes one frame: the buttons that are down, and any that went down during it even if they
// are up again. A button that was not held in the frame before counts as pressed.
func (l *Latch) Sample(held, pressed Buttons) {
	pressed |= held &^ l.held
	for _, axis := range [...]Buttons{Left | Right, Up | Down} {
		if newest := pressed & axis; newest != 0 {
			l.overruled = l.overruled&^axis | axis&^newest
		}
	}
	l.held = held
	l.pressed |= pressed
}

// Take gives the next tick's input.
func (l *Latch) Take() Input {
	// A direction tapped between two ticks steers for one.
	in := Input{Held: l.held | l.pressed&directions, Pressed: l.pressed}
	for _, axis := range [...]Buttons{Left | Right, Up | Down} {
		if in.Held&axis == axis {
			in.Held &^= l.overruled & axis
		}
	}
	l.pressed = 0
	return in
}
