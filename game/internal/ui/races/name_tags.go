package races

import (
	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/game/internal/render/paint"
)

// nameTags are the places of the names that a frame has written over racers.
type nameTags struct {
	taken [wire.MaxRacers]paint.Rect
	count int
}

// claim is false for a place that touches an earlier one: two names there would both be unreadable.
func (n *nameTags) claim(place paint.Rect) bool {
	for _, other := range n.taken[:n.count] {
		if shared := paint.Intersect(place, other); shared.Left <= shared.Right && shared.Top < shared.Bottom {
			return false
		}
	}
	n.taken[n.count] = place
	n.count++
	return true
}
