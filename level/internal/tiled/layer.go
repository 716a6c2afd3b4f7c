package tiled

import (
	"image"
	"image/color"
	"strings"
)

func layerKind(name string) (LayerKind, bool) {
	switch strings.ToLower(name) {
	case "layer", "tilelayer":
		return TileLayer, true
	case "objectgroup":
		return ObjectLayer, true
	case "imagelayer":
		return ImageLayer, true
	case "group":
		return Group, true
	}
	return 0, false
}

// appendLayers adds the layers, if any, in one field of a map or of a group that is depth groups deep.
func (p *parser) appendLayers(layers []*Layer, key string, n node, depth int) []*Layer {
	add := func(kindName string, v node) {
		if kind, known := layerKind(kindName); known {
			p.count(&p.layers, 1)
			layers = append(layers, p.layer(kind, v, depth+1))
		}
	}
	if n.kind == xmlElement {
		add(key, n)
	} else if key == "layers" {
		p.each(n, func(v node) {
			kindName := p.text(p.lookup(v, "type"))
			if kindName == "" {
				p.fail("layer %q has no type; give it the type tilelayer, objectgroup, imagelayer or group", p.text(p.lookup(v, "name")))
			}
			add(kindName, v)
		})
	}
	return layers
}

// layer reads a layer. Those of the map itself have depth 1, and a tile's collision shapes depth 0.
func (p *parser) layer(kind LayerKind, n node, depth int) *Layer {
	l := &Layer{Kind: kind, Visible: true, Opacity: 1, Tint: color.NRGBA{255, 255, 255, 255}, Parallax: Point{1, 1}}
	if kind == Group {
		p.checkNesting(depth, "groups")
	}
	data := encodedLayer{layer: l}
	var picture imageSource
	p.fields(n, func(key string, v node) {
		switch {
		case p.layerField(l, key, v):
		case kind == TileLayer:
			p.tileLayerField(&data, key, v)
		case kind == ObjectLayer:
			p.objectLayerField(l, key, v, depth)
		case kind == ImageLayer:
			p.imageLayerField(l, &picture, key, v)
		default:
			l.Layers = p.appendLayers(l.Layers, key, v, depth)
		}
	})
	l.Image = p.image(picture)
	if kind == TileLayer {
		p.countCells(&data)
		p.encodedLayers = append(p.encodedLayers, data)
	}
	return l
}

// layerField reads a field that every kind of layer has, and reports whether it was one.
func (p *parser) layerField(l *Layer, key string, v node) bool {
	switch key {
	case "name":
		l.Name = p.text(v)
	case "class", "type":
		if key == "class" || v.kind == xmlAttribute { // in JSON the type is the kind of layer
			l.Class = p.textOr(v, l.Class)
		}
	case "visible":
		l.Visible = p.flag(v)
	case "opacity":
		l.Opacity = p.share(v)
	case "tintcolor":
		l.Tint = p.colour(v, l.Tint)
	case "offsetx":
		l.Offset.X += p.length(v)
	case "offsety":
		l.Offset.Y += p.length(v)
	case "parallaxx":
		l.Parallax.X = p.number(v)
	case "parallaxy":
		l.Parallax.Y = p.number(v)
	case "properties":
		l.Properties = p.properties(v, 1)
	default:
		return false
	}
	return true
}

func (p *parser) objectLayerField(l *Layer, key string, v node, depth int) {
	switch key {
	case "draworder":
		l.IndexOrder = p.text(v) == "index"
	case "object", "objects":
		counted := &p.objects
		if depth == 0 {
			counted = &p.shapes
		}
		p.each(v, func(v node) {
			p.count(counted, 1)
			l.Objects = append(l.Objects, p.object(v))
		})
	}
}

func (p *parser) imageLayerField(l *Layer, picture *imageSource, key string, v node) {
	switch key {
	case "repeatx":
		l.RepeatX = p.flag(v)
	case "repeaty":
		l.RepeatY = p.flag(v)
	case "x": // how early versions placed an image
		l.Offset.X += p.length(v)
	case "y":
		l.Offset.Y += p.length(v)
	default:
		p.imageField(picture, key, v)
	}
}

func (p *parser) tileLayerField(data *encodedLayer, key string, v node) {
	switch key {
	case "width":
		data.whole.area.Max.X = p.whole(v, 0)
	case "height":
		data.whole.area.Max.Y = p.whole(v, 0)
	case "encoding":
		data.encoding = p.text(v)
	case "compression":
		data.compression = p.text(v)
	case "chunks":
		data.chunked = true
		p.each(v, func(v node) { p.chunk(data, v) })
	case "data":
		if v.kind == xmlElement {
			data.encoding, data.compression = p.text(p.lookup(v, "encoding")), p.text(p.lookup(v, "compression"))
		}
		p.cellData(data, &data.whole, v)
	}
}

func (p *parser) chunk(data *encodedLayer, n node) {
	p.count(&p.chunks, 1)
	corner := image.Pt(p.coordinate(p.lookup(n, "x")), p.coordinate(p.lookup(n, "y")))
	size := image.Pt(p.whole(p.lookup(n, "width"), 0), p.whole(p.lookup(n, "height"), 0))
	chunk := encodedChunk{area: image.Rectangle{corner, corner.Add(size)}}
	if n.kind == jsonValue {
		n = p.lookup(n, "data")
	}
	p.cellData(nil, &chunk, n)
	data.chunked, data.chunks = true, append(data.chunks, chunk)
}

// cellData keeps cells undecoded. In XML a layer's data, but not a chunk's, may hold chunks.
func (p *parser) cellData(layer *encodedLayer, chunk *encodedChunk, n node) {
	switch {
	case n.kind == xmlElement:
		chunk.text = p.xmlBulkText(func(child node) {
			if child.name == "chunk" && layer != nil {
				p.chunk(layer, child)
			} else if child.name == "tile" {
				chunk.listed = append(append(chunk.listed, p.textOr(p.lookup(child, "gid"), "0")...), ',')
			}
		})
	case n.isJSON('['):
		chunk.listed = n.json[1 : len(n.json)-1]
	case n.kind == jsonValue:
		chunk.text = []byte(p.text(n))
	}
}
