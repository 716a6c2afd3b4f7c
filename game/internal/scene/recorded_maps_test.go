package scene

import (
	"image"
	"testing"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/level"
)

func TestOlderVersionsOfAMapAreForgottenSoonerIfTheirArtIsLarge(t *testing.T) {
	for artBytes, want := range map[int]int{1 << 20: rememberedMaps, 20 << 20: 3, 70 << 20: 1} {
		var app App
		art := &level.Art{Images: []*level.Image{{Pixels: &image.RGBA{Pix: make([]byte, artBytes)}}}}
		const saves = 20
		for hash := range uint64(saves) {
			app.RememberMap(hash, catalog.Source{}, &level.Level{Art: art})
		}
		if len(app.maps) != want || app.maps[0].hash != saves-1 {
			t.Errorf("with %d MB of art, %d maps are kept, from number %d; want %d, from the last", artBytes>>20, len(app.maps), app.maps[0].hash, want)
		}
	}
}
