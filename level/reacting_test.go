package level_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/coyote/coyote/level"
)

// classed is an object of id 7 with a class and properties.
func classed(class string, pairs ...string) string {
	return fmt.Sprintf(`<object id="7" class="%s" x="100" y="112" width="16" height="32">%s</object>`, class, props(pairs...))
}

const line = `<object id="8"><polyline points="0,0 0,-64"/></object>`

func reacting(body ...string) folder {
	f := room16(append([]string{props("abilities", "all, howl, slide"), complete}, body...)...)
	f["good.txt"], f["bad.txt"], f["long.txt"] = "30 right howl", "30 right\n5 fly", "36001 right"
	return f
}

func TestNonsenseAndIdlePropertiesNameTheirObject(t *testing.T) {
	for want, object := range map[string]string{
		`hold_ms is "-5", so 0 is used`:                             classed("switch", "hold_ms", "-5"),
		`grip is "0", so 1 is used`:                                 classed("solid", "grip", "0"),
		`start is "tuch", so always is used; did you mean "touch"?`: line + classed("platform", "path", "8", "start", "tuch"),
		"this rival has no route":                                   classed("rival"),
		"cannot open its route gone.txt":                            classed("rival", "route", "gone.txt"),
		`bad.txt: line 2: unknown button "fly"`:                     classed("rival", "route", "bad.txt"),
		"over the limit of ten minutes":                             classed("rival", "route", "long.txt"),
		"speed has no effect on this hazard; give it a path":        classed("hazard", "speed", "9"),
		"on_ms has no effect on this hazard":                        classed("hazard", "on_ms", "900"),
		"once has no effect on this water":                          classed("water", "once", "true"),
		"lead_ms has no effect on this platform":                    line + classed("platform", "path", "8", "lead_ms", "9"),
		"channel has no effect on this platform; set start":         line + classed("platform", "path", "8", "channel", "a"),
		`the property "belt" does nothing on any oneway`:            classed("oneway", "belt", "9"),
		"so this platform never starts":                             line + classed("platform", "path", "8", "start", "channel"),
		`nothing answers to this switch's channel "a"`:              classed("switch", "channel", "a"),
		"so this gate is only scenery":                              classed("gate"),
		"so this door is only scenery":                              classed("door"),
		`next is "nowhere"`:                                         classed("goal", "next", "nowhere"),
		"foot is sunk in rock":                                      `<object id="7" class="checkpoint" x="100" y="120" width="16" height="32"/>`,
	} {
		problems := reacting(objects(object)).report(level.Options{}).Problems
		if len(problems) != 1 || !strings.Contains(problems[0].Message, want) || !strings.Contains(problems[0].Message, "object 7") {
			t.Errorf("want one problem with %q, got %v", want, problems)
		}
	}
}

func TestADoorThatNoKeyOpensLeavesTheLevelAsItWas(t *testing.T) {
	plain := reacting().level(t)
	for _, class := range []string{"door", "gate"} {
		if lv := reacting(objects(classed(class))).level(t); lv.Hash != plain.Hash || len(lv.Objects) != len(plain.Objects) {
			t.Errorf("a %s is more than scenery", class)
		}
	}
	lv := reacting(objects(classed("door", "channel", "Red Key"), classed("key", "channel", "red_key"))).level(t)
	equal(t, "objects", len(lv.Objects), len(plain.Objects)+2)
	equal(t, "problems", len(lv.Report.Problems), 0)
}

func TestWhatOnlyShowsLeavesTheHashAlone(t *testing.T) {
	plain := reacting(objects(classed("switch"))).level(t).Hash
	for object, same := range map[string]bool{
		classed("switch", "hidden", "true"): true, classed("switch") + classed("camera"): true, classed("switch") + classed("rival", "route", "good.txt"): true,
		classed("switch", "toggle", "true"): false, classed("switch") + classed("secret"): false,
	} {
		if got := reacting(objects(object)).level(t).Hash; (got == plain) != same {
			t.Errorf("the hash is the same: %v, for %s", !same, object)
		}
	}
}

func TestAllKeepsMeaningTheFirstFourMoves(t *testing.T) {
	four := level.Abilities{WallJump: true, Dash: true, AirJump: true, Attack: true}
	equal(t, "none stated", room16(complete).level(t).Abilities, four)
	equal(t, "all", room16(props("abilities", "all"), complete).level(t).Abilities, four)
	four.Howl = true
	equal(t, "with the howl", room16(props("abilities", "Howl, all"), complete).level(t).Abilities, four)
}

func TestAHazardThatChangesLeavesTheTerrainAndKeepsItsShape(t *testing.T) {
	spike := `<object id="7" class="hazard" x="100" y="100">` + props("path", "8") + `<polygon points="0,0 16,0 8,-16"/></object>`
	lv := reacting(objects(line, spike)).level(t)
	equal(t, "terrain", len(allShapes(lv)), len(allShapes(reacting().level(t))))
	equal(t, "pieces", len(lv.Objects[len(lv.Objects)-1].Shapes), 2)
}

func TestALayerOrATileGivesItsBeltAndGripToRowsOfTiles(t *testing.T) {
	row := strings.Replace(tiles(`class="solid"`, cells{{3, 5}: 1, {4, 5}: 1, {5, 5}: 2, {8, 5}: 1}), "<data", props("belt", "30")+"<data", 1)
	lv := reacting(row).replace("set.tsx", `<tile id="1" class="solid"/>`, `<tile id="1" class="solid">`+props("grip", "0.5")+`</tile>`).level(t)
	var got []string
	for _, o := range lv.Objects[1:] {
		got = append(got, fmt.Sprint(o.Box.Left.Float(), o.Box.Right.Float(), o.Number("belt"), o.Number("grip")))
	}
	equal(t, "surfaces", got, []string{"48 80 30 1", "80 96 30 0.5", "128 144 30 1"})
	timed := strings.Replace(tiles(`class="hazard"`, cells{{3, 5}: 1}), "<data", props("on_ms", "30")+"<data", 1)
	if problems := reacting(timed).report(level.Options{}).Problems; len(problems) != 1 || !strings.Contains(problems[0].Message, "on_ms has no effect on a layer") {
		t.Errorf("got %v", problems)
	}
}
