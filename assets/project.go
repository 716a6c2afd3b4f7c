//go:build !js

package assets

import (
	"bytes"
	_ "embed" // for the markers
	"image"
	"image/png"
)

//go:generate go run ./internal/levelgen -assets project starter

//go:embed art/markers.png
var markersPNG []byte

// Markers decodes the row of 32 px cells that stand for objects in Tiled.
func Markers() (image.Image, error) { return png.Decode(bytes.NewReader(markersPNG)) }
