package draw

import (
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/render/paint"
)

func TestThePictureFitsAnyScreenAndKeepsItsShape(t *testing.T) {
	for _, size := range [][2]int{{640, 360}, {1280, 720}, {1000, 700}, {3840, 2160}, {2532, 1170}, {1170, 2532}, {390, 844}, {700, 701}, {320, 180}} {
		for _, whole := range []bool{false, true} {
			l := Fit(size[0], size[1], whole)
			width, height := l.Picture.Right-l.Picture.Left, l.Picture.Bottom-l.Picture.Top
			if paint.Intersect(l.Picture, paint.Inset(l.Interface, -1e-9)) != l.Picture || math.Abs(width/height-640.0/360) > 1e-9 {
				t.Errorf("%v: the picture is %v in %v", size, l.Picture, l.Interface)
			}
			if l.Interface.Right < 359.9 || l.Interface.Bottom < 359.9 {
				t.Errorf("%v: the interface has only %v", size, l.Interface)
			}
			fills := math.Abs(width-l.Interface.Right) < 1e-9 || math.Abs(height-l.Interface.Bottom) < 1e-9
			if isWhole := l.PictureScale < 1 || l.PictureScale == math.Floor(l.PictureScale); whole && !isWhole || !whole && !fills {
				t.Errorf("%v, whole pixels %v: the scale is %v", size, whole, l.PictureScale)
			}
		}
	}
}

func TestTheShrinkingShaderCompiles(t *testing.T) {
	if _, err := ebiten.NewShader(shrinkSource); err != nil {
		t.Fatal(err)
	}
}
