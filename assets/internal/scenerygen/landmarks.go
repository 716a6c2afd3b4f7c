package main

import (
	"bytes"
	"fmt"

	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

// addLandmarks draws a theme's landmarks, and lists them in a tileset that is a collection of images.
func (t *theme) addLandmarks(out output) error {
	landmarks := layout.Landmarks(t.name)
	if len(landmarks) == 0 {
		return nil
	}
	var tiles bytes.Buffer
	widest, tallest := 0, 0
	for id, l := range landmarks {
		c, file := newCanvas(l.W*tilePx, l.H*tilePx), "landmark-"+l.Name+".png"
		c.ellipse(c.w/2, c.h, c.w/2-1, c.h-1, t.wall[3])
		out.pictures["maps/tilesets/"+file] = c
		widest, tallest = max(widest, c.w), max(tallest, c.h)
		fmt.Fprintf(&tiles, " <tile id=\"%d\" type=\"decor\">\n  <image source=\"%s\" width=\"%d\" height=\"%d\"/>\n </tile>\n", id, file, c.w, c.h)
	}
	out.texts["maps/tilesets/"+t.name+"-landmarks.tsx"] = fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="%s landmarks" tilewidth="%d" tileheight="%d" tilecount="%d" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
%s</tileset>
`, t.name, widest, tallest, len(landmarks), tiles.Bytes())
	return nil
}
