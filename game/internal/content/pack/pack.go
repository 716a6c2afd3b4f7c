// Package pack reads a set of levels in chapters from its manifest. The campaign is one.
package pack

import (
	"io/fs"
	"slices"
	"sync"

	"github.com/coyote/coyote/assets"
)

// Pack is levels in their order of play. Callers only read it.
type Pack struct {
	// ID is what the pack's progress is kept by. It is the name where the manifest gives none.
	ID, Name, Author string
	Chapters         []Chapter
	// Files holds the manifest, the maps and all that they use.
	Files fs.FS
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
}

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

// ChapterOf gives the chapter that one of the pack's levels is in.
func (p *Pack) ChapterOf(level Level) Chapter { return p.Chapters[level.Chapter-1] }

// MainLevelAfter gives the first level after that one which is not optional. The ending follows if there is none.
func (p *Pack) MainLevelAfter(level Level) (Level, bool) {
	levels := p.Levels()
	for _, next := range levels[slices.Index(levels, level)+1:] {
		if !next.Optional {
			return next, true
		}
	}
	return Level{}, false
}
