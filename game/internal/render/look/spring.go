package look

import (
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/render/paint"
)

func init() { looks["spring"] = look{paint: paintSpring} }

func paintSpring(v View) {
	if v.ownPicture() {
		return
	}
	frame, fire := assets.Sprite("spring").Frames[0], assets.Sprite("spring-fire")
	if since := v.sinceEvent(); since < len(fire.Frames)*fire.TicksPerFrame {
		frame = fire.At(since)
	}
	const width = 16
	area := v.rect()
	step, seen := fit(area.Right-area.Left, width), paint.Intersect(area, v.Area())
	for x := area.Left + math.Floor((seen.Left-area.Left)/step)*step; x < seen.Right-0.01; x += step {
		v.Sprite(frame, x+step/2, area.Bottom)
	}
}
