package input

import "math"

// A pad with no standard layout has a hat for a d-pad, and nothing says where. The desktop gives it
// as four more buttons, and a browser as one axis or two.

// hatOrder is clockwise, which is not the order of the standard layout.
var hatOrder = [...]PadButton{PadUp, PadRight, PadDown, PadLeft}

// withHatLast names the buttons of a pad whose last four are its hat. Real buttons step over the
// d-pad's numbers.
func withHatLast(down []bool, axisCount int) (buttons PadButtons) {
	// A pad with a single pair of axes and few buttons has no hat: those axes are its d-pad.
	const fewestButtons, fewestButtonsWithOnePair = 4, 10
	realCount := len(down) - len(hatOrder)
	if realCount < fewestButtons || axisCount <= 2 && realCount < fewestButtonsWithOnePair {
		realCount = len(down)
	}
	for i, pressed := range down {
		switch button := PadButton(i); {
		case !pressed:
		case i >= realCount:
			buttons = buttons.With(hatOrder[i-realCount])
		case button >= PadUp:
			buttons = buttons.With(button + PadButton(len(hatOrder)))
		default:
			buttons = buttons.With(button)
		}
	}
	return buttons
}

// axisHat finds the hat among a pad's axes by how they behave.
type axisHat struct {
	// dial is the axis that has been seen above 1, where only a hat rests, or 0. From -1 to 1 it
	// runs clockwise through eight directions. Browsers on Windows and macOS give this kind.
	dial int
	// On Linux the hat is the last two axes, which rest at 0 and are never between steps.
	pairRested, pairAnalogue bool
}

func (h *axisHat) read(axes []float64) PadButtons {
	const stickAxes, slack = 2, 0.01
	for i := stickAxes; i < len(axes); i++ {
		if axes[i] > 1+slack {
			h.dial = i
		}
	}
	if h.dial > 0 && h.dial < len(axes) {
		return dialButtons(axes[h.dial])
	}
	if len(axes) < stickAxes+2 {
		return 0
	}
	x, y := axes[len(axes)-2], axes[len(axes)-1]
	step := Vec{math.Round(x), math.Round(y)}
	h.pairRested = h.pairRested || step == Vec{}
	h.pairAnalogue = h.pairAnalogue || step.minus(Vec{x, y}).length() > slack
	if !h.pairRested || h.pairAnalogue {
		return 0
	}
	return hatButtons([...]bool{step.Y < 0, step.X > 0, step.Y > 0, step.X < 0})
}

func dialButtons(value float64) PadButtons {
	eighth := int(math.Round((value + 1) * 7 / 2))
	if value == 0 || eighth > 7 { // 0 is no direction's value, and comes before the pad's first report
		return 0
	}
	return hatButtons([...]bool{eighth == 7 || eighth <= 1, 1 <= eighth && eighth <= 3, 3 <= eighth && eighth <= 5, 5 <= eighth})
}

func hatButtons(down [len(hatOrder)]bool) (buttons PadButtons) {
	for i, pressed := range down {
		if pressed {
			buttons = buttons.With(hatOrder[i])
		}
	}
	return buttons
}
