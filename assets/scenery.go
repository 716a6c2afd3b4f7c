package assets

import (
	"embed"
	"image"
	"image/color"
	"image/png"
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

type backdropPlan struct {
	name  string
	layer BackdropLayer
}

func backdropPlans(theme string) []backdropPlan {
	sky := backdropPlan{name: "sky"}
	far := backdropPlan{"far", BackdropLayer{ParallaxX: 0.06, ParallaxY: 0.015}}
	mid := backdropPlan{"mid", BackdropLayer{ParallaxX: 0.15, ParallaxY: 0.035}}
	near := backdropPlan{"near", BackdropLayer{ParallaxX: 0.3, ParallaxY: 0.08}}
	switch theme {
	case "canyon", "gorge", "mesa":
		return []backdropPlan{sky, {"clouds", BackdropLayer{ParallaxX: 0.03, ParallaxY: 0.01, DriftPxPerSecond: -2}}, far, mid, near}
	case "shrine":
		return []backdropPlan{sky, far, {"clouds", BackdropLayer{ParallaxX: 0.1, ParallaxY: 0.025, DriftPxPerSecond: -7}}, mid, near}
	case "mine":
		plans := []backdropPlan{sky, far, mid, near}
		for i := 1; i < len(plans); i++ {
			plans[i].layer.RepeatsY, plans[i].layer.ParallaxY = true, plans[i].layer.ParallaxX
		}
		return plans
	}
	return nil
}

// Backdrop returns the layers of the theme canyon, mine, mesa or shrine, back to front, and
// nil for any other. The first is an opaque sky that fills the view. Every call decodes the pictures.
func Backdrop(theme string) []BackdropLayer {
	var layers []BackdropLayer
	for _, plan := range backdropPlans(theme) {
		layer := plan.layer
		layer.Image = decodeBackdrop(theme + "-" + plan.name)
		height := layer.Image.Bounds().Dy()
		layer.TopPx = backdropViewHeightPx - height
		if !layer.RepeatsY {
			layer.Below = color.NRGBAModel.Convert(layer.Image.At(0, height-1)).(color.NRGBA)
		}
		layers = append(layers, layer)
	}
	return layers
}

// decodeBackdrop panics on failure, which only a broken build can cause.
func decodeBackdrop(name string) image.Image {
	file, err := backdropFiles.Open("backdrops/" + name + ".png")
	if err != nil {
		panic(err)
	}
	picture, err := png.Decode(file)
	if err != nil {
		panic(err)
	}
	return picture
}
