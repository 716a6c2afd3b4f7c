package tiled

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/coyote/coyote/internal/breath"
	"github.com/coyote/coyote/internal/tilecode"
)

// blockSide is the size of the chunks that an infinite layer is regrouped into, whatever size it was saved with.
const blockSide = 16

// encodedLayer is a tile layer's data, put aside until the whole map is known to be within its limits.
type encodedLayer struct {
	layer                 *Layer
	encoding, compression string
	whole                 encodedChunk
	chunked               bool
	chunks                []encodedChunk
}

type encodedChunk struct {
	area   image.Rectangle
	text   []byte // in the layer's encoding
	listed []byte // or, from a JSON array or <tile> elements, as CSV
}

func (c encodedChunk) blank() bool { return len(bytes.TrimSpace(c.text))+len(c.listed) == 0 }

func cellCount(area image.Rectangle) int64 { return int64(area.Dx()) * int64(area.Dy()) }

func (p *parser) countCells(data *encodedLayer) {
	if !data.chunked && !data.whole.blank() {
		data.chunks = []encodedChunk{data.whole}
	}
	for _, chunk := range data.chunks {
		p.count(&p.cells, cellCount(chunk.area))
		p.checkDistance(chunk.area, fmt.Sprintf("layer %q", data.layer.Name))
	}
}

func (p *parser) decodeLayers() {
	var unpack unpacker
	defer unpack.close()
	for _, data := range p.encodedLayers {
		// A layer with no data is still as large as it says, but an infinite one says nothing.
		if len(data.chunks) == 0 && !p.doc.Infinite {
			p.count(&p.cells, cellCount(data.whole.area))
		}
	}
	for _, data := range p.encodedLayers {
		if p.err != nil {
			return
		}
		breath.Take()
		if err := p.decodeLayer(data, &unpack); err != nil {
			data.layer.Chunks = nil
			p.report("layer %q: %v; repair its tile data, or save the map again from Tiled", data.layer.Name, err)
		}
	}
}

func (p *parser) decodeLayer(data encodedLayer, unpack *unpacker) error {
	blocks := map[image.Point][]GID{}
	for _, encoded := range data.chunks {
		if encoded.area.Empty() && !data.chunked {
			encoded.area = image.Rect(0, 0, p.doc.Width, p.doc.Height)
			p.count(&p.cells, cellCount(encoded.area))
		}
		if p.err != nil {
			break
		}
		chunk := Chunk{encoded.area, make([]GID, cellCount(encoded.area))}
		if err := p.decodeChunk(data, encoded, chunk.Cells, unpack); err != nil {
			if data.chunked {
				return fmt.Errorf("chunk at %d,%d: %w", chunk.Area.Min.X, chunk.Area.Min.Y, err)
			}
			return err
		}
		if data.chunked {
			p.regroup(blocks, chunk)
		} else if !chunk.Area.Empty() {
			data.layer.Chunks = []Chunk{chunk}
		}
	}
	for corner, cells := range blocks {
		data.layer.Chunks = append(data.layer.Chunks, Chunk{image.Rectangle{corner, corner.Add(image.Pt(blockSide, blockSide))}, cells})
	}
	slices.SortFunc(data.layer.Chunks, func(a, b Chunk) int {
		return cmp.Or(cmp.Compare(a.Area.Min.Y, b.Area.Min.Y), cmp.Compare(a.Area.Min.X, b.Area.Min.X))
	})
	return nil
}

func (p *parser) decodeChunk(data encodedLayer, chunk encodedChunk, cells []GID, unpack *unpacker) (err error) {
	var found int64
	switch {
	case chunk.listed != nil:
		found, err = decodeCSV(chunk.listed, cells)
	case data.encoding == "csv" || data.encoding == "":
		found, err = decodeCSV(chunk.text, cells)
	case data.encoding == "base64" && data.compression == tilecode.Compression:
		var packed []byte
		packed, err = decodeBase64(chunk.text)
		tilecode.Unpack(packed, cells, chunk.area.Dx())
		return err
	case data.encoding == "base64":
		found, err = unpack.decode(chunk.text, data.compression, cells)
	default:
		err = fmt.Errorf("the encoding %.40q is neither csv nor base64", data.encoding)
	}
	p.count(&p.cells, max(0, found-int64(len(cells))))
	if err == nil && found != int64(len(cells)) {
		err = fmt.Errorf("it holds %d cells where %d × %d need %d", found, chunk.area.Dx(), chunk.area.Dy(), len(cells))
	}
	return err
}

// regroup copies a chunk's tiles into aligned blocks, making only those that hold one.
func (p *parser) regroup(blocks map[image.Point][]GID, chunk Chunk) {
	var block []GID
	var corner image.Point
	for i, gid := range chunk.Cells {
		if gid == 0 {
			continue
		}
		x, y := chunk.Area.Min.X+i%chunk.Area.Dx(), chunk.Area.Min.Y+i/chunk.Area.Dx()
		if at := image.Pt(x&^(blockSide-1), y&^(blockSide-1)); block == nil || at != corner {
			corner, block = at, blocks[at]
		}
		if block == nil {
			if p.count(&p.blocks, 1); p.err != nil {
				return
			}
			block = make([]GID, blockSide*blockSide)
			blocks[corner] = block
		}
		block[(y-corner.Y)*blockSide+x-corner.X] = gid
	}
}

// decodeCSV fills cells as far as they go and returns how many the text holds.
func decodeCSV(text []byte, cells []GID) (int64, error) {
	var count, value int64
	var digits, ended, rowEnded bool // the present cell has a number; a space has followed it; so has a line break
	store := func() {
		if count < int64(len(cells)) {
			cells[count] = GID(value)
		}
		count, value, digits, ended, rowEnded = count+1, 0, false, false, false
	}
	for i, c := range text {
		if rowEnded && c > ' ' && c != ',' { // a typed row often ends without a comma
			store()
		}
		switch {
		case c >= '0' && c <= '9' && !ended && value*10+int64(c-'0') <= math.MaxUint32:
			value, digits = value*10+int64(c-'0'), true
		case c == ',' && digits:
			store()
		case c == ' ' || c == '\n' || c == '\r' || c == '\t':
			ended, rowEnded = digits, rowEnded || digits && c == '\n'
		default:
			return count, badCell(text, i, count)
		}
	}
	if digits {
		store()
	}
	return count, nil
}

func badCell(text []byte, at int, index int64) error {
	word := text[bytes.LastIndexAny(text[:at], ",\n")+1:]
	if end := bytes.IndexAny(word, ",\n"); end >= 0 {
		word = word[:end]
	}
	return fmt.Errorf("cell number %d is %.20q, which is not a tile id", index+1, bytes.TrimSpace(word))
}
