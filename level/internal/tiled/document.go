// Package tiled reads the maps, tilesets and templates of the Tiled editor, in XML or JSON, into one plain document.
// Lengths are in the map's own pixels.
package tiled

import (
	"cmp"
	"image"
	"image/color"
	"slices"
)

// Point is a position or a size in map pixels.
type Point struct{ X, Y float64 }

// Map is a map file with everything that it refers to.
type Map struct {
	Path                  string
	Orientation           string
	TiledVersion          string // of the program that saved it
	Order                 Order
	Width, Height         int // in cells; without meaning when Infinite
	TileWidth, TileHeight int
	Infinite              bool
	Background            color.NRGBA
	ParallaxOrigin        Point
	Properties            []Property
	Tilesets              []TilesetUse // by rising FirstGID
	AllTilesets           []*Tileset   // its templates' too
	Layers                []*Layer     // bottom first
	Images                []*Image     // every picture that could be opened, once each
	Faults                []*Fault     // what is wrong but left the rest readable
}

// Order is the sequence in which a layer's cells are drawn. The zero value reads like text.
type Order struct{ Leftward, Upward bool }

// GID is a tile's number within a map, with its flips in the top four bits. Zero is no tile.
type GID uint32

// The flags of a GID. The diagonal flip applies first.
const (
	FlipX        GID = 1 << 31
	FlipY        GID = 1 << 30
	FlipDiagonal GID = 1 << 29
	turnHexagon  GID = 1 << 28

	Flips = FlipX | FlipY | FlipDiagonal
)

// Number is the GID without its flags.
func (g GID) Number() int { return int(g &^ (Flips | turnHexagon)) }

// TilesetUse gives a tileset its range of GIDs.
type TilesetUse struct {
	firstGID int
	Tileset  *Tileset
}

// Tile finds the tile that a GID stands for; its Tileset is nil when the GID precedes them all.
func (m *Map) Tile(gid GID) TileRef { return findTile(m.Tilesets, gid) }

func findTile(uses []TilesetUse, gid GID) TileRef {
	after, _ := slices.BinarySearchFunc(uses, gid.Number()+1, func(u TilesetUse, number int) int {
		return cmp.Compare(u.firstGID, number)
	})
	if after == 0 {
		return TileRef{}
	}
	use := uses[after-1]
	return TileRef{Tileset: use.Tileset, ID: gid.Number() - use.firstGID, Flips: gid & Flips}
}

// LayerKind tells which of a Layer's fields apply.
type LayerKind uint8

// The kinds of layer.
const (
	TileLayer LayerKind = iota
	ObjectLayer
	ImageLayer
	Group
)

// Layer is a layer of any kind, with its own values: a group's are not yet applied to its members.
type Layer struct {
	Kind        LayerKind
	Name, Class string
	Visible     bool
	Opacity     float64
	Tint        color.NRGBA
	Offset      Point
	Parallax    Point
	Properties  []Property

	Chunks []Chunk // TileLayer: of one size, on a common grid, sorted by row and then by column
	// AsSaved is the layer's tiles as the file has them, if some have since been made into objects.
	AsSaved *Layer

	Objects    []*Object // ObjectLayer
	IndexOrder bool      // ObjectLayer: drawn in file order rather than from the top down

	Image            *Image // ImageLayer; nil when it has none
	RepeatX, RepeatY bool

	Layers []*Layer // Group
}

// Chunk is a rectangle of cells, row by row.
type Chunk struct {
	Area  image.Rectangle
	Cells []GID
}

// Shape is the form of an object.
type Shape uint8

// The shapes of object.
const (
	Rectangle Shape = iota
	Ellipse
	Capsule
	Dot // Tiled's point
	Polygon
	Polyline
	Text
)

// Object is an object of a layer or one of a tile's collision shapes, with its template applied.
type Object struct {
	ID          int
	Name, Class string
	Shape       Shape
	Visible     bool
	Position    Point
	Size        Point
	Rotation    float64 // degrees clockwise about Position
	Opacity     float64
	Points      []Point // of a polygon or polyline, from Position
	Text        string
	GID         GID // as written, in the map or in the template; Tile says what it means
	Tile        TileRef
	Properties  []Property // its own, which override the template's, which override the tile's
	Template    *Object
}

// Property is a custom property. Value is the text of any type but class and list, which have Members.
type Property struct {
	Name, Type, Value string
	Members           []Property
}
