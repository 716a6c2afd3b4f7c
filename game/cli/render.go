//go:build !js

package cli

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"math"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/render/raster"
	"github.com/coyote/coyote/game/internal/render/stage"
	"github.com/coyote/coyote/level"
)

type renderCommand struct {
	Map     string  `arg:"" help:"A Tiled map, or the id of a built-in level."`
	Output  string  `short:"o" required:"" help:"The PNG file to write, or - for standard output." placeholder:"FILE.png"`
	ArtOnly bool    `help:"Draw the visible tile and image layers alone, as Tiled's tmxrasterizer does."`
	Scale   float64 `default:"1" help:"Multiply the picture's size by this, such as 0.25."`
	mapFlags
}

func (c *renderCommand) Run(e *env) error {
	if !(c.Scale > 0) || math.IsInf(c.Scale, 0) {
		return usageError{fmt.Errorf("--scale is %v; give a number above 0, such as 0.25", c.Scale)}
	}
	lv, err := c.load(c.Map)
	if err != nil {
		return err
	}
	if overwrites(c.Output, lv.Report.Files...) {
		return fmt.Errorf("%s: this is one of the map's own files; give -o another name", c.Output)
	}
	area, zoom := lv.Art.Canvas, lv.Art.Detail
	if !c.ArtOnly {
		area, zoom = level.RectOf(lv.Terrain.Bounds()), max(1, zoom)
	}
	canvas, err := raster.New(area, zoom*c.Scale)
	if refusal, ok := errors.AsType[*raster.TooLargeError](err); ok {
		return fmt.Errorf("%s: %w; shrink it with --scale %.2g", c.Map, err, 0.95*c.Scale*refusal.Shrink())
	}
	if err := errors.Join(err, lv.Art.Decode()); err != nil {
		return err
	}
	if c.ArtOnly {
		canvas.TintAsTiled = true
		lv.Art.Walk(level.AsExported, level.View{Area: area}, canvas)
	} else {
		stage.New().Whole(paint.NewBrush(paint.NewAtlas(), canvas, area), lv)
	}
	var file bytes.Buffer
	if err := png.Encode(&file, canvas.Pixels); err != nil {
		return err
	}
	return e.writeOutput("-o", c.Output, "picture", file.Bytes())
}
