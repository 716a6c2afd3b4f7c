//go:build !js

package project

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/draw"
	"image/png"
	"slices"

	"github.com/coyote/coyote/assets"
)

const (
	// markers is the tileset's name as well as its class, which Tiled 1.8 would drop on saving.
	markers      = "markers"
	markersFile  = "tilesets/markers.tsx"
	markerCellPx = 32
)

// marker is an object's picture in Tiled. A tile object's box is its picture's, so each is cut, or
// padded, to the box that the game should give it.
type marker struct {
	class string
	boxPx image.Rectangle // from the top left of its cell
}

// markerCells is in the order of assets.Markers.
func markerCells() []marker {
	return []marker{
		{"spawn", image.Rect(0, 0, 32, 32)},
		{"goal", image.Rect(0, 0, 32, 32)},
		{"checkpoint", image.Rect(0, 0, 32, 32)},
		{"collectible", image.Rect(8, 16, 24, 32)},
		{"beetle", image.Rect(0, 16, 32, 32)},
		{"vulture", image.Rect(0, 2, 32, 40)},
		{"sign", image.Rect(-32, -16, 64, 32)}, // wide enough to be read at a run
		{"spring", image.Rect(8, 21, 24, 32)},
		{"refill", image.Rect(8, 16, 24, 32)},
		{"switch", image.Rect(8, 15, 25, 32)},
		{"key", image.Rect(8, 8, 24, 32)},
		{"rival", image.Rect(0, 0, 32, 32)},
	}
}

// wearMarker makes the object a tile object, if its class has a marker.
func (o *object) wearMarker(firstGID int) bool {
	cells := markerCells()
	i := slices.IndexFunc(cells, func(m marker) bool { return m.class == o.Class })
	if i >= 0 {
		o.GID, o.Width, o.Height = firstGID+i, cells[i].boxPx.Dx(), cells[i].boxPx.Dy()
	}
	return i >= 0
}

func (f *folder) addMarkers() {
	sheet, err := assets.Markers()
	if f.note(err); err != nil {
		return
	}
	type picture struct {
		Source string `xml:"source,attr"`
		Width  int    `xml:"width,attr"`
		Height int    `xml:"height,attr"`
	}
	type tile struct {
		ID      int     `xml:"id,attr"`
		Class   string  `xml:"type,attr"`
		Picture picture `xml:"image"`
	}
	set := struct {
		XMLName    xml.Name `xml:"tileset"`
		Version    string   `xml:"version,attr"`
		Name       string   `xml:"name,attr"`
		Class      string   `xml:"class,attr"`
		TileWidth  int      `xml:"tilewidth,attr"`
		TileHeight int      `xml:"tileheight,attr"`
		Count      int      `xml:"tilecount,attr"`
		Columns    int      `xml:"columns,attr"`
		Tiles      []tile   `xml:"tile"`
	}{Version: "1.8", Name: markers, Class: markers, Count: len(markerCells())}
	for i, m := range markerCells() {
		cut := image.NewNRGBA(m.boxPx)
		draw.Draw(cut, image.Rect(0, 0, markerCellPx, markerCellPx), sheet, image.Pt(i*markerCellPx, 0), draw.Src)
		var file bytes.Buffer
		f.note(png.Encode(&file, cut))
		source := "markers/" + m.class + ".png"
		f.files["tilesets/"+source] = file.Bytes()
		set.Tiles = append(set.Tiles, tile{i, m.class, picture{source, m.boxPx.Dx(), m.boxPx.Dy()}})
		set.TileWidth, set.TileHeight = max(set.TileWidth, m.boxPx.Dx()), max(set.TileHeight, m.boxPx.Dy())
	}
	f.addXML(markersFile, set)
}
