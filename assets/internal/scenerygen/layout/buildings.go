package layout

// BuildingsName is the tileset of walls, roofs and furniture that every theme shares.
const BuildingsName = "buildings"

// Sides is the part of a neighbour mask that a building's tiles are chosen by.
const Sides = N | E | S | W

// Material is what a building's solid tiles, or its back wall, are made of.
type Material int

// Only Timber and Brick can be solid.
const (
	Earth Material = iota
	Timber
	Brick
	Siding
	Wallpaper
)

// Part is a tile of a building.
type Part struct {
	Material Material
	Sides    int  // those on which the building goes on
	Slope    int  // the index in Slopes of a Slope, or of the one over a Footing
	Roof     bool // whether that slope has shingles
}

// Buildings lays that tileset out. Its tile ids follow on from firstID.
func Buildings(firstID int) *Sheet {
	s := &Sheet{firstID: firstID}
	masks := func(of int) (all []int) {
		for mask := range of + 1 {
			if mask&^of == 0 {
				all = append(all, mask)
			}
		}
		return all
	}
	for _, material := range []Material{Timber, Brick} {
		for _, sides := range masks(Sides) {
			s.add(Piece{Kind: WovenRock, Part: Part{Material: material, Sides: sides}, W: WeaveColumns, H: WeaveRows})
		}
	}
	for _, material := range []Material{Timber, Brick, Siding, Wallpaper} {
		for _, sides := range masks(Sides) {
			s.add(Piece{Kind: Wall, Part: Part{Material: material, Sides: sides}, W: 2, H: 2})
		}
	}
	for _, material := range []Material{Timber, Brick} {
		for _, roof := range []bool{true, false} {
			for i := range Slopes() {
				s.add(Piece{Kind: Slope, Index: i, Part: Part{material, Sides, i, roof}, W: 1, H: 1})
				for _, sides := range masks(E | S | W) {
					s.add(Piece{Kind: Footing, Index: i, Part: Part{material, sides | N, i, roof}, W: 1, H: 1})
				}
			}
		}
	}
	s.addFurniture()
	return s
}

func (s *Sheet) addFurniture() {
	s.props(Centred, 5, 1, "saloon-sign", "hotel-sign", "bank-sign", "store-sign", "jail-sign", "mill-sign", "depot-sign")
	s.props(Row, 3, 1, "balustrade", "wire")
	s.props(Standing, 3, 1, "trough")
	s.props(Standing, 2, 1, "sacks")
	s.props(Hanging, 1, 1, "cobweb")
	s.props(Centred, 1, 1, "poster", "horseshoe")
	s.props(Centred, 3, 3, "window", "lit-window", "boarded-window", "portrait", "train-wheel")
	s.props(Standing, 3, 3, "swing-doors", "piano")
	s.props(Standing, 1, 3, "stove", "clock", "coffin")
	s.props(Hanging, 1, 3, "curtain")
	s.props(Column, 1, 3, "porch-post")
	s.props(Hanging, 3, 3, "chandelier")
	s.props(Standing, 3, 2, "hitching-rail", "table", "logs")
	s.props(Standing, 2, 2, "crate", "safe")
	s.props(Standing, 1, 2, "barrel", "chair", "grave1", "grave2", "grave3")
	s.props(Standing, 5, 6, "lamp-post")
	s.props(Standing, 3, 6, "telegraph-pole")
}

// FindPart returns a building's piece.
func (s *Sheet) FindPart(kind Kind, part Part) (Piece, bool) {
	return s.first(func(p Piece) bool { return p.Kind == kind && p.Part == part })
}
