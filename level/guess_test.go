package level_test

import (
	"cmp"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

// theirs is a map of 8 × 6 cells, whose tile 2 says that it collides and whose tile 3 has a shape.
func theirs(t *testing.T, as []string, body ...string) *level.Level {
	t.Helper()
	files := fstest.MapFS{"m.tmx": {Data: []byte(`<map orientation="orthogonal" width="8" height="6" tilewidth="16" tileheight="16">
		<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="9">
		<tile id="2"><objectgroup><object id="1" width="16" height="16"/></objectgroup></tile></tileset>` + strings.Join(body, "") + "</map>")}}
	lv, err := level.Load("m.tmx", files.Open, level.Options{As: as})
	if err != nil {
		t.Fatal(err)
	}
	return lv
}

// rows is a layer whose rows from top to bottom, inclusive, are all one tile.
func rows(name string, tile, top, bottom int) string {
	data := strings.Repeat("0,", 8*top) + strings.Repeat(fmt.Sprint(tile, ","), 8*(bottom-top+1)) + strings.Repeat("0,", 8*(5-bottom))
	return fmt.Sprintf(`<layer name=%q width="8" height="6"><data encoding="csv">%s</data></layer>`, name, strings.TrimSuffix(data, ","))
}

func mark(layer, attributes string) string {
	return fmt.Sprintf(`<objectgroup name=%q><object id="7" %s x="72" y="40"><point/></object></objectgroup>`, layer, attributes)
}

// column names what collides under x = 72, by the rows' numbers.
func column(lv *level.Level) (text string) {
	for row := range 6 {
		for _, shape := range lv.Terrain.AppendShapes(nil, box(71, float64(16*row+1), 73, float64(16*row+2))) {
			text += fmt.Sprint(map[physics.Material]string{physics.Solid: "solid", physics.OneWay: "oneway", physics.Hazard: "hazard"}[shape.Material], row, " ")
		}
	}
	return strings.TrimSpace(text)
}

func TestAStartIsGuessedFromItsPlainestName(t *testing.T) {
	const decoy = `<objectgroup name="Spawns"><object id="1" name="Enemy spawn" x="9"/><object id="2" name="bat" type="SpawnPoint" x="9"/><object id="3" name="Player 2" x="9"/></objectgroup>`
	for _, start := range []string{
		decoy + mark("Things", `type="Player"`), decoy + mark("", `name="PlayerStart"`), decoy + mark("", `name="hero"`), decoy + mark("", `class="player_1_spawn"`),
		mark("", `name="Spawn Point"`), mark("", `name="start"`), mark("Player", ""), mark("playerSpawn", ""),
	} {
		lv := theirs(t, nil, rows("solid", 1, 5, 5), start)
		if lv.Spawn != point(72, 40) || !strings.Contains(fmt.Sprint(lv.Report.Problems), "is the spawn") {
			t.Errorf("%s: it starts at %v, and says %v", start, lv.Spawn, lv.Report.Problems)
		}
	}
	own := theirs(t, nil, rows("solid", 1, 5, 5), decoy, `<objectgroup><object id="8" type="Player" x="20"/></objectgroup>`, mark("", `type="spawn"`))
	if own.Spawn != point(72, 40) || strings.Contains(fmt.Sprint(own.Report.Problems), "guessed") {
		t.Errorf("with a spawn it starts at %v, and says %v", own.Spawn, own.Report.Problems)
	}
}

func TestCollisionIsGuessedOnlyWhereNoneIsMarked(t *testing.T) {
	player, spawn := mark("", `name="Player"`), mark("", `type="spawn"`)
	const boxes = `<objectgroup name="Collisions"><object id="1" y="80" width="128" height="16"/><object id="2" type="Platform" y="48" width="128" height="8"/></objectgroup>`
	const saysSo = `<tileset firstgid="10" name="u" tilewidth="16" tileheight="16"><tile id="0"><properties><property name="collides" type="bool" value="true"/></properties></tile></tileset>`
	for want, maps := range map[string][][]string{
		"solid5": {
			{player, rows("Background", 1, 0, 5), rows("Terrain", 1, 5, 5), rows("Ground details", 1, 4, 4)},
			{spawn, rows("Ground-n-Platforms", 1, 5, 5)},
			{player, rows("Walls", 1, 0, 5), rows("Platforms", 1, 5, 5)},
			{player, rows("Ground", 1, 4, 4), rows("CollisionLayer", 1, 5, 5)},
			{player, saysSo, rows("Ground", 1, 4, 4), rows("Sky", 10, 0, 0), rows("Stuff", 10, 5, 5)},
			{player, rows("Tile Layer 1", 1, 0, 5), rows("Tile Layer 2", 1, 5, 5)},
			{player, rows("Spikes", 1, 4, 4), rows("Ground", 1, 3, 3), rows("solid", 1, 5, 5)},
			{spawn, rows("Ground", 1, 4, 4), rows("Shaped", 3, 5, 5)},
		},
		"oneway3 hazard4 solid5": {{player, rows("Platforms", 1, 3, 3), rows("Don't Touch", 1, 4, 4), rows("ground_2", 1, 5, 5)}},
		"oneway3 solid5":         {{player, boxes, rows("Tiles", 1, 4, 4)}},
		"":                       {{spawn, rows("Tile Layer 1", 1, 5, 5)}, {rows("Ground", 1, 0, 5)}},
	} {
		for _, body := range maps {
			if lv := theirs(t, nil, body...); column(lv) != want {
				t.Errorf("got %q, want %q, after %v", column(lv), want, lv.Report.Problems)
			}
		}
	}
}

func TestAsGivesLayersClassesAndObjectsAClass(t *testing.T) {
	lv := theirs(t, []string{"boden=solid", "Gold=collectible", "Ich=Spawn", "a=b=hazard"},
		rows("Boden", 1, 5, 5), rows("Gold", 1, 1, 1), rows("Ground", 1, 3, 3), rows("a=b", 1, 4, 4), mark("", `type="ich"`))
	if column(lv) != "hazard4 solid5" || lv.Spawn != point(72, 40) || len(lv.Collectibles) != 8 || lv.Collectibles[1].Box != box(16, 16, 32, 32) {
		t.Errorf("%s, from %v, with %v", column(lv), lv.Spawn, lv.Collectibles)
	}
	for written, want := range map[string]string{"Ground": "not NAME=CLASS", "Ground=soild": `did you mean "solid"`} {
		if err := level.CheckAs(written); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", written, err)
		}
	}
}

func TestWhatOnlyTouchesLooksIsReportedAndPlays(t *testing.T) {
	for body, want := range map[string]string{
		rows("Bushes", 99, 4, 4): "{error m.tmx: layer \"Bushes\", cell 0,4: tile id 99",
		`<imagelayer name="Sky"><image source="gone.png"/></imagelayer>`:       "{error m.tmx: cannot open image",
		`<tileset firstgid="50" source="gone.tsx"/>` + rows("decor", 50, 4, 4): "{error m.tmx: cannot open tileset",
		`<tileset firstgid="50" source=":/automap-tiles.tsx"/>`:                "{warning m.tmx: the tileset :/automap",
	} {
		if lv := theirs(t, nil, rows("solid", 1, 5, 5), mark("", `type="spawn"`), body); !strings.Contains(fmt.Sprint(lv.Report.Problems), want) || column(lv) != "solid5" {
			t.Errorf("%s: %v", want, lv.Report.Problems)
		}
	}
}

func TestANetworkPathKeepsItsTwoSlashes(t *testing.T) {
	files := fstest.MapFS{
		"maps/m.tmx": {Data: []byte(`<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16"><tileset firstgid="1" source="../T.tsx"/></map>`)},
		"t.tsx":      {Data: []byte(`<tileset name="t" tilewidth="16" tileheight="16"/>`)},
	}
	lv, err := level.Load("//server/share/maps/m.tmx", func(name string) (fs.File, error) {
		return files.Open(cmp.Or(strings.TrimPrefix(strings.TrimPrefix(name, "//server/share"), "/"), "."))
	}, level.Options{})
	if err != nil || lv.Report.Problems[0].Severity == level.SeverityError {
		t.Errorf("%v, %+v", err, lv)
	}
}
