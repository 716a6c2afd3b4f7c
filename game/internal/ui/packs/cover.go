// Package packs holds the screens of other people's games: the list of those that are kept, and one's title, levels and ending.
package packs

import (
	"cmp"
	"math"

	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/render/stage"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
)

// cover is what a pack's menus stand in front of: its title picture, or else its first theme's sky.
type cover struct {
	app     *scene.App
	pack    *pack.Pack
	picture *level.Image
	music   string
}

func newCover(app *scene.App, p *pack.Pack) cover {
	c := cover{app: app, pack: p, music: cmp.Or(p.Music(), "title")}
	if p.Title == "" {
		return c
	}
	if picture, err := p.Picture(p.Title); err != nil {
		app.Toast.Warn(err.Error())
	} else {
		c.picture = paint.Picture(picture)
	}
	return c
}

func (c *cover) Music() string { return c.music }

func (c *cover) PaintPicture(view paint.Brush, _ float64) {
	const driftPxPerSecond = 30
	c.app.Stage.Sky(view, cmp.Or(c.pack.Chapters[0].Theme, "canyon"), juice.Vec{X: driftPxPerSecond * c.app.Seconds()}, c.app.Seconds())
	if c.picture != nil {
		stage.Cover(view, c.picture)
	}
}

// paintName writes the pack's name and author about the middle of an area, as large as they fit.
func (c *cover) paintName(b paint.Brush, area paint.Rect) {
	const largestZoom = 3
	b = b.Clipped(area)
	zoom, lines := float64(largestZoom), []string(nil)
	for ; ; zoom-- {
		lines = lines[:0]
		for rest := c.pack.Name; rest != ""; {
			var line string
			line, rest = paint.BreakLine(rest, (area.Right-area.Left)/zoom-4)
			lines = append(lines, line)
		}
		if zoom == 1 || len(lines) <= 2 && float64(len(lines))*zoom*paint.LineHeight < area.Bottom-area.Top-paint.LineHeight {
			break
		}
	}
	middle, height := math.Floor((area.Left+area.Right)/2), float64(len(lines))*zoom*paint.LineHeight
	top := math.Floor(max(area.Top, (area.Top+area.Bottom-height-paint.LineHeight)/2))
	for i, line := range lines {
		b.Shifted(middle, top).Zoomed(zoom).Outlined(line, -math.Floor(paint.Width(line)/2), float64(i)*paint.LineHeight, paint.Gold)
	}
	if c.pack.Author != "" {
		line, _ := paint.BreakLine("by "+c.pack.Author, area.Right-area.Left)
		b.Outlined(line, middle-math.Floor(paint.Width(line)/2), top+height, paint.Cream)
	}
}
