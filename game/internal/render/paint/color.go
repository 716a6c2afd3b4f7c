package paint

import "image/color"

// Color has channels from 0 to 1. A is its opacity, and is not applied to the others.
type Color struct{ R, G, B, A float32 }

// White leaves a sprite as it is.
var White = Color{1, 1, 1, 1}

// The colours of the palette that code paints with.
var (
	Ink       = hex(0x1a1024)
	Night     = hex(0x2b1b38)
	Plum      = hex(0x452a4d)
	Mauve     = hex(0x6a3d62)
	RockDark  = hex(0x3d1f2b)
	Shade     = hex(0x6b2f35)
	Rock      = hex(0x9c4a3a)
	Sand      = hex(0xe8a265)
	SandLit   = hex(0xf7d296)
	Cream     = hex(0xfff4dc)
	Timber    = hex(0x86593a)
	Lime      = hex(0xb9d276)
	Sky       = hex(0x7294c9)
	Haze      = hex(0xb7d6ec)
	TealDark  = hex(0x15788a)
	Teal      = hex(0x2fc4bd)
	TealDeep  = hex(0x0d4559)
	TealLit   = hex(0xa6ffee)
	HarmDark  = hex(0x5c0b41)
	HarmShade = hex(0xb30f5e)
	Harm      = hex(0xff2079)
	HarmLit   = hex(0xffa3cd)
	Indigo    = hex(0x232c5c)
	Blue      = hex(0x3d5494)
	Coral     = hex(0xf2594b)
	Flame     = hex(0xff9a3d)
	Gold      = hex(0xffd95a)
	Stone     = hex(0x817a91)
	Bone      = hex(0xbdb3bd)
)

func hex(rgb uint32) Color {
	return From(color.NRGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255})
}

// From converts one of the standard library's colours.
func From(c color.NRGBA) Color {
	return Color{float32(c.R) / 255, float32(c.G) / 255, float32(c.B) / 255, float32(c.A) / 255}
}

// Faded gives the colour at a share of its opacity.
func (c Color) Faded(opacity float64) Color {
	c.A *= float32(larger(0, smaller(1, opacity)))
	return c
}

func (c Color) times(o Color) Color { return Color{c.R * o.R, c.G * o.G, c.B * o.B, c.A * o.A} }
