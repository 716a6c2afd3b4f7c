package tiled

import (
	"cmp"
	"image"
	"slices"
	"strings"
)

// reader is what all the files of one map share.
type reader struct {
	tallies
	files        *Files
	doc          *Map
	reading      []string // the chain of files now being read
	tilesetFiles map[string]*Tileset
	templates    map[string]*Object
	images       map[imageKey]*Image
}

// Read reads a map and all that it refers to. The error is a *Fault, and means that there is no document to be had:
// lesser trouble, such as a missing tileset, is listed in the map's Faults.
func Read(path string, files *Files) (*Map, error) {
	r := &reader{
		tallies:      newTallies(),
		files:        files,
		doc:          &Map{Path: path, Orientation: "orthogonal"},
		reading:      []string{path},
		tilesetFiles: map[string]*Tileset{},
		templates:    map[string]*Object{},
		images:       map[imageKey]*Image{},
	}
	p := &parser{reader: r, path: path}
	file, err := files.openExactly(path)
	if err != nil {
		return nil, &Fault{file: path, message: "cannot open the map: " + cause(err) + "; check the path"}
	}
	p.parse(file, "map", (*parser).readMap)
	if p.err != nil {
		return nil, p.err
	}
	return r.doc, nil
}

// include reads a tileset or a template. One that cannot be read is a fault of the map, and reading goes on.
func (p *parser) include(path, kind string, read func(*parser, node)) {
	if slices.Contains(p.reading, path) {
		p.refuse("%s %s refers back to itself, past the nesting limit of %d; remove the reference", kind, path, maxNesting)
	}
	p.checkNesting(len(p.reading), "references to files")
	file, found := p.openReference(path, kind)
	if file == nil {
		return
	}
	inner := &parser{reader: p.reader, path: found}
	p.reading = append(p.reading, path)
	inner.parse(file, kind, read)
	p.reading = p.reading[:len(p.reading)-1]
	if inner.err != nil && inner.err.overLimit {
		p.err = inner.err
	} else if inner.err != nil {
		inner.err.Of = kind
		p.doc.Faults = append(p.doc.Faults, inner.err)
	}
}

func (p *parser) readMap(root node) {
	m := p.doc
	p.fields(root, func(key string, v node) {
		switch key {
		case "orientation":
			m.Orientation = strings.ToLower(p.text(v))
		case "tiledversion":
			m.TiledVersion = p.text(v)
		case "renderorder":
			order := p.text(v)
			m.Order = Order{Leftward: strings.HasPrefix(order, "left"), Upward: strings.HasSuffix(order, "up")}
		case "width":
			m.Width = p.whole(v, 0)
		case "height":
			m.Height = p.whole(v, 0)
		case "tilewidth":
			m.TileWidth = p.whole(v, 1)
		case "tileheight":
			m.TileHeight = p.whole(v, 1)
		case "infinite":
			m.Infinite = p.flag(v)
		case "backgroundcolor":
			m.Background = p.colour(v, m.Background)
		case "parallaxoriginx":
			m.ParallaxOrigin.X = p.number(v)
		case "parallaxoriginy":
			m.ParallaxOrigin.Y = p.number(v)
		case "properties":
			m.Properties = p.properties(v, 1)
		case "tileset", "tilesets":
			p.each(v, func(v node) { m.Tilesets = append(m.Tilesets, p.tilesetUse(v)) })
		default:
			m.Layers = p.appendLayers(m.Layers, key, v, 0)
		}
	})
	p.offset = wholeFile
	if m.TileWidth == 0 || m.TileHeight == 0 {
		p.fail("not a Tiled map: it has no tilewidth and tileheight; give a map that Tiled saved as TMX or JSON")
	}
	if max(m.TileWidth, m.TileHeight) > maxTileSide {
		p.refuse("tiles of %d × %d px are over the limit of 65,536 px a side; use smaller tiles", m.TileWidth, m.TileHeight)
	}
	if !m.Infinite {
		p.checkDistance(image.Rect(0, 0, m.Width, m.Height), "the map")
	}
	slices.SortStableFunc(m.Tilesets, func(a, b TilesetUse) int { return cmp.Compare(a.firstGID, b.firstGID) })
	p.findObjectTiles(m.Tilesets)
	p.decodeLayers()
}

func (p *parser) checkDistance(cells image.Rectangle, what string) {
	if far := max(-cells.Min.X, -cells.Min.Y, cells.Max.X, cells.Max.Y); far > MaxTilesFromOrigin {
		p.refuse("%s reaches %d tiles from the origin, over the limit of 65,536 tiles; keep it nearer", what, far)
	}
}
