// Package palette reads the game's one palette and writes pictures that use it as indexed PNGs.
package palette

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"strings"
)

// Palette maps each colour's letter, and also its name, to the colour.
type Palette map[string]color.NRGBA

// Load reads a file with one "letter rrggbb name" a line.
func Load(path string) (Palette, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	colours := Palette{}
	for i, line := range strings.Split(string(text), "\n") {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		var letter, name string
		c := color.NRGBA{A: 255}
		if _, err := fmt.Sscanf(line, "%s %2x%2x%2x %s", &letter, &c.R, &c.G, &c.B, &name); err != nil {
			return nil, fmt.Errorf("%s:%d: want a letter, rrggbb and a name: %w", path, i+1, err)
		}
		colours[letter], colours[name] = c, c
	}
	return colours, nil
}

// WritePNG saves a picture of at most 256 colours as an indexed PNG. Index 0 is transparent.
func WritePNG(path string, picture image.Image) error {
	bounds := picture.Bounds()
	indexed := image.NewPaletted(bounds, color.Palette{color.NRGBA{}})
	indexes := map[color.NRGBA]uint8{}
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			c := color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA)
			if c.A == 0 {
				continue
			}
			if _, seen := indexes[c]; !seen {
				if len(indexed.Palette) == 256 {
					return fmt.Errorf("%s: more than 256 colours", path)
				}
				indexes[c] = uint8(len(indexed.Palette))
				indexed.Palette = append(indexed.Palette, c)
			}
			indexed.SetColorIndex(x, y, indexes[c])
		}
	}
	// With 16 colours or fewer the pixels would share bytes, which takes several times as long to decode.
	for len(indexed.Palette) <= 16 {
		indexed.Palette = append(indexed.Palette, color.NRGBA{A: 255})
	}
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&file, indexed); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}
