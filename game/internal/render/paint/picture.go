package paint

import (
	"image"

	"github.com/coyote/coyote/level"
)

// Picture makes an image that quads can be cut from.
func Picture(source image.Image) *level.Image { return level.NewImage(source) }
