package scene

import (
	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/save/progress"
)

// ChapterName names.
func ChapterName(chapter int) string {
	return [...]string{"", "Canyon Floor", "Old Mine", "Thorn Mesa", "Wind Shrine"}[chapter]
}

// Campaign lists the campaign's levels in order.
func Campaign() (stops []progress.Stop) {
	for _, entry := range assets.Levels() {
		if entry.Chapter > 0 {
			stops = append(stops, progress.Stop{ID: entry.ID, Chapter: entry.Chapter, Optional: entry.Optional})
		}
	}
	return stops
}
