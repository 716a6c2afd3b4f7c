package input

import (
	"math"

	"github.com/coyote/coyote/settings"
)

// Sizes in interface px, at a touch size of 100%.
const (
	padRadius = 54
	// clusterWidth and clusterHeight hold the pad and all four buttons side by side.
	clusterWidth, clusterHeight = 296, 154
	cornerRadius                = 17
)

type circle struct {
	centre Vec
	radius float64
}

// gap is the distance from the rim, and negative inside.
func (c circle) gap(at Vec) float64 { return at.minus(c.centre).length() - c.radius }

// touchLayout is where the controls lie. An action with no button has a radius of 0.
type touchLayout struct {
	pad     circle
	buttons [ActionCount]circle
	scale   float64
	// overPicture is false in portrait, where the controls have a place of their own.
	overPicture bool
}

func layOutTouch(config *Config) touchLayout {
	width, height := float64(config.Size.X), float64(config.Size.Y)
	scale := min(config.Settings.Get(settings.TouchSize)/100, width/clusterWidth)
	l := touchLayout{scale: scale, overPicture: width >= height}

	// A wide phone has a notch and round corners at its ends; on a tall one, thumbs rest well above the bottom.
	inset, floor, cornerY := max(0, min(28, (width-640)/5)), height, 26.0
	if !l.overPicture {
		floor -= max(16, min(96, (height-540)/4))
		cornerY = floor - clusterHeight*scale - 52
	}
	mirrored := config.Settings.On(settings.TouchMirrored)
	place := func(onRight bool, fromSide, fromFloor, radius float64) circle {
		x := inset + fromSide*scale
		if onRight != mirrored {
			x = width - x
		}
		return circle{Vec{math.Round(x), math.Round(floor - fromFloor*scale)}, radius * scale}
	}
	l.pad = place(false, 72, 72, padRadius)
	l.buttons[Jump] = place(true, 50, 54, 33)
	if config.Abilities.Dash || config.Settings.On(settings.ExtraDashes) {
		l.buttons[Dash] = place(true, 121, 42, 28)
	}
	if config.Abilities.Attack {
		l.buttons[Attack] = place(true, 46, 125, 28)
	}
	if config.Settings.On(settings.AlwaysFullJump) {
		l.buttons[ShortHop] = place(true, 112, 107, 24)
	}
	// The howl takes the nearest place that is free.
	switch {
	case !config.Abilities.Howl:
	case !config.Abilities.Attack:
		l.buttons[Howl] = place(true, 46, 125, 28)
	case l.buttons[ShortHop].radius == 0:
		l.buttons[Howl] = place(true, 112, 107, 26)
	default:
		l.buttons[Howl] = place(true, 112, 162, 22)
	}
	l.buttons[Pause] = circle{Vec{math.Round(width - inset - 28), math.Round(cornerY)}, cornerRadius}
	l.buttons[Retry] = circle{l.buttons[Pause].centre.minus(Vec{X: 52}), cornerRadius}
	return l
}

// nearestMove gives the move whose button's rim is nearest, and how near.
func (l *touchLayout) nearestMove(at Vec) (nearest Action, gap float64) {
	gap = math.Inf(1)
	for action := Jump; action <= ShortHop; action++ {
		if button := l.buttons[action]; button.radius > 0 && button.gap(at) < gap {
			nearest, gap = action, button.gap(at)
		}
	}
	return nearest, gap
}
