package level

import (
	"cmp"
	"io/fs"
	"math"
	"os"
	"path/filepath"

	"github.com/coyote/coyote/internal/breath"
	"github.com/coyote/coyote/level/internal/tiled"
	"github.com/coyote/coyote/physics"
)

const (
	tileHeight = 16 // world px
	maxAspect  = 16 // of a tile's sides
)

// OpenFunc opens a file by its slash-separated path. The Open method of an fs.FS is one, but a path may also be
// absolute or start with "../".
type OpenFunc func(path string) (fs.File, error)

// OpenDisk is the OpenFunc of the computer's own files.
func OpenDisk(path string) (fs.File, error) { return os.Open(filepath.FromSlash(path)) }

// Options adjust how a map is understood.
type Options struct {
	// Solid names layers or groups that collide although the map does not say so.
	Solid []string
	// As gives layers, classes and objects of some names a class. Each is written NAME=CLASS.
	As []string
	// BuiltIn lists the lower-case ids of levels that a map's next property may name in place of a file.
	BuiltIn []string
	// Rules reads the map as that version did, to which later classes were unknown. Zero is the newest.
	Rules physics.Rules
	// Belongings are those of the pack that the map is in.
	Belongings Belongings
}

// Load reads a map and makes it playable. Images are opened and measured, but decoded only by Art.Decode.
// The error is always an *Error, whose Report has every problem and the files to watch for a repair.
func Load(path string, open OpenFunc, opts Options) (*Level, error) {
	path = filepath.ToSlash(path)
	b := &builder{
		problems: problems{file: path, alike: map[string]int{}, topics: map[string]int{}},
		files:    &tiled.Files{Open: open},
		opts:     opts,
		level:    &Level{},
		inPlay:   map[*tiled.Tileset]bool{},
	}
	b.kinds = kindsUnder(b.rules())
	for _, kind := range b.kinds {
		b.classes = append(b.classes, kind.Class)
	}
	var err error
	if b.doc, err = tiled.Read(path, b.files); err != nil {
		b.addFault(err)
	} else {
		b.build()
	}
	failed := b.failed()
	report := Report{Files: b.files.Tried, Counts: b.counts, Problems: b.errorsFirst(), Names: b.names}
	if failed {
		return nil, &Error{report}
	}
	b.level.Report = report
	return b.level, nil
}

// builder is a level in the making.
type builder struct {
	problems
	files  *tiled.Files
	opts   Options
	doc    *tiled.Map
	counts *Counts
	level  *Level

	kinds   []Kind // that the rules know
	classes []string
	movers  int
	rivals  int

	names   []Reading
	foreign bool                    // its collision was guessed
	inPlay  map[*tiled.Tileset]bool // those with a tile where it could collide, or be a thing

	cell      tiled.Point // in map pixels
	cellWidth physics.Px
	layers    []*layer // groups dissolved, in drawing order
	objects   map[int]placedObject
	followed  map[*tiled.Object]bool
	forms     map[formKey][]physics.Shape
	pickups   []placedThing // what the player must be able to reach
	wired     []wiredThing  // all that has a channel
	cutter    cutter
	blocks    []block // the objects that collide
	spawn     *placedObject
	content   extent // around every tile and every object that has a part in play
	terrain   uint64 // a hash of the collision shapes, in any order
}

func (b *builder) rules() physics.Rules { return cmp.Or(b.opts.Rules, physics.NewestRules) }

func (b *builder) build() {
	for _, fault := range b.doc.Faults {
		if fault.Of == "" {
			b.addFault(fault)
		}
	}
	b.counts = &Counts{TileWidth: b.doc.TileWidth, TileHeight: b.doc.TileHeight}
	b.count(b.doc.Layers)
	if !b.measure() {
		b.judgeUnreadFiles()
		return
	}
	b.level.Art = newArt(b.doc, b.files)
	b.readMapProperties()
	b.readNames()
	b.flatten()
	b.indexObjects()
	b.forms = map[formKey][]physics.Shape{}
	for _, l := range b.layers {
		b.placeTiles(l)
		for _, o := range l.Objects {
			breath.Take()
			b.placeObject(placedObject{o, l})
		}
	}
	b.judgeUnreadFiles()
	b.wireChannels()
	b.checkMovers()
	b.makeTerrain()
	b.placeSpawn()
	b.checkThings()
	b.checkCheckpoints()
	if !b.failed() {
		b.level.Hash = b.hash()
		b.finishArt()
	}
}

// judgeUnreadFiles stops play only for a file that could have said how something plays.
func (b *builder) judgeUnreadFiles() {
	for _, fault := range b.doc.Faults {
		switch {
		case fault.Of == "":
		case fault.Of == "image" || b.foreign || fault.Of == "tileset" && !b.inPlay[fault.Tileset]:
			b.spare(func() { b.addFault(fault) })
		default:
			b.addFault(fault)
		}
	}
}

func (b *builder) count(layers []*tiled.Layer) {
	for _, l := range layers {
		b.count(l.Layers)
		b.counts.Objects += len(l.Objects)
		if l.Kind == tiled.TileLayer {
			b.counts.TileLayers++
		}
		breath.Take()
		for _, chunk := range l.Chunks {
			for _, gid := range chunk.Cells {
				if gid != 0 && gid.Number() != 0 {
					b.counts.Tiles++
					b.counts.Flipped += int(min(1, gid&tiled.Flips))
				}
			}
		}
	}
}

// measure sets the world's scale, and reports whether the map has one.
func (b *builder) measure() bool {
	if b.doc.Orientation != "orthogonal" {
		b.errorf("", "the map's orientation is %.40s, and only orthogonal maps can be played; change it under Map Properties", b.doc.Orientation)
		return false
	}
	width, height := b.doc.TileWidth, b.doc.TileHeight
	if max(width, height) > maxAspect*min(width, height) {
		b.errorf("", "tiles of %d × %d px are over the limit of %d to 1 between their sides; use squarer tiles", width, height, maxAspect)
		return false
	}
	b.cell = tiled.Point{X: float64(width), Y: float64(height)}
	b.cellWidth = even(float64(int64(width)*tileHeight*int64(physics.Pixel)) / b.cell.Y)
	return true
}

// world converts map pixels, by way of cells so that objects and tiles line up exactly at any scale.
func (b *builder) world(p tiled.Point) physics.Point {
	return physics.Point{
		X: even(float64(p.X*float64(b.cellWidth)) / b.cell.X),
		Y: even(float64(p.Y*float64(tileHeight*physics.Pixel)) / b.cell.Y),
	}
}

// even rounds to an even Px, so that the middle of any two is exact and a mirrored map has mirrored middles.
func even(px float64) physics.Px { return 2 * physics.Px(math.RoundToEven(px/2)) }

func (b *builder) worldBox(r Rect) physics.Box {
	from, to := b.world(tiled.Point{X: r.Left, Y: r.Top}), b.world(tiled.Point{X: r.Right, Y: r.Bottom})
	return physics.Box{Left: from.X, Top: from.Y, Right: to.X, Bottom: to.Y}
}

// tilesAway is how far an area in map pixels reaches from the origin.
func (b *builder) tilesAway(r Rect) float64 {
	return max(max(-r.Left, r.Right)/b.cell.X, max(-r.Top, r.Bottom)/b.cell.Y)
}

// near reports whether an area in map pixels is within the limit of distance, and refuses it if not.
func (b *builder) near(r Rect, place func() string) bool {
	away := b.tilesAway(r)
	if away > tiled.MaxTilesFromOrigin {
		b.errorf(place(), "it reaches %.0f tiles from the origin, over the limit of 65,536 tiles; move it nearer", math.Ceil(away))
	}
	return away <= tiled.MaxTilesFromOrigin
}

// extent is a box that grows around what it is given.
type extent struct {
	physics.Box
	begun bool
}

func (e *extent) include(box physics.Box) {
	if e.begun {
		box = box.Union(e.Box)
	}
	*e = extent{box, true}
}

func (b *builder) unbounded() bool { return b.doc.Infinite || b.doc.Width == 0 || b.doc.Height == 0 }

func (b *builder) makeTerrain() {
	bounds := physics.Box{Right: physics.Px(b.doc.Width) * b.cellWidth, Bottom: physics.Px(b.doc.Height) * tileHeight * physics.Pixel}
	if b.unbounded() {
		if !b.content.begun {
			b.content.include(physics.Box{Right: 2 * tileHeight * physics.Pixel, Bottom: 2 * tileHeight * physics.Pixel})
		}
		bounds = b.content.Box
	}
	if lack := playerWidth - (bounds.Right - bounds.Left); lack > 0 {
		bounds.Left, bounds.Right = bounds.Left-lack/2, bounds.Right+lack/2
	}
	var grids []*physics.Grid
	for _, l := range b.layers {
		if l.grid != nil {
			grids = append(grids, l.grid)
		}
	}
	var shapes []physics.Shape
	for _, block := range b.blocks {
		shapes = append(shapes, block.shapes...)
	}
	b.level.Terrain = physics.NewTerrain(bounds, grids, shapes)
}
