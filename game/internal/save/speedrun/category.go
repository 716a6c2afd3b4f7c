// Package speedrun times a chapter or a whole pack as one run: its rules, its records, its file and its splits.
package speedrun

import (
	"fmt"
	"hash/fnv"
	"slices"

	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/save/journey"
	"github.com/coyote/coyote/game/world"
)

// Goal is what a run must do in its levels.
type Goal uint8

// The goals. Files store these numbers.
const (
	AnyPercent Goal = iota
	AllStones
)

// String is the goal's name, as stored and as shown.
func (g Goal) String() string { return [...]string{"any%", "all stones"}[g] }

// MetIn reports whether a level is done.
func (g Goal) MetIn(w *world.World) bool {
	return w.Finished() && (g == AnyPercent || w.CollectedCount() == len(w.Level.Collectibles))
}

// Category is a kind of run through a pack.
type Category struct {
	// Chapter counts from 1, and is 0 for the whole game.
	Chapter int
	Goal    Goal
}

// Levels lists those to be played. A chapter's optional and secret levels count only for all stones,
// and follow its main ones, so that each is open by the time it comes.
func (c Category) Levels(p *pack.Pack) (levels []pack.Level) {
	rank := func(entry pack.Level) int {
		switch {
		case entry.Secret:
			return 2
		case entry.Optional:
			return 1
		}
		return 0
	}
	for i, chapter := range p.Chapters {
		if c.Chapter != 0 && c.Chapter != i+1 {
			continue
		}
		ranked := slices.SortedStableFunc(slices.Values(chapter.Levels), func(a, b pack.Level) int { return rank(a) - rank(b) })
		levels = append(levels, slices.DeleteFunc(ranked, func(entry pack.Level) bool { return entry.Optional && c.Goal == AnyPercent })...)
	}
	return levels
}

// Scope names the chapter, or the whole game.
func (c Category) Scope(p *pack.Pack) string {
	switch {
	case c.Chapter == 0:
		return "Whole game"
	case p == nil || c.Chapter > len(p.Chapters):
		return fmt.Sprint("Chapter ", c.Chapter)
	}
	return p.Chapters[c.Chapter-1].Name
}

// Title is as in "Old Mine, any%". The pack may be nil.
func (c Category) Title(p *pack.Pack) string { return c.Scope(p) + ", " + c.Goal.String() }

// Course is a category on a pack's maps as they are today.
type Course struct {
	Category
	Pack     *pack.Pack
	Segments []Segment
}

// Segment is one level of a course.
type Segment struct {
	pack.Level
	Name, Hash string
}

// NewCourse reads whichever of the category's maps the journey has not.
func NewCourse(way *journey.Journey, category Category) (*Course, error) {
	c := &Course{Category: category, Pack: way.Pack}
	for _, entry := range category.Levels(way.Pack) {
		standing, err := way.Standing(entry)
		if err != nil {
			return nil, err
		}
		c.Segments = append(c.Segments, Segment{entry, standing.Name, standing.Hash})
	}
	if len(c.Segments) == 0 {
		return nil, fmt.Errorf("%s has no main level", category.Scope(way.Pack))
	}
	return c, nil
}

// key names the category in saves.
func (c *Course) key() string {
	key := "game/" + c.Goal.String()
	if c.Chapter > 0 {
		key = fmt.Sprintf("chapter-%d/%s", c.Chapter, c.Goal)
	}
	if c.Pack.Brought() {
		return pack.KeyPrefix(c.Pack.SavesID()) + key
	}
	return key
}

// hash changes with any of the levels, and with their order.
func (c *Course) hash() string {
	sum := fnv.New64a()
	for _, segment := range c.Segments {
		fmt.Fprintln(sum, segment.ID, segment.Hash)
	}
	return fmt.Sprintf("%016x", sum.Sum64())
}
