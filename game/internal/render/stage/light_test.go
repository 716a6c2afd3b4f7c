package stage

import (
	"cmp"
	"image"
	"math"
	"slices"
	"testing"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/render/raster"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/settings"
)

func TestLightMovesOnWithoutAJump(t *testing.T) {
	s, view := New(), paint.At(0, 0, juice.ViewWidth, juice.ViewHeight)
	brightness := func(theme string, light float64) (mean float64) {
		canvas, _ := raster.New(view, 0.1)
		s.sky(paint.NewBrush(atlas, canvas, view), theme, weather{light: light}, juice.Vec{}, 0)
		for i, channel := range canvas.Pixels.Pix {
			if i%4 == 3 && channel != 255 {
				t.Fatalf("%s at light %v leaves a hole", theme, light)
			}
			mean += float64(channel)
		}
		return mean/float64(len(canvas.Pixels.Pix)/4*3) - 255.0/3
	}
	for _, theme := range level.Themes() {
		first := brightness(theme, 0)
		last := first
		for step := 1; step <= 50; step++ {
			now := brightness(theme, float64(step)/50)
			if math.Abs(now-last) > 6 {
				t.Errorf("%s jumps from %.0f to %.0f at step %d", theme, last, now, step)
			}
			last = now
		}
		if way := map[string]float64{"canyon": 1, "mine": -1, "gorge": -1, "mesa": -1, "town": -1, "shrine": 1}[theme]; (last-first)*way < cmp.Or(map[string]float64{"town": 20}[theme], 40) {
			t.Errorf("%s goes from %.0f to %.0f", theme, first, last)
		}
	}
}

func TestLightChangesFromTheSpawnToTheGoal(t *testing.T) {
	lv := &level.Level{Light: 0.25, LightChange: 0.5, Goals: []level.Thing{{Box: physics.BoxOnFeet(physics.Point{Y: -1000 * physics.Pixel}, 0, 0)}}}
	for y, want := range map[float64]float64{300: 0.25, 0: 0.25, -500: 0.5, -1000: 0.75, -2000: 0.75} {
		if got := lightIn(lv, paint.At(200, y-50, 100, 100)); got != want {
			t.Errorf("at y %v the light is %v, want %v", y, got, want)
		}
	}
}

func TestTheDarkLeavesThornsTheirColour(t *testing.T) {
	var got quads
	var w walker
	w.begin(paint.NewBrush(atlas, &got, paint.At(0, 0, 64, 64)), &level.Level{Theme: "canyon"}, nil)
	tile := level.Quad{Src: image.Rect(0, 0, 16, 16), To: level.Affine{A: 1, D: 1}, Tint: level.Tint(paint.White)}
	w.Paint(tile)
	w.PaintAs(tile, level.Harmful)
	if got[0] == tile || got[1] != tile {
		t.Errorf("rock is tinted %v and thorns %v", got[0].Tint, got[1].Tint)
	}
}

func TestLightningFlashesSeldom(t *testing.T) {
	flashes, lastAt, before := 0, -3.0, 0.0
	for tick := range 600 * physics.TicksPerSecond {
		seconds := float64(tick) / physics.TicksPerSecond
		now, _ := strike(1, seconds)
		if now > before {
			if seconds-lastAt < 3 {
				t.Fatalf("flashes at %.2f and %.2f s", lastAt, seconds)
			}
			flashes, lastAt = flashes+1, seconds
		}
		before = now
	}
	if flashes < 50 {
		t.Errorf("%d flashes in ten minutes", flashes)
	}
}

func TestReduceFlashingLeavesTheStormWithoutLightning(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		s, values, flashed := start(hall(), true), settings.Defaults(), false
		if s.World.Level.Theme, s.World.Level.Light = "gorge", 1; reduced {
			values.Set(settings.ReduceFlashing, 1)
		}
		s.Apply(&values)
		for range 40 {
			flashed = flashed || slices.ContainsFunc(s.hold(10, 0).paint(), func(q level.Quad) bool {
				return q.Tint.B == paint.Haze.B && q.To.A*float64(q.Src.Dx()) >= juice.ViewWidth
			})
		}
		if flashed == reduced {
			t.Errorf("with flashing reduced %t, the sky flashed: %t", reduced, flashed)
		}
	}
}
