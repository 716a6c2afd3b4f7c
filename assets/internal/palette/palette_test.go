package palette

import (
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

func TestAColourFromTheFileSurvivesAnIndexedPNG(t *testing.T) {
	colours, err := Load("../../source/palette.txt")
	if err != nil {
		t.Fatal(err)
	}
	teal := color.NRGBA{R: 0x2f, G: 0xc4, B: 0xbd, A: 255}
	if colours["T"] != teal || colours["teal"] != teal {
		t.Fatalf("T is %v and teal is %v, want %v", colours["T"], colours["teal"], teal)
	}
	picture := image.NewNRGBA(image.Rect(0, 0, 2, 1))
	picture.Set(1, 0, teal)
	path := filepath.Join(t.TempDir(), "teal.png")
	if err := WritePNG(path, picture); err != nil {
		t.Fatal(err)
	}
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	saved, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	if _, indexed := saved.(*image.Paletted); !indexed {
		t.Errorf("saved as %T, want an indexed picture", saved)
	}
	for x := range 2 {
		if got := color.NRGBAModel.Convert(saved.At(x, 0)); got != picture.At(x, 0) {
			t.Errorf("pixel %d is %v, want %v", x, got, picture.At(x, 0))
		}
	}
}
