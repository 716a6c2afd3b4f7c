package scene

import (
	"errors"
	"fmt"
	"slices"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/save/replaystore"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/level"
)

// These bound the memory that an author's many versions of a map take. The newest is kept whatever its size.
const (
	rememberedMaps     = 8
	rememberedArtBytes = 48 << 20
)

// rememberedMap is a map that has been open since the game started. A browser cannot find one again by its name.
type rememberedMap struct {
	hash   uint64
	source catalog.Source
	level  *level.Level
}

// RememberMap makes a map, loaded with its art, the one for replays with that level hash.
func (a *App) RememberMap(hash uint64, source catalog.Source, lv *level.Level) {
	older := slices.DeleteFunc(a.maps, func(m rememberedMap) bool { return m.hash == hash })
	a.maps = slices.Insert(older[:min(len(older), rememberedMaps-1)], 0, rememberedMap{hash, source, lv})
	artBytes := 0
	for i, m := range a.maps[1:] {
		if m.level.Art == nil {
			continue
		}
		for _, picture := range m.level.Art.Images {
			if picture.Pixels != nil {
				artBytes += len(picture.Pixels.Pix)
			}
		}
		if artBytes > rememberedArtBytes {
			a.maps = slices.Delete(a.maps, 1+i, len(a.maps))
			return
		}
	}
}

// LevelOf gives the level that a run was played on, with its art: a remembered map, or what replaystore finds with that pack.
func (a *App) LevelOf(p *pack.Pack, run *replay.Replay) (catalog.Source, *level.Level, error) {
	for _, m := range a.maps {
		if m.hash == run.LevelHash && (run.LevelID == "" || run.LevelID == m.source.Key()) {
			return m.source, m.level, nil
		}
	}
	if packID, _ := pack.SplitKey(run.LevelID); a.Exported && packID != p.SavesID() {
		return catalog.Source{}, nil, errors.New("this run is of another game, and this one plays only its own levels")
	}
	source, lv, err := replaystore.LevelOf(a.Progress, p, run)
	if missing, ok := errors.AsType[replaystore.NoMapError](err); ok {
		err = fmt.Errorf("this run is of %.80q, a map that is not open here; drop that map on the game, and then open the run again", missing.Name)
	}
	return source, lv, err
}
