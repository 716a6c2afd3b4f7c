package room

import (
	"sync"

	"github.com/coyote/coyote/game/internal/race/course"
	"github.com/coyote/coyote/game/world"
)

// Starts keeps each level's world as it is before its first tick. Rooms only fork them, so they can share one Starts.
// The zero Starts is ready.
type Starts struct {
	mu   sync.Mutex
	byID map[string]func() (*world.World, error)
}

// loadedCourse is a course with the start of each level.
type loadedCourse struct {
	course.Course
	starts []*world.World
	hashes []uint64
}

func (s *Starts) load(id string) (*loadedCourse, error) {
	found, err := course.Find(id)
	if err != nil {
		return nil, err
	}
	c := &loadedCourse{Course: found}
	for i := range found.Sources {
		start, err := s.loader(found, i)()
		if err != nil {
			return nil, err
		}
		c.starts, c.hashes = append(c.starts, start), append(c.hashes, start.Level.Hash)
	}
	return c, nil
}

// loader lets a level load while other rooms fetch theirs.
func (s *Starts) loader(c course.Course, level int) func() (*world.World, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	source := c.Sources[level]
	if s.byID == nil {
		s.byID = map[string]func() (*world.World, error){}
	}
	if s.byID[source.ID] == nil {
		s.byID[source.ID] = sync.OnceValues(func() (*world.World, error) {
			lv, err := source.Load()
			if err != nil {
				return nil, err
			}
			lv.Art = nil // it is most of a level's memory, and nothing is drawn here
			return world.New(lv), nil
		})
	}
	return s.byID[source.ID]
}
