package level_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/coyote/coyote/level"
)

func TestEachMistakeIsOneProblemWithItsPlaceAndCure(t *testing.T) {
	const (
		warning, failure = level.SeverityWarning, level.SeverityError
		at               = `id="7" x="100" y="50.5" width="16" height="16"`
		place            = `map.tmx: layer "things", object 7 at 100,50.5: `
	)
	with := func(body ...string) folder { return room16(append(body, complete)...) }
	object := func(attributes, inner string) folder {
		return with(objects(`<object ` + at + ` ` + attributes + `>` + inner + `</object>`))
	}
	without := func(name string) folder { files := with(); delete(files, name); return files }
	for _, c := range []struct {
		files    folder
		severity level.Severity
		want     string
	}{
		{with().replace("map.tmx", `class="spawn"`, ""), warning, "map.tmx: there is no spawn"},
		{with().replace("map.tmx", `class="goal"`, ""), warning, "map.tmx: there is no goal"},
		{with(tiles(`name="Things"`, cells{{0, 0}: plain})).replace("map.tmx", `class="solid"`, ""), warning, `--solid LAYER: the layers are "Things"`},
		{with().replace("map.tmx", `x="24" y="144"`, `x="24" y="152"`), warning, "object 902 at 24,152: the spawn is inside solid rock"},
		{with().replace("map.tmx", `x="24" y="144"`, `x="400" y="144"`), warning, "the spawn is outside the map"},
		{with().replace("map.tmx", `y="144" width="320"`, `x="99" y="144" width="99"`), warning, "the spawn is over a bottomless pit"},
		{with(tiles("", cells{{1, 8}: hazard})), warning, "the spawn is inside a hazard"},
		{object(`class="spawn"`, ""), warning, "object 902 at 24,144: this spawn is ignored, as object 7"},
		{object(`class="chekpoint"`, ""), warning, place + `unknown class "chekpoint"; did you mean "checkpoint"?`},
		{object(`class="treasure"`, ""), warning, "use one of spawn, goal"},
		{object(`name="spirng"`, ""), warning, `did you mean "spring"?`},
		{object(`class="spring"`, props("hieght", "3")), warning, place + `a spring has no property "hieght"; did you mean "height"?`},
		{object(`class="spring"`, props("power", "3")), warning, "use one of height"},
		{object(`class="spring"`, props("height", "1,5")), warning, place + `height is "1,5", so 96 is used`},
		{object(`class="spring"`, props("height", "NaN")), warning, "from 1 to 2000"},
		{object(`class="crumble"`, props("delay_ms", "-1")), warning, "from 0 to 3600000"},
		{object(`class="platform"`, ""), warning, place + "this platform has no path"},
		{object(`class="platform"`, props("path", "903")), warning, "object 903, is not a polyline"},
		{object(`class="platform"`, props("path", "55")), failure, place + `the property "path" refers to object 55`},
		{object(`class="platform"`, `<properties><property name="path" type="object" value="55"/></properties>`), failure, "object 55"},
		{object(``, `<properties><property name="door" type="list"><item type="object" value="55"/></property></properties>`), failure, `"door" refers to object 55`},
		{object(`class="wind"`, ""), warning, "this wind is still"},
		{object(`class="sign"`, ""), warning, "this sign says nothing"},
		{object(`class="solid"`, "<ellipse/>"), warning, place + "this solid is round, which is approximated"},
		{object(`class="solid"`, `<polygon points="0,0 9,9 9,0 0,9"/>`), warning, "crosses itself"},
		{object(`class="solid"`, "<point/>"), warning, "has no area"},
		{object(`class="spring" rotation="30"`, ""), warning, "approximated by the upright box"},
		{with(objects(`<object class="collectible" x="50" y="152"/>`)), warning, "this collectible is inside solid rock"},
		{with(objects(`<object class="checkpoint" x="-50" y="50"/>`)), warning, "this checkpoint is outside the map"},
		{object(`gid="9"`, ""), failure, place + "tile id 9 is in no tileset"},
		{object(`template="gone.tx"`, ""), failure, "map.tmx: cannot open template gone.tx: no such file"},
		{with(tiles(`name="a"`, cells{{3, 4}: 9, {5, 4}: 9})), failure, `map.tmx: layer "a", cell 3,4: tile id 9 is in no tileset`},
		{with(tiles(`name="Hazards"`, nil)), warning, `did you mean "hazard"?`},
		{with(tiles(`class="soild"`, nil)), warning, `did you mean "solid"?`},
		{with(tiles(`parallaxx="2"`, cells{{9, 1}: solid})), warning, "its parallax is ignored"},
		{with(tiles("", cells{{9, 1}: solid})).replace("set.tsx", `"solid"`, `"slid"`), warning, `tile 1 of tileset "set" has the unknown class "slid"; did you mean "solid"?`},
		{with(tiles("", cells{{9, 1}: solid})).replace("set.tsx", `"solid"`, `"goal"`), warning, "with Insert Tile"},
		{with(props("music", "flod")), warning, `map.tmx: map properties: unknown music "flod" is ignored; did you mean "flood"?`},
		{with(props("theme", "canyn")), warning, `map.tmx: map properties: unknown theme "canyn"; did you mean "canyon"?`},
		{with(props("abilites", "dash")), warning, `did you mean "abilities"?`},
		{with(props("abilities", "dash, waljump")), warning, `did you mean "wall_jump"?`},
		{with(props("next", "two.tmx")), warning, `next is "two.tmx", which is neither`},
		{with(props("next", "mine-7")), warning, `did you mean "mine-1"?`},
		{with().replace("map.tmx", "set.tsx", "SET.tsx"), warning, "tileset SET.tsx is really spelt set.tsx"},
		{with().replace("map.tmx", "orthogonal", "staggered"), failure, "orientation is staggered"},
		{without("map.tmx"), failure, "map.tmx: cannot open the map: no such file"},
		{without("set.tsx"), failure, "map.tmx: cannot open tileset set.tsx"},
		{without("set.png"), failure, "set.tsx: cannot open image set.png"},
		{with().replace("set.png", "PNG", "JPG"), failure, "set.tsx: cannot read image set.png"},
		{with().replace("set.tsx", "</tileset>", ""), failure, "set.tsx: line 6: broken XML"},
	} {
		problems := c.files.report(level.Options{BuiltIn: []string{"mine-1"}}).Problems
		if len(problems) != 1 || problems[0].Severity != c.severity || !strings.Contains(problems[0].Message, c.want) || !strings.Contains(problems[0].Message, "; ") {
			t.Errorf("got %q\nwant one %s with %q and a cure", problems, c.severity, c.want)
		}
	}
	equal(t, "a sound map's problems", with(props("next", "Mine-1", "weather", "x")).report(level.Options{BuiltIn: []string{"mine-1"}}).Problems, nil)
}

func TestAFailedLoadTellsEverythingAtOnce(t *testing.T) {
	files := room16(`<tileset firstgid="100" source="../gone.tsx"/>`, tiles("", cells{{0, 0}: 50, {1, 0}: 100 | flipY}), objects(`<object class="gaol"/>`))
	report := files.report(level.Options{})
	equal(t, "files", report.Files, []string{"map.tmx", "set.tsx", "set.png", "../gone.tsx"})
	equal(t, "counts", *report.Counts, level.Counts{TileWidth: 16, TileHeight: 16, TileLayers: 1, Tiles: 2, Flipped: 1, Objects: 1})
	var severities []level.Severity
	for _, problem := range report.Problems {
		severities = append(severities, problem.Severity)
	}
	equal(t, "severities", severities, slices.Concat(slices.Repeat([]level.Severity{"error"}, 2), slices.Repeat([]level.Severity{"warning"}, 3)))
	if _, err := files.load(level.Options{}); !strings.Contains(err.Error(), "gone.tsx") || !strings.Contains(err.Error(), "and 1 more") {
		t.Errorf("the error is %q", err)
	}
}

func TestALayerOfSlopesAndPlainTilesIsSuggestedAsSolid(t *testing.T) {
	problems := room16(tiles(`name="Things"`, cells{{0, 9}: plain, {1, 9}: slope})).report(level.Options{}).Problems
	if !slices.ContainsFunc(problems, func(p level.Problem) bool { return strings.HasSuffix(p.Message, `--solid "Things"`) }) {
		t.Errorf("got %q", problems)
	}
}

func TestPixelsAreDecodedOnlyOnRequest(t *testing.T) {
	files := room16()
	files["set.png"] = files["set.png"][:50]
	if err := files.level(t).Art.Decode(); err == nil || !strings.HasPrefix(err.Error(), "set.png: cannot read the image") {
		t.Errorf("got %v, want the damaged image named", err)
	}
}

func TestAPacksMusicPlaysUnlessTheMapNamesItsOwn(t *testing.T) {
	for typed, want := range map[string]string{"": "cart", "theme": "cart", "flod": "cart", "mine": "mine", "none": "none"} {
		lv, err := room16(props("music", typed)).load(level.Options{Belongings: level.Belongings{Music: "cart"}})
		if err != nil {
			t.Fatal(err)
		}
		equal(t, typed, lv.Music, want)
	}
}

func TestAMapChoosesItsMusic(t *testing.T) {
	for typed, want := range map[string]string{"Rock Slide": "rockslide", "none": "none", "theme": "", "": "", "tune.ogg": ""} {
		equal(t, typed, room16(props("music", typed)).level(t).Music, want)
	}
}
