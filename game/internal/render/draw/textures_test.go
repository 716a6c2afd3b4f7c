package draw

import (
	"image"
	"runtime"
	"testing"
	"weak"

	"github.com/coyote/coyote/level"
)

func TestATextureDoesNotKeepItsPictureInMemory(t *testing.T) {
	b := newBatch()
	picture := level.NewImage(image.NewRGBA(image.Rect(0, 0, 64, 64)))
	if first := b.textures.get(picture); b.textures.get(picture) != first {
		t.Error("the picture was sent twice")
	}
	pixels := weak.Make(picture.Pixels)
	runtime.GC()
	if pixels.Value() != nil {
		t.Error("the pixels of a picture that nothing shows are still held")
	}
	for range 2 * idleFrames {
		b.endFrame()
	}
	if len(b.textures.of) != 0 {
		t.Error("its texture was never freed")
	}
}
