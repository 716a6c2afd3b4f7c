package main

import (
	"bytes"
	"fmt"

	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

const (
	flowFrames = 4
	// Later frames are tiles too, whose ids leave room for more landmarks.
	firstFrameID = 50
)

func flows(name string) bool { return name == "waterfall" || name == "broken-dam" || name == "cistern" }

func (t *theme) landmark(l layout.Landmark, frame int) *canvas {
	e := t.landmarkPainter(l.W*tilePx, l.H*tilePx)
	e.flowPx = frame * flowPeriodPx / flowFrames
	map[string]func(){
		"great-arch": e.greatArch, "ribcage": e.ribcage, "hoodoos": e.hoodoos, "cliff-dwelling": e.cliffDwelling, "balanced-rock": e.balancedRock,
		"windpump": e.windpump, "wagon": e.wagon, "petroglyphs": e.petroglyphs, "saguaro": e.saguaro,
		"headframe": e.headframe, "winding-wheel": e.windingWheel, "boiler": e.boiler, "trestle": e.trestle, "stamp-mill": e.stampMill,
		"geode": e.geode, "fossil-beast": e.fossilBeast, "tipple": e.tipple, "canary-cage": e.canaryCage, "lode": e.lode,
		"waterfall": e.waterfall, "rope-bridge": e.ropeBridge, "howling-head": e.howlingHead, "log-jam": e.logJam, "natural-bridge": e.naturalBridge,
		"organ-pipes": e.organPipes, "drowned-mill": e.drownedMill, "broken-dam": e.brokenDam, "struck-tree": e.struckTree,
		"sleeping-owl": e.sleepingOwl, "ammonite": e.ammonite,
		"beetle-mound": e.beetleMound, "hoodoo-field": e.hoodooField, "agave": e.agave, "prickly-pear": e.pricklyPear, "sundial": e.sundial,
		"roost-tree": e.roostTree, "vulture-nest": e.vultureNest, "mitten-butte": e.mittenButte, "twin-masks": e.twinMasks,
		"false-fronts": e.falseFronts, "water-tower": e.waterTower, "sawmill": e.sawmill, "hotel": e.hotel, "chapel": e.chapel,
		"depot": e.depot, "bank": e.bank, "pianola-works": e.pianolaWorks, "clock-tower": e.clockTower,
		"wind-gate": e.windGate, "wind-wheel": e.windWheel, "great-bell": e.greatBell, "cistern": e.cistern, "pagoda": e.pagoda,
		"howling-statue": e.howlingStatue, "moon-cradle": e.moonCradle, "kite-line": e.kiteLine, "bent-pine": e.bentPine,
	}[l.Name]()
	return e.canvas
}

// addLandmarks draws a theme's landmarks, and lists them in a tileset that is a collection of images.
func (t *theme) addLandmarks(out output) {
	landmarks := layout.Landmarks(t.name)
	if len(landmarks) == 0 {
		return
	}
	var tiles, laterFrames bytes.Buffer
	widest, tallest, later := 0, 0, 0
	add := func(to *bytes.Buffer, id int, name string, c *canvas, animation string) {
		file := "landmark-" + name + ".png"
		out.pictures["maps/tilesets/"+file] = c
		widest, tallest = max(widest, c.w), max(tallest, c.h)
		fmt.Fprintf(to, " <tile id=\"%d\" type=\"decor\">\n  <image source=\"%s\" width=\"%d\" height=\"%d\"/>\n%s </tile>\n", id, file, c.w, c.h, animation)
	}
	for id, l := range landmarks {
		animation := ""
		if flows(l.Name) {
			const frameTag = "   <frame tileid=\"%d\" duration=\"110\"/>\n"
			animation = "  <animation>\n" + fmt.Sprintf(frameTag, id)
			for frame := 1; frame < flowFrames; frame, later = frame+1, later+1 {
				add(&laterFrames, firstFrameID+later, fmt.Sprint(l.Name, "-", frame+1), t.landmark(l, frame), "")
				animation += fmt.Sprintf(frameTag, firstFrameID+later)
			}
			animation += "  </animation>\n"
		}
		add(&tiles, id, l.Name, t.landmark(l, 0), animation)
	}
	out.texts["maps/tilesets/"+t.name+"-landmarks.tsx"] = fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="%s landmarks" tilewidth="%d" tileheight="%d" tilecount="%d" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
%s%s</tileset>
`, t.name, widest, tallest, len(landmarks)+later, tiles.Bytes(), laterFrames.Bytes())
}
