package look

import (
	"math"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/juice"
)

// Frame gives the area of the camera that the player is in, and the zero Frame if there is none.
// Of several it is the smallest, so that a room can have an alcove.
func (s *Scene) Frame() (frame juice.Frame) {
	at, least := vec(s.world.Player().Box().Center()), math.Inf(1)
	for _, m := range s.byClass["camera"] {
		area, size := paint.RectOf(m.Thing.Box), sizeOf(m.Thing.Box)
		if paint.Contains(area, at.X, at.Y) && size.X*size.Y < least {
			frame, least = juice.Frame{Min: juice.Vec{X: area.Left, Y: area.Top}, Max: juice.Vec{X: area.Right, Y: area.Bottom}}, size.X*size.Y
		}
	}
	return frame
}
