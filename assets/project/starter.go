//go:build !js

package project

import (
	"encoding/xml"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

const (
	tilePx = layout.TilePx
	// terrainLayer counts from the back: back wall, props, plants, terrain.
	terrainLayer = 3
)

// addStarter turns the map that was made from the sketch into one that is good to edit.
func (f *folder) addStarter() {
	var m tileMap
	data, err := sources.ReadFile("maps/starter.tmx")
	if err == nil {
		err = xml.Unmarshal(data, &m)
	}
	if f.note(err); err != nil {
		return
	}
	sheet := layout.New()
	firstMarker := 1 + sheet.Rows*layout.Columns
	m.Class, m.Background = "level", "#6f7fa8"
	m.Properties = listOf(mapProperties("My first level", "canyon", allAbilities))
	m.Tilesets = append(m.Tilesets, tilesetReference{firstMarker, markersFile})
	for i := range m.TileLayers {
		m.TileLayers[i].Name = strings.TrimSuffix(m.TileLayers[i].Name, " 1")
	}
	f.note(repaint(&m.TileLayers[terrainLayer], sheet))

	// Sections are hidden and guides locked, or they would catch the clicks meant for things.
	things := objectLayer{ID: m.ObjectLayers[0].ID, Name: "objects"}
	sections := objectLayer{ID: m.NextLayerID, Name: "sections", Visible: "0"}
	guides := objectLayer{ID: m.NextLayerID + 1, Name: "reach guides", Locked: 1}
	m.NextLayerID += 2
	for _, o := range m.ObjectLayers[0].Objects {
		switch move, isGuide := strings.CutPrefix(o.Name, "reach "); {
		case isGuide:
			var guide template
			f.note(xml.Unmarshal(f.files["reach/"+move+".tx"], &guide))
			arc := guide.Object
			arc.ID, arc.X, arc.Y = o.ID, o.X+o.Width/2, o.Y+o.Height
			guides.Objects = append(guides.Objects, arc)
		case o.Class == "section":
			sections.Objects = append(sections.Objects, o)
		default:
			things.Objects = append(things.Objects, marked(o, firstMarker))
		}
	}
	m.ObjectLayers = []objectLayer{sections, guides, things}
	f.addXML(Starter, m)
}

// marked gives an object its marker, in the same place.
func marked(o object, firstGID int) object {
	middle, bottom := o.X+o.Width/2, o.Y+o.Height
	if o.wearMarker(firstGID) {
		if o.Class == "collectible" { // its point is its centre
			bottom += o.Height / 2
		}
		o.X, o.Y = middle-o.Width/2, bottom
	}
	return o
}

// repaint swaps the sketch's woven rock for the terrain brush's own tiles. The brush takes any other
// tile for air, and would leave a seam wherever new rock met old.
func repaint(layer *tileLayer, sheet *layout.Sheet) error {
	const flips = 0xF << 28
	cells := strings.Split(layer.Data.CSV, ",")
	rock := make([]bool, len(cells))
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
		gid, err := strconv.ParseUint(cells[i], 10, 32)
		if err != nil {
			return fmt.Errorf("the starter's terrain: %w", err)
		}
		rock[i] = slices.ContainsFunc(sheet.Pieces, func(p layout.Piece) bool {
			return p.Kind != layout.Ledge && p.Kind != layout.Hazard && p.Holds(int(gid&^flips)-1)
		})
	}
	for i := range cells {
		x, y := i%layer.Width, i/layer.Width
		if rock[i] {
			mask := 0
			for bit, d := range [][2]int{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}} {
				if rock[max(0, min(y+d[1], layer.Height-1))*layer.Width+max(0, min(x+d[0], layer.Width-1))] {
					mask |= 1 << bit
				}
			}
			cells[i] = strconv.Itoa(1 + brushTile(sheet, layout.Reduce(mask), x, y))
		}
		if x == 0 {
			cells[i] = "\n" + cells[i]
		}
	}
	layer.Data.CSV = strings.Join(cells, ",") + "\n"
	return nil
}

func brushTile(sheet *layout.Sheet, mask, x, y int) int {
	piece, _ := sheet.Find(layout.BrushRock, mask)
	if mask == layout.Surrounded {
		const plainOdds = 5
		if piece, _ = sheet.Find(layout.Deep, 0); layout.Hash(x, y)%plainOdds != 0 {
			return piece.ID(0, 0)
		}
	}
	return piece.ID(layout.Hash(x, y, 1), layout.Hash(x, y, 2))
}
