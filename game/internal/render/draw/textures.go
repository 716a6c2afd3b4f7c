package draw

import (
	"image"
	"runtime"
	"runtime/debug"
	"weak"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
)

// idleFrames is how long an image stays on the graphics card after it was last drawn.
const idleFrames = 1800

// maxIdleBytes is how much of such images may wait. More means that a map with large ones was left, or reloaded.
const maxIdleBytes = 24 << 20

type texture struct {
	image    *ebiten.Image
	scale    float32 // below 1 if the picture was too large for the graphics card
	bytes    int
	lastUsed int
}

// textures uploads images when they are first drawn, and frees those of levels left behind. It keeps no image alive.
type textures struct {
	of    map[weak.Pointer[level.Image]]*texture
	frame int
}

func (t *textures) get(picture *level.Image) *texture {
	key := weak.Make(picture)
	entry := t.of[key]
	if entry == nil {
		entry = upload(picture.Pixels)
		t.of[key] = entry
	}
	entry.lastUsed = t.frame
	return entry
}

func upload(pixels *image.RGBA) *texture {
	// The engine pads an image, and panics at one that is then beyond its limit.
	size, limit, divisor := pixels.Rect.Size(), ebiten.MaxImageSize()-2, 1
	for limit > 0 && max(size.X, size.Y) > limit*divisor {
		divisor *= 2
	}
	if divisor > 1 {
		small := image.NewRGBA(image.Rect(0, 0, max(1, size.X/divisor), max(1, size.Y/divisor)))
		for y := range small.Rect.Dy() {
			for x := range small.Rect.Dx() {
				small.SetRGBA(x, y, pixels.RGBAAt(x*divisor, y*divisor))
			}
		}
		pixels = small
	}
	// Backdrops would make the engine regrow its shared texture several times before the first frame.
	// Apart, each costs a draw call, which is dear only in a browser.
	apart := runtime.GOOS != "js" && pixels.Rect.Dx() >= juice.ViewWidth
	return &texture{image: ebiten.NewImageFromImageWithOptions(pixels, &ebiten.NewImageFromImageOptions{Unmanaged: apart}), scale: 1 / float32(divisor), bytes: len(pixels.Pix)}
}

func (t *textures) endFrame() {
	const lookEvery = 10
	if t.frame++; t.frame%lookEvery != 0 {
		return
	}
	idleBytes, patience := 0, idleFrames
	for _, entry := range t.of {
		if t.frame-entry.lastUsed > lookEvery {
			idleBytes += entry.bytes
		}
	}
	if idleBytes > maxIdleBytes {
		patience = lookEvery
		// The collector would wait for the heap to double.
		defer func() { go debug.FreeOSMemory() }()
	}
	for picture, entry := range t.of {
		if t.frame-entry.lastUsed > patience {
			entry.image.Deallocate()
			delete(t.of, picture)
		}
	}
}
