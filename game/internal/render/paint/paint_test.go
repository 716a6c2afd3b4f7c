package paint_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/render/raster"
)

// painted gives the bounds of the pixels that a drawing touches on a 100 × 100 picture.
func painted(t *testing.T, drawing func(paint.Brush)) (bounds image.Rectangle) {
	t.Helper()
	area := paint.At(0, 0, 100, 100)
	canvas, err := raster.New(area, 1)
	if err != nil {
		t.Fatal(err)
	}
	drawing(paint.NewBrush(paint.NewAtlas(), canvas, area))
	for i := range 100 * 100 {
		if canvas.Pixels.Pix[4*i+3] > 0 {
			bounds = bounds.Union(image.Rect(i%100, i/100, i%100+1, i/100+1))
		}
	}
	return bounds
}

func TestABrushShiftsZoomsAndClips(t *testing.T) {
	got := painted(t, func(b paint.Brush) {
		b.Shifted(10, 20).Zoomed(2).Clipped(paint.At(1, 2, 10, 10)).Fill(paint.At(-50, 5, 500, 500), paint.Coral)
	})
	if want := image.Rect(12, 30, 32, 44); got != want {
		t.Errorf("the fill covers %v, want %v", got, want)
	}
	got = painted(t, func(b paint.Brush) { b.Clipped(paint.At(40, 45, 20, 10)).Icon("logo", 50, 50) })
	if want := image.Rect(40, 45, 60, 55); got != want {
		t.Errorf("the clipped sprite covers %v, want %v", got, want)
	}
}

func TestANineSliceFillsExactlyItsAreaAtAnySize(t *testing.T) {
	for _, size := range []image.Point{{16, 16}, {37, 21}, {48, 8}, {10, 60}} {
		got := painted(t, func(b paint.Brush) { b.NineSlice("platform", paint.At(5, 7, float64(size.X), float64(size.Y))) })
		if want := (image.Rectangle{Max: size}).Add(image.Pt(5, 7)); got != want {
			t.Errorf("it covers %v, want %v", got, want)
		}
	}
}

func TestTextBreaksAtSpacesAndLineEndsAndInsideLongWords(t *testing.T) {
	var lines []string
	for rest := "one two three\r\nfour " + strings.Repeat("é", 12); rest != ""; {
		var line string
		line, rest = paint.BreakLine(rest, paint.Width("éééééééé"))
		lines = append(lines, line)
	}
	if want := []string{"one two", "three", "four", "éééééééé", "éééé"}; !slices.Equal(lines, want) {
		t.Errorf("the lines are %q, want %q", lines, want)
	}
	if line, rest := paint.BreakLine("éa", 0); line != "é" || rest != "a" {
		t.Errorf("with no room the text breaks into %q and %q", line, rest)
	}
}
