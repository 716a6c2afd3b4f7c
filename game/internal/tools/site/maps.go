package site

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"

	"github.com/coyote/coyote/internal/tilecode"
)

// packedMaps gives by their paths the maps under a folder with their tiles in tilecode, and the tilesets without
// their terrain brushes, which only Tiled reads.
func packedMaps(folder string) (map[string][]byte, error) {
	packed := map[string][]byte{}
	brushes := regexp.MustCompile(`(?s)<wangsets>.*</wangsets>`)
	return packed, filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".tmx" && filepath.Ext(path) != ".tsx" {
			return err
		}
		text, err := os.ReadFile(path)
		packed[path] = packLayers(brushes.ReplaceAll(text, nil))
		return err
	})
}

// packLayers takes the layers that are written as the level generator writes them. Any other still loads as it is.
func packLayers(tmx []byte) []byte {
	heading := regexp.MustCompile(`^[^>]* width="(\d+)" height="(\d+)"(?s:.*?)(<data encoding="(csv|base64" compression="zlib)">)`)
	const start = "<layer "
	layers := bytes.Split(tmx, []byte(start))
	for i, layer := range layers {
		at := heading.FindSubmatchIndex(layer)
		if i == 0 || at == nil {
			continue
		}
		group := func(n int) string { return string(layer[at[2*n]:at[2*n+1]]) }
		width, _ := strconv.Atoi(group(1)) // they are digits
		height, _ := strconv.Atoi(group(2))
		text, rest, _ := bytes.Cut(layer[at[1]:], []byte("</data>"))
		if cells, err := readCells(text, group(4) == "csv"); err == nil && len(cells) == width*height && len(cells) > 0 {
			data := fmt.Appendf(nil, `<data encoding="base64" compression=%q>%s</data>`,
				tilecode.Compression, base64.StdEncoding.EncodeToString(tilecode.Pack(cells, width)))
			layers[i] = slices.Concat(layer[:at[6]], data, rest)
		}
	}
	return bytes.Join(layers, []byte(start))
}

func readCells(text []byte, csv bool) (cells []uint32, err error) {
	if csv {
		err = json.Unmarshal(slices.Concat([]byte("["), text, []byte("]")), &cells)
		return cells, err
	}
	stream, err := zlib.NewReader(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(bytes.TrimSpace(text))))
	if err != nil {
		return nil, err
	}
	plain, err := io.ReadAll(stream)
	for cells = make([]uint32, 0, len(plain)/4); len(plain) >= 4; plain = plain[4:] {
		cells = append(cells, binary.LittleEndian.Uint32(plain))
	}
	return cells, err
}
