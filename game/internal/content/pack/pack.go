// Package pack reads a set of levels in chapters from its manifest. The campaign is one.
package pack

import (
	"io/fs"
	"net/url"
	"path"
	"strings"
	"sync"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/level"
)

// Pack is levels in their order of play. Callers only read it.
type Pack struct {
	// ID is what the pack's progress is kept by. It is the name where the manifest gives none.
	ID, Name, Author string
	Chapters         []Chapter
	// Files holds the manifest, the maps and all that they use.
	Files fs.FS
	// Where is the folder or the zip as messages name it, with forward slashes. The paths of its maps start with it.
	Where string
	// OnDisk says that Where is a folder of the computer's own, whose files can be watched.
	OnDisk bool
	// Title and Icon are pictures in Files, or empty.
	Title, Icon string

	belongings level.Belongings // of a map that no chapter lists
	named      []string         // the files that the manifest names, but for maps
	keyPrefix  string
}

// Chapter has at least one level.
type Chapter struct {
	Name string
	// Theme colours the chapter in the level list, and stands in for that of a map with none. It may be empty.
	Theme  string
	Levels []Level
}

// Level is a map's place in a pack.
type Level struct {
	// ID is File in lower case and without its extension. No other level of the pack has it.
	ID   string
	File string
	// Chapter counts from 1.
	Chapter int
	// Optional marks a level that the ending does not need.
	Optional bool
	// Secret marks an optional one that sun-stones open, and SetPiece the climax of a chapter.
	Secret, SetPiece bool

	keyPrefix  string
	belongings *level.Belongings
}

// Key names the level in saves and replays: its id, after its pack's unless that is the campaign.
func (l Level) Key() string { return l.keyPrefix + l.ID }

const keyMark = "pack:"

// KeyPrefix is how the keys of a pack's levels start.
func KeyPrefix(packID string) string { return keyMark + url.PathEscape(packID) + "/" }

// SplitKey takes a Key apart. The pack's id is empty for a key of the campaign, or of no pack.
func SplitKey(key string) (packID, levelID string) {
	rest, marked := strings.CutPrefix(key, keyMark)
	escaped, levelID, divided := strings.Cut(rest, "/")
	packID, err := url.PathUnescape(escaped)
	if !marked || !divided || err != nil {
		return "", key
	}
	return packID, levelID
}

// Brought reports whether the pack came from outside the game, and so keeps its saves apart.
func (p *Pack) Brought() bool { return p.keyPrefix != "" }

// SavesID is the pack's id as SplitKey gives it.
func (p *Pack) SavesID() string {
	id, _ := SplitKey(p.keyPrefix)
	return id
}

// Find gives the level whose map is a file of the pack, in any letter case. One that no chapter lists has Chapter 0.
func (p *Pack) Find(file string) Level {
	for _, entry := range p.Levels() {
		if strings.EqualFold(entry.File, file) {
			return entry
		}
	}
	return Level{ID: idOf(file), File: file, keyPrefix: p.keyPrefix}
}

func idOf(file string) string { return strings.ToLower(strings.TrimSuffix(file, path.Ext(file))) }

// Campaign gives the built-in pack.
var Campaign = sync.OnceValue(func() *Pack {
	campaign, err := Read(assets.Maps())
	if err != nil {
		panic(err) // it is built in, and tests read it
	}
	return campaign
})

// Levels lists the levels of every chapter, in order.
func (p *Pack) Levels() (levels []Level) {
	for _, chapter := range p.Chapters {
		levels = append(levels, chapter.Levels...)
	}
	return levels
}

// ChapterOf gives the chapter that one of the pack's levels is in, or the zero one.
func (p *Pack) ChapterOf(entry Level) Chapter {
	if entry.Chapter == 0 {
		return Chapter{}
	}
	return p.Chapters[entry.Chapter-1]
}

// MainLevelAfter gives the first level after that one which is not optional. The ending follows if there is none.
func (p *Pack) MainLevelAfter(entry Level) (Level, bool) {
	passed := entry.Chapter == 0
	for _, chapter := range p.Chapters {
		for _, next := range chapter.Levels {
			if passed && !next.Optional {
				return next, true
			}
			passed = passed || next == entry
		}
	}
	return Level{}, false
}
