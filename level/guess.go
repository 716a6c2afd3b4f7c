package level

import (
	"slices"

	"github.com/coyote/coyote/level/internal/tiled"
)

// guesser reads a map made for another game. It guesses a start only where there is no spawn, and collision
// only where none is marked, so that no map that says what it means is changed.
type guesser struct {
	*builder
	sheets   []sheet
	hasSpawn bool         // of the map's own
	start    *tiled.Point // the feet, in map pixels
}

func (b *builder) guess(sheets []sheet) {
	g := &guesser{builder: b, sheets: sheets}
	for s, o := range g.everyObject {
		if b.ownClass(o) == "spawn" && g.start == nil {
			g.hasSpawn, g.start = true, feetIn(s, o)
		}
	}
	if !g.hasSpawn {
		g.guessStart()
	}
	if g.marksCollision() {
		return
	}
	g.guessCollision()
	if b.foreign && !g.hasSpawn {
		g.guessThings()
	}
}

func (g *guesser) everyObject(yield func(sheet, *tiled.Object) bool) {
	for _, s := range g.sheets {
		for _, o := range s.Objects {
			if !yield(s, o) {
				return
			}
		}
	}
}

func boundsIn(s sheet, o *tiled.Object) Rect {
	return placedObject{o, &layer{offset: s.offset}}.bounds()
}

func feetIn(s sheet, o *tiled.Object) *tiled.Point {
	box := boundsIn(s, o)
	return &tiled.Point{X: (box.Left + box.Right) / 2, Y: box.Bottom}
}

func (g *guesser) tell(what, name, class string) {
	if g.noteReading(name, class); g.first("guess " + what + name) {
		g.warnf("", "guessed that %s %.60q is %s; give it a class in Tiled, or choose with --as %q", what, name, class, name+"=CLASS")
	}
}

func (g *guesser) guessStart() {
	var best *tiled.Object
	var in sheet
	name, most := "", 0
	for _, s := range g.sheets {
		if s.Kind == tiled.TileLayer && startRank(s.Name) > 0 && len(cellsOf(s)) <= 4 {
			g.liftTiles(s, classDecor, nil)
		}
	}
	for s, o := range g.everyObject {
		// An object's own words count for more than its layer's, which may hold everyone's starts.
		for i, label := range [...]string{o.Class, o.Name, o.Tile.Details().Class, s.Name} {
			rank := 2*startRank(label) + min(1, startRank(o.Name))
			if i == 3 && (o.Name != "" || o.Class != "" && o.Class != classDecor) || startRank(label) == 0 {
				continue
			} else if i == 3 {
				rank /= 3
			}
			if rank > most {
				best, in, name, most = o, s, label, rank
			}
		}
	}
	if best != nil {
		best.Class, g.start = "spawn", feetIn(in, best)
		g.noteReading(name, "spawn")
		g.warnf(placedObject{best, &layer{Layer: in.Layer}}.place(), "guessed that %.60q is the spawn; give it that class in Tiled, or choose another with --as NAME=spawn", name)
	}
}

// cellsOf gives a layer's tiles, up to a few more than any start is made of.
func cellsOf(s sheet) (cells []tiled.GID) {
	for _, chunk := range s.Chunks {
		for _, gid := range chunk.Cells {
			if gid.Number() != 0 {
				if cells = append(cells, gid); len(cells) > 4 {
					return cells
				}
			}
		}
	}
	return cells
}

// usedTiles counts a layer's cells by their tiles' settings, which for most tiles are nil.
func (g *guesser) usedTiles(s sheet) (used map[*tiled.Tile]int, cells int) {
	used = map[*tiled.Tile]int{}
	counts := map[tiled.GID]int{}
	var recent [256]struct { // a map costs too much to ask about every cell
		gid   tiled.GID
		count int
	}
	s.VisitCells(tiled.Everywhere(), tiled.Order{}, func(_, _ int, gid tiled.GID) {
		seen := &recent[uint8(gid)]
		if seen.gid != gid {
			counts[seen.gid] += seen.count
			seen.gid, seen.count = gid, 0
		}
		seen.count++
	})
	for _, seen := range recent {
		counts[seen.gid] += seen.count
	}
	for gid, count := range counts {
		if tile := g.doc.Tile(gid); tile.Tileset != nil {
			used[tile.Tileset.Tiles[tile.ID]] += count
		}
		cells += count
	}
	return used, cells
}

// marksCollision holds if the map marks anything to stand on. With a spawn of its own it was made for this game,
// and then hazards, lifts and tiles' shapes count too.
func (g *guesser) marksCollision() bool {
	marks := func(class string) bool {
		return class == classSolid || class == classOneWay || g.hasSpawn && (class == classHazard || class == "crumble")
	}
	if len(g.opts.Solid) > 0 || slices.ContainsFunc(g.sheets, func(s sheet) bool { return marks(s.marking()) && len(s.Objects)+len(cellsOf(s)) > 0 }) {
		return true
	}
	for _, o := range g.everyObject {
		_, moves := findProperty(o.Properties, "path")
		if class := g.ownClass(o); marks(class) || g.hasSpawn && (class == "platform" && moves || len(o.Tile.Details().Shapes) > 0) {
			return true
		}
	}
	for _, s := range g.sheets {
		used, _ := g.usedTiles(s)
		for tile := range used {
			if tile != nil && s.marking() != classDecor && (marks(match(tile.Class, markings())) || g.hasSpawn && len(tile.Shapes) > 0) {
				return true
			}
		}
	}
	return false
}

// guessThings adds what a foreign level cannot be played through without.
func (g *guesser) guessThings() {
	classOf, hasGoal := map[meaning]string{ladders: "ladder", coins: "collectible", exit: "goal"}, false
	for _, o := range g.everyObject {
		hasGoal = hasGoal || g.ownClass(o) == "goal"
	}
	if hasGoal || g.start == nil {
		delete(classOf, exit)
	}
	for _, s := range g.sheets {
		if class := classOf[meaningOf(s.Name)]; class != "" && class != "goal" && s.marking() == "" && g.cellCount(s) <= maxReadings*10 {
			g.readLayerAs(s, class)
			g.tell("the layer", s.Name, class)
		}
	}
	for s, o := range g.everyObject {
		sense, name := meaningIn(nil, o.Class, o.Name, s.Name)
		// An exit beside the start is the way back.
		if class := classOf[sense]; class != "" && g.ownClass(o) == "" && (sense != exit || !g.isNearStart(boundsIn(s, o))) {
			o.Class = class
			g.tell("an object called", name, class)
		}
	}
}

func (g *guesser) isNearStart(box Rect) bool {
	return max(box.Left-g.start.X, g.start.X-box.Right) < 4*g.cell.X
}
