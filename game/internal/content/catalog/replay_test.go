package catalog

import (
	"fmt"
	"testing"
	"testing/fstest"

	"github.com/coyote/coyote/game/replay"
)

func TestAReplayFindsTheVersionOfItsLevelByHash(t *testing.T) {
	maps := fstest.MapFS{}
	files := []string{"canyon-1.tmx", "earlier/1/canyon-1.tmx", "earlier/2/canyon-1.tmx"}
	for i, file := range files {
		maps[file] = &fstest.MapFile{Data: fmt.Appendf(nil, `<map orientation="orthogonal" width="%d" height="9" tilewidth="16" tileheight="16"/>`, 9+i)}
	}
	today := Source{Path: files[0], open: maps.Open}
	today.ID = "canyon-1"
	for _, file := range files {
		lv, err := Source{Path: file, open: maps.Open}.Load()
		if err != nil {
			t.Fatal(err)
		}
		if found := today.as(&replay.Replay{LevelHash: lv.Hash, Rules: 1}, maps); found.Path != file || found.Rules != 1 {
			t.Errorf("a run on %s is shown on %s, read under rules %d", file, found.Path, found.Rules)
		}
	}
	if found := today.as(&replay.Replay{LevelHash: 7}, maps); found.Path != today.Path {
		t.Errorf("a run on no known version is shown on %s", found.Path)
	}
}
