package look

import "github.com/coyote/coyote/assets"

func init() { looks["ladder"] = look{paint: paintLadder} }

func paintLadder(v View) {
	if !v.ownPicture() {
		v.ThreeSlice(assets.Sprite("ladder").Frames, v.rect())
	}
}
