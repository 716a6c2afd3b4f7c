package main

import (
	"bytes"
	"fmt"

	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

func (t *theme) landmark(l layout.Landmark) *canvas {
	e := t.easel(l.W*tilePx, l.H*tilePx)
	map[string]func(){
		"great-arch": e.greatArch, "ribcage": e.ribcage, "hoodoos": e.hoodoos, "cliff-dwelling": e.cliffDwelling, "balanced-rock": e.balancedRock,
		"windpump": e.windpump, "wagon": e.wagon, "petroglyphs": e.petroglyphs, "saguaro": e.saguaro,
		"headframe": e.headframe, "winding-wheel": e.windingWheel, "boiler": e.boiler, "trestle": e.trestle, "stamp-mill": e.stampMill,
		"geode": e.geode, "fossil-beast": e.fossilBeast, "tipple": e.tipple,
		"waterfall": e.waterfall, "rope-bridge": e.ropeBridge, "howling-head": e.howlingHead, "log-jam": e.logJam, "natural-bridge": e.naturalBridge,
		"organ-pipes": e.organPipes, "drowned-mill": e.drownedMill, "broken-dam": e.brokenDam, "struck-tree": e.struckTree,
	}[l.Name]()
	return e.canvas
}

// addLandmarks draws a theme's landmarks, and lists them in a tileset that is a collection of images.
func (t *theme) addLandmarks(out output) {
	landmarks := layout.Landmarks(t.name)
	if len(landmarks) == 0 {
		return
	}
	var tiles bytes.Buffer
	widest, tallest := 0, 0
	for id, l := range landmarks {
		c, file := t.landmark(l), "landmark-"+l.Name+".png"
		out.pictures["maps/tilesets/"+file] = c
		widest, tallest = max(widest, c.w), max(tallest, c.h)
		fmt.Fprintf(&tiles, " <tile id=\"%d\" type=\"decor\">\n  <image source=\"%s\" width=\"%d\" height=\"%d\"/>\n </tile>\n", id, file, c.w, c.h)
	}
	out.texts["maps/tilesets/"+t.name+"-landmarks.tsx"] = fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="%s landmarks" tilewidth="%d" tileheight="%d" tilecount="%d" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
%s</tileset>
`, t.name, widest, tallest, len(landmarks), tiles.Bytes())
}
