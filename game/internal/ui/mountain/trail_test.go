package mountain

import (
	"math"
	"testing"

	"github.com/coyote/coyote/game/internal/testing/packtest"
)

var shapes = [][]int{{8, 8, 8, 8, 8, 8}, {5, 1, 8, 2, 1}, {1}, {14, 7}}

func TestEveryPlaceOfAnyPackCanBeSteppedToAndTapped(t *testing.T) {
	for _, sizes := range shapes {
		trail := Lay(packtest.New(t, sizes...))
		reached := map[int]bool{0: true}
		for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
			for _, step := range [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
				if next := trail.Neighbour(queue[0], step[0], step[1]); !reached[next] {
					reached[next], queue = true, append(queue, next)
				}
			}
		}
		for i, place := range trail.Places {
			if near, _ := trail.Near(place.At); !reached[i] || near != i || math.Abs(place.At.X) > 168 {
				t.Errorf("%v: place %d at %v is stepped to: %t, and a tap finds %d", sizes, i, place.At, reached[i], near)
			}
		}
	}
}

func TestTheCoyoteWalksBetweenAnyTwoPlacesInAFewSeconds(t *testing.T) {
	for _, sizes := range shapes {
		trail := Lay(packtest.New(t, sizes...))
		for from := 0; from < len(trail.Places); from += 7 {
			for to, place := range trail.Places {
				w := trail.WalkerAt(from)
				w.HeadFor(to)
				for range 240 {
					w.Update()
				}
				if w.feet() != place.At {
					t.Fatalf("%v: from %d to %d it got to %v, want %v", sizes, from, to, w.feet(), place.At)
				}
			}
		}
	}
}
