package stage

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/render/raster"
)

func TestTheTemplateCutsIntoEveryRowAtItsOwnSize(t *testing.T) {
	canvas, err := raster.New(HeroTemplateArea(), 1)
	if err != nil {
		t.Fatal(err)
	}
	HeroTemplate(paint.NewBrush(paint.NewAtlas(), canvas, HeroTemplateArea()))
	hero := cutHero(paint.Picture(canvas.Pixels))
	for i, frames := range hero.rows {
		if frames[0] != image.Rect(0, i*templateCellPx, templateCellPx, (i+1)*templateCellPx) {
			t.Errorf("%s starts at %v", play.HeroRows[i].Name, frames[0])
		}
	}
	if hero.scale != 1 || hero.feet.X != templateCellPx/2 {
		t.Errorf("it is drawn at %g times its size, about %v", hero.scale, hero.feet)
	}
}

func TestABlankRowFallsBackAndAnyOtherPictureIsOneFrame(t *testing.T) {
	sheet := func(width, height int, figures ...image.Rectangle) *heroSheet {
		picture := image.NewRGBA(image.Rect(0, 0, width, height))
		for _, figure := range figures {
			draw.Draw(picture, figure, image.NewUniform(color.White), image.Point{}, draw.Src)
		}
		return cutHero(paint.Picture(picture))
	}
	const idle, jump, slide, cheer = 0, 2, 6, 12
	three := sheet(256, 96, image.Rect(8, 4, 24, 30), image.Rect(8, 70, 56, 90))
	if len(three.rows[jump]) != 2 || three.rows[slide][1] != three.rows[jump][1] || three.rows[cheer][0] != three.rows[idle][0] || three.feet.Y != 30 {
		t.Errorf("three rows are cut as %+v", three)
	}
	portrait := sheet(256, 256, image.Rect(90, 6, 170, 246))
	if portrait.rows[slide][0] != image.Rect(0, 0, 256, 256) || portrait.scale*240 != 30 {
		t.Errorf("one figure is cut as %+v", portrait)
	}
	if blank := sheet(5, 5); len(blank.rows[cheer]) != 1 {
		t.Errorf("a blank picture is cut as %+v", blank)
	}
}
