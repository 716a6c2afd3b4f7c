package level_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

const (
	flipX        = 1 << 31
	flipY        = 1 << 30
	flipDiagonal = 1 << 29
	turnHexagon  = 1 << 28
)

func TestWhatMakesATileCollide(t *testing.T) {
	const cell = " x 16..32 top 32,32 bottom 48,48"
	for _, c := range []struct {
		name, group, layer string
		gid                uint32
		want               string
	}{
		{"nothing", ``, `name="art"`, plain, ""},
		{"tile class", ``, ``, solid, "solid" + cell},
		{"tile type, spelt loosely", ``, ``, oneway, "oneway" + cell},
		{"tile over layer", ``, `class="solid"`, hazard, "hazard" + cell},
		{"layer class", ``, `class="One_Way"`, plain, "oneway" + cell},
		{"layer type", ``, `type="hazard"`, plain, "hazard" + cell},
		{"layer name", ``, `name="Solid"`, plain, "solid" + cell},
		{"layer class over name", ``, `name="solid" class="hazard"`, plain, "hazard" + cell},
		{"hidden layer", `visible="0"`, `name="solid" visible="0"`, plain, "solid" + cell},
		{"group", `class="solid"`, `name="art"`, plain, "solid" + cell},
		{"layer over group", `class="solid"`, `name="oneway"`, plain, "oneway" + cell},
		{"decor tile", ``, `class="solid"`, decor, ""},
		{"decor layer", ``, `class="decor" name="solid"`, solid, ""},
		{"decor layer with shapes", ``, `class="decor"`, slope, ""},
		{"decor group", `class="decor"`, `name="solid"`, solid, ""},
		{"shapes alone", ``, ``, slope, "solid x 16..32 top 48,32 bottom 48,48"},
		{"shapes in a marked layer", ``, `name="hazard"`, corner, "hazard x 16..24 top 32,32 bottom 36,36"},
		{"offsets add", `offsetx="1.5"`, `offsetx="1" offsety="-0.25"`, solid, "solid x 18.5..34.5 top 31.75,31.75 bottom 47.75,47.75"},
		{"the fourth flag is no part of the id", ``, ``, solid | turnHexagon, "solid" + cell},
	} {
		t.Run(c.name, func(t *testing.T) {
			lv := room16(`<group `+c.group+`>`, tiles(c.layer, cells{{1, 2}: c.gid}), `</group>`).level(t)
			wantShapes(t, allShapes(lv), slices.DeleteFunc([]string{c.want}, func(s string) bool { return s == "" })...)
		})
	}
}

func TestTheSolidOptionNamesLayers(t *testing.T) {
	files := room16(tiles(`name="Main Ground" class="decor"`, cells{{0, 0}: plain, {1, 0}: oneway}), objects(`<object gid="1" x="64" y="16"/>`))
	lv, err := files.load(level.Options{Solid: []string{"main-ground", "things"}})
	if err != nil {
		t.Fatal(err)
	}
	wantShapes(t, allShapes(lv), "solid x 0..16 top 0,0 bottom 16,16", "oneway x 16..32 top 0,0 bottom 16,16", "solid x 64..80 top 0,0 bottom 16,16")
	if _, err := files.load(level.Options{Solid: []string{"Main Grund"}}); err == nil || !strings.Contains(err.Error(), `did you mean "Main Ground"`) {
		t.Errorf("got %v, want the layer's name", err)
	}
}

func TestShapesFlipWithTheirTileDiagonalFirst(t *testing.T) {
	for flips, want := range map[uint32]string{
		0:                            "x 0..8 top 0,0 bottom 4,4",
		flipX:                        "x 8..16 top 0,0 bottom 4,4",
		flipY:                        "x 0..8 top 12,12 bottom 16,16",
		flipX | flipY:                "x 8..16 top 12,12 bottom 16,16",
		flipDiagonal:                 "x 0..4 top 0,0 bottom 8,8",
		flipDiagonal | flipX:         "x 12..16 top 0,0 bottom 8,8",
		flipDiagonal | flipY:         "x 0..4 top 8,8 bottom 16,16",
		flipDiagonal | flipX | flipY: "x 12..16 top 8,8 bottom 16,16",
	} {
		wantShapes(t, allShapes(room16(tiles("", cells{{0, 0}: corner | flips})).level(t)), "solid "+want)
		object := fmt.Sprintf(`<object gid="%d" y="16" width="16" height="16"/>`, corner|flips)
		wantShapes(t, allShapes(room16(objects(object)).level(t)), "solid "+want)
	}
}

func TestAMapPlaysTheSameAtAnyTileSize(t *testing.T) {
	at := func(size int) *level.Level {
		return room(size, size, tiles("", cells{{3, 9}: solid, {4, 9}: slope | flipX, {7, 2}: corner}), objects(
			fmt.Sprintf(`<object class="spawn" x="%v" y="%d"/>`, 3.5*float64(size), 9*size),
			fmt.Sprintf(`<object class="spring" x="%d" y="%[1]d" width="%[1]d" height="%[1]d">%s</object>`, size, props("height", "40")),
		)).level(t)
	}
	for _, size := range []int{8, 18, 21, 128} {
		lv := at(size)
		equal(t, "hash", lv.Hash, at(16).Hash)
		equal(t, "spawn", lv.Spawn, point(56, 144))
		equal(t, "detail", lv.Art.Detail, float64(size)/16)
	}
}

func TestTilesNeedNotBeSquare(t *testing.T) {
	lv := room(48, 32, tiles("", cells{{2, 1}: slope})).level(t)
	wantShapes(t, allShapes(lv), "solid x 48..72 top 32,16 bottom 32,32")
	equal(t, "bounds", lv.Terrain.Bounds(), box(0, 0, 480, 160))

	// A width of 16 × 10 ÷ 7 is rounded, and objects must be rounded to match.
	lv = room(10, 7, tiles("", cells{{18, 0}: solid}), objects(`<object class="solid" x="190" width="10" height="7"/>`)).level(t)
	shapes := allShapes(lv)
	equal(t, "the seam", shapes[1].Left, shapes[0].Right)
	equal(t, "the map's edge", shapes[1].Right, lv.Terrain.Bounds().Right)
}

func TestSloppyTileShapesAreSnappedToTheTile(t *testing.T) {
	withShape := func(shape string) []physics.Shape {
		files := room(128, 128, tiles("", cells{{0, 0}: corner})).replace("set.tsx", `<object width="64" height="32"/>`, shape)
		return allShapes(files.level(t))
	}
	wantShapes(t, withShape(`<object x="0.4" y="127.2"><polygon points="0,0 128.9,-125.3 126.1,0.4"/></object>`), "solid x 0..16 top 16,0 bottom 16,16")
	wantShapes(t, withShape(`<object x="8" y="-1" width="119" height="65"/>`), "solid x 1..16 top 0,0 bottom 8,8")
	wantShapes(t, withShape(`<object width="128" height="2"/>`), "solid x 0..16 top 0,0 bottom 0.25,0.25")
	wantShapes(t, withShape(`<object class="hazard" x="2" width="124" height="64"/>`), "hazard x 0.25..15.75 top 0,0 bottom 8,8")
}

func TestObjectsCollide(t *testing.T) {
	for name, c := range map[string]struct {
		object string
		want   []string
	}{
		"fractions":   {`<object class="oneway" x="1.25" y="2.5" width="3.5" height="4"/>`, []string{"oneway x 1.25..4.75 top 2.5,2.5 bottom 6.5,6.5"}},
		"by name":     {`<object name="HAZARD" width="3" height="4" visible="0"/>`, []string{"hazard x 0..3 top 0,0 bottom 4,4"}},
		"right angle": {`<object type="solid" x="50" y="10" width="30" height="8" rotation="-270"/>`, []string{"solid x 42..50 top 10,10 bottom 40,40"}},
		"no class":    {`<object width="3" height="4"/>`, nil},
		"tile":        {`<object gid="2" x="16" y="64" width="32" height="8"/>`, []string{"solid x 16..48 top 56,56 bottom 64,64"}},
		"scaled tile": {`<object gid="6" y="32" width="64" height="32"/>`, []string{"solid x 0..64 top 32,0 bottom 32,32"}},
		"decor tile":  {`<object gid="6" class="decor" y="32"/>`, nil},
		"line":        {`<object class="oneway" y="9"><polyline points="0,0 20,0"/></object>`, []string{"oneway x 0..20 top 9,9 bottom 10,10"}},
		"hill": {
			`<object class="solid" y="100"><polygon points="0,0 20,-10 30,-10 40,0"/></object>`,
			[]string{"solid x 0..20 top 100,90 bottom 100,100", "solid x 20..30 top 90,90 bottom 100,100", "solid x 30..40 top 90,100 bottom 100,100"},
		},
		"cave": {
			`<object class="solid"><polygon points="0,0 30,0 30,10 10,10 10,40 20,40 20,50 0,50"/></object>`,
			[]string{"solid x 0..10 top 0,0 bottom 50,50", "solid x 10..30 top 0,0 bottom 10,10", "solid x 10..20 top 40,40 bottom 50,50"},
		},
	} {
		t.Run(name, func(t *testing.T) { wantShapes(t, allShapes(room16(objects(c.object)).level(t)), c.want...) })
	}
}

// star is a random polygon, concave but never crossing itself, with its area.
func star(random *rand.Rand) (points [][2]float64, area float64) {
	count := 4 + random.IntN(12)
	for i := range count {
		angle, radius := (float64(i)+random.Float64()/2)/float64(count)*2*math.Pi, 5+50*random.Float64()
		points = append(points, [2]float64{math.Round(radius*math.Cos(angle)*100) / 100, math.Round(radius*math.Sin(angle)*100) / 100})
	}
	for i, p := range points {
		q := points[(i+1)%count]
		area += (p[0]*q[1] - q[0]*p[1]) / 2
	}
	return points, area
}

func polygonObject(x float64, points [][2]float64, degrees, side float64) string {
	var list []string
	for _, p := range points {
		list = append(list, fmt.Sprintf("%v,%v", side*p[0], p[1]))
	}
	return fmt.Sprintf(`<object class="solid" x="%.2f" y="80" rotation="%v"><polygon points=%q/></object>`, x, side*degrees, strings.Join(list, " "))
}

func TestPolygonsKeepTheirAreaAndMirrorExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		points, wantArea := star(random)
		x, degrees := float64(random.IntN(36000))/100, float64(random.IntN(48)*15)
		lv := room(18, 18, objects(polygonObject(x, points, degrees, 1))).level(t)
		mirrored := allShapes(room(18, 18, objects(polygonObject(360-x, points, degrees, -1))).level(t))
		area, width := 0.0, lv.Terrain.Bounds().Right
		for _, shape := range allShapes(lv) {
			top, bottom := shape.Edges()
			area += (shape.Right - shape.Left).Float() * (bottom.AtLeft + bottom.AtRight - top.AtLeft - top.AtRight).Float() / 2
			swap := func(e physics.Edge) physics.Edge { return physics.Edge{AtLeft: e.AtRight, AtRight: e.AtLeft} }
			if !slices.Contains(mirrored, physics.Trapezoid(width-shape.Right, width-shape.Left, swap(top), swap(bottom), physics.Solid)) {
				t.Fatalf("%s of %s has no mirror image", describe(shape), polygonObject(x, points, degrees, 1))
			}
		}
		if wantArea *= 16 * 16 / (18.0 * 18); math.Abs(area-wantArea) > 0.01 {
			t.Fatalf("%s has the area %v, want %v", polygonObject(x, points, degrees, 1), area, wantArea)
		}
	}
}

func TestAnInfiniteMapIsAsLargeAsWhatItHolds(t *testing.T) {
	lv := room16(`<layer><data encoding="csv"><chunk x="-60000" y="-2" width="2" height="1">0,2</chunk>
		<chunk x="60000" y="50000" width="1" height="1">3</chunk></data></layer>`).replace("map.tmx", "<map", `<map infinite="1"`).level(t)
	equal(t, "bounds", lv.Terrain.Bounds(), box(-59999*16, -32, 60001*16, 50001*16))
	equal(t, "spawn", lv.Spawn, point(-59999*16+8, -32))
}
