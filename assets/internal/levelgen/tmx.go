package main

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"html"
	"maps"
	"slices"
	"strings"

	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

type tileLayer struct {
	name  string
	decor bool
	tiles tiles
}

// layers lists the tile layers that hold anything, back to front.
func (l *level) layers() []tileLayer {
	var layers []tileLayer
	add := func(name string, decor bool, t tiles) {
		if len(t) > 0 {
			layers = append(layers, tileLayer{name, decor, t})
		}
	}
	add("back wall", true, l.backWall)
	for i, props := range l.props {
		add(fmt.Sprint("props ", i+1), true, props)
	}
	add("plants", true, l.plants)
	add("terrain", false, l.terrain)
	add("inlays", true, l.inlays)
	return layers
}

func (l *level) tmx() []byte {
	var out bytes.Buffer
	layers := l.layers()
	firstTrainLayer := len(layers) + 2 + min(1, len(l.covers)) + min(1, len(l.landmarks))
	fmt.Fprintf(&out, `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="%d" height="%d" tilewidth="%[3]d" tileheight="%[3]d" infinite="0" nextlayerid="%d" nextobjectid="%d">
`, l.bounds.Dx(), l.bounds.Dy(), layout.TilePx, firstTrainLayer+len(l.strips)+min(1, len(l.machines)), len(l.objects)+len(l.landmarks)+len(l.machines)+1)
	var header []property
	for _, key := range slices.Sorted(maps.Keys(l.header)) {
		if value := l.header[key]; value != "" && key != "checkpoint_height" {
			kind := cmp.Or(map[string]string{"light": "float", "light_change": "float", "travel": "float", "rumble": "float", "moon": "bool"}[key], "string")
			header = append(header, property{key, kind, value})
		}
	}
	writeProperties(&out, " ", header)
	fmt.Fprintf(&out, " <tileset firstgid=\"1\" source=\"tilesets/%s.tsx\"/>\n", l.header["theme"])
	if l.usesBuildings() {
		fmt.Fprintf(&out, " <tileset firstgid=\"%d\" source=\"tilesets/%s.tsx\"/>\n", firstBuildingID+1, layout.BuildingsName)
	}
	l.writeLandmarkTilesets(&out)
	l.writeTrainTilesets(&out)
	l.writeStrips(&out, firstTrainLayer)
	for i, layer := range layers {
		if i == min(1, len(l.backWall)) {
			l.writeLandmarks(&out, len(layers)+2+min(1, len(l.covers)))
		}
		l.writeLayer(&out, i+1, layer)
	}
	l.writeMachines(&out, firstTrainLayer+len(l.strips))
	fmt.Fprintf(&out, " <objectgroup id=\"%d\" name=\"objects\">\n", len(layers)+1)
	for i, o := range l.objects {
		writeObject(&out, i+1, o)
	}
	out.WriteString(" </objectgroup>\n")
	if len(l.covers) > 0 {
		l.writeLayer(&out, len(layers)+2, tileLayer{"over secrets", true, l.covers})
	}
	out.WriteString("</map>\n")
	return out.Bytes()
}

func (l *level) writeLayer(out *bytes.Buffer, id int, layer tileLayer) {
	fmt.Fprintf(out, ` <layer id="%d" name="%s"`, id, layer.name)
	if layer.decor {
		out.WriteString(` class="decor"`)
	}
	fmt.Fprintf(out, " width=\"%d\" height=\"%d\">\n", l.bounds.Dx(), l.bounds.Dy())
	if l.bounds.Dx()*l.bounds.Dy() > mostPlainCells {
		fmt.Fprintf(out, "  <data encoding=\"base64\" compression=\"zlib\">%s</data>\n </layer>\n", l.packed(layer))
		return
	}
	out.WriteString(`  <data encoding="csv">`)
	for p := range cellsOf(l.bounds) {
		if p.X == 0 {
			out.WriteByte('\n')
		}
		fmt.Fprintf(out, "%d,", layer.tiles[p])
	}
	out.Truncate(out.Len() - len(","))
	out.WriteString("\n</data>\n </layer>\n")
}

// mostPlainCells is the size above which a map's layers are compressed. As text they would add a megabyte to the game.
const mostPlainCells = 16_000

func (l *level) packed(layer tileLayer) string {
	var cells []byte
	for p := range cellsOf(l.bounds) {
		cells = binary.LittleEndian.AppendUint32(cells, layer.tiles[p])
	}
	var packed bytes.Buffer
	// The level is valid and a buffer takes every write, so none of this can fail.
	deflater, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression)
	_, _ = deflater.Write(cells)
	_ = deflater.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

func writeObject(out *bytes.Buffer, id int, o object) {
	fmt.Fprintf(out, `  <object id="%d"`, id)
	if o.name != "" {
		fmt.Fprintf(out, ` name="%s"`, html.EscapeString(o.name))
	}
	if o.class != "" {
		fmt.Fprintf(out, ` type="%s"`, o.class)
	}
	y := o.boxPx.Min.Y
	if o.gid != 0 {
		fmt.Fprintf(out, ` gid="%d"`, o.gid)
		y = o.boxPx.Max.Y // a tile object hangs from its bottom left
	}
	fmt.Fprintf(out, ` x="%d" y="%d"`, o.boxPx.Min.X, y)
	if !o.boxPx.Empty() {
		fmt.Fprintf(out, ` width="%d" height="%d"`, o.boxPx.Dx(), o.boxPx.Dy())
		if len(o.properties) == 0 {
			out.WriteString("/>\n")
			return
		}
	}
	out.WriteString(">\n")
	writeProperties(out, "   ", o.properties)
	switch {
	case o.outline != "":
		var points []string
		for _, p := range o.pointsPx {
			points = append(points, fmt.Sprintf("%d,%d", p.X, p.Y))
		}
		fmt.Fprintf(out, "   <%s points=\"%s\"/>\n", o.outline, strings.Join(points, " "))
	case o.boxPx.Empty():
		out.WriteString("   <point/>\n")
	}
	out.WriteString("  </object>\n")
}

func writeProperties(out *bytes.Buffer, indent string, properties []property) {
	if len(properties) == 0 {
		return
	}
	fmt.Fprintf(out, "%s<properties>\n", indent)
	for _, p := range properties {
		fmt.Fprintf(out, `%s <property name="%s"`, indent, p.name)
		if p.kind != "string" {
			fmt.Fprintf(out, ` type="%s"`, p.kind)
		}
		fmt.Fprintf(out, " value=\"%s\"/>\n", html.EscapeString(p.value))
	}
	fmt.Fprintf(out, "%s</properties>\n", indent)
}
