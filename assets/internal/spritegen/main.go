// Spritegen turns the text sources of sprites and the font into the atlas and its Go table.
// It runs in the assets folder; docs/contributor/art.md describes the sources.
package main

import (
	"fmt"
	"image"
	"os"
	"path/filepath"

	"github.com/coyote/coyote/assets/internal/palette"
)

const tableFile = "sprites_table.go"

func main() {
	if err := generate("source", "."); err != nil {
		fmt.Fprintln(os.Stderr, "spritegen:", err)
		os.Exit(1)
	}
}

func generate(sourceDir, outDir string) error {
	colours, err := palette.Load(filepath.Join(sourceDir, "palette.txt"))
	if err != nil {
		return err
	}
	paths, err := filepath.Glob(filepath.Join(sourceDir, "sprites", "*.txt"))
	if err != nil {
		return err
	}
	art := newLibrary(colours)
	for _, path := range append(paths, filepath.Join(sourceDir, "font.txt")) {
		if err := art.read(path); err != nil {
			return err
		}
	}
	sheet := pack(art)
	table, err := sheet.table(art)
	if err != nil {
		return err
	}
	pictures := map[string]image.Image{"atlas.png": sheet.picture()}
	for name, file := range art.files {
		pictures[name] = file.render(art.colours)
	}
	for name, picture := range pictures {
		if err := palette.WritePNG(filepath.Join(outDir, "art", name), picture); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(outDir, tableFile), table, 0o644)
}
