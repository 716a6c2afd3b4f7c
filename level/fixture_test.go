package level_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

// folder is files by their paths. The map is map.tmx.
type folder map[string]string

func (f folder) open() level.OpenFunc {
	files := fstest.MapFS{}
	for name, text := range f {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return files.Open
}

func (f folder) load(opts level.Options) (*level.Level, error) {
	return level.Load("map.tmx", f.open(), opts)
}

func (f folder) level(t testing.TB) *level.Level {
	t.Helper()
	lv, err := f.load(level.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return lv
}

func (f folder) report(opts level.Options) level.Report {
	lv, err := f.load(opts)
	if refusal, refused := errors.AsType[*level.Error](err); refused {
		return refusal.Report
	}
	return lv.Report
}

func blankPNG(width, height int) string {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))); err != nil {
		panic(err)
	}
	return file.String()
}

// The tiles of the test tileset, by GID.
const (
	plain = 1 + iota
	solid
	oneway
	hazard
	decor
	slope  // rises to the right, with no class
	corner // a box over the top left quarter's upper half, with no class
	flashing
)

// room is a map of 20 × 10 tiles with the test tileset, at any tile size.
func room(width, height int, body ...string) folder {
	return folder{
		"map.tmx": fmt.Sprintf(`<map orientation="orthogonal" width="20" height="10" tilewidth="%d" tileheight="%d">
			<tileset firstgid="1" source="set.tsx"/>%s</map>`, width, height, strings.Join(body, "\n")),
		"set.tsx": fmt.Sprintf(`<tileset name="set" tilewidth="%[1]d" tileheight="%[2]d"><image source="set.png"/>
			<tile id="1" class="solid"/><tile id="2" type="One Way"/><tile id="3" class="HAZARD"/><tile id="4" class="decor"/>
			<tile id="5"><objectgroup><object x="0" y="%[2]d"><polygon points="0,0 %[1]d,-%[2]d %[1]d,0"/></object></objectgroup></tile>
			<tile id="6"><objectgroup><object width="%[3]v" height="%[4]v"/></objectgroup></tile>
			<tile id="7"><animation><frame tileid="0" duration="100"/><frame tileid="1" duration="50"/></animation></tile>
			</tileset>`, width, height, float64(width)/2, float64(height)/4),
		"set.png": blankPNG(8*width, height),
	}
}

func room16(body ...string) folder { return room(16, 16, body...) }

func (f folder) replace(name, old, with string) folder {
	if !strings.Contains(f[name], old) {
		panic(name + " has no " + old)
	}
	f[name] = strings.Replace(f[name], old, with, 1)
	return f
}

// cells are GIDs by column and row.
type cells map[[2]int]uint32

func tiles(attributes string, placed cells) string {
	csv := slices.Repeat([]string{"0"}, 20*10)
	for at, gid := range placed {
		csv[at[1]*20+at[0]] = fmt.Sprint(gid)
	}
	return fmt.Sprintf(`<layer width="20" height="10" %s><data encoding="csv">%s</data></layer>`, attributes, strings.Join(csv, ","))
}

func objects(list ...string) string {
	return `<objectgroup name="things">` + strings.Join(list, "") + `</objectgroup>`
}

// props takes names and values in turn.
func props(pairs ...string) string {
	var list strings.Builder
	for pair := range slices.Chunk(pairs, 2) {
		fmt.Fprintf(&list, `<property name="%s" value="%s"/>`, pair[0], pair[1])
	}
	return "<properties>" + list.String() + "</properties>"
}

// complete is what a 16 px room needs to have no problems.
const complete = `<objectgroup name="basics"><object id="901" class="solid" y="144" width="320" height="16"/>
	<object id="902" class="spawn" x="24" y="144"><point/></object><object id="903" class="goal" x="300" y="144"><point/></object></objectgroup>`

func box(left, top, right, bottom float64) physics.Box {
	return physics.Box{Left: physics.ToPx(left), Top: physics.ToPx(top), Right: physics.ToPx(right), Bottom: physics.ToPx(bottom)}
}

func point(x, y float64) physics.Point { return physics.Point{X: physics.ToPx(x), Y: physics.ToPx(y)} }

// describe writes a shape as its material, its x range, and the two ends of its top and of its bottom.
func describe(s physics.Shape) string {
	top, bottom := s.Edges()
	return fmt.Sprintf("%s x %.6g..%.6g top %.6g,%.6g bottom %.6g,%.6g", [...]string{"solid", "oneway", "hazard"}[s.Material],
		s.Left.Float(), s.Right.Float(), top.AtLeft.Float(), top.AtRight.Float(), bottom.AtLeft.Float(), bottom.AtRight.Float())
}

func allShapes(lv *level.Level) []physics.Shape {
	return lv.Terrain.AppendShapes(nil, lv.Terrain.Bounds().Grow(500*physics.Pixel))
}

func wantShapes(t *testing.T, shapes []physics.Shape, want ...string) {
	t.Helper()
	var got []string
	for _, shape := range shapes {
		got = append(got, describe(shape))
	}
	if diff := cmp.Diff(want, got, cmpopts.SortSlices(strings.Compare), cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("shapes (-want +got):\n%s", diff)
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.EquateApprox(0, 1e-6)); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// recorder keeps what it is asked to paint.
type recorder struct {
	quads []level.Quad
	bare  []physics.Shape
}

func (r *recorder) Paint(q level.Quad)        { r.quads = append(r.quads, q) }
func (r *recorder) PaintBare(s physics.Shape) { r.bare = append(r.bare, s) }

func quads(lv *level.Level, plane level.Plane, view level.View) []level.Quad {
	var r recorder
	lv.Art.Walk(plane, view, &r)
	return r.quads
}

func areaOf(q level.Quad) level.Rect { return q.To.Bounds(float64(q.Src.Dx()), float64(q.Src.Dy())) }

func rect(left, top, right, bottom float64) level.Rect {
	return level.Rect{Left: left, Top: top, Right: right, Bottom: bottom}
}

func wholeRoom() level.View { return level.View{Area: rect(0, 0, 320, 160)} }
