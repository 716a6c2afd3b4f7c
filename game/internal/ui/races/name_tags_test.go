package races

import (
	"testing"

	"github.com/coyote/coyote/game/internal/render/paint"
)

func TestANameThatWouldCoverAnotherIsLeftOut(t *testing.T) {
	var tags nameTags
	for _, each := range []struct {
		x, y    float64
		written bool
	}{{100, 50, true}, {120, 54, false}, {141, 50, true}, {100, 40, true}, {62, 50, false}} {
		if got := tags.claim(paint.At(each.x, each.y, 40, 10)); got != each.written {
			t.Errorf("a name at %v, %v: written is %v", each.x, each.y, got)
		}
	}
}
