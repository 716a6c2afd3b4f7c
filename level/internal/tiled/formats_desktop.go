//go:build !js

package tiled

// The browser's download has no room for these decoders.
import (
	_ "image/gif"  // registers the format
	_ "image/jpeg" // registers the format

	_ "golang.org/x/image/bmp"  // registers the format
	_ "golang.org/x/image/webp" // registers the format
)

const otherImageFormat = "it is not a PNG, JPEG, GIF, BMP or WebP file"
