package level_test

import (
	"encoding/xml"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/coyote/coyote/level"
)

// scattered is a CSV map with a tile in one cell of five, and perhaps a piece of scenery for every hundred cells.
func scattered(width, height int, scenery bool) folder {
	random := rand.New(rand.NewPCG(3, 4))
	var body strings.Builder
	fmt.Fprintf(&body, `<layer name="solid" width="%d" height="%d"><data encoding="csv">`, width, height)
	for i := range width * height {
		gid := 0
		if random.IntN(5) == 0 {
			gid = 1 + random.IntN(flashing)
		}
		fmt.Fprint(&body, gid, ",")
		if i%width == width-1 {
			body.WriteByte('\n')
		}
	}
	body.WriteString(`</data></layer><objectgroup><object class="spawn" x="8"/>`)
	for i := 0; scenery && i < width*height/100; i++ {
		fmt.Fprintf(&body, `<object gid="1" x="%d" y="%d"/>`, random.IntN(width*16), random.IntN(height*16))
	}
	return room16(body.String(), "</objectgroup>").replace("map.tmx", `width="20" height="10"`, fmt.Sprintf(`width="%d" height="%d"`, width, height))
}

func BenchmarkLoad(b *testing.B) {
	for _, height := range []int{100, 1000} {
		files := scattered(1000, height, false)
		b.Run(fmt.Sprint("1000x", height), func(b *testing.B) {
			open := files.open()
			b.ReportAllocs()
			for b.Loop() {
				if _, err := level.Load("map.tmx", open, level.Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
		b.Run(fmt.Sprint("1000x", height, " merely tokenised"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				decoder := xml.NewDecoder(strings.NewReader(files["map.tmx"]))
				for err := error(nil); err == nil; {
					_, err = decoder.Token()
				}
			}
		})
	}
}

func BenchmarkWalk(b *testing.B) {
	for _, size := range [][2]int{{40, 23}, {1000, 1000}} {
		b.Run(fmt.Sprint(size[0], "x", size[1]), func(b *testing.B) {
			art, painter := scattered(size[0], size[1], true).level(b).Art, &counter{}
			b.ReportAllocs()
			for b.Loop() {
				art.Walk(level.Behind, level.View{Area: rect(0, 0, 640, 360), Parallax: true}, painter)
			}
			b.ReportMetric(float64(painter.count)/float64(b.N), "quads")
		})
	}
}
