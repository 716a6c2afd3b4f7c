package play

import (
	"cmp"
	"slices"

	"github.com/coyote/coyote/level"
)

// MusicOf gives a level's song as the mixer takes it: its own, the one that its map names, or else its theme's.
func MusicOf(lv *level.Level) string { return cmp.Or(lv.Song, lv.Music, lv.Theme) }

// CheckpointShare is the share of the level's checkpoints that this run has taken, and 1 if it has none.
func (s *Session) CheckpointShare() float64 {
	if len(s.World.Level.Checkpoints) == 0 {
		return 1
	}
	return float64(len(s.checkpointsTaken)) / float64(len(s.World.Level.Checkpoints))
}

// noteCheckpoint keeps count, since the world knows only the latest.
func (s *Session) noteCheckpoint() {
	if latest := s.World.Checkpoint(); latest < 0 {
		s.checkpointsTaken = s.checkpointsTaken[:0]
	} else if !slices.Contains(s.checkpointsTaken, latest) {
		s.checkpointsTaken = append(s.checkpointsTaken, latest)
	}
}
