// Package packtest makes up packs of any shape.
package packtest

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/level"
)

// A flat floor, with a goal a few steps to the right of the spawn and a sun-stone between.
const room = `<map orientation="orthogonal" width="40" height="23" tilewidth="16" tileheight="16">
<properties><property name="name" value="Room %d-%d"/></properties><objectgroup>
<object id="1" type="solid" y="320" width="640" height="48"/><object id="2" type="spawn" x="40" y="320"><point/></object>
<object id="3" type="collectible" x="60" y="300" width="16" height="16"/><object id="4" type="goal" x="100" y="288" width="16" height="32"/>
</objectgroup></map>`

const medals = `{"version": 1, "bronzeTicks": 180, "silverTicks": 120, "goldTicks": 56, "route": "30\n60 right"}`

// New gives a pack with chapters of those sizes, whose themes take turns. The levels are room-1-1 and
// so on, and name no theme. Those after a chapter's sixth are optional, and its eighth is secret.
// Each has medals, and a jackrabbit that waits half a second before it runs.
func New(t *testing.T, sizes ...int) *pack.Pack {
	t.Helper()
	made, err := pack.Read(Files(sizes...))
	if err != nil {
		t.Fatal(err)
	}
	return made
}

// Files gives the files of such a pack.
func Files(sizes ...int) fstest.MapFS {
	files, themes := fstest.MapFS{}, level.Themes()
	var chapters []string
	for c, size := range sizes {
		var levels []string
		for n := range size {
			file := fmt.Sprintf("room-%d-%d.tmx", c+1, n+1)
			files[file] = &fstest.MapFile{Data: fmt.Appendf(nil, room, c+1, n+1)}
			levels = append(levels, fmt.Sprintf(`{"map": %q, "optional": %t, "secret": %t}`, file, n >= 6, n == 7))
			files[pack.MedalsFile(strings.TrimSuffix(file, ".tmx"))] = &fstest.MapFile{Data: []byte(medals)}
		}
		chapters = append(chapters, fmt.Sprintf(`{"name": "Part %d", "theme": %q, "levels": [%s]}`, c+1, themes[c%len(themes)], strings.Join(levels, ",")))
	}
	files["pack.json"] = &fstest.MapFile{Data: []byte(`{"name": "Made up", "chapters": [` + strings.Join(chapters, ",") + "]}")}
	return files
}
