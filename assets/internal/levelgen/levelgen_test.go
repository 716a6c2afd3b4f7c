package main

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/xml"
	"errors"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

const (
	assetsDir = "../.."
	header    = "name Test\ntheme mine\nabilities none\npanel\n"
	// room fills lines 5 to 7.
	room = header + "|......\n|@...G.\n|######\n"
)

func TestMapsThatNobodyHasEditedMatchTheirSketches(t *testing.T) {
	sketches, _ := filepath.Glob(assetsDir + "/source/levels/*.txt")
	if len(sketches) == 0 {
		t.Fatal("there are no sketches")
	}
	for _, file := range sketches {
		id := strings.TrimSuffix(filepath.Base(file), ".txt")
		made, err := makeLevel(assetsDir, id)
		if err != nil {
			t.Error(err)
			continue
		}
		if committed, _ := os.ReadFile(filepath.Join(assetsDir, "maps", id+".tmx")); untouched(committed) && !bytes.Equal(unpacked(t, made), unpacked(t, committed)) {
			t.Errorf("%s.tmx is behind its sketch: go run ./assets/internal/levelgen -assets assets %[1]s", id)
		}
	}
}

// unpacked is a map without its stamp and its compression, which differs between versions of Go.
func unpacked(t *testing.T, tmx []byte) []byte {
	tmx, _, _ = bytes.Cut(tmx, []byte(stampStart))
	return regexp.MustCompile(`"zlib">[^<]*`).ReplaceAllFunc(tmx, func(data []byte) []byte {
		var cells bytes.Buffer
		inflater, err := zlib.NewReader(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(data[len(`"zlib">`):])))
		if err == nil {
			_, err = cells.ReadFrom(inflater)
		}
		if err != nil {
			t.Fatal(err)
		}
		return cells.Bytes()
	})
}

func TestAnEditedMapIsReplacedOnlyByForce(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "maps", "a.tmx")
	err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.MkdirAll(dir+"/source/levels", 0o755),
		os.WriteFile(dir+"/source/levels/a.txt", []byte(room), 0o644), run(dir, []string{"a"}, false), run(dir, []string{"a"}, false))
	made, _ := os.ReadFile(file)
	edited := bytes.Replace(made, []byte("Test"), []byte("Mine"), 1)
	if err := errors.Join(err, os.WriteFile(file, edited, 0o644)); err != nil {
		t.Fatal(err)
	}
	for _, force := range []bool{false, true} {
		err := run(dir, []string{"a"}, force)
		if now, _ := os.ReadFile(file); (err == nil) != force || bytes.Equal(now, made) != force {
			t.Errorf("with force %v: %v", force, err)
		}
	}
}

func TestASecretIsCoveredByRockThatDoesNotCollide(t *testing.T) {
	l := compose(parse("a", header+"|......####\n|@...G.?*?#\n|##########\nsecret 6,1 size=3x1\n"))
	for x := 6; x < 9; x++ {
		if at := image.Pt(x, 1); l.covers[at] == 0 || l.terrain[at] != 0 || l.backWall[at] == 0 {
			t.Errorf("column %d has the cover %d, the terrain %d and the wall %d", x, l.covers[at], l.terrain[at], l.backWall[at])
		}
	}
}

func TestTheManualsExampleConverts(t *testing.T) {
	manual, err := os.ReadFile(assetsDir + "/../docs/author/scenery.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(manual), "```text\n")
	example, _, _ = strings.Cut(example, "```")
	if _, err := convert("example", example); err != nil {
		t.Error(err)
	}
}

func TestMistakesNameTheirLine(t *testing.T) {
	for _, c := range []struct{ sketch, want string }{
		{"", `:1: the header has no "name"`},
		{"name A\ntheme moon\n", `:2: unknown theme "moon"`},
		{"abilities dash, fly\n", `:1: unknown ability "fly"`},
		{"\n|###\n", `:2: "|###" stands before the first "panel"`},
		{header, ":4: this panel has no rows"},
		{room + "panel beside\n|#\n", `:8: write "panel", then right`},
		{room + "panel right\n|#\npanel left\n|#\n", ":10: this panel overlaps the row on line 5"},
		{room + "|#####\n", ":8: this row is 5 wide, but the panel's first is 6"},
		{room + "|##é##\n", ":8: column 2 holds 'é'"},
		{room + "|##q###\n", ":8: column 2: no line under this panel uses the mark q"},
		{room + "|.<...#\n|######\n", ":8: column 1: gentle slopes come in twos"},
		{room + "|./...#\n|######\n", ":8: column 1: a slope's high side"},
		{room + "|./####\n|......\n", ":8: column 1: a slope needs rock under it"},
		{room + "|......\n|..^...\n", ":9: column 2: a hazard needs rock"},
		{header + "|@..G\n|#...\n", ":5: the goal in column 3 must stand"},
		{header + "|..G\n|###\n", "needs one spawn (@), and this has 0"},
		{header + "|@..\n|###\n", "needs a goal"},
		{room + "tre 1,1\n", `:8: "tre" is no object`},
		{room + "tree\n", ":8: tree needs a place"},
		{room + "tree z\n", `:8: "z" is neither a mark`},
		{room + "tree 1,0\n", ":8: the tree in column 1 must stand"},
		{room + "tree 9,1\n", ":8: this lies outside the map"},
		{room + "tree 1,1 speed=2\n", `:8: tree has no option "speed"`},
		{room + "wind 1,0 size=big\n", ":8: size=big is not"},
		{room + "sign 1,1\n", ":8: sign needs text="},
		{room + "sign 1,1 text=\"Hi\n", ":8: a quotation mark is not closed"},
		{room + "sign 1,1 text=Hello there\n", `:8: "there" is neither a mark`},
		{room + "platform 1,0 sped=3\n", `:8: platform has no option "sped"`},
		{room + "platform 1,0 speed=fast\n", ":8: speed=fast is not a valid float"},
		{room + "platform 1,0 path=3\n", ":8: path=3 is not a list of offsets"},
	} {
		if _, err := convert("a.txt", c.sketch); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("want %q, got %v, from:\n%s", c.want, err, c.sketch)
		}
	}
}

func mustCompose(t *testing.T, text string) *level {
	t.Helper()
	s := parse("a.txt", text)
	l := compose(s)
	if len(s.mistakes) > 0 {
		t.Fatal(s.mistakes)
	}
	return l
}

func TestAWindowsEditorsFileGivesTheSameMap(t *testing.T) {
	saved := "\ufeff" + strings.ReplaceAll(room, "\n", " \r\n")
	if !bytes.Equal(mustCompose(t, room).tmx(), mustCompose(t, saved).tmx()) {
		t.Error("a byte-order mark, CRLF or trailing spaces changed the map")
	}
}

func TestPanelsJoinAndColumnsContinue(t *testing.T) {
	l := mustCompose(t, header+"|@G.\n|##.\npanel above 2\n|:#\n|=#\npanel left -1\n|.\n")
	var got strings.Builder
	for p := range cellsOf(l.bounds) {
		if p.X == 0 {
			got.WriteByte('|')
		}
		got.WriteByte(l.at(p))
	}
	if want := "|..:#|..:#|..=#|@G.#|##.#"; got.String() != want {
		t.Errorf("got %s, want %s", &got, want)
	}
}

func TestObjectsAreWrittenInPixels(t *testing.T) {
	type value struct {
		Name   string `xml:"name,attr"`
		Value  string `xml:"value,attr"`
		Points string `xml:"points,attr"`
	}
	type written struct {
		Type       string  `xml:"type,attr"`
		X          int     `xml:"x,attr"`
		Y          int     `xml:"y,attr"`
		Width      int     `xml:"width,attr"`
		Height     int     `xml:"height,attr"`
		Properties []value `xml:"properties>property"`
		Polyline   value   `xml:"polyline"`
	}
	var got struct {
		Objects []written `xml:"objectgroup>object"`
	}
	l := mustCompose(t, header+"|.pp...\n|@..aG.\n|######\nplatform p path=2,0;2,-1\nsign a text=\"<a> & b = c\"\nrefill 0,0\nrefill 1,0 size=2x2\n")
	if err := xml.Unmarshal(l.tmx(), &got); err != nil {
		t.Fatal(err)
	}
	want := []written{
		{Type: "spawn", X: 8, Y: 32},
		{Type: "goal", X: 56, Y: -8, Width: 32, Height: 40},
		{X: 32, Y: 8, Polyline: value{Points: "0,0 32,0 32,-16"}},
		{Type: "platform", X: 16, Width: 32, Height: 16, Properties: []value{{Name: "path", Value: "3"}}},
		{Type: "sign", X: 8, Y: -16, Width: 96, Height: 48, Properties: []value{{Name: "text", Value: "<a> & b = c"}}},
		{Type: "refill", X: 8, Y: 8},
		{Type: "refill", X: 16, Width: 32, Height: 32},
	}
	if diff := cmp.Diff(want, got.Objects); diff != "" {
		t.Error(diff)
	}
}

func TestACheckpointReachesTheCeilingOrAboveAJump(t *testing.T) {
	l := mustCompose(t, header+strings.Repeat("|.....\n", 5)+"|.#...\n|..=..\n|.....\n|@CCCG\n|#####\n")
	var heightsPx []int
	for _, o := range l.objects {
		if o.class == "checkpoint" {
			heightsPx = append(heightsPx, o.boxPx.Dy())
		}
	}
	if diff := cmp.Diff([]int{48, 32, 112}, heightsPx); diff != "" {
		t.Error(diff)
	}
}

func TestSlopesFormOneUnbrokenSurface(t *testing.T) {
	l := mustCompose(t, header+"|..../\\....\n|@.<<##>>.G\n|##########\n")
	heightPx := 0
	for _, p := range []image.Point{{2, 1}, {3, 1}, {4, 0}, {5, 0}, {6, 1}, {7, 1}} {
		index := l.slopeIndex(p)
		slope, basePx := layout.Slopes()[index], (1-p.Y)*layout.TilePx
		if basePx+slope.LeftPx != heightPx {
			t.Errorf("the slope at %v starts at %d px, after one that ends at %d", p, basePx+slope.LeftPx, heightPx)
		}
		heightPx = basePx + slope.RightPx
		if footing, _ := l.sheet.Find(layout.Footing, index); !footing.Holds(int(l.terrain[step(p, 0, 1)]) - 1) {
			t.Errorf("the rock under %v does not continue that slope", p)
		}
	}
}
