package main

import (
	"bytes"
	"image"
	"testing"

	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

const house = header + `|...../#\..
|.....###..
|.....:::..
|@.G..:/#..
|##########
`

func partAt(l *level, layer tiles, x, y int) layout.Part {
	for _, piece := range l.buildings.Pieces {
		if piece.Holds(int(layer[image.Pt(x, y)]) - 1) {
			return piece.Part
		}
	}
	return layout.Part{}
}

func TestABuildingIsFramedRoofedAndLined(t *testing.T) {
	l := compose(parse("a", house+"timber 4,0 size=5x5\nwallpaper 7,2\nwindow 6,1\n"))
	if len(l.mistakes) > 0 {
		t.Fatal(l.mistakes)
	}
	for name, c := range map[string]struct{ got, want layout.Part }{
		"roof":      {partAt(l, l.terrain, 5, 0), layout.Part{Material: layout.Timber, Sides: layout.Sides, Roof: true}},
		"eave":      {partAt(l, l.terrain, 5, 1), layout.Part{Material: layout.Timber, Sides: layout.N | layout.E, Roof: true}},
		"ramp":      {partAt(l, l.terrain, 6, 3), layout.Part{Material: layout.Timber, Sides: layout.Sides}},
		"floor":     {partAt(l, l.terrain, 4, 4), layout.Part{Material: layout.Timber, Sides: layout.E | layout.S}},
		"earth":     {partAt(l, l.terrain, 3, 4), layout.Part{}},
		"boards":    {partAt(l, l.backWall, 5, 2), layout.Part{Material: layout.Timber, Sides: layout.N | layout.E | layout.S}},
		"wallpaper": {partAt(l, l.backWall, 7, 2), layout.Part{Material: layout.Wallpaper, Sides: layout.N | layout.S}},
	} {
		if c.got != c.want {
			t.Errorf("the %s is %+v, want %+v", name, c.got, c.want)
		}
	}
	if l.inlays[image.Pt(6, 1)] == 0 {
		t.Error("the window is hidden behind its wall")
	}
}

func TestOnlyAMapWithBuildingsNamesTheirTileset(t *testing.T) {
	for lines, want := range map[string]bool{"": false, "barrel 1,3\n": true, "brick 0,4\n": true} {
		if made, err := convert("a", house+lines); err != nil || bytes.Contains(made, []byte("buildings.tsx")) != want {
			t.Errorf("%q: want %t; %v", lines, want, err)
		}
	}
}

func TestTilesetsDoNotShareIDs(t *testing.T) {
	theme, buildings := layout.New().Rows*layout.Columns, layout.Buildings(0).Rows*layout.Columns
	if theme > firstBuildingID || firstBuildingID+buildings >= firstLandmarkGID("canyon") {
		t.Errorf("a theme has %d tiles, and the buildings have %d", theme, buildings)
	}
}
