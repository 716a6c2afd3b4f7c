package tilecode

import (
	"flag"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func init() { _ = flag.Set("rapid.seed", "1") } // the command line still overrides it

func TestAnyLayerComesBackAsItWas(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width, height := rapid.IntRange(1, 40).Draw(t, "width"), rapid.IntRange(1, 30).Draw(t, "height")
		cells := make([]uint32, width*height)
		tiles := rapid.SliceOfN(rapid.Uint32(), 1, 8).Draw(t, "tiles")
		for _, at := range rapid.SliceOfN(rapid.IntRange(0, len(cells)-1), 0, 2*len(cells)).Draw(t, "filled") {
			cells[at] = rapid.SampledFrom(tiles).Draw(t, "tile")
		}
		got := slices.Repeat([]uint32{7}, len(cells))
		if Unpack(Pack(cells, width), got, width); !slices.Equal(got, cells) {
			t.Fatalf("%v came back as %v", cells, got)
		}
	})
}

func TestAnyDataUnpacksToALayerThatPacks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width := rapid.IntRange(1, 40).Draw(t, "width")
		cells, again := make([]uint32, width*20), make([]uint32, width*20)
		Unpack(rapid.SliceOf(rapid.Byte()).Draw(t, "data"), cells, width)
		if Unpack(Pack(cells, width), again, width); !slices.Equal(again, cells) {
			t.Fatalf("%v came back as %v", cells, again)
		}
	})
}

func TestARepeatingTextureCostsLittleMoreThanOnce(t *testing.T) {
	const side = 240
	cells := make([]uint32, side*side)
	for i := range cells {
		cells[i] = uint32(1000 + i%side%24 + i/side%12*sheetColumns)
	}
	if size := len(Pack(cells, side)); size > 300 {
		t.Errorf("%d cells take %d bytes", len(cells), size)
	}
}
