package assets

import (
	"image"
	"strings"
	"testing"
)

func TestTheFontCoversLatin1AndTheGamesSigns(t *testing.T) {
	wanted := []rune("–—−…‘’“”←→↑↓•✓")
	for r := ' '; r <= 'ÿ'; r++ {
		if r <= '~' || r >= 0xa0 {
			wanted = append(wanted, r)
		}
	}
	// The atlas stores equal pictures once, so a shared place means that two characters look the same.
	twins := map[rune]rune{0xa0: ' ', 0xad: '-', '−': '–'}
	box, _ := Glyph('語')
	seen := map[image.Rectangle]rune{}
	for _, r := range wanted {
		rect, advance := Glyph(r)
		if rect == box || rect.Dy() != LineHeight || advance <= rect.Dx() {
			t.Errorf("%q is at %v with advance %d; the box is at %v", r, rect, advance, box)
		}
		if other, shared := seen[rect]; shared && twins[r] != other && twins[other] != r {
			t.Errorf("%q looks like %q", r, other)
		}
		seen[rect] = r
	}
	if extent(Atlas(), Frame{Rect: box}).Empty() {
		t.Error("a missing character is invisible")
	}
}

func TestTheFontCoversLatinGreekAndCyrillic(t *testing.T) {
	box, _ := Glyph('語')
	for _, text := range []string{
		"Łódź ąćęńśż", "Příliš žluťoučký kůň", "Árvíztűrő", "Iğdır İş", "șțăâ", "Œuvre", "Đường ẩn ở Việt", "āēģīķļņū ėįų",
		"ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ άέήίόύώϊϋΐΰς ἔρημος", "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ ҐЄІЇЎ ЂЈЉЊЋЏЃЌЅ",
	} {
		for _, r := range text + strings.ToLower(text) + strings.ToUpper(text) {
			if rect, _ := Glyph(r); rect == box {
				t.Errorf("%c is a box", r)
			}
		}
	}
	for _, pair := range []string{"ий", "её", "αά", "zż", "eę", "oơ", "aạ"} {
		plain, _ := Glyph([]rune(pair)[0])
		if marked, _ := Glyph([]rune(pair)[1]); plain == marked {
			t.Errorf("%s look the same", pair)
		}
	}
}

func TestDigitsShareOneWidth(t *testing.T) {
	_, want := Glyph('0')
	for _, r := range "123456789" {
		if _, got := Glyph(r); got != want {
			t.Errorf("%c advances %d, want %d", r, got, want)
		}
	}
}

func TestCapitalsStandOnTheBaseline(t *testing.T) {
	const baseline, capHeight = 10, 7
	atlas := Atlas()
	for _, r := range "ABCDEFGHIJKLMNOPRSTUVWXYZ" {
		rect, _ := Glyph(r)
		if box := extent(atlas, Frame{Rect: rect}); box.Max.Y != baseline || box.Dy() != capHeight {
			t.Errorf("%c fills %v", r, box)
		}
	}
}
