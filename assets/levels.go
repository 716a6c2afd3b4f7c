package assets

import (
	"embed"
	"fmt"
	"io/fs"
)

//go:embed maps
var mapFiles embed.FS

// Level is a built-in map.
type Level struct {
	ID string
	// File is its path in Maps.
	File string
	// Chapter counts from 1. Maps outside the campaign have 0.
	Chapter int
	// Optional marks a chapter's hard level, which the ending does not need.
	Optional bool
}

// Maps holds the built-in levels, and their tilesets under tilesets/.
func Maps() fs.FS {
	maps, err := fs.Sub(mapFiles, "maps")
	if err != nil {
		panic(err) // "maps" is a valid path
	}
	return maps
}

// Levels lists the built-in levels: the campaign in order of play, then the calibration course and
// the playground. The other maps are pictures for screens.
func Levels() []Level {
	const levelsPerChapter = 5
	var levels []Level
	add := func(id string, chapter int, optional bool) {
		levels = append(levels, Level{ID: id, File: id + ".tmx", Chapter: chapter, Optional: optional})
	}
	for i, theme := range []string{"canyon", "mine", "mesa", "shrine"} {
		for n := 1; n <= levelsPerChapter; n++ {
			add(fmt.Sprintf("%s-%d", theme, n), i+1, n == levelsPerChapter)
		}
	}
	add("calibration", 0, false)
	add("playground", 0, false)
	return levels
}
