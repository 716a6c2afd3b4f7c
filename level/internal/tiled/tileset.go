package tiled

import (
	"image"
	"image/color"
	"math"
	"strings"
)

// Tileset is a sheet cut into a grid, or a collection of pictures.
type Tileset struct {
	Name, Class           string
	tileWidth, tileHeight int
	margin, spacing       int
	Sheet                 *Image // nil in a collection
	Offset                Point
	Anchor                Point // where an object's position lies on its tile: 0,0 is top left and 1,1 bottom right
	FitGrid               bool  // tiles in a layer are drawn at the map's tile size
	KeepAspect            bool  // resized tiles keep their proportions
	Tiles                 map[int]*Tile
	unreadable            bool // its file or its sheet is at fault, so which tiles it has is unknown

	columns, count int // of the tiles that the sheet holds
	stated         int // tiles with a lower id exist, whether or not they have a picture
}

// Tile is what a tileset says about one of its tiles.
type Tile struct {
	Class      string
	Properties []Property
	Image      *Image          // in a collection
	Area       image.Rectangle // the part of Image that is the tile
	Frames     []Frame
	Shapes     []*Object // for collision
}

// Frame is a step of an animation.
type Frame struct{ TileID, DurationMs int }

// TileRef is a tile as placed.
type TileRef struct {
	Tileset *Tileset
	ID      int
	Flips   GID
}

// Exists reports whether the tileset has such a tile, or may have.
func (t TileRef) Exists() bool {
	s := t.Tileset
	return s != nil && (s.unreadable || t.ID < max(s.count, s.stated) || s.Sheet == nil && s.Tiles[t.ID] != nil)
}

// Details is what the tileset says about the tile, which is often nothing.
func (t TileRef) Details() Tile {
	if t.Tileset == nil || t.Tileset.Tiles[t.ID] == nil {
		return Tile{}
	}
	return *t.Tileset.Tiles[t.ID]
}

// Picture locates a tile's pixels. The image is nil when there are none; the area then has the tileset's tile size.
func (s *Tileset) Picture(id int) (*Image, image.Rectangle) {
	area := image.Rect(0, 0, s.tileWidth, s.tileHeight)
	if id >= 0 && id < s.count {
		x := s.margin + id%s.columns*(s.tileWidth+s.spacing)
		y := s.margin + id/s.columns*(s.tileHeight+s.spacing)
		return s.Sheet, area.Add(image.Pt(x, y))
	}
	if tile := s.Tiles[id]; tile != nil && tile.Image != nil && !tile.Area.Empty() {
		return tile.Image, tile.Area
	}
	return nil, area
}

// tilesetUse reads the entry by which a map or a template embeds a tileset or refers to one.
func (p *parser) tilesetUse(n node) TilesetUse {
	p.count(&p.tilesets, 1)
	use := TilesetUse{firstGID: p.whole(p.lookup(n, "firstgid"), 1)}
	source := p.text(p.lookup(n, "source"))
	if source == "" {
		use.Tileset = p.tileset(n)
		return use
	}
	path := Resolve(p.path, source)
	if strings.HasPrefix(source, ":/") {
		p.warn("the tileset %.80s is a part of Tiled, for automapping rules, so its tiles are not drawn; remove it from the map", source)
		use.Tileset = &Tileset{Name: source, unreadable: true}
		return use
	}
	if p.tilesetFiles[path] == nil {
		set, known := &Tileset{Name: source, unreadable: true}, len(p.doc.Faults)
		p.include(path, "tileset", func(p *parser, root node) {
			if read := p.tileset(root); p.err == nil {
				set = read
			}
		})
		for _, fault := range p.doc.Faults[known:] {
			fault.Tileset = set
		}
		p.tilesetFiles[path] = set
	}
	use.Tileset = p.tilesetFiles[path]
	return use
}

func (p *parser) tileset(n node) *Tileset {
	s := &Tileset{Anchor: Point{0, 1}, Tiles: map[int]*Tile{}}
	p.doc.AllTilesets = append(p.doc.AllTilesets, s)
	var sheet imageSource
	columns, tileCount := 0, unstated
	p.fields(n, func(key string, v node) {
		switch key {
		case "name":
			s.Name = p.text(v)
		case "class":
			s.Class = p.text(v)
		case "source":
			if source := p.text(v); source != "" {
				p.fail("a tileset's own file cannot refer on to %.80q; have the map name the file that holds the tiles", source)
			}
		case "tilewidth":
			s.tileWidth = p.whole(v, 0)
		case "tileheight":
			s.tileHeight = p.whole(v, 0)
		case "margin":
			s.margin = p.whole(v, 0)
		case "spacing":
			s.spacing = p.whole(v, 0)
		case "columns":
			columns = p.whole(v, 0)
		case "tilecount":
			tileCount = p.whole(v, 0)
		case "tileoffset":
			s.Offset = p.point(v)
		case "objectalignment":
			s.Anchor = anchor(p.text(v))
		case "tilerendersize":
			s.FitGrid = p.text(v) == "grid"
		case "fillmode":
			s.KeepAspect = p.text(v) == "preserve-aspect-fit"
		case "tile", "tiles":
			p.each(v, func(v node) { p.tile(s, v) })
		default:
			p.imageField(&sheet, key, v)
		}
	})
	if sheet.given() {
		p.cutSheet(s, p.image(sheet), columns)
	}
	s.stated = s.statedTiles(tileCount)
	if s.Sheet != nil && s.count < s.stated {
		p.warn("tileset %q was saved with %d tiles but its image now holds %d, so the rest have no picture; restore the image, or check the tile size",
			s.Name, s.stated, s.count)
	}
	return s
}

// unstated is the tile count of a tileset that gives none.
const unstated = -1

// statedTiles is how many ids from 0 on a tileset claims. A collection claims only those that it lists, since its
// count passes over gaps. A tileset that has no pictures, tiles or count, as people type one, claims them all.
func (s *Tileset) statedTiles(tileCount int) int {
	if s.Sheet != nil {
		return tileCount
	}
	if tileCount == unstated && len(s.Tiles) == 0 {
		return math.MaxInt32
	}
	listed := 0
	for id, tile := range s.Tiles {
		if tile.Image != nil {
			return 0
		}
		listed = max(listed, id+1)
	}
	if tileCount == unstated {
		return listed
	}
	return tileCount
}

// cutSheet lays the grid over the picture as it is on disk, as Tiled does, whatever the tileset remembers of it.
func (p *parser) cutSheet(s *Tileset, sheet *Image, savedColumns int) {
	if s.tileWidth == 0 || s.tileHeight == 0 {
		p.fail("tileset %q has no tile size; set its tile width and height", s.Name)
	}
	if sheet == nil || p.err != nil {
		s.unreadable = true
		return
	}
	s.Sheet = sheet
	s.columns = max(0, (sheet.Size.X-s.margin+s.spacing)/(s.tileWidth+s.spacing))
	s.count = s.columns * max(0, (sheet.Size.Y-s.margin+s.spacing)/(s.tileHeight+s.spacing))
	if savedColumns != 0 && savedColumns != s.columns {
		p.warn("tileset %q was saved with %d columns but its image now has %d, which shifts its tiles; open the map in Tiled and let it adjust them",
			s.Name, savedColumns, s.columns)
	}
}

func anchor(alignment string) Point {
	if alignment == "unspecified" || alignment == "" {
		return Point{0, 1}
	}
	at := Point{0.5, 0.5}
	if strings.HasSuffix(alignment, "left") {
		at.X = 0
	} else if strings.HasSuffix(alignment, "right") {
		at.X = 1
	}
	if strings.HasPrefix(alignment, "top") {
		at.Y = 0
	} else if strings.HasPrefix(alignment, "bottom") {
		at.Y = 1
	}
	return at
}

func (p *parser) tile(s *Tileset, n node) {
	p.count(&p.tiles, 1)
	tile := &Tile{}
	var picture imageSource
	var id int
	var corner, size image.Point
	p.fields(n, func(key string, v node) {
		switch key {
		case "id":
			id = p.whole(v, 0)
		case "type", "class":
			tile.Class = p.textOr(v, tile.Class)
		case "x":
			corner.X = p.whole(v, 0)
		case "y":
			corner.Y = p.whole(v, 0)
		case "width":
			size.X = p.whole(v, 0)
		case "height":
			size.Y = p.whole(v, 0)
		case "properties":
			tile.Properties = p.properties(v, 1)
		case "objectgroup":
			tile.Shapes = p.layer(ObjectLayer, v, 0).Objects
		case "animation":
			p.items(v, func(v node) {
				p.count(&p.details, 1)
				tile.Frames = append(tile.Frames, Frame{p.whole(p.lookup(v, "tileid"), 0), p.whole(p.lookup(v, "duration"), 0)})
			})
		default:
			p.imageField(&picture, key, v)
		}
	})
	picture.colourKey = color.NRGBA{} // Tiled applies none to the pictures of a collection
	if tile.Image = p.image(picture); tile.Image != nil {
		tile.Area = image.Rectangle{Max: tile.Image.Size}
		if size.X > 0 && size.Y > 0 {
			tile.Area = tile.Area.Intersect(image.Rectangle{corner, corner.Add(size)})
		}
	}
	s.Tiles[id] = tile
}
