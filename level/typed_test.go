package level_test

import (
	"strings"
	"testing"

	"github.com/coyote/coyote/level"
)

// These maps are as people and their scripts write them, and as Tiled never would.

func mentions(report level.Report, text string) bool {
	for _, problem := range report.Problems {
		if strings.Contains(problem.Message, text) {
			return true
		}
	}
	return false
}

func TestATilesetHasTheTilesThatItClaimsWithOrWithoutPictures(t *testing.T) {
	for _, c := range []struct {
		name, tileset string
		last          uint32
	}{
		{"a count and no image", `tilecount="4">`, 4},
		{"a count and one marked tile", `tilecount="4"><tile id="1" class="hazard"/>`, 4},
		{"marked tiles alone", `><tile id="2" class="solid"/>`, 3},
		{"a count that the image falls short of", `tilecount="10"><image source="set.png"/>`, 10},
		{"a collection, whose count passes over gaps", `tilecount="2"><tile id="0"><image source="set.png"/></tile><tile id="5"><image source="set.png"/></tile>`, 1},
	} {
		with := func(gid uint32) folder {
			files := room16(tiles(`name="solid"`, cells{{0, 0}: 1, {2, 0}: gid}))
			files["set.tsx"] = `<tileset name="set" tilewidth="16" tileheight="16" ` + c.tileset + `</tileset>`
			return files
		}
		wantShapes(t, allShapes(with(c.last).level(t)), wantTwoCells(t)...)
		equal(t, c.name+": the next id is refused", mentions(with(c.last+1).report(level.Options{}), "is in no tileset"), true)
		equal(t, c.name+": warned of", mentions(with(1).report(level.Options{}), "the rest have no picture"), c.last == 10)
	}
	files := room16(tiles(`name="solid"`, cells{{0, 0}: 1, {2, 0}: 99}))
	files["set.tsx"] = `<tileset name="set" tilewidth="16" tileheight="16"/>`
	wantShapes(t, allShapes(files.level(t)), wantTwoCells(t)...)
}

// wantTwoCells describes the same two cells, painted from an ordinary tileset.
func wantTwoCells(t *testing.T) (described []string) {
	t.Helper()
	for _, shape := range allShapes(room16(tiles("", cells{{0, 0}: solid, {2, 0}: solid})).level(t)) {
		described = append(described, describe(shape))
	}
	return described
}

func TestARowOfCSVNeedsNoCommaAtItsEnd(t *testing.T) {
	for _, csv := range []string{"2,0,2\n0,0,0", "2,0,2 \r\n\r\n 0,0,0\n", "2,0,2\n,0,0,0"} {
		lv := room16(`<layer width="3" height="2"><data encoding="csv">` + csv + `</data></layer>`).level(t)
		wantShapes(t, allShapes(lv), wantTwoCells(t)...)
	}
	report := room16(`<layer width="2" height="2"><data encoding="csv">2,0` + "\nx,0" + `</data></layer>`).report(level.Options{})
	equal(t, "the bad cell is named", mentions(report, `cell number 3 is "x"`), true)
}

func TestAJSONLayerWithoutATypeIsNotPassedOver(t *testing.T) {
	report := jsonRoom(`"layers":[{"name":"ground","data":[2]}]`).report(level.Options{})
	equal(t, "the layer is named", mentions(report, `layer "ground" has no type`), true)
}

func TestAnImageInAnotherFormatNamesThoseThatAreRead(t *testing.T) {
	files := room16()
	files["set.png"] = "<svg/>"
	equal(t, "the formats are named", mentions(files.report(level.Options{}), "not a PNG, JPEG, GIF, BMP or WebP"), true)
}

func TestATilesetFileThatRefersToATilesetIsAnError(t *testing.T) {
	files := room16()
	files["set.tsx"] = `<tileset source="set.tsx"/>`
	equal(t, "the reference is named", mentions(files.report(level.Options{}), `cannot refer on to "set.tsx"`), true)
}
