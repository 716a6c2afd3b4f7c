package level_test

import (
	"testing"

	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

func thing(id int, area physics.Box) level.Thing { return level.Thing{ID: id, Box: area} }

func TestEveryClassOfThingWithItsDefaults(t *testing.T) {
	const area = ` x="100" y="50" width="20" height="10"`
	lv := folder{"map.tmx": `<map width="20" height="10" tilewidth="16" tileheight="16">` + objects(
		`<object id="1" class="Goal" x="100" y="50"><point/></object>`,
		`<object id="2" type="check-point"`+area+`/>`,
		`<object id="3" name="collectible" x="100" y="50"/>`,
		`<object id="4" class="spring"`+area+`/>`,
		`<object id="5" class="crumble"`+area+`/>`,
		`<object id="6" class="crumble"`+area+`>`+props("Delay MS", "100", "return-ms", " 0 ")+`</object>`,
		`<object id="7" class="wind"`+area+`>`+props("X", "-1.5", "y", "30")+`</object>`,
		`<object id="8" class="cactus"`+area+`/>`,
		`<object id="9" class="beetle"`+area+`/>`,
		`<object id="10" class="vulture"`+area+`/>`,
		`<object id="11" class="sign"`+area+`>`+props("text", "{jump}!")+`</object>`,
		`<object id="12" class="section" name="The climb"`+area+`/>`,
	) + `</map>`}.level(t)
	drawn := box(100, 50, 120, 60)
	equal(t, "goals", lv.Goals, []level.Thing{thing(1, box(92, 18, 108, 50))})
	equal(t, "checkpoints", lv.Checkpoints, []level.Thing{thing(2, drawn)})
	equal(t, "collectibles", lv.Collectibles, []level.Thing{thing(3, box(94, 44, 106, 56))})
	equal(t, "springs", lv.Springs, []level.Spring{{Thing: thing(4, drawn), Height: physics.ToPx(96)}})
	equal(t, "crumbles", lv.Crumbles, []level.Crumble{{Thing: thing(5, drawn), Delay: 30, Return: 120}, {Thing: thing(6, drawn), Delay: 6}})
	equal(t, "winds", lv.Winds, []level.Wind{{Thing: thing(7, drawn), Velocity: physics.Velocity{X: physics.ToSpeed(-1.5), Y: physics.ToSpeed(30)}}})
	equal(t, "cacti", lv.Cacti, []level.Thing{thing(8, drawn)})
	equal(t, "beetles", lv.Beetles, []level.Beetle{{Thing: thing(9, box(103, 50, 117, 60)), Speed: physics.ToSpeed(40)}})
	equal(t, "vulture", lv.Vultures[0].Thing, thing(10, box(102, 49, 118, 61)))
	equal(t, "signs", lv.Signs, []level.Sign{{Thing: thing(11, drawn), Text: "{jump}!"}})
	equal(t, "sections", lv.Sections, []level.Section{{Thing: thing(12, drawn), Name: "The climb"}})
}

func TestAPathIsOffsetsInWorldPxFromItsFirstPoint(t *testing.T) {
	lv := room(32, 32, objects(
		`<object id="1" class="platform" width="64" height="16">`+props("path", "3", "wait_ms", "500", "One Way", "TRUE")+`</object>`,
		`<object id="2" class="vulture">`+props("path", "4", "speed", "120")+`</object>`),
		`<objectgroup name="solid" offsetx="7"><object id="3" x="200" y="9" rotation="90"><polyline points="5,5 125,5"/></object></objectgroup>`,
		objects(`<object id="4"><polygon points="0,0 60,0 60,80"/></object>`),
	).level(t)
	lift, flight := lv.Platforms[0], lv.Vultures[0].Path
	equal(t, "the lift's points", lift.Path.Points(), []physics.Point{{}, point(0, 60)})
	equal(t, "the lift's period", lift.Path.Period(), 2*(60+30))
	equal(t, "one-way", lift.OneWay, true)
	equal(t, "the loop's period", flight.Period(), 60)
	wantShapes(t, allShapes(lv))
}

func TestATileObjectInheritsItsTilesClassAndProperties(t *testing.T) {
	lv := room16(objects(`<object gid="5" x="32" y="64"/>`, `<object gid="5" y="64">`+props("Height", "20")+`</object>`, `<object gid="5" class="goal" y="16"/>`)).
		replace("set.tsx", `<tile id="4" class="decor"/>`, `<tile id="4" type="spring">`+props("height", "70")+`</tile>`).level(t)
	equal(t, "box", lv.Springs[0].Box, box(32, 48, 48, 64))
	equal(t, "heights", []physics.Px{lv.Springs[0].Height, lv.Springs[1].Height}, []physics.Px{physics.ToPx(70), physics.ToPx(20)})
	equal(t, "goals", len(lv.Goals), 1)
}

func TestTileObjectsHangFromTheirAlignment(t *testing.T) {
	for alignment, want := range map[string]physics.Box{
		"unspecified": box(100, 40, 132, 50), "bottomleft": box(100, 40, 132, 50), "bottom": box(84, 40, 116, 50),
		"topleft": box(100, 50, 132, 60), "top": box(84, 50, 116, 60), "topright": box(68, 50, 100, 60),
		"left": box(100, 45, 132, 55), "center": box(84, 45, 116, 55), "right": box(68, 45, 100, 55), "bottomright": box(68, 40, 100, 50),
	} {
		lv := room16(objects(`<object class="goal" gid="2147483649" x="100" y="50" width="32" height="10"/>`)).
			replace("set.tsx", "<tileset", `<tileset objectalignment="`+alignment+`"`).level(t)
		equal(t, alignment, lv.Goals[0].Box, want)
		quad, _ := lv.Goals[0].Look.Quad(0)
		equal(t, alignment+" picture", areaOf(quad), level.RectOf(want))
	}
}

func TestAnInstanceOverridesItsTemplatePropertyByProperty(t *testing.T) {
	files := room16(objects(
		`<object id="1" template="kit/lift.tj" x="16" y="32">`+props("path", "3")+`</object>`,
		`<object id="2" template="kit/lift.tj" y="32" width="8">`+props("path", "3", "ONEWAY", "false")+`</object>`,
		`<object id="3"><polyline points="0,0 30,0"/></object>`))
	files["kit/lift.tj"] = `{"type":"template","tileset":{"firstgid":1,"source":"own.tsx"},"object":{"gid":2,"width":48,"height":4,
		"properties":[{"name":"oneway","type":"bool","value":true},{"name":"speed","type":"int","value":30}]}}`
	files["kit/own.tsx"] = `<tileset tilewidth="4" tileheight="4"><image source="../set.png"/><tile id="1" class="platform"/></tileset>`
	lifts := files.level(t).Platforms
	equal(t, "boxes", []physics.Box{lifts[0].Box, lifts[1].Box}, []physics.Box{box(16, 28, 64, 32), box(0, 28, 8, 32)})
	equal(t, "one-way", []bool{lifts[0].OneWay, lifts[1].OneWay}, []bool{true, false})
	equal(t, "period", lifts[1].Path.Period(), 120)
	quad, _ := lifts[0].Look.Quad(0)
	equal(t, "the tile", quad.Src.String(), "(4,0)-(8,4)")
}

func TestMapProperties(t *testing.T) {
	lv := room16().level(t)
	equal(t, "name", lv.Name, "map")
	equal(t, "abilities", lv.Abilities, level.Abilities{WallJump: true, Dash: true, AirJump: true, Attack: true})
	equal(t, "none", room16(props("abilities", "None")).level(t).Abilities, level.Abilities{})

	files := room16(props("Name", "Dry creek", "THEME", "Mine", "abilities", "Wall Jump,air-jump, ", "next", `More\two`))
	files["more/two.tmj"] = ""
	lv = files.level(t)
	equal(t, "texts", []string{lv.Name, lv.Theme, lv.Next, lv.NextPath}, []string{"Dry creek", "mine", `More\two`, "more/two.tmj"})
	equal(t, "abilities", lv.Abilities, level.Abilities{WallJump: true, AirJump: true})
}

func TestWhereThePlayerStarts(t *testing.T) {
	const floor = `<object class="solid" y="144" width="320" height="16"/>`
	walled := cells{}
	for i := range 20 {
		walled[[2]int{i, 0}], walled[[2]int{i, 9}], walled[[2]int{0, i / 2}] = solid, solid, solid
	}
	for name, c := range map[string]struct {
		files folder
		want  physics.Point
	}{
		"a point in the air":        {room16(objects(floor, `<object class="spawn" x="40.5" y="100"><point/></object>`)), point(40.5, 100)},
		"a rectangle":               {room16(objects(floor, `<object class="spawn" x="32" y="112" width="16" height="32"/>`)), point(40, 144)},
		"sunk in the floor":         {room16(objects(floor, `<object class="spawn" x="40" y="147.3"/>`)), point(40, 144)},
		"sunk in a one-way":         {room16(tiles("", cells{{2, 9}: oneway}), objects(`<object class="spawn" x="40" y="147"/>`)), point(40, 144)},
		"sunk in a platform":        {room16(objects(`<object class="platform" y="50" width="99" height="8"/><object class="spawn" x="40" y="52"/>`)), point(40, 50)},
		"a hair above it":           {room16(objects(floor, `<object class="spawn" x="40" y="143.6"/>`)), point(40, 144)},
		"on the map's edge":         {room16(objects(floor, `<object class="spawn" y="144"/>`)), point(6, 144)},
		"on a slope":                {room16(tiles("", cells{{2, 9}: slope}), objects(`<object class="spawn" x="40" y="152"/>`)), point(40, 146)},
		"none":                      {room16(objects(floor)), point(8, 144)},
		"none, in a map too narrow": {room(2, 16).replace("map.tmx", `width="20"`, `width="1"`), point(1, 22)},
		"none, past a pit":          {room16(tiles("", cells{{9, 5}: solid, {4, 9}: oneway})), point(72, 144)},
		"none, past spikes":         {room16(objects(floor), tiles("", cells{{0, 8}: hazard, {1, 8}: hazard})), point(40, 144)},
		"none, past a cactus":       {room16(objects(floor, `<object class="cactus" y="128" width="16" height="16"/>`)), point(24, 144)},
		"none, in a room":           {room16(tiles("", walled)), point(24, 144)},
		"none, in an endless one":   {room16(tiles("", walled)).replace("map.tmx", "<map", `<map infinite="1"`), point(24, 144)},
		"none, with a slope":        {room16(tiles("", cells{{2, 9}: slope})), point(40, 146)},
	} {
		equal(t, name, c.files.level(t).Spawn, c.want)
	}
}

func TestTheHashFollowsWhatAffectsPlay(t *testing.T) {
	base := tour(t).level(t).Hash
	// Replays keep this number, and every processor must arrive at it.
	equal(t, "the hash", base, 4063429690205553144)
	for _, c := range []struct {
		file, old, with string
		changes         bool
	}{
		{"map.tmx", `value="Tour"`, `value="Other"`, false},
		{"map.tmx", `opacity="0.8"`, `opacity="0.5"`, false},
		{"map.tmx", `Press`, `Hold`, false},
		{"map.tmx", `<object id="11"`, `<object id="40"`, false},
		{"map.tmx", `dash, `, ``, true},
		{"map.tmx", `x="20.5"`, `x="20.6"`, true},
		{"map.tmx", `0,0,3,3,0`, `0,3,3,0,0`, true},
		{"map.tmx", `rotation="20"`, `rotation="21"`, true},
		{"map.tmx", `46.3333,-18`, `46.3333,18`, true},
		{"map.tmx", `value="70"`, `value="71"`, true},
		{"map.tmx", `value="-120"`, `value="120"`, true},
		{"parts/lift.tx", `45.5`, `45.501`, true},
		{"parts/lift.tx", `true`, `false`, true},
		{"parts/ground.tsx", `"oneway"`, `"solid"`, true},
	} {
		if changed := tour(t).replace(c.file, c.old, c.with).level(t).Hash != base; changed != c.changes {
			t.Errorf("%s for %s: changed is %v", c.with, c.old, changed)
		}
	}
}
