package level_test

import (
	"fmt"
	"image/color"
	"testing"

	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

// drawn lists quads as the tile's id and the place of its top left corner.
func drawn(list []level.Quad) (tiles []string) {
	for _, q := range list {
		tiles = append(tiles, fmt.Sprintf("%d@%v,%v", q.Src.Min.X/q.Src.Dx(), areaOf(q).Left, areaOf(q).Top))
	}
	return tiles
}

func TestGroupsHandDownTheirLooksAndFileOrderIsDrawingOrder(t *testing.T) {
	lv := room16(
		`<group offsetx="1.5" opacity="0.5" tintcolor="#ff3300" parallaxx="0.5"><group offsetx="2" offsety="3" tintcolor="#33ffffff">`,
		tiles(`opacity="0.5" parallaxx="0.5" parallaxy="2"`, cells{{1, 6}: plain}), `</group></group>`,
		objects(`<object gid="5" x="5" y="90"/>`, `<object gid="1" x="6" y="80"/>`, `<object gid="1" y="16" visible="0"/>`),
		`<imagelayer offsety="7"><image source="set.png"/></imagelayer>`,
		`<objectgroup draworder="index"><object gid="5" x="5" y="90"/><object gid="1" x="6" y="80"/></objectgroup>`,
		`<group visible="0">`, tiles("", cells{{0, 0}: plain}), `</group>`,
	).replace("map.tmx", "<map", `<map parallaxoriginx="40" backgroundcolor="#80102030"`).level(t)
	view := wholeRoom()
	all := quads(lv, level.Behind, view)
	equal(t, "order", drawn(all), []string{"0@19.5,99", "0@6,64", "4@5,74", "0@0,7", "4@5,74", "0@6,64"})
	equal(t, "tint", all[0].Tint, level.Tint{R: 1, G: 0.2, B: 0, A: 0.05})
	equal(t, "plain tint", all[1].Tint, level.Tint{R: 1, G: 1, B: 1, A: 1})
	equal(t, "exported", drawn(quads(lv, level.AsExported, view)), []string{"0@19.5,99", "0@0,7"})
	equal(t, "background", lv.Art.Background, color.NRGBA{0x10, 0x20, 0x30, 0x80})
	view.Parallax = true
	equal(t, "with parallax", drawn(quads(lv, level.Behind, view))[:2], []string{"0@109.5,19", "0@6,64"})
}

func TestOnlyLayersAfterTheSpawnAndAllCollisionAreInFront(t *testing.T) {
	art := func(x int) string { return tiles("", cells{{x, 0}: plain}) }
	spawn, ground := objects(`<object class="spawn"/>`), tiles("", cells{{9, 9}: solid})
	for name, c := range map[string]struct {
		files folder
		front []string
	}{
		"spawn last":  {room16(art(0), ground, art(1), spawn, art(2)), []string{"0@32,0"}},
		"ground last": {room16(spawn, art(0), ground, art(1), art(2)), []string{"0@16,0", "0@32,0"}},
		"no spawn":    {room16(art(0), ground, art(1), art(2)), nil},
	} {
		lv := c.files.level(t)
		equal(t, name, drawn(quads(lv, level.Front, wholeRoom())), c.front)
		equal(t, name+" behind", len(quads(lv, level.Behind, wholeRoom())), 4-len(c.front))
	}
}

func TestAWalkYieldsWhatTheViewTouchesOverhangIncluded(t *testing.T) {
	files := room16(`<tileset firstgid="20" tilewidth="64" tileheight="64"><tileoffset x="-8"/><tile id="7"><image source="tree.png"/></tile></tileset>`,
		tiles("", cells{{3, 3}: plain, {4, 4}: plain, {5, 4}: plain, {6, 4}: plain}), tiles("", cells{{2, 7}: 27}),
		objects(`<object gid="1" x="90" y="70"/>`, `<object gid="1" x="96" y="70"/>`))
	files["tree.png"] = blankPNG(64, 64)
	equal(t, "quads", drawn(quads(files.level(t), level.Behind, level.View{Area: rect(64, 64, 96, 80)})), []string{"0@64,64", "0@80,64", "0@24,64", "0@90,54"})
}

func TestAnimationsLoop(t *testing.T) {
	lv := room16(tiles("", cells{{0, 0}: flashing}), objects(`<object gid="8" y="16"/>`)).level(t)
	for timeMs, want := range map[int64]string{0: "0@0,0", 99: "0@0,0", 100: "1@0,0", 150: "0@0,0", 1e12 + 30: "1@0,0"} {
		equal(t, fmt.Sprint(timeMs, " ms"), drawn(quads(lv, level.Behind, level.View{Area: rect(0, 0, 9, 9), TimeMs: timeMs})), []string{want, want})
	}
}

func TestTilesCanBeFittedToTheGrid(t *testing.T) {
	for attributes, want := range map[string]level.Rect{
		``:                      rect(16, 24, 48, 32),
		`tilerendersize="grid"`: rect(16, 16, 32, 32),
		`tilerendersize="grid" fillmode="preserve-aspect-fit"`: rect(16, 22, 32, 26),
	} {
		lv := room16(`<tileset firstgid="20" `+attributes+`><tile id="0" x="40" y="4" width="32" height="8"><image source="set.png"/></tile></tileset>`,
			tiles("", cells{{1, 1}: 20})).level(t)
		quad := quads(lv, level.Behind, wholeRoom())[0]
		equal(t, attributes, areaOf(quad), want)
		equal(t, "source", quad.Src.String(), "(40,4)-(72,12)")
	}
}

func TestThingsBringTheirOwnPictureUnlessItIsAMarker(t *testing.T) {
	files := room16(objects(`<object gid="1" class="goal" y="16"/>`, `<object gid="1" class="spawn" y="16"/>`, `<object gid="1" x="32" y="16"/>`))
	lv := files.level(t)
	equal(t, "scenery", drawn(quads(lv, level.Behind, wholeRoom())), []string{"0@32,0"})
	goal, _ := lv.Goals[0].Look.Quad(0)
	equal(t, "the goal", drawn([]level.Quad{goal}), []string{"0@0,0"})
	lv = files.replace("set.tsx", "<tileset", `<tileset class="Markers"`).level(t)
	equal(t, "markers", drawn(quads(lv, level.Behind, wholeRoom())), nil)
	equal(t, "a marker has a look", lv.Goals[0].Look != nil, false)
}

func TestCollisionThatNoArtCoversIsBare(t *testing.T) {
	const bare = "solid x 32..48 top 144,144 bottom 160,160"
	spot, sky := cells{{2, 9}: plain}, cells{}
	for i := range 200 {
		sky[[2]int{i % 20, i / 20}] = plain
	}
	cave := cells{}
	for i := range 25 {
		cave[[2]int{i % 5, 5 + i/5}] = decor
	}
	rectangle, painting := objects(`<object class="solid" x="32" y="144" width="16" height="16"/>`), `<imagelayer repeaty="1"><image source="set.png"/></imagelayer>`
	for name, c := range map[string]struct {
		files folder
		want  []string
	}{
		"a rectangle":             {room16(rectangle), []string{bare}},
		"under tiles":             {room16(rectangle, tiles("", spot)), nil},
		"under a tile object":     {room16(rectangle, objects(`<object gid="1" x="32" y="160"/>`)), nil},
		"under hidden tiles":      {room16(rectangle, tiles(`visible="0"`, spot)), []string{bare}},
		"before a sky of tiles":   {room16(tiles("", sky), rectangle), []string{bare}},
		"before a back wall":      {room16(tiles("", cave), rectangle), []string{bare}},
		"under a prop":            {room16(tiles("", cells{{2, 9}: decor}), rectangle), nil},
		"before a picture":        {room16(painting, rectangle), []string{bare}},
		"hidden before a picture": {room16(painting, `<group visible="0">`, rectangle, `</group>`), nil},
		"visible tiles":           {room16(tiles(`name="solid"`, spot)), nil},
		"hidden tiles":            {room16(tiles(`name="solid" visible="0"`, spot)), []string{bare}},
		"hidden under art":        {room16(tiles(`name="solid" visible="0"`, spot), tiles("", spot)), nil},
		"hidden in a painting":    {room16(painting, tiles(`name="solid" visible="0"`, spot)), nil},
		"markers":                 {room16(tiles(`name="solid"`, spot)).replace("set.tsx", `name="set"`, `name="markers"`), []string{bare}},
	} {
		t.Run(name, func(t *testing.T) {
			var r recorder
			c.files.level(t).Art.WalkBare(wholeRoom().Area, &r)
			wantShapes(t, r.bare, c.want...)
		})
	}
}

type counter struct{ count int }

func (c *counter) Paint(level.Quad)        { c.count++ }
func (c *counter) PaintBare(physics.Shape) { c.count++ }

func TestWalkingAllocatesNothing(t *testing.T) {
	lv := tour(t).replace("map.tmx", `name="solid"`, `name="solid" visible="0"`).replace("map.tmx", `gid="6"`, `gid="1"`).level(t)
	painter, view := &counter{}, level.View{Area: lv.Art.Canvas, TimeMs: 1234, Parallax: true}
	allocations := testing.AllocsPerRun(10, func() {
		lv.Art.Walk(level.Behind, view, painter)
		lv.Art.Walk(level.Front, view, painter)
		lv.Art.WalkBare(view.Area, painter)
		lv.Platforms[0].Look.Quad(view.TimeMs)
	})
	if allocations != 0 || painter.count == 0 {
		t.Errorf("%v allocations for %d quads", allocations, painter.count)
	}
}

func TestTilesThatAreReadAsThingsAreStillExported(t *testing.T) {
	lv := room16(tiles(`name="Coins"`, cells{{1, 6}: plain}), tiles(`name="Ground"`, cells{{1, 7}: plain})).level(t)
	equal(t, "things", len(lv.Collectibles), 1)
	equal(t, "exported", drawn(quads(lv, level.AsExported, wholeRoom())), []string{"0@16,96", "0@16,112"})
	equal(t, "in play", drawn(quads(lv, level.Behind, wholeRoom())), []string{"0@16,112"})
}
