package site

import (
	"bytes"
	"image"
	"image/color"
	"image/png"

	"golang.org/x/image/draw"

	"github.com/coyote/coyote/assets"
)

const (
	icon         = "icon.png"
	smallIcon    = "icon-192.png"
	largeIcon    = "icon-512.png"
	maskableIcon = "icon-maskable.png"
)

// night is the page's background.
var night = color.RGBA{R: 0x1a, G: 0x10, B: 0x24, A: 0xff}

var homeScreenIcons = []struct {
	name, purpose     string
	sidePx, picturePx int
}{
	{smallIcon, "any", 192, 192},
	{largeIcon, "any", 512, 512},
	// A phone may cut away all but a circle, four fifths as wide, and this square fits in that.
	{maskableIcon, "maskable", 512, 288},
}

// iconsOf gives the page's icon and the home screen's, made from a PNG or else from the coyote.
func iconsOf(source []byte) Files {
	picture, err := png.Decode(bytes.NewReader(source))
	if err != nil {
		source = assets.WebIcon()
		picture, _ = png.Decode(bytes.NewReader(source)) // it is built in
	}
	icons := Files{icon: source}
	for _, shape := range homeScreenIcons {
		var file bytes.Buffer
		_ = png.Encode(&file, centred(picture, shape.sidePx, shape.picturePx)) // a buffer takes any write
		icons[shape.name] = file.Bytes()
	}
	return icons
}

// centred fits a picture into the middle of an opaque square. A small one is taken for pixel art, and keeps its edges.
func centred(picture image.Image, sidePx, picturePx int) image.Image {
	square := image.NewRGBA(image.Rect(0, 0, sidePx, sidePx))
	draw.Draw(square, square.Rect, image.NewUniform(night), image.Point{}, draw.Src)
	from := picture.Bounds()
	longest := max(from.Dx(), from.Dy())
	var scaler draw.Scaler = draw.CatmullRom
	if 2*longest <= picturePx {
		scaler = draw.NearestNeighbor
	}
	size := from.Size().Mul(picturePx).Div(longest)
	corner := square.Rect.Max.Sub(size).Div(2)
	scaler.Scale(square, image.Rectangle{corner, corner.Add(size)}, picture, from, draw.Over, nil)
	return square
}
