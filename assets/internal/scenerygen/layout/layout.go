// Package layout says where each tile lies in a tileset. All themes share it, so
// a map changes theme by changing its tileset. Maps store tile ids: add pieces at the end only.
package layout

import (
	"fmt"
	"image"
	"slices"
)

// Sizes of a tile, of the sheet, and of the patch that woven tiles cut from one texture.
const (
	TilePx       = 16
	Columns      = 32
	WeaveColumns = 4
	WeaveRows    = 2
)

// Bits of a neighbour mask, clockwise from the top as in Tiled's Wang ids.
const (
	N = 1 << iota
	NE
	E
	SE
	S
	SW
	W
	NW

	Surrounded = 255
	Corners    = NE | SE | SW | NW
)

// The numbers of Seam and Relic pieces.
const (
	seams  = 2
	Relics = 8
)

// Kind is a family of pieces.
type Kind int

// Brush rock joins any other brush rock and Deep, as Tiled's terrain brush needs. Woven
// kinds repeat far less, but a tile must be picked by its place in the map.
const (
	LooseRock Kind = iota // by neighbour mask; stands in where no woven rock fits
	BrushRock             // by neighbour mask; fades to dark within the tile
	WovenRock             // by neighbour mask, the common ones only
	Fade                  // woven; enclosed rock, by the corners that lie deep
	Wall                  // woven; by the corners that are covered
	Slope                 // woven; by index in Slopes
	Footing               // woven; the rock under that slope
	Deep
	Seam // a cluster of buried stones, which replaces a block of Deep tiles
	Ledge
	Hazard // by the side that holds it: N, E, S or W
	Prop
	Strata // woven, on a larger patch; the deep rock of sketches
	Relic  // a fossil or a vein, laid over Strata
)

// Columns of the Ledge piece.
const (
	LedgeSingle = iota
	LedgeLeft
	LedgeMiddle
	LedgeRight
	LedgeBracedLeft
	LedgeBracedRight
	LedgeWorn
	ledgeParts
)

// Mount says how a prop is fixed to the cell that places it.
type Mount int

// A Column or a Row has a start, a middle that repeats, and an end.
const (
	Standing Mount = iota
	Hanging
	Centred
	Inlaid
	Column
	Row
)

// Piece is a rectangle of tiles in the sheet.
type Piece struct {
	Kind       Kind
	Index      int
	Name       string
	Mount      Mount
	Part       Part // of the buildings' tileset only
	X, Y, W, H int

	firstID int
}

// ID is the id of one of the piece's tiles; dx and dy wrap.
func (p Piece) ID(dx, dy int) int { return p.firstID + (p.Y+dy%p.H)*Columns + p.X + dx%p.W }

// Holds reports whether a tile id is one of the piece's.
func (p Piece) Holds(id int) bool {
	id -= p.firstID
	return image.Pt(id%Columns, id/Columns).In(image.Rect(p.X, p.Y, p.X+p.W, p.Y+p.H))
}

// Incline is a slope tile's surface: its height at each side.
type Incline struct{ LeftPx, RightPx int }

// Slopes lists the slope tiles. Entries 2n and 2n+1 mirror each other.
func Slopes() []Incline { return []Incline{{0, 16}, {16, 0}, {0, 8}, {8, 0}, {8, 16}, {16, 8}} }

// Themes lists the tilesets in chapter order.
func Themes() []string { return []string{"canyon", "mine", "gorge", "mesa", "town", "shrine"} }

// Reduce clears each corner of a mask that lacks one of its two sides, leaving 47 cases.
func Reduce(mask int) int {
	for _, c := range [][2]int{{NE, N | E}, {SE, S | E}, {SW, S | W}, {NW, N | W}} {
		if mask&c[1] != c[1] {
			mask &^= c[0]
		}
	}
	return mask
}

// Sheet is every piece of a tileset.
type Sheet struct {
	Pieces []Piece
	Rows   int

	firstID, nextX, nextY int
}

// New lays the sheet out.
func New() *Sheet {
	s := &Sheet{}
	for mask := range Surrounded + 1 {
		if Reduce(mask) == mask {
			s.add(Piece{Kind: LooseRock, Index: mask, W: 1, H: 2})
			// The lower of the two tiles is the same case for the brush.
			loose := &s.Pieces[len(s.Pieces)-1]
			loose.H = 1
			s.Pieces = append(s.Pieces, Piece{Kind: BrushRock, Index: mask, X: loose.X, Y: loose.Y + 1, W: 1, H: 1})
		}
	}
	s.add(Piece{Kind: Deep, W: 8, H: 2})
	for _, side := range []int{S, N, W, E} {
		s.add(Piece{Kind: Hazard, Index: side, W: 1, H: 2})
	}
	s.nextX = Columns
	for _, open := range []int{N, S, W, E, N | W, N | E, S | W, S | E, NW, NE, SW, SE} {
		s.weave(WovenRock, Reduce(Surrounded&^open))
	}
	for _, kind := range []Kind{Slope, Footing} {
		for i := range Slopes() {
			s.weave(kind, i)
		}
	}
	for corners := range Corners {
		if corners&^Corners == 0 {
			s.weave(Fade, corners)
		}
	}
	for corners := 1; corners <= Corners; corners++ {
		if corners&^Corners == 0 {
			s.weave(Wall, corners)
		}
	}
	s.add(Piece{Kind: Ledge, W: ledgeParts, H: 1})
	s.addProps()
	for i := range seams {
		s.weave(Seam, i)
	}
	for _, open := range []int{N, S, W, E} {
		s.add(Piece{Kind: BrushRock, Index: Reduce(Surrounded &^ open), W: 2, H: 2})
	}
	s.nextX = Columns
	s.add(Piece{Kind: Strata, W: 24, H: 10})
	for i := range Relics {
		s.add(Piece{Kind: Relic, Index: i, Mount: Inlaid, W: 4, H: 3})
	}
	return s
}

func (s *Sheet) addProps() {
	numbered := func(mount Mount, name string, count int) {
		for n := range count {
			s.props(mount, 1, 1, fmt.Sprint(name, n+1))
		}
	}
	numbered(Standing, "tuft", 4)
	numbered(Standing, "flower", 2)
	numbered(Standing, "stone", 2)
	numbered(Hanging, "root", 3)
	s.props(Standing, 1, 1, "bones", "pot", "cairn")
	s.props(Standing, 2, 1, "shrub")
	s.props(Row, 3, 1, "beam", "rail", "fence", "bunting")
	s.props(Inlaid, 3, 1, "fossil")
	s.props(Standing, 7, 6, "tree")
	s.props(Standing, 7, 6, "arch")
	s.props(Standing, 5, 4, "frame")
	s.props(Standing, 5, 3, "ribs")
	s.props(Standing, 3, 2, "skull", "boulder")
	s.props(Column, 1, 3, "post", "rope", "pillar")
	s.props(Centred, 5, 5, "lantern", "torch")
	s.props(Inlaid, 3, 2, "flames") // later frames of the lantern and the torch
	s.props(Standing, 2, 2, "cart", "wheel")
	s.props(Hanging, 1, 3, "banner", "vine")
	s.props(Standing, 3, 2, "bush")
}

func (s *Sheet) props(mount Mount, w, h int, names ...string) {
	for _, name := range names {
		s.add(Piece{Kind: Prop, Name: name, Mount: mount, W: w, H: h})
	}
}

func (s *Sheet) weave(kind Kind, index int) {
	s.add(Piece{Kind: kind, Index: index, W: WeaveColumns, H: WeaveRows})
}

func (s *Sheet) add(p Piece) {
	if s.nextX+p.W > Columns {
		s.nextX, s.nextY = 0, s.Rows
	}
	p.X, p.Y, p.firstID = s.nextX, s.nextY, s.firstID
	s.nextX += p.W
	s.Rows = max(s.Rows, p.Y+p.H)
	s.Pieces = append(s.Pieces, p)
}

// Find returns the piece of a kind and index.
func (s *Sheet) Find(kind Kind, index int) (Piece, bool) {
	return s.first(func(p Piece) bool { return p.Kind == kind && p.Index == index })
}

// Prop returns the prop of that name.
func (s *Sheet) Prop(name string) (Piece, bool) {
	return s.first(func(p Piece) bool { return p.Kind == Prop && p.Name == name })
}

func (s *Sheet) first(match func(Piece) bool) (Piece, bool) {
	if i := slices.IndexFunc(s.Pieces, match); i >= 0 {
		return s.Pieces[i], true
	}
	return Piece{}, false
}

// Hash scatters its arguments over 0 to 2³¹−1, the same way on every machine.
func Hash(values ...int) int {
	h := uint32(0x811c9dc5)
	for _, v := range values {
		h = (h ^ uint32(v)) * 0x9e3779b1
		h ^= h >> 15
		h *= 0x85ebca6b
		h ^= h >> 13
	}
	return int(h >> 1)
}
