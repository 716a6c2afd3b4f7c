package catalog

import (
	"io/fs"
	"path"
	"strconv"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/physics"
)

// earlierMaps holds, in a folder for each release, the built-in levels that have changed since.
const earlierMaps = "earlier"

// Origin describes a run on this map for its replay. Start is nil for the map's own spawn.
func (s Source) Origin(start *physics.Point) replay.Origin {
	return replay.Origin{LevelID: s.Level.Key(), Solid: s.Solid, As: s.Readings, Start: start}
}

// As gives the source that reads this map as it was read for a recording. For a built-in level
// that has changed, it is the version that the run was played on.
func (s Source) As(run *replay.Replay) Source { return s.as(run, assets.Maps()) }

func (s Source) as(run *replay.Replay, maps fs.FS) Source {
	s.Solid, s.Readings, s.Rules = run.Solid, run.As, run.Rules
	return s.earlier(maps, run.LevelHash, 1)
}

// Released gives the version of a pack's level that has a hash, if the game keeps one from a release on. Otherwise it gives today's.
func (s Source) Released(hash uint64, firstRelease int) Source {
	return s.earlier(s.Pack.Files, hash, firstRelease)
}

func (s Source) earlier(maps fs.FS, hash uint64, firstRelease int) Source {
	if !s.IsBuiltIn() || hash == 0 {
		return s
	}
	files, _ := fs.Glob(maps, path.Join(earlierMaps, "*", s.ID+".tmx")) // an id is a valid pattern
	for _, file := range files {
		if release, _ := strconv.Atoi(path.Base(path.Dir(file))); release < firstRelease {
			continue
		}
		earlier := s
		earlier.Path, earlier.open = file, maps.Open
		if lv, err := earlier.Load(); err == nil && lv.Hash == hash {
			return earlier
		}
	}
	return s
}
