package report

import (
	"bytes"
	"encoding/base64"
	"errors"
	"html/template"
	"image/png"
	"math"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/render/raster"
	"github.com/coyote/coyote/game/internal/render/stage"
	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/level"
)

// picture is a level with its presses. Places are percentages of it.
type picture struct {
	Source        template.URL
	Width, Height int
	Stretches     []stretch
	Marks         []mark
}

type stretch struct {
	Name                     string
	Left, Top, Width, Height float64
}

type mark struct {
	Verdict   telemetry.Verdict
	Note      string
	Left, Top float64
}

// NarrowestPx is the width below which the picture scrolls, and shrinks no further.
func (p *picture) NarrowestPx() int { return p.Width * 3 / 10 }

func load(logged *telemetry.Level) (*level.Level, error) {
	source, builtIn := catalog.BuiltIn(logged.ID)
	if !builtIn {
		var err error
		if source, err = catalog.Find(logged.Path); err != nil {
			return nil, errors.New("its file cannot be found")
		}
	}
	source.Solid, source.Readings = logged.Solid, logged.As
	lv, err := source.LoadWithArt()
	if err == nil && telemetry.HashOf(lv) != logged.Hash {
		return nil, errors.New("the map has changed since it was played")
	}
	return lv, err
}

func draw(logged *telemetry.Level, scenery *stage.Stage, atlas *paint.Atlas) (*picture, error) {
	const mostPixels, longestSide = 4e6, 6000
	lv, err := load(logged)
	if err != nil {
		return nil, err
	}
	area := level.RectOf(lv.Terrain.Bounds())
	width, height := area.Right-area.Left, area.Bottom-area.Top
	canvas, err := raster.New(area, min(1, math.Sqrt(mostPixels/(width*height)), longestSide/max(width, height)))
	if err != nil {
		return nil, err
	}
	scenery.Whole(paint.NewBrush(atlas, canvas, area), lv)
	var file bytes.Buffer
	if err := png.Encode(&file, canvas.Pixels); err != nil {
		return nil, err
	}
	size := canvas.Pixels.Rect.Size()
	p := &picture{Source: template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(file.Bytes())), Width: size.X, Height: size.Y}
	p.annotate(lv, area, append(logged.Presses(), logged.DashesAndPogos()...))
	return p, nil
}

func (p *picture) annotate(lv *level.Level, area level.Rect, presses []telemetry.Press) {
	share := func(v, from, to float64) float64 { return max(0, min(100, 100*(v-from)/(to-from))) }
	place := func(x, y float64) (left, top float64) {
		return share(x, area.Left, area.Right), share(y, area.Top, area.Bottom)
	}
	for _, section := range lv.Sections {
		box := level.RectOf(section.Box)
		left, top := place(box.Left, box.Top)
		right, bottom := place(box.Right, box.Bottom)
		p.Stretches = append(p.Stretches, stretch{telemetry.SectionName(section), left, top, right - left, bottom - top})
	}
	for _, press := range presses {
		if press.Verdict.Saved() || press.Verdict.Missed() {
			left, top := place(float64(press.X), float64(press.Y))
			p.Marks = append(p.Marks, mark{press.Verdict, press.Note(), left, top})
		}
	}
}
