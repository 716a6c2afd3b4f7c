package main

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

// describe writes a tileset's .tsx. It gives classes as "type", which every Tiled reads.
func describe(name string, sheet *layout.Sheet, art *canvas) []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="%[1]s" tilewidth="%[2]d" tileheight="%[2]d" tilecount="%[3]d" columns="%[4]d">
 <image source="%[1]s.png" width="%[5]d" height="%[6]d"/>
`, name, tilePx, sheet.Rows*layout.Columns, layout.Columns, art.w, art.h)
	entries := make([]string, sheet.Rows*layout.Columns)
	for _, p := range sheet.Pieces {
		for i, id := range ids(p) {
			entries[id] = tileEntry(name, sheet, p, i, id)
		}
	}
	out.WriteString(strings.Join(entries, ""))
	if name != layout.BuildingsName {
		out.WriteString(" <wangsets>\n")
		writeTerrain(&out, sheet, "Rock", "mixed", layout.BrushRock, layout.Deep)
		writeTerrain(&out, sheet, "Back wall", "corner", layout.Wall)
		out.WriteString(" </wangsets>\n")
	}
	out.WriteString("</tileset>\n")
	return out.Bytes()
}

func ids(p layout.Piece) []int {
	var all []int
	for i := range p.W * p.H {
		all = append(all, p.ID(i%p.W, i/p.W))
	}
	return all
}

func tileEntry(theme string, sheet *layout.Sheet, p layout.Piece, variant, id int) string {
	class, odds, body := "solid", "", ""
	switch p.Kind {
	case layout.Wall, layout.Relic:
		class = "decor"
	case layout.Prop:
		class = "decor"
		if body = role(theme, p.Name); variant == p.W*p.H/2 {
			body += flicker(sheet, p.Name, id)
		}
	case layout.Ledge:
		class, body = "oneway", box(image.Rect(0, 0, tilePx, 6))
	case layout.Hazard:
		class, body = "hazard", box(hazardBox(p.Index))
	case layout.Slope:
		body = wedge(layout.Slopes()[p.Index])
	case layout.Deep:
		if variant > 0 {
			odds = ` probability="0.03"`
		}
	}
	if body == "" {
		return fmt.Sprintf(" <tile id=\"%d\" type=\"%s\"%s/>\n", id, class, odds)
	}
	return fmt.Sprintf(" <tile id=\"%d\" type=\"%s\">\n%s </tile>\n", id, class, body)
}

// role is the property by which the game bends a prop, or leaves it bright in the dark.
func role(theme, prop string) string {
	value := ""
	switch kind := strings.TrimRight(prop, "1234"); {
	case slices.Contains(lights(), prop), prop == "lit-window", prop == "lamp-post", prop == "chandelier":
		value = "lamp"
	case theme == "mine": // what grows there is stiff
	case kind == "tuft" || kind == "flower" || kind == "shrub":
		value = "plant"
	case kind == "root" && theme != "shrine":
		value = "root"
	}
	if value == "" {
		return ""
	}
	return "  <properties>\n   <property name=\"scenery\" value=\"" + value + "\"/>\n  </properties>\n"
}

// hazardBox is smaller than the art, so that brushing a tip is forgiven.
func hazardBox(side int) image.Rectangle {
	const depth, inset, far = 7, 2, tilePx
	return map[int]image.Rectangle{
		layout.S: image.Rect(inset, far-depth, far-inset, far),
		layout.N: image.Rect(inset, 0, far-inset, depth),
		layout.W: image.Rect(0, inset, depth, far-inset),
		layout.E: image.Rect(far-depth, inset, far, far-inset),
	}[side]
}

func collision(object string) string {
	return "  <objectgroup draworder=\"index\">\n   " + object + "\n  </objectgroup>\n"
}

func box(r image.Rectangle) string {
	return collision(fmt.Sprintf(`<object id="1" x="%d" y="%d" width="%d" height="%d"/>`, r.Min.X, r.Min.Y, r.Dx(), r.Dy()))
}

func wedge(s layout.Incline) string {
	var points []string
	for _, p := range slices.Compact([]image.Point{{0, tilePx}, {0, tilePx - s.LeftPx}, {tilePx, tilePx - s.RightPx}, {tilePx, tilePx}}) {
		points = append(points, fmt.Sprintf("%d,%d", p.X, p.Y))
	}
	return collision(`<object id="1" x="0" y="0"><polygon points="` + strings.Join(points, " ") + `"/></object>`)
}

// flicker animates the middle tile of a prop that has a flame.
func flicker(sheet *layout.Sheet, prop string, id int) string {
	row := slices.Index(lights(), prop)
	if row < 0 {
		return ""
	}
	flames, _ := sheet.Prop("flames")
	text := "  <animation>\n"
	for i, frame := range []int{id, flames.ID(0, row), flames.ID(1, row), flames.ID(2, row)} {
		text += fmt.Sprintf("   <frame tileid=\"%d\" duration=\"%d\"/>\n", frame, 120+i%2*40)
	}
	return text + "  </animation>\n"
}

func writeTerrain(out *bytes.Buffer, sheet *layout.Sheet, name, form string, kinds ...layout.Kind) {
	fmt.Fprintf(out, "  <wangset name=\"%s\" type=\"%s\" tile=\"-1\">\n", name, form)
	fmt.Fprintf(out, "   <wangcolor name=\"%s\" color=\"#c9714a\" tile=\"-1\" probability=\"1\"/>\n", name)
	for _, p := range sheet.Pieces {
		mask := p.Index
		if p.Kind == layout.Deep {
			mask = layout.Surrounded
		}
		if mask == 0 || !slices.Contains(kinds, p.Kind) {
			continue
		}
		var colours []string
		for bit := range 8 {
			colours = append(colours, fmt.Sprint(mask>>bit&1))
		}
		for _, id := range ids(p) {
			fmt.Fprintf(out, "   <wangtile tileid=\"%d\" wangid=\"%s\"/>\n", id, strings.Join(colours, ","))
		}
	}
	out.WriteString("  </wangset>\n")
}
