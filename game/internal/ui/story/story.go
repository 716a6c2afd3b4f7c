// Package story is the wordless scenes of the coyote and the jackrabbit. A chapter's theme chooses its own.
package story

import (
	"math"
	"slices"

	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/render/look"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/physics"
)

const openingID = "opening"

// Scene is a few seconds of the two animals.
type Scene struct {
	// ID is kept in saves, and Title lists the scene in a menu.
	ID, Title string
	Music     string
	Ticks     int

	before int      // the chapter that it comes before, counted from 1; one past the last is the ending
	cast   []*actor // from back to front
}

// Of lists a pack's scenes in order: the opening, and then the start and the end of each chapter
// whose theme has them and is not an earlier chapter's. The opening is the first chapter's start.
func Of(p *pack.Pack) []Scene {
	scenes := []Scene{{ID: openingID, Title: "The moon is stolen", Music: "opening", Ticks: 9 * physics.TicksPerSecond, cast: opening()}}
	add := func(id, title string, before int) {
		if script := scripts[id]; script != nil && !slices.ContainsFunc(scenes, func(s Scene) bool { return s.ID == id }) {
			scenes = append(scenes, Scene{ID: id, Title: title, Music: "chase", Ticks: sceneSeconds * physics.TicksPerSecond, before: before, cast: script()})
		}
	}
	for i, chapter := range p.Chapters {
		if i > 0 {
			add(chapter.Theme+"-start", "Into "+chapter.Name, i+1)
		}
		add(chapter.Theme+"-end", "The end of "+chapter.Name, i+2)
	}
	return scenes
}

// Before lists the scenes that lead up to a level, or for the zero level to the ending. The opening leads up to any.
func Before(p *pack.Pack, entry pack.Level) []Scene {
	chapter := len(p.Chapters) + 1
	if entry.ID != "" {
		levels := p.ChapterOf(entry).Levels
		if chapter = entry.Chapter; slices.Index(levels, entry) != slices.IndexFunc(levels, func(other pack.Level) bool { return !other.Optional }) {
			chapter = 0
		}
	}
	return slices.DeleteFunc(Of(p), func(s Scene) bool { return s.ID != openingID && s.before != chapter })
}

// Set names the built-in map that the scene is played on.
func (s *Scene) Set() string { return "story-" + s.ID + ".tmx" }

// Sound plays the effects that start in a tick.
func (s *Scene) Sound(tick int, play func(sound.Effect, float64)) {
	for _, a := range s.cast {
		for i := range a.moves {
			if int(a.moves[i].begins*physics.TicksPerSecond) == tick {
				for _, effect := range a.moves[i].sounds {
					play(effect, 0.7)
				}
			}
		}
	}
}

// Paint paints the cast, with a brush in the set's px.
func (s *Scene) Paint(b paint.Brush, seconds float64, scarf *look.Scarf) {
	for _, a := range s.cast {
		if now, seen := a.at(seconds); seen {
			placed := b.Shifted(math.Round(2*now.feet.X)/2, math.Round(2*now.feet.Y)/2)
			if now.costume(placed, now, scarf); now.mark != "" {
				paintMark(placed, now)
			}
		}
	}
}
