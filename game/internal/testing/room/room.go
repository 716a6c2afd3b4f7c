// Package room builds small levels from text, for tests and benchmarks.
//
// One character is one 16 px tile, and the top left is the origin:
//
//	.  nothing     #  solid       -  one-way     ^  hazard (lower half)
//	/  \  45° slopes              %  crumbling block
//	P  spawn       G  goal        C  checkpoint  o  collectible
//	S  spring      x  cactus      b  beetle      v  hovering vulture
//
// Whatever needs numbers is added by a method, in px, px/s and ms.
package room

import (
	"fmt"
	"strings"

	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

// Tile is the side of a cell in px.
const Tile = 16

// Room is a level being put together. Its methods return it, so that they chain.
type Room struct {
	level  level.Level
	bounds physics.Box
	grid   *physics.Grid
	shapes []physics.Shape
}

// Draw reads a picture, ignoring the white space around its rows. The room grants every move. A
// character outside the legend is a mistake in the test, and panics.
func Draw(picture string) *Room {
	rows := strings.Fields(picture)
	r := &Room{grid: physics.NewGrid(physics.Point{}, physics.ToPx(Tile), physics.ToPx(Tile))}
	r.level.Name = "room"
	r.level.Abilities = level.Abilities{WallJump: true, Dash: true, AirJump: true, Attack: true}
	form := func(shape physics.Shape) physics.Form { return r.grid.AddForm([]physics.Shape{shape}) }
	forms := map[rune]physics.Form{
		'#':  form(physics.Rect(Box(0, 0, Tile, Tile), physics.Solid)),
		'-':  form(physics.Rect(Box(0, 0, Tile, Tile), physics.OneWay)),
		'^':  form(physics.Rect(Box(0, Tile/2, Tile, Tile/2), physics.Hazard)),
		'/':  form(Slope(0, Tile, Tile, 0, Tile)),
		'\\': form(Slope(0, 0, Tile, Tile, Tile)),
	}
	for y, row := range rows {
		r.bounds = r.bounds.Union(Box(0, float64(y*Tile), float64(len(row)*Tile), Tile))
		for x, mark := range row {
			if form, ok := forms[mark]; ok {
				r.grid.Set(x, y, form)
			} else {
				r.place(mark, float64(x*Tile), float64(y*Tile))
			}
		}
	}
	return r
}

func (r *Room) place(mark rune, x, y float64) {
	switch mark {
	case '.':
	case 'P':
		r.Spawn(x+Tile/2, y+Tile)
	case 'G':
		r.Add("goal", Box(x, y-Tile, Tile, 2*Tile))
	case 'C':
		r.Add("checkpoint", Box(x, y-Tile, Tile, 2*Tile))
	case 'o':
		r.Add("collectible", Box(x+2, y+2, 12, 12))
	case 'S':
		r.Spring(Box(x, y+Tile/2, Tile, Tile/2), 96)
	case '%':
		r.Crumble(Box(x, y, Tile, Tile), 500, 2000)
	case 'x':
		r.Cactus(Box(x, y, Tile, Tile))
	case 'b':
		r.Beetle(Box(x+1, y+6, 14, 10), 40)
	case 'v':
		r.Vulture(Box(x, y+2, 16, 12), physics.Path{})
	default:
		panic(fmt.Sprintf("room: %q is not in the legend", mark))
	}
}

// Level gives the level as the room now stands.
func (r *Room) Level() *level.Level {
	lv := r.level
	lv.Terrain = physics.NewTerrain(r.bounds, []*physics.Grid{r.grid}, r.shapes)
	return &lv
}
