package player

import (
	"slices"
	"testing"
)

func TestLatch(t *testing.T) {
	type frame struct{ held, pressed Buttons }
	for name, c := range map[string]struct {
		ticks [][]frame // the frames sampled before each tick
		want  []Input
	}{
		"a held button is pressed once": {
			[][]frame{{{held: Jump}}, {{held: Jump}}, {}}, []Input{{Jump, Jump}, {Jump, 0}, {Jump, 0}},
		},
		"a tap within a frame is one press": {
			[][]frame{{{pressed: Jump}}, {{}}}, []Input{{0, Jump}, {}},
		},
		"a tap between slow ticks reaches the next": {
			[][]frame{{{held: Jump}, {}, {held: Dash}, {}}, {{}}}, []Input{{0, Jump | Dash}, {}},
		},
		"a release and a press within a frame is a new press": {
			[][]frame{{{held: Jump}}, {{Jump, Jump}}}, []Input{{Jump, Jump}, {Jump, Jump}},
		},
		"a tapped direction steers for one tick": {
			[][]frame{{{pressed: Left}}, {{}}}, []Input{{Left, Left}, {}},
		},
		"the newer direction wins until it is let go": {
			[][]frame{{{held: Right}}, {{held: Left | Right}}, {{held: Left | Right}}, {{held: Right}}},
			[]Input{{Right, Right}, {Left, Left}, {Left, 0}, {Right, 0}},
		},
		"the newer of two between ticks wins": {
			[][]frame{{{held: Left}, {held: Left | Right}}}, []Input{{Right, Left | Right}},
		},
		"each axis has its own newest": {
			[][]frame{{{held: Left | Down}}, {{held: Left | Right | Down}}, {{held: directions}}},
			[]Input{{Left | Down, Left | Down}, {Right | Down, Right}, {Right | Up, Up}},
		},
	} {
		var latch Latch
		var got []Input
		for _, frames := range c.ticks {
			for _, frame := range frames {
				latch.Sample(frame.held, frame.pressed)
			}
			got = append(got, latch.Take())
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestOppositeDirectionsPressedTogetherCancel(t *testing.T) {
	var latch Latch
	latch.Sample(directions, 0)
	if in := latch.Take(); in.x() != 0 || in.y() != 0 {
		t.Errorf("steers %d, %d", in.x(), in.y())
	}
}
