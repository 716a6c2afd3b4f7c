package menu

import (
	"math"

	qr "github.com/piglig/go-qr"

	"github.com/coyote/coyote/game/internal/render/paint"
)

const (
	quietModules = 4 // of white around a code, as the standard asks
	// leastModulePx is in device pixels. A camera cannot tell smaller modules apart.
	leastModulePx = 2
)

// QRCode is a link as a picture. The zero QRCode is that of a link too long for any.
type QRCode struct{ modules *qr.QrCode }

// NewQRCode encodes a link.
func NewQRCode(text string) QRCode {
	// A screen is neither torn nor stained, so the least error correction gives the largest modules.
	modules, err := qr.EncodeBinary([]byte(text), qr.Low)
	if err != nil {
		return QRCode{}
	}
	return QRCode{modules}
}

// modulePx is the whole number of device pixels that a module gets in a square of the interface.
func (c QRCode) modulePx(side, interfaceScale float64) float64 {
	return math.Floor(side * interfaceScale / float64(c.modules.Size()+2*quietModules))
}

// Fits reports whether a camera could read the code in a square of the interface.
func (c QRCode) Fits(side, interfaceScale float64) bool {
	return c.modules != nil && c.modulePx(side, interfaceScale) >= leastModulePx
}

// Paint centres the code in an area, on the device's own pixels.
func (c QRCode) Paint(b paint.Brush, area paint.Rect, interfaceScale float64) {
	size, unit := c.modules.Size(), c.modulePx(area.Bottom-area.Top, interfaceScale)
	corner := func(low, high float64) float64 {
		return math.Round(((low+high)*interfaceScale-unit*float64(size))/2) / interfaceScale
	}
	b = b.Shifted(corner(area.Left, area.Right), corner(area.Top, area.Bottom)).Zoomed(max(1, unit) / interfaceScale)
	b.Fill(paint.Inset(paint.At(0, 0, float64(size), float64(size)), -quietModules), paint.White)
	for y := range size {
		for x := 0; x < size; x++ {
			from := x
			for x < size && c.modules.Module(x, y) {
				x++
			}
			b.Fill(paint.At(float64(from), float64(y), float64(x-from), 1), paint.Color{A: 1})
		}
	}
}
