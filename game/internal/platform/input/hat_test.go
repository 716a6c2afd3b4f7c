package input

import "testing"

func setOf(buttons ...PadButton) (set PadButtons) {
	for _, button := range buttons {
		set = set.With(button)
	}
	return set
}

func TestAHatAfterTheRealButtonsIsTheDPad(t *testing.T) {
	only := func(index, count, axisCount int) PadButtons {
		down := make([]bool, count)
		down[index] = true
		return withHatLast(down, axisCount)
	}
	for realCount := 4; realCount <= 28; realCount++ {
		taken := setOf(PadUp, PadRight, PadDown, PadLeft)
		for i, want := range []PadButton{PadUp, PadRight, PadDown, PadLeft} {
			if got := only(realCount+i, realCount+4, 4); got != setOf(want) {
				t.Errorf("after %d buttons, the hat's way %d is %b", realCount, i, got)
			}
		}
		for i := range realCount {
			got := only(i, realCount+4, 4)
			if got == 0 || got&taken != 0 || i < 12 && got != setOf(PadButton(i)) {
				t.Errorf("button %d of %d is %b", i, realCount, got)
			}
			taken |= got
		}
	}
	if got := only(9, 10, 2); got != setOf(PadStart) {
		t.Errorf("the last button of a pad whose d-pad is its two axes is %b", got)
	}
}

func TestAHatOnOneAxisIsTheDPad(t *testing.T) {
	var hat axisHat
	axes := make([]float64, 10)
	for _, step := range []struct {
		sevenths float64
		want     PadButtons
	}{
		{0, 0}, {9, 0}, {-7, setOf(PadUp)}, {-5, setOf(PadUp, PadRight)}, {-3, setOf(PadRight)}, {-1, setOf(PadRight, PadDown)},
		{1, setOf(PadDown)}, {3, setOf(PadDown, PadLeft)}, {5, setOf(PadLeft)}, {7, setOf(PadLeft, PadUp)}, {23, 0}, {0, 0},
	} {
		if axes[9] = step.sevenths / 7; hat.read(axes) != step.want {
			t.Errorf("at %v/7 the d-pad is %b, want %b", step.sevenths, hat.read(axes), step.want)
		}
	}
}

func TestTheLastTwoAxesAreTheDPadOnlyIfTheyActLikeAHat(t *testing.T) {
	for name, c := range map[string]struct {
		moves []Vec
		want  PadButtons
	}{
		"a hat":                 {[]Vec{{}, {1, 0}}, setOf(PadRight)},
		"a hat's diagonal":      {[]Vec{{}, {-1, 1}}, setOf(PadLeft, PadDown)},
		"triggers at rest":      {[]Vec{{-1, -1}}, 0},
		"triggers that woke":    {[]Vec{{}, {0.3, 0}, {-1, 0}}, 0},
		"a stick at its border": {[]Vec{{}, {0, -0.6}, {0, -1}}, 0},
	} {
		var hat axisHat
		var got PadButtons
		for _, at := range c.moves {
			got = hat.read([]float64{0, 0, 0, 0, at.X, at.Y})
		}
		if got != c.want {
			t.Errorf("%s: the d-pad is %b, want %b", name, got, c.want)
		}
	}
}
