// Package telemetry says what became of every press of jump, dash and pogo, keeps that on the
// player's machine, and suggests the windows that would suit them.
package telemetry

import (
	"fmt"
	"math"

	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/settings"
)

// Reach is how many ticks from an edge or a landing a press may be and still belong to it. It is the
// widest window that the settings allow.
const Reach = 18

// Kind is what a press asked for.
type Kind uint8

// The kinds.
const (
	JumpPress Kind = iota
	DashPress
	PogoPress // attack, aimed down in the air
	kindCount
)

var kindNames = [kindCount]string{"jump", "dash", "pogo"}

// String is the kind's name in files.
func (k Kind) String() string { return kindNames[k] }

// Title heads the presses of this kind.
func (k Kind) Title() string { return [...]string{"Jumps", "Dashes", "Pogos"}[k] }

// Buffer names the setting that keeps an early press of this kind.
func (k Kind) Buffer() string { return [...]string{"jump buffer", "dash buffer", "attack buffer"}[k] }

// Verdict is what became of a press.
type Verdict uint8

// The verdicts.
const (
	OnTime Verdict = iota
	SavedByCoyote
	SavedByBuffer
	TooLate
	TooEarly
	Unrelated
	verdictCount
)

var verdictNames = [verdictCount]string{"on_time", "saved_by_coyote", "saved_by_buffer", "too_late", "too_early", "unrelated"}

// String is the verdict's name in files.
func (v Verdict) String() string { return verdictNames[v] }

// Label is the verdict in words.
func (v Verdict) Label() string {
	return [...]string{"on time", "saved by coyote time", "saved by the buffer", "too late", "too early", "unrelated"}[v]
}

// Saved reports whether leniency made the move.
func (v Verdict) Saved() bool { return v == SavedByCoyote || v == SavedByBuffer }

// Missed reports whether a wider window would have.
func (v Verdict) Missed() bool { return v == TooLate || v == TooEarly }

// Moment is the tick that a press is measured from.
type Moment uint8

// The moments.
const (
	NoMoment    Moment = iota
	Edge               // the last tick that starts on the ground
	Landing            // the first that does
	WallLeft           // the last tick that starts in reach of a wall
	WallReached        // the first that does
	Ready              // the first tick in which a dash or a swing could begin
)

var momentNames = [...]string{"none", "edge", "landing", "wall_left", "wall_reached", "ready"}

// String is the moment's name in files.
func (m Moment) String() string { return momentNames[m] }

// Move is what a press did.
type Move uint8

// The moves.
const (
	NoMove Move = iota
	GroundJump
	WallJump
	AirJump
	Drop
	Dash
	Pogo
)

var moveNames = [...]string{"none", "jump", "wall_jump", "air_jump", "drop", "dash", "pogo"}

// String is the move's name in files.
func (m Move) String() string { return moveNames[m] }

// Settings are those that bear on a press. A dash or a pogo has only its own Buffer and the speed.
type Settings struct {
	Coyote, Buffer, WallCoyote, WallBuffer physics.Ticks
	SpeedPercent                           int
}

func settingsOf(values *settings.Values) Settings {
	ticks := func(key settings.Key) physics.Ticks { return physics.ToTicks(values.Get(key)) }
	return Settings{
		ticks(settings.CoyoteMs), ticks(settings.JumpBufferMs), ticks(settings.WallCoyoteMs), ticks(settings.WallBufferMs),
		int(values.Get(settings.GameSpeed)),
	}
}

// window is how many ticks are forgiven at a moment.
func (s Settings) window(m Moment) physics.Ticks {
	return [...]physics.Ticks{0, s.Coyote, s.Buffer, s.WallCoyote, s.WallBuffer, s.Buffer}[m]
}

// Press is one press, judged.
type Press struct {
	Kind    Kind
	Tick    physics.Ticks // that read it
	Verdict Verdict
	Move    Move
	// Offset counts the ticks from the Moment to the press: late is positive and early negative.
	Moment Moment
	Offset physics.Ticks

	Section  int // its index in the level, or -1
	X, Y     int // the middle of the feet, in world px
	Settings Settings
}

// distance is how many ticks the press was from its moment.
func (p Press) distance() physics.Ticks { return max(p.Offset, -p.Offset) }

// MissedBy is how many ticks wider the window had to be. It is 0 unless the press missed.
func (p Press) MissedBy() physics.Ticks {
	if !p.Verdict.Missed() {
		return 0
	}
	return p.distance() - p.Settings.window(p.Moment)
}

// insteads say what a press that missed did all the same.
var insteads = [len(moveNames)]string{
	GroundJump: ": it jumped from below", WallJump: ": it kicked off a wall", AirJump: ": it spent an air jump",
}

// Note tells a player what happened, as in "2 frames late, saved by coyote time".
func (p Press) Note() string {
	frames := fmt.Sprintf("%d frames", p.distance())
	if p.distance() == 1 {
		frames = "1 frame"
	}
	switch {
	case p.Moment == Ready && p.Verdict.Missed():
		return fmt.Sprintf("%s %s before it was ready, too early by %d ms", p.Kind, frames, Milliseconds(p.MissedBy()))
	case p.Moment == Ready:
		return fmt.Sprintf("%s %s early, saved by the %s", p.Kind, frames, p.Kind.Buffer())
	case p.Verdict.Missed():
		where := [...]string{"", "after the edge", "before landing", "after the wall", "before the wall"}[p.Moment]
		note := fmt.Sprintf("%s %s, %s by %d ms", frames, where, p.Verdict.Label(), Milliseconds(p.MissedBy()))
		return note + insteads[p.Move]
	case p.Verdict == SavedByCoyote && p.Move == WallJump:
		return frames + " late, saved by wall coyote time"
	case p.Verdict == SavedByBuffer && p.Move == WallJump:
		return frames + " early, saved by the wall buffer"
	case p.Verdict == SavedByCoyote:
		return frames + " late, " + p.Verdict.Label()
	case p.Verdict == SavedByBuffer:
		return frames + " early, " + p.Verdict.Label()
	}
	return p.Verdict.Label()
}

// Milliseconds gives the whole number of ms that a setting turns back into those ticks.
func Milliseconds(ticks physics.Ticks) int {
	return int(math.Round(float64(ticks) * 1000 / physics.TicksPerSecond))
}
