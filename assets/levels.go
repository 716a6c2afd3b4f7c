package assets

import (
	"embed"
	"encoding/json"
	"io/fs"
	"strings"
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
	// Optional marks a level that the ending does not need.
	Optional bool
}

// Maps holds the built-in levels, the campaign's manifest in pack.json, and their tilesets under tilesets/.
func Maps() fs.FS {
	maps, err := fs.Sub(mapFiles, "maps")
	if err != nil {
		panic(err) // "maps" is a valid path
	}
	return maps
}

// Levels lists the built-in levels: the campaign in order of play, then the calibration course, the
// playground and the shaft of edge jumps. The other maps are pictures for screens.
func Levels() []Level {
	var manifest struct {
		Chapters []struct{ Levels []json.RawMessage }
	}
	text, _ := mapFiles.ReadFile("maps/pack.json")
	if err := json.Unmarshal(text, &manifest); err != nil {
		panic("assets: the built-in pack.json is damaged: " + err.Error())
	}
	var levels []Level
	add := func(file string, chapter int, optional bool) {
		levels = append(levels, Level{ID: strings.TrimSuffix(file, ".tmx"), File: file, Chapter: chapter, Optional: optional})
	}
	for i, chapter := range manifest.Chapters {
		for _, text := range chapter.Levels {
			var entry struct {
				Map              string
				Optional, Secret bool
			}
			// It is a file's name or an object, and the other reading fails.
			_, _ = json.Unmarshal(text, &entry.Map), json.Unmarshal(text, &entry)
			add(entry.Map, i+1, entry.Optional || entry.Secret)
		}
	}
	add("calibration.tmx", 0, false)
	add("playground.tmx", 0, false)
	add("edge-shaft.tmx", 0, false)
	return levels
}
