// Package course is what a race is run on: a built-in level, or the main levels of a chapter.
package course

import (
	"fmt"
	"strings"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/level"
)

// Course is levels that are raced one after another.
type Course struct {
	// ID is a level's, or chapter-N.
	ID      string
	Sources []catalog.Source
}

// OfChapter gives a chapter of the campaign, counted from 1.
func OfChapter(number int) Course {
	c, campaign := Course{ID: fmt.Sprint("chapter-", number)}, pack.Campaign()
	for _, entry := range campaign.Chapters[number-1].Levels {
		if !entry.Optional {
			c.Sources = append(c.Sources, catalog.InPack(campaign, entry))
		}
	}
	return c
}

// Find gives the course with an id, in any letter case. With none, it is the campaign's first level.
func Find(id string) (Course, error) {
	if id = strings.TrimSpace(id); id == "" {
		id = pack.Campaign().Levels()[0].ID
	}
	if source, found := catalog.BuiltIn(id); found {
		return Course{source.ID, []catalog.Source{source}}, nil
	}
	chapters := len(pack.Campaign().Chapters)
	for number := 1; number <= chapters; number++ {
		if c := OfChapter(number); strings.EqualFold(c.ID, id) {
			return c, nil
		}
	}
	return Course{}, fmt.Errorf("this version of Coyote has no level %.40q; a race is on one that `coyote levels` lists, or on chapter-1 to chapter-%d", id, chapters)
}

// Load reads the levels, without their pixels.
func (c Course) Load() (levels []*level.Level, err error) {
	for _, source := range c.Sources {
		lv, err := source.Load()
		if err != nil {
			return nil, err
		}
		levels = append(levels, lv)
	}
	return levels, nil
}

// Hashes lists the levels' hashes.
func Hashes(levels []*level.Level) (hashes []uint64) {
	for _, lv := range levels {
		hashes = append(hashes, lv.Hash)
	}
	return hashes
}

// Compare names the first level that a game and a server have different versions of.
func (c Course) Compare(gameHashes, serverHashes []uint64) error {
	if len(gameHashes) != len(c.Sources) || len(serverHashes) != len(c.Sources) {
		return fmt.Errorf("your game and the server have different levels in %s", c.ID)
	}
	for i, source := range c.Sources {
		if gameHashes[i] != serverHashes[i] {
			return fmt.Errorf("your game has version %016x of the level %s, and the server has version %016x; one of the two needs updating", gameHashes[i], source.ID, serverHashes[i])
		}
	}
	return nil
}
