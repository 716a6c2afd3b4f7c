package tiled

// The limits of a map, which bound the time and the memory that reading one can take.
const (
	MaxTilesFromOrigin = 65536

	maxFileBytes   = 64 << 20
	maxCells       = 16_000_000
	maxObjects     = 100_000
	maxNesting     = 32
	maxImageSide   = 8192
	maxImagePixels = 256_000_000
	maxListed      = 10_000 // properties of one thing, or attributes of one element
	maxTileSide    = 1 << 16
)

// tally counts one kind of thing, over all of a map's files, against its limit.
type tally struct {
	used, limit int64
	what        string
}

type tallies struct {
	cells, chunks, blocks, objects, shapes, layers, tilesets, tiles, details, pixels tally
}

func newTallies() tallies {
	return tallies{
		cells:    tally{limit: maxCells, what: "16 million cells in all layers together; shrink the map or merge layers"},
		chunks:   tally{limit: 250_000, what: "250,000 chunks; save the map with a larger chunk size"},
		blocks:   tally{limit: 80_000, what: "16 million cells, with scattered ones counted in blocks of 16 × 16; gather them"},
		objects:  tally{limit: maxObjects, what: "100,000 objects; split the map"},
		shapes:   tally{limit: maxObjects, what: "100,000 collision shapes and templates; use fewer tilesets"},
		layers:   tally{limit: 10_000, what: "10,000 layers; merge some"},
		tilesets: tally{limit: 10_000, what: "10,000 uses of tilesets; merge some"},
		tiles:    tally{limit: 100_000, what: "100,000 tiles with settings of their own; use fewer tilesets"},
		details:  tally{limit: 1_000_000, what: "1 million properties, polygon points and frames; split the map"},
		pixels:   tally{limit: maxImagePixels, what: "256 million px in all of a map's images; use fewer or smaller images"},
	}
}

func (p *parser) count(t *tally, n int64) {
	if t.used += n; t.used > t.limit {
		p.refuse("over the limit of %s", t.what)
	}
}

func (p *parser) checkNesting(depth int, what string) {
	if depth > maxNesting {
		p.refuse("%s are nested deeper than the limit of %d; flatten them", what, maxNesting)
	}
}
