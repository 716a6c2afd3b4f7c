// Scenerygen draws the tilesets and backdrops. It uses integers only, so that every
// machine draws the same pixels.
package main

import (
	"flag"
	"fmt"
	"image"
	"os"
	"path/filepath"

	"github.com/coyote/coyote/assets/internal/palette"
	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

func main() {
	dir := flag.String("assets", ".", "the assets `folder`")
	flag.Parse()
	if err := run(*dir); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// output is what the generator makes, by path under the assets folder.
type output struct {
	pictures map[string]image.Image
	texts    map[string][]byte
}

func run(dir string) error {
	out, err := generate(dir)
	if err != nil {
		return err
	}
	for name, picture := range out.pictures {
		if err := palette.WritePNG(filepath.Join(dir, name), picture); err != nil {
			return err
		}
	}
	for name, text := range out.texts {
		if err := os.WriteFile(filepath.Join(dir, name), text, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func generate(dir string) (output, error) {
	out := output{pictures: map[string]image.Image{}, texts: map[string][]byte{}}
	colours, err := palette.Load(filepath.Join(dir, "source", "palette.txt"))
	if err != nil {
		return out, err
	}
	sheet := layout.New()
	for _, t := range themes(inks(colours)) {
		if err := t.loadDrawings(filepath.Join(dir, "source", "scenery")); err != nil {
			return out, err
		}
		tileset, err := t.tileset(sheet)
		if err != nil {
			return out, err
		}
		out.pictures["maps/tilesets/"+t.name+".png"] = tileset
		out.texts["maps/tilesets/"+t.name+".tsx"] = describe(t.name, sheet, tileset)
		for name, layer := range t.backdrop(inks(colours)) {
			out.pictures["backdrops/"+t.name+"-"+name+".png"] = layer.trimmed()
		}
		t.addLandmarks(out)
		if t.name == "town" {
			t.addCars(out)
			t.addMachines(out)
			if err := t.addBuildings(out); err != nil {
				return out, err
			}
		}
	}
	return out, nil
}
