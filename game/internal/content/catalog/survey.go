package catalog

import (
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
)

// Survey is the little that a list of levels needs of a map.
type Survey struct {
	Name                string
	Hash                uint64
	StoneIDs, SecretIDs []int
}

// Survey reads the map, unless the build has done so already.
func (s Source) Survey() (Survey, error) {
	if survey, built := builtSurveys[s.ID]; built && s.Is(pack.Campaign(), s.Level) {
		return survey, nil
	}
	lv, err := s.Load()
	if err != nil {
		return Survey{}, err
	}
	return Survey{lv.Name, lv.Hash, StoneIDs(lv), SecretIDs(world.New(lv))}, nil
}

// StoneIDs lists the Tiled object ids of a level's sun-stones.
func StoneIDs(lv *level.Level) (ids []int) {
	for _, stone := range lv.Collectibles {
		ids = append(ids, stone.ID)
	}
	return ids
}

// SecretIDs lists the Tiled object ids of a world's secrets, in the order that HasFound counts them.
func SecretIDs(w *world.World) (ids []int) {
	for _, thing := range w.Things() {
		if thing.Class == "secret" {
			ids = append(ids, thing.ID)
		}
	}
	return ids
}
