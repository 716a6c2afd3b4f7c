// Package scene is what the game's screens share: the App, and the transitions between them. A screen
// returns the transition that it wants, and the loop carries it out. The screens are under ui.
package scene

import (
	"slices"

	"github.com/coyote/coyote/game/internal/render/paint"
)

// Scene is a screen. Only the one on top of the stack is updated, and only its interface is shown.
type Scene interface {
	Update() Transition
	// PaintInterface paints over the whole window, in the interface's px.
	PaintInterface(paint.Brush)
}

// Backdrop is a scene with a picture and music of its own, which the scenes above it are shown over.
type Backdrop interface {
	// PaintPicture paints the 640 × 360 view when alpha of an update has gone by.
	PaintPicture(view paint.Brush, alpha float64)
	Music() string
}

// Layered is a Backdrop whose music gains layers as the player gets on. Any other has them all.
type Layered interface {
	// MusicProgress runs from 0 to 1.
	MusicProgress() float64
}

// Playable is a scene that the touch controls serve.
type Playable interface{ TouchControls() TouchControls }

// PauseMenu is a scene that the touch controls' pause button stays over, to resume with.
type PauseMenu interface{ IsPauseMenu() }

// TabUser is a scene with a use for Tab, which is otherwise a browser's.
type TabUser interface{ UsesTab() }

// Runner is a scene that may hold a run, which leaving it would drop.
type Runner interface {
	// RunAtStake says what would be lost, or nothing.
	RunAtStake() string
}

// ToastPlacer is a scene with something at the bottom of the screen that a toast must not cover.
type ToastPlacer interface{ ToastArea() paint.Rect }

// ToastArea gives the area at whose bottom toasts are shown over a scene.
func ToastArea(top Scene, screen paint.Rect) paint.Rect {
	if placer, ok := top.(ToastPlacer); ok {
		return placer.ToastArea()
	}
	return screen
}

// Polled is a scene with work to do even while it is covered, and something to free when it leaves.
type Polled interface {
	Poll()
	Close()
}

// Recording is a scene whose run is worth keeping if the game panics.
type Recording interface {
	// SaveReplay stores the run so far, and gives the blob's name.
	SaveReplay() (name string, saved bool)
}

// Transition is a change to the stack of scenes. The zero Transition changes nothing.
type Transition struct {
	Leave int   // how many scenes go
	Above Scene // if set, all above this one go instead
	Enter Scene // what then comes, if anything
	Wipe  bool  // the change happens behind a wipe
	Quit  bool
	// Confirmed says that the player knows what it drops, and is not to be asked.
	Confirmed bool
}

// Kept gives how many of the open scenes stay.
func (t Transition) Kept(open []Scene) int {
	switch {
	case t.Quit:
		return 0
	case t.Above != nil:
		return slices.Index(open, t.Above) + 1
	}
	return max(0, len(open)-t.Leave)
}

const everyScene = 1 << 30

// Push covers this scene with another.
func Push(next Scene) Transition { return Transition{Enter: next} }

// Pop goes back to the scene below.
func Pop() Transition { return Transition{Leave: 1} }

// Go leaves every scene for another.
func Go(next Scene) Transition { return Transition{Leave: everyScene, Enter: next, Wipe: true} }
