package game

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/render/draw"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/inplay"
	"github.com/coyote/coyote/settings"
)

// terraces is a map of any size whose every screen is alike: three layers, with rock in a third of its rows.
func terraces(tb testing.TB, columns, rows int) func(*scene.App) scene.Scene {
	var text strings.Builder
	fmt.Fprintf(&text, `<map orientation="orthogonal" width="%d" height="%d" tilewidth="16" tileheight="16">
		<properties><property name="theme" value="canyon"/></properties>
		<tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="64" columns="8"><image source="tiles.png"/></tileset>`, columns, rows)
	for _, layer := range []string{"decor", "solid", "decor"} {
		fmt.Fprintf(&text, `<layer name=%q width="%d" height="%d"><data encoding="csv">`, layer, columns, rows)
		for cell := range columns * rows {
			if cell > 0 {
				text.WriteByte(',')
			}
			text.WriteByte("111000000000"[(rows-1-cell/columns)%12])
		}
		text.WriteString("</data></layer>")
	}
	fmt.Fprintf(&text, `<objectgroup><object id="1" type="spawn" x="200" y="%d"><point/></object></objectgroup></map>`, (rows-3)*16)
	tiles, err := fs.ReadFile(assets.Maps(), "tilesets/canyon.png")
	if err != nil {
		tb.Fatal(err)
	}
	source, lv, err := catalog.Dropped(fstest.MapFS{"level.tmx": {Data: []byte(text.String())}, "tiles.png": {Data: tiles}})
	if err != nil {
		tb.Fatal(err)
	}
	return func(app *scene.App) scene.Scene { return inplay.NewLevel(app, source, lv, nil) }
}

// BenchmarkFrame is one Update and one Draw at 1280 × 720 with all juice on, up to and including the
// engine's queueing of the triangles. The graphics driver's work is left out.
func BenchmarkFrame(b *testing.B) {
	for _, c := range []struct {
		name  string
		first func(*scene.App) scene.Scene
	}{
		{"playground", playingMap(b, "playground")}, {"mine-4", playingMap(b, "mine-4")},
		{"40x23", terraces(b, 40, 23)}, {"1000x1000", terraces(b, 1000, 1000)},
	} {
		b.Run(c.name, func(b *testing.B) {
			r, held := newRig(b, choices{settings.Invincible: 1}, c.first), ticksOf(b, fidget)
			r.app.Layout = draw.Fit(1280, 720, false)
			screen, target, dot := draw.NewScreen(atlas), ebiten.NewImage(1280, 720), ebiten.NewImage(1, 1)
			b.ReportAllocs()
			for frame := 0; b.Loop(); frame++ {
				r.hold(held[frame%len(held)])
				r.beginFrame(r.now())
				screen.Frame(target, r.app.Layout, r.loop)

				b.StopTimer()
				dot.DrawImage(target, nil)
				dot.At(0, 0) // has the driver draw what is queued
				b.StartTimer()
			}
		})
	}
}
