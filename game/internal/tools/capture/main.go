// Capture makes the README's animation: a stretch of a level's stored route, drawn by the game. Run it in the checkout's root.
//
//	go run ./game/internal/tools/capture
package main

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/gif"
	"os"

	"github.com/coyote/coyote/game/internal/analysis/audit"
	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/render/raster"
	"github.com/coyote/coyote/game/internal/render/stage"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/settings"
)

// updatesPerFrame gives 20 frames a second, which a GIF's hundredths can say exactly.
const updatesPerFrame = 3

func main() {
	name := flag.String("map", "gorge-6", "the level")
	route := flag.String("route", audit.Careful, "the stored route")
	from := flag.Float64("from", 4.2, "the second of the run at which to start")
	seconds := flag.Float64("seconds", 4.4, "the length")
	out := flag.String("o", "docs/images/play.gif", "the file to write")
	flag.Parse()
	frames, err := film(*name, *route, int(*from*60), int(*seconds*60))
	var file bytes.Buffer
	if err == nil {
		err = gif.EncodeAll(&file, animation(frames, 100*updatesPerFrame/60))
	}
	if err == nil {
		err = os.WriteFile(*out, file.Bytes(), 0o666)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "capture:", err)
		os.Exit(1)
	}
}

func film(name, routeName string, firstUpdate, updates int) (frames []*image.RGBA, err error) {
	source, err := catalog.Find(name)
	if err != nil {
		return nil, err
	}
	lv, err := source.LoadWithArt()
	if err != nil {
		return nil, err
	}
	route := audit.Route{Name: routeName, Preset: settings.Standard}
	script, err := route.Read(os.DirFS("game/internal/testing/campaign/testdata/" + name))
	if err != nil {
		return nil, err
	}
	session, set, atlas := play.New(lv, route.Values(), play.Quiet{}), stage.New(), paint.NewAtlas()
	view, update := paint.At(0, 0, juice.ViewWidth, juice.ViewHeight), 0
	for in := range script.Inputs() {
		for stepped := false; !stepped; update++ {
			if stepped = session.Due(); stepped {
				session.Step(in)
			}
			session.Animate()
			if update < firstUpdate || update >= firstUpdate+updates || update%updatesPerFrame != 0 {
				continue
			}
			canvas, err := raster.New(view, 1)
			if err != nil {
				return nil, err
			}
			set.Session(paint.NewBrush(atlas, canvas, view), session, session.Moment(1), nil)
			frames = append(frames, canvas.Pixels)
		}
	}
	return frames, nil
}
