package assets

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
)

const coyoteMoves = `idle crouch run skid rise apex fall fast-fall land wall-slide dash dash-up dash-down
	swing-forward swing-up swing-down hurt death cheer howl howl-run howl-air howl-slide slide swim tread climb`

func painted(atlas image.Image, f Frame, fromAnchor image.Point) bool {
	p := f.Rect.Min.Add(f.Anchor).Add(fromAnchor)
	_, _, _, alpha := atlas.At(p.X, p.Y).RGBA()
	return p.In(f.Rect) && alpha > 0
}

// extent is the smallest box around a frame's painted pixels, counted from its anchor.
func extent(atlas image.Image, f Frame) image.Rectangle {
	var box image.Rectangle
	for y := range f.Rect.Dy() {
		for x := range f.Rect.Dx() {
			if p := image.Pt(x, y).Sub(f.Anchor); painted(atlas, f, p) {
				box = box.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
			}
		}
	}
	return box
}

func TestEveryFrameIsDrawnInTheAtlas(t *testing.T) {
	atlas := Atlas()
	for name, sprite := range sprites {
		for i, f := range sprite.Frames {
			hollow := name == "echo-ghost" && i == 4
			if !f.Rect.In(atlas.Bounds()) || extent(atlas, f).Empty() != hollow {
				t.Errorf("%s frame %d at %v is blank or outside the atlas", name, i, f.Rect)
			}
		}
	}
}

func TestEveryMoveHasTheLookOfASpentDash(t *testing.T) {
	atlas, teal := Atlas(), loadPalette(t)["teal"]
	for move := range strings.FieldsSeq(coyoteMoves) {
		ready, spent := Sprite("coyote-"+move).Frames, Sprite("coyote-"+move+"-spent").Frames
		for i := range ready {
			_, before := coloursIn(atlas, ready[i].Rect)[teal]
			if _, after := coloursIn(atlas, spent[i].Rect)[teal]; !before || after {
				t.Errorf("%s frame %d: the scarf is teal when ready: %t, and when spent: %t", move, i, before, after)
			}
		}
	}
}

func TestIndexedSpritesHaveAllTheirPieces(t *testing.T) {
	for name, want := range map[string]int{
		"coyote-run": 8, "coyote-ears": 5, "coyote-tail": 5, "platform": 9, "panel": 9, "button": 9,
		"button-focused": 9, "platform-oneway": 3, "crumble-cracking": 3, "window-icon": 3,
		"door": 9, "echo": 9, "echo-ghost": 9, "echo-inverted": 9, "cart": 9, "ladder": 3, "switch-plate": 6, "belt": 8,
	} {
		if got := len(Sprite(name).Frames); got != want {
			t.Errorf("%s has %d frames, want %d", name, got, want)
		}
	}
}

func TestScarfEarsAndTailJoinTheBodyInEveryFrame(t *testing.T) {
	atlas := Atlas()
	for move := range strings.FieldsSeq(coyoteMoves) {
		for i, f := range Sprite("coyote-" + move).Frames {
			for name, p := range map[string]image.Point{"neck": f.Neck, "ears": f.Ears, "tail": f.Tail} {
				if p == (image.Point{}) || !painted(atlas, f, p) {
					t.Errorf("%s frame %d: %s at %v is off the body", move, i, name, p)
				}
			}
		}
	}
}

func TestWhatStandsRestsOnTheGround(t *testing.T) {
	atlas := Atlas()
	for name := range strings.FieldsSeq(`coyote-idle coyote-crouch coyote-land coyote-skid coyote-swing-forward coyote-howl coyote-slide rival-idle
		beetle goal checkpoint-off checkpoint-on sign spring spring-fire`) {
		for i, f := range Sprite(name).Frames {
			if bottom := extent(atlas, f).Max.Y; bottom != 0 {
				t.Errorf("%s frame %d ends %d px below its anchor, want 0", name, i, bottom)
			}
		}
	}
}

func TestSlashesReach20PixelsPastTheBox(t *testing.T) {
	atlas := Atlas()
	widest := func(name string) image.Rectangle { return extent(atlas, Sprite(name).Frames[1]) }
	got := []int{widest("slash-forward").Max.X - 6, -widest("slash-up").Min.Y - 11, widest("slash-down").Max.Y - 11}
	if !slices.Equal(got, []int{20, 20, 20}) {
		t.Errorf("forward, up and down reach %v", got)
	}
}

func TestTheWhiteBlockIsWhite(t *testing.T) {
	p := Sprite("white").At(0).Rect.Min
	if got := color.Gray16Model.Convert(Atlas().At(p.X, p.Y)); got != color.White {
		t.Errorf("got %v", got)
	}
}

func TestAtLoopsOrHoldsTheLastFrame(t *testing.T) {
	frames := []Frame{{Anchor: image.Pt(0, 0)}, {Anchor: image.Pt(1, 0)}, {Anchor: image.Pt(2, 0)}}
	for _, c := range []struct {
		ticksPerFrame, tick, want int
		loops                     bool
	}{{4, 3, 0, true}, {4, 4, 1, true}, {4, 13, 0, true}, {4, 99, 2, false}, {4, -9, 0, true}, {0, 7, 0, false}} {
		if got := (Animation{frames, c.ticksPerFrame, c.loops}).At(c.tick).Anchor.X; got != c.want {
			t.Errorf("%+v: got frame %d", c, got)
		}
	}
}

func TestLookingUpArtAllocatesNothing(t *testing.T) {
	if n := testing.AllocsPerRun(10, func() { Sprite("coyote-run").At(5); Glyph('é') }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
