package input

import (
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// Opacities of a control that lies over the picture.
const (
	restingOpacity = 0.45
	activeOpacity  = 0.8
)

const smallestLabelledRadius = 22

var touchIcons = [ActionCount]string{
	Jump: "icon-jump", Dash: "icon-dash", Attack: "icon-attack", Howl: "icon-howl", ShortHop: "icon-jump", Retry: "icon-retry", Pause: "icon-pause",
}

// DrawTouch paints the touch controls, in interface px, while a level is being played by touch.
func (d *Devices) DrawTouch(brush paint.Brush) {
	// A first finger that only points must lift before the screen makes room for them.
	if d.playing && d.device == Touch && (d.touchSized || len(d.touch.fingers) > 1) {
		d.touch.draw(brush)
	} else if d.paused && d.touchSized {
		d.touch.drawButton(brush, Pause, true)
	}
}

// PauseButton is the room that the touch controls' pause button takes, in interface px. It is empty
// unless the game is being played by touch.
func (d *Devices) PauseButton() paint.Rect {
	if !d.touchSized {
		return paint.Rect{}
	}
	button := d.touch.layout.buttons[Pause]
	return paint.Inset(paint.At(button.centre.X, button.centre.Y, 0, 0), -button.radius-cornerReach)
}

// PreviewTouch paints the touch controls of a level with every move over a brush's whole area, to show
// their settings.
func PreviewTouch(brush paint.Brush, values *settings.Values) {
	screen := brush.Area()
	t := touchControls{layout: layOutTouch(&Config{
		Size: Vec{screen.Right, screen.Bottom}.point(), Settings: values, Abilities: player.Abilities{Dash: true, Attack: true, Howl: true},
	})}
	t.layout.overPicture = false
	t.draw(brush)
}

func (t *touchControls) draw(brush paint.Brush) {
	t.drawPad(brush)
	var held actions
	for _, f := range t.fingers {
		held |= f.held
	}
	for action := Jump; action < ActionCount; action++ {
		if t.layout.buttons[action].radius > 0 {
			t.drawButton(brush, action, held.has(action))
		}
	}
}

func (t *touchControls) faded(brush paint.Brush, active bool) paint.Brush {
	switch {
	case !t.layout.overPicture:
		return brush
	case active:
		return brush.Tinted(paint.White.Faded(activeOpacity))
	}
	return brush.Tinted(paint.White.Faded(restingOpacity))
}

func (t *touchControls) drawPad(brush paint.Brush) {
	const thumbShare = 0.4
	pad, f := t.layout.pad, t.steerer()
	thumb := circle{pad.centre, pad.radius * thumbShare}
	if f != nil {
		pad.centre = t.padCentre
		thumb.centre = pad.centre.plus(f.at.minus(pad.centre).times(1 - thumbShare))
	}
	drawDisc(t.faded(brush, false), "touch-pad", pad)
	drawDisc(t.faded(brush, f != nil), "touch-thumb", thumb)
}

func (t *touchControls) drawButton(brush paint.Brush, action Action, held bool) {
	button, face := t.layout.buttons[action], "touch-button"
	if held {
		face = "touch-button-pressed"
	}
	drawDisc(t.faded(brush, held), face, button)

	icon, x, y := assets.Sprite(touchIcons[action]).Frames[0], button.centre.X, button.centre.Y
	if button.radius < smallestLabelledRadius && action != ShortHop { // only its name tells the hop from the jump
		t.faded(brush, true).Sprite(icon, x, y)
		return
	}
	// Signs call the buttons by name, so each with room shows its own.
	zoom, label := max(1, math.Floor(button.radius/16)), actionTable[action].touchLabel
	t.faded(brush, true).Scaled(icon, x, y-5, zoom, zoom)
	brush.Outlined(label, x-math.Floor(paint.Width(label)/2), y-5+8*zoom, paint.Cream)
}

func drawDisc(brush paint.Brush, sprite string, disc circle) {
	frame := assets.Sprite(sprite).Frames[0]
	zoom := 2 * disc.radius / float64(frame.Rect.Dx())
	brush.Scaled(frame, math.Round(disc.centre.X), math.Round(disc.centre.Y), zoom, zoom)
}
