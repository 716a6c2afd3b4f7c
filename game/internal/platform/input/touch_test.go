package input

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

func TestATouchUnderFortyScreenPxIsATap(t *testing.T) {
	for _, devicePxPerScreenPx := range []float64{1, 2.625, 3} {
		for _, screenPx := range []float64{0, 39.9, 40.1} {
			r := newRig(t)
			r.config.Playing, r.config.DevicePxPerScreenPx = false, devicePxPerScreenPx
			r.touch(Vec{100, 100})
			moved := r.touch(Vec{100, 100 + screenPx*devicePxPerScreenPx/3}).Pointer
			lifted := r.touch().Pointer
			if tap := screenPx < 40; moved.Dragging == tap || lifted.Tap != tap || tap && lifted.At != image.Pt(100, 100) {
				t.Errorf("%g px at ×%g: moved %+v, lifted %+v", screenPx, devicePxPerScreenPx, moved, lifted)
			}
		}
	}
}

func TestTwoThumbs(t *testing.T) {
	r := newRig(t)
	right := r.pad(Vec{X: 30})
	r.want("run", r.touch(right), player.Right, player.Right)
	r.want("and jump", r.touch(right, r.button(Jump)), player.Right|player.Jump, player.Jump)
	r.want("roll onto dash", r.touch(right, r.button(Dash)), player.Right|player.Jump|player.Dash, player.Dash)
	r.want("and onto attack", r.touch(right, r.button(Attack)), player.Right|player.Jump|player.Attack, player.Attack)
	r.want("drift onto retry", r.touch(right, r.button(Retry)), player.Right|player.Jump|player.Attack, 0)
	frame := r.touch(right)
	r.want("lift", frame, player.Right, 0)
	r.check("a control is no pointer", !frame.Pointer.Tap && !frame.Pointer.Down)
}

func TestThePadSlidesAndSlantsItsDiagonals(t *testing.T) {
	r := newRig(t)
	r.want("centre", r.touch(r.pad(Vec{3, 3})), 0, 0)
	r.want("down", r.touch(r.pad(Vec{5, 30})), player.Down, player.Down)
	r.want("diagonal", r.touch(r.pad(Vec{17, 30})), player.Down|player.Right|player.Slant, player.Right)
	r.want("far out", r.touch(r.pad(Vec{X: 250})), player.Right, 0)
	r.want("a short way back", r.touch(r.pad(Vec{X: 170})), player.Left, player.Left)
}

func TestOnlyGrantedMovesHaveButtons(t *testing.T) {
	r := newRig(t)
	dash := r.button(Dash)
	r.config.Abilities = player.Abilities{}
	r.check("there is no dash", !r.touch(dash).Held.Has(player.Dash) && r.button(ShortHop) == Vec{})
	r.config.Settings.Set(settings.ExtraDashes, 1)
	r.config.Settings.Set(settings.AlwaysFullJump, 1)
	r.touch()
	r.want("an assist's dash", r.touch(dash), player.Dash, player.Dash)
	r.touch()
	r.check("the assist has its hop", r.touch(r.button(ShortHop)).ShortHopPressed)
}

func TestControlsAndThePointerShareTheScreen(t *testing.T) {
	r := newRig(t)
	r.check("pause pauses", r.touch(r.button(Pause)).Pause)
	r.config.Playing = false
	r.check("that touch does not tap the menu", !r.update().Pointer.Down && !r.touch().Pointer.Tap)
	r.want("in a menu", r.touch(r.button(Jump)), 0, 0)
	r.check("it is a tap there", r.touch().Pointer.Tap)
	r.config.Playing, r.config.PointerArea = true, paint.At(500, 0, 279, 360)
	r.check("a panel covers the controls", r.touch(r.button(Jump)).Pointer.Pressed)
}

func TestControlsFitEveryScreenAndMirror(t *testing.T) {
	for _, size := range []image.Point{{640, 360}, {779, 360}, {640, 480}, {360, 600}, {390, 844}, {420, 900}} {
		for percent := 70.0; percent <= 150; percent += 10 {
			for _, mirrored := range []float64{0, 1} {
				config := newRig(t).config
				config.Size, config.Abilities.Howl = size, true
				config.Settings.Set(settings.TouchSize, percent)
				config.Settings.Set(settings.TouchMirrored, mirrored)
				config.Settings.Set(settings.AlwaysFullJump, 1)
				l := layOutTouch(&config)
				if fault := layoutFault(l, size); fault != "" || (l.pad.centre.X > l.buttons[Jump].centre.X) != (mirrored == 1) {
					t.Errorf("%v at %g%%, mirrored %g: %s: %+v", size, percent, mirrored, fault, l)
				}
			}
		}
	}
}

func layoutFault(l touchLayout, size image.Point) string {
	top := 0.0
	if size.Y > size.X {
		top = float64(size.X)*9/16 + 40
	}
	discs := append(l.buttons[Jump:], l.pad)
	for i, disc := range discs {
		if c := disc.centre; min(c.X, c.Y-top, float64(size.X)-c.X, float64(size.Y)-c.Y) < disc.radius {
			return "out of its room"
		}
		for _, other := range discs[:i] {
			if other.gap(disc.centre) < disc.radius+4 {
				return "too close"
			}
		}
	}
	return ""
}

type quadCount int

func (c *quadCount) Paint(level.Quad) { *c++ }

func TestControlsAppearWithTouchAndNothingAllocates(t *testing.T) {
	r := newRig(t)
	var quads quadCount
	brush := paint.NewBrush(paint.NewAtlas(), &quads, paint.At(0, 0, 779, 360))
	r.DrawTouch(brush)
	r.check("they are hidden at first", quads == 0)
	r.press(ebiten.KeyD)
	r.stick(Vec{1, 1})
	r.touch(r.pad(Vec{X: 30}), r.button(Jump), Vec{400, 50})
	allocations := testing.AllocsPerRun(20, func() {
		r.update()
		r.DrawTouch(brush)
		r.Expand("{jump} and {dash}")
		r.Label(Key(ebiten.KeyA))
	})
	r.check("they show after a touch", quads > 0)
	r.check("nothing allocates", allocations == 0)
}
