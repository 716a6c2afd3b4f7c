package main

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/coyote/coyote/assets/internal/palette"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestCommittedArtIsWhatTheSourcesMake(t *testing.T) {
	out := t.TempDir()
	if err := os.Mkdir(filepath.Join(out, "art"), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := generate("../../source", out); err != nil {
		t.Fatal(err)
	}
	read := func(dir, name string) []byte { return must(os.ReadFile(filepath.Join(dir, name))) }
	if !bytes.Equal(read(out, tableFile), read("../..", tableFile)) {
		t.Errorf("%s is stale: run go generate ./assets", tableFile)
	}
	// Pixels are compared, since the compressor may change between versions of Go.
	decode := func(dir, name string) image.Image { return must(png.Decode(bytes.NewReader(read(dir, name)))) }
	for _, name := range []string{"art/atlas.png", "art/icon.png", "art/markers.png"} {
		if !reflect.DeepEqual(decode(out, name), decode("../..", name)) {
			t.Errorf("%s is stale: run go generate ./assets", name)
		}
	}
}

func readSource(t *testing.T, text string) (*library, error) {
	path := filepath.Join(t.TempDir(), "art.txt")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	art := newLibrary(must(palette.Load("../../source/palette.txt")))
	return art, art.read(path)
}

func TestLayersComposeHoweverTheFileIsSaved(t *testing.T) {
	const source = "swap far 5>f\npart bar tail=1,0\n  56\nsprite pair outline\n  =2 bar 0,0 far flip-x\n  | bar 0,0\n"
	for _, text := range []string{source, "\ufeff" + strings.NewReplacer("\n", " \r\n", "  ", "\t").Replace(source)} {
		art, err := readSource(t, text)
		if err != nil {
			t.Fatal(err)
		}
		frames := art.sprites["pair"].frames
		var row []rune
		for x := -3; x < 3; x++ {
			row = append(row, frames[0].letters[image.Pt(x, 0)])
		}
		if len(frames) != 2 || string(row) != "k6f56k" || frames[0].points["tail"] != image.Pt(1, 0) {
			t.Errorf("%d frames, row %q, points %v", len(frames), string(row), frames[0].points)
		}
	}
}

func TestAMistakeIsNamedWithItsPlace(t *testing.T) {
	for text, want := range map[string]string{
		"\npart a\n  55\n  5":                "art.txt:2: row 2 differs",
		"part a\n  5?":                       "art.txt:1: row 1: '?' is not in the palette",
		"part a":                             "nothing is drawn",
		"  55":                               "needs a heading",
		"part a\n55":                         "nothing is drawn",
		"part a lop\n  5":                    `unknown option "lop"`,
		"part a anchor=3\n  5":               "not a pair",
		"part a\n  5\npart a\n  5":           "art.txt:3: a is defined twice",
		"part a\n  5\npart b\n  = a.1 0,0":   "frame 1: no drawing a.1",
		"part a\n  5\npart b\n  = a 0,0 fur": `unknown change "fur"`,
		"swap far 5>?":                       "not two palette letters",
		"glyphs AB 3\n  #":                   "2 characters but 1 drawings",
		"accent À A\n  #":                    "A is not drawn",
	} {
		if _, err := readSource(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
