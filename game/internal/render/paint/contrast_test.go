package paint

import (
	"math"
	"testing"
)

// luminance is WCAG's.
func luminance(c Color) (sum float64) {
	for weight, channel := range map[float64]float32{0.2126: c.R, 0.7152: c.G, 0.0722: c.B} {
		linear := float64(channel) / 12.92
		if channel > 0.04045 {
			linear = math.Pow((float64(channel)+0.055)/1.055, 2.4)
		}
		sum += weight * linear
	}
	return sum
}

func TestTextKeepsItsContrastOnWhatItIsWrittenOn(t *testing.T) {
	for face, colours := range map[Color][]Color{
		Ink:   {Cream, Gold, SandLit, Sand, Haze, Bone, Lime, Flame, TealLit, Coral},
		Night: {Cream, Gold, SandLit, Sand, Haze, Bone, Lime, Flame, TealLit, Coral},
		Plum:  {Cream, Gold, SandLit, Sand, Haze, Bone},
		Shade: {Cream, Gold, SandLit, Haze, Bone},
	} {
		for _, colour := range colours {
			if ratio := (luminance(colour) + 0.05) / (luminance(face) + 0.05); ratio < 4.5 {
				t.Errorf("%v on %v has a contrast of %.1f", colour, face, ratio)
			}
		}
	}
}
