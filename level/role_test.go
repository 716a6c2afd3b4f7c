package level_test

import (
	"strings"
	"testing"

	"github.com/coyote/coyote/level"
)

type roles []level.Role

func (r *roles) Paint(level.Quad)                      { *r = append(*r, 0) }
func (r *roles) PaintAs(_ level.Quad, role level.Role) { *r = append(*r, role) }

func TestATilesRoleComesFromItsClassOrItsProperty(t *testing.T) {
	const set = `<tileset firstgid="20" tilewidth="16" tileheight="16"><image source="set.png"/><tile id="0" class="hazard"/><tile id="1" class="oneway"/>
		<tile id="2"><properties><property name="Scenery" value="Plant"/></properties></tile></tileset>`
	row := cells{{0, 0}: 20, {1, 1}: 21, {2, 1}: 22, {4, 1}: plain}
	var got roles
	room16(set, tiles("", row), tiles(`class="decor"`, row)).level(t).Art.Walk(level.Behind, wholeRoom(), &got)
	equal(t, "roles", got, roles{level.Harmful, level.Ledge, level.Plant, 0, 0, 0, level.Plant, 0})
}

type runs []level.Quad

func (r *runs) Paint(q level.Quad)                 { *r = append(*r, q) }
func (r *runs) PaintAs(q level.Quad, _ level.Role) { r.Paint(q) }

func TestOnlyARolePainterIsGivenNeighboursInMapAndSheetAsOneQuad(t *testing.T) {
	const set, mirrored = `<tileset firstgid="20" tilewidth="16" tileheight="16"><image source="set.png"/></tileset>`, 1 << 31
	lv := room16(set, tiles("", cells{{0, 0}: 20, {1, 0}: 21, {2, 0}: 22, {3, 0}: 22, {5, 0}: 23, {6, 1}: 24, {0, 2}: 20, {1, 2}: 21 | mirrored})).level(t)
	var joined runs
	lv.Art.Walk(level.Behind, wholeRoom(), &joined)
	var spans [][2]float64
	for _, q := range joined {
		spans = append(spans, [2]float64{areaOf(q).Left, areaOf(q).Right})
	}
	equal(t, "joined", spans, [][2]float64{{0, 48}, {48, 64}, {80, 96}, {96, 112}, {0, 16}, {16, 32}})
	equal(t, "for any other painter", len(quads(lv, level.Behind, wholeRoom())), 8)
}

func TestLightIsReadOrElseNamedAsAMistake(t *testing.T) {
	with := func(properties string) *level.Level {
		return room16("<properties>" + properties + "</properties>").level(t)
	}
	lv := with(`<property name="Light" value="0.25"/><property name="light_change" type="float" value="-0.5"/><property name="moon" type="bool" value="true"/>`)
	if lv.Light != 0.25 || lv.LightChange != -0.5 || !lv.Moon {
		t.Errorf("light %v, change %v, moon %t", lv.Light, lv.LightChange, lv.Moon)
	}
	wrong := with(`<property name="light" value="40"/>`)
	named := false
	for _, problem := range wrong.Report.Problems {
		named = named || strings.Contains(problem.Message, "a number from 0 to 1")
	}
	if wrong.Light != 1 || wrong.Moon || !named || wrong.Hash != lv.Hash {
		t.Errorf("light %v, moon %t, hashes %x and %x, problems %v", wrong.Light, wrong.Moon, wrong.Hash, lv.Hash, wrong.Report.Problems)
	}
}
