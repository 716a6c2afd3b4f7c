package assets

import (
	"embed"
	"image"
	"image/color"
	"image/png"
	"strings"

	"github.com/coyote/coyote/internal/breath"
)

//go:generate go run ./internal/scenerygen

//go:embed backdrops
var backdropFiles embed.FS

// backdropViewHeightPx is the height of the view that backdrops are composed for.
const backdropViewHeightPx = 360

// BackdropLayer is one picture behind a level, in px of a 640 × 360 view. It repeats
// sideways. Its top left corner is at
//
//	x = DriftPxPerSecond·seconds − ParallaxX·(the view's left edge in the map)
//	y = TopPx + ParallaxY·(how far the view's bottom edge is above the map's)
type BackdropLayer struct {
	Image                image.Image
	ParallaxX, ParallaxY float64
	TopPx                int
	DriftPxPerSecond     float64
	// RepeatsY layers repeat up and down as well.
	RepeatsY bool
	// Below fills the view under a layer that does not. It may be transparent.
	Below color.NRGBA
}

// backdropMotion gives how a theme's picture moves. A sky does not.
func backdropMotion(theme, name string) BackdropLayer {
	name, _, _ = strings.Cut(name, "-") // "far-dawn" moves as "far" does
	layer := map[string]BackdropLayer{
		"sun":    {ParallaxX: 0.001},
		"summit": {ParallaxX: 0.012, ParallaxY: 0.006},
		"clouds": {ParallaxX: 0.03, ParallaxY: 0.01, DriftPxPerSecond: -2},
		"far":    {ParallaxX: 0.06, ParallaxY: 0.015},
		"mid":    {ParallaxX: 0.15, ParallaxY: 0.035},
		"mist":   {ParallaxX: 0.2, ParallaxY: 0.05, DriftPxPerSecond: -5},
		"near":   {ParallaxX: 0.3, ParallaxY: 0.08},
	}[name]
	switch {
	case theme == "shrine" && name == "clouds":
		layer = BackdropLayer{ParallaxX: 0.1, ParallaxY: 0.025, DriftPxPerSecond: -7}
	case theme == "gorge" && name == "clouds":
		layer = BackdropLayer{ParallaxX: 0.03, DriftPxPerSecond: -11}
	case theme == "mine" && layer.ParallaxX > 0:
		layer.RepeatsY, layer.ParallaxY = true, layer.ParallaxX
	}
	return layer
}

// Backdrop returns the layers of the theme canyon, mine, gorge, mesa, town or shrine, back to front, and
// nil for any other. The first is an opaque sky that fills the view. Every call decodes the pictures.
func Backdrop(theme string) []BackdropLayer {
	var layers []BackdropLayer
	for name := range strings.FieldsSeq(map[string]string{
		"canyon": "sky sun summit clouds far mid near",
		"mine":   "sky far mid near",
		"gorge":  "sky summit clouds far mid near",
		"mesa":   "sky sun summit clouds far mid near",
		"town":   "sky summit far mid mist near",
		"shrine": "sky far clouds mid near",
	}[theme]) {
		layer, _ := BackdropPart(theme, name)
		layers = append(layers, layer)
	}
	return layers
}

// BackdropPart decodes one picture of the backdrops folder, such as canyon's "night", and reports whether there is one.
// Those that Backdrop leaves out are for other lights.
func BackdropPart(theme, name string) (BackdropLayer, bool) {
	file, err := backdropFiles.Open("backdrops/" + theme + "-" + name + ".png")
	if err != nil {
		return BackdropLayer{}, false
	}
	layer := backdropMotion(theme, name)
	if layer.Image, err = png.Decode(breath.Reader{From: file}); err != nil {
		panic(err) // only a broken build can cause it
	}
	height := layer.Image.Bounds().Dy()
	layer.TopPx = backdropViewHeightPx - height
	if !layer.RepeatsY {
		layer.Below = color.NRGBAModel.Convert(layer.Image.At(0, height-1)).(color.NRGBA)
	}
	return layer, true
}
