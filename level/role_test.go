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
	row := cells{{0, 0}: 20, {1, 0}: 21, {2, 0}: 22, {3, 0}: plain}
	var got roles
	room16(set, tiles("", row), tiles(`class="decor"`, row)).level(t).Art.Walk(level.Behind, wholeRoom(), &got)
	equal(t, "roles", got, roles{level.Harmful, level.Ledge, level.Plant, 0, 0, 0, level.Plant, 0})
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
