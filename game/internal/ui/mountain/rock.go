package mountain

import (
	"image"
	"image/color"
	"math"
)

const (
	// The picture of the rock reaches this far to each side, and above the summit's ledge.
	rockReachPx, peakPx = 208, 128
	ledgeDepthPx        = 7
)

// tones run from dark to light.
type tones []uint32

// land is how a theme's part of the mountain looks.
type land struct {
	rock, ground tones
	props        [2]string // sprites
}

var lands = map[string]land{
	"canyon": {tones{0x3d1f2b, 0x6b2f35, 0x9c4a3a, 0xc9714a, 0xe8a265}, tones{0xb5643f, 0xd68a55, 0xe8a265, 0xf7d296}, [2]string{"trail-saguaro", "trail-arch"}},
	"mine":   {tones{0x1f1626, 0x382a3b, 0x554050, 0x775b60, 0x9c7d72}, tones{0x5d4034, 0x86593a, 0xa06f45, 0xb98550}, [2]string{"trail-adit", "trail-headframe"}},
	"gorge":  {tones{0x1a1f33, 0x2c3a52, 0x44596f, 0x627d8e, 0x8fa8b0}, tones{0x28503f, 0x37694a, 0x53854f, 0x7fa863}, [2]string{"trail-pine", ""}},
	"mesa":   {tones{0x331828, 0x5e2435, 0x8c3538, 0xb5503f, 0xd97b52}, tones{0x5b6a3c, 0x7c8c48, 0x9bab5a, 0xb9d276}, [2]string{"trail-tree", "trail-saguaro"}},
	"town":   {tones{0x1e1630, 0x372a4d, 0x54426b, 0x765f88, 0x9c85a3}, tones{0x65506a, 0x8a7080, 0xa88f92, 0xc7b0a6}, [2]string{"trail-house", "trail-headframe"}},
	"shrine": {tones{0x1b2046, 0x2c3a70, 0x3d5494, 0x5874b0, 0x86a5d3}, tones{0x7294c9, 0x9dbbe0, 0xc4dcef, 0xf0f4f4}, [2]string{"trail-pillar", "trail-pine"}},
}

func landOf(theme string) land {
	if known, ok := lands[theme]; ok {
		return known
	}
	return lands["canyon"]
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

func mix(a, b color.RGBA, share float64) color.RGBA {
	part := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share) }
	return color.RGBA{part(a.R, b.R), part(a.G, b.G), part(a.B, b.B), 255}
}

// at gives the tone for a light from 0 to 1, with a narrow chequer where two meet.
func (t tones) at(light float64, x, y int) color.RGBA {
	return rgb(t[max(0, min(len(t)-1, int(light*float64(len(t))+0.16*float64((x+y)&1))))])
}

// facets gives the light, about 0, on rock that is broken into upright blocks of that size and lit from the upper left.
func facets(x, y int, width, height float64) float64 {
	u, v := float64(x)/width, float64(y)/height
	column, row := int(math.Floor(u-0.5)), int(math.Floor(v-0.5))
	nearest, second, tone, lean := 9.0, 9.0, 0.0, 0.0
	for i := range 4 {
		c, r := column+i&1, row+i>>1
		dx, dy := u-float64(c)-0.2-0.6*chance(c, r, 2), v-float64(r)-0.1-0.8*chance(c, r, 3)
		if distance := dx*dx + dy*dy; distance < nearest {
			nearest, second, tone, lean = distance, nearest, chance(c, r, 4), dx+0.7*dy
		} else {
			second = min(second, distance)
		}
	}
	switch edge := (second - nearest) * width; {
	case edge < 2 && lean > 0:
		return -0.3
	case edge < 2.2:
		return 0.2*tone + 0.1
	}
	return 0.26*(tone-0.5) - 0.1*lean
}

// carve paints the whole mountain: its hazy bulk, then the terraces from the top down.
func (t *Trail) carve() *image.RGBA {
	summit := t.terraces[len(t.terraces)-1]
	picture := image.NewRGBA(image.Rect(-rockReachPx, int(summit.y)-peakPx, rockReachPx, 0))
	t.carveBulk(picture)
	for i := len(t.terraces) - 1; i > 0; i-- {
		for _, place := range t.Places {
			if place.terrace == i && place.Optional {
				carveOutcrop(picture, t.terraces[i], place)
			}
		}
		carveTerrace(picture, t.terraces[i], t.terraces[i-1].reach, i)
	}
	picture.Rect = picture.Rect.Sub(picture.Rect.Min)
	return picture
}

// bulkReach is half of the mountain's width at a depth below its tip, on the side with that salt.
func bulkReach(depth, height float64, salt int) float64 {
	reach := 96*math.Pow(min(1, depth/peakPx), 0.9) + 88*math.Pow(max(0, depth-peakPx)/(height-peakPx), 0.85)
	rough := min(1, depth/40)
	return reach + rough*(22*swell(depth/31, salt)+7*swell(depth/7, salt+1)-14)
}

func (t *Trail) carveBulk(picture *image.RGBA) {
	bounds, haze, snow := picture.Rect, rgb(0x4a3d6b), lands["shrine"].ground
	height := float64(bounds.Dy())
	var tilt [2 * rockReachPx]float64 // of the strata
	for i := range tilt {
		tilt[i] = 22*swell(float64(i)/37, 9) + 8*swell(float64(i)/6, 10)
	}
	for y := bounds.Min.Y; y < 0; y++ {
		depth := float64(y - bounds.Min.Y)
		left, right := -bulkReach(depth, height, 5), bulkReach(depth, height, 7)
		ridge := 0.5*min(depth, 50)*swell(depth/17, 11) - 0.1*min(depth, 90)
		for x := max(bounds.Min.X, int(left)); x < min(bounds.Max.X, int(right)+1); x++ {
			light, wander := 0.36+0.8*facets(x, y, 19, 46), tilt[x+rockReachPx]
			if float64(x) < ridge {
				light += 0.24
			}
			if float64(x)-left < 2 {
				light += 0.25
			}
			if depth < 26+2*wander {
				picture.SetRGBA(x, y, mix(snow.at(1.5*light-0.3, x, y), haze, 0.1))
				continue
			}
			stratum := max(0, min(len(t.terraces)-1, int((-float64(y)+wander+28)/terracePx)))
			picture.SetRGBA(x, y, mix(landOf(t.terraces[stratum].theme).rock.at(light, x, y), haze, 0.5))
		}
	}
}

func carveTerrace(picture *image.RGBA, ledge terrace, reachBelow float64, salt int) {
	look := landOf(ledge.theme)
	for down := range terracePx + ledgeDepthPx {
		depth := float64(down)
		flare := (reachBelow-ledge.reach-3)*depth/terracePx - 7*math.Sin(math.Pi*depth/terracePx)
		left, right := -ledge.reach-flare-7*swell(depth/9, salt)+4, ledge.reach+flare+7*swell(depth/9, -salt)-4
		y := int(ledge.y) + down
		for x := int(left); x <= int(right); x++ {
			across := float64(x) / ledge.reach
			belowLip := float64(y) - ledge.groundAt(float64(x)) - lipAt(x, ledge.reach, salt)
			light := 0.6 - 0.2*across*math.Abs(across) - 0.08*across + facets(x+97*salt, y, 13, 30) - 0.2*depth*depth/(terracePx*terracePx)
			if belowLip < 3+3*swell(float64(x)/5, salt) {
				light -= 0.34
			}
			if x == int(left) || x == int(right) {
				light = 0
			}
			if belowLip > 0 {
				picture.SetRGBA(x, y, look.rock.at(light, x, y))
			}
		}
	}
	for x := -int(ledge.reach); x <= int(ledge.reach); x++ {
		carveGround(picture, look, x, ledge.groundAt(float64(x)), lipAt(x, ledge.reach, salt))
	}
}

// lipAt is how far a ledge reaches toward the eye from the trail.
func lipAt(x int, reach float64, salt int) float64 {
	return math.Round(min(ledgeDepthPx-2+4*swell(float64(x)/8, salt+40), 1+2*math.Sqrt(max(0, reach-math.Abs(float64(x))))))
}

// carveGround paints one column of a ledge's top.
func carveGround(picture *image.RGBA, look land, x int, middle, lip float64) {
	back := int(middle - min(lip+2, ledgeDepthPx+2*swell(float64(x)/6, int(middle)/terracePx)))
	front := int(middle + lip)
	for y := back; y <= front; y++ {
		light := 0.15 + 0.65*min(1, float64(y-back)/6) - 0.3*math.Floor(chance(x>>1, y, 6)+0.1) - 0.12
		switch y {
		case front:
			light = 0
		case front - 1:
			light = 1
		}
		picture.SetRGBA(x, y, look.ground.at(light, x, y))
	}
}

// carveOutcrop paints the arm of rock that holds an optional level out from the cliff.
func carveOutcrop(picture *image.RGBA, ledge terrace, place Place) {
	const reachPx, armPx = 15, 56
	look, inward := landOf(ledge.theme), -math.Copysign(1, place.At.X)
	for down := range armPx {
		share := float64(down) / armPx
		middle, reach := place.At.X+inward*46*share*share*share, reachPx-2-5*math.Sin(math.Pi*share)+3*swell(float64(down)/6, place.stone)+6*share
		y := int(place.At.Y) + down
		for x := int(middle - reach); x <= int(middle+reach); x++ {
			light := 0.52 - 0.2*(float64(x)-middle)/reach - 0.2*share + facets(x, y, 9, 20)
			if x == int(middle-reach) || x == int(middle+reach) || down < 9 {
				light = 0.1
			}
			picture.SetRGBA(x, y, look.rock.at(light, x, y))
		}
	}
	for dx := -reachPx; dx <= reachPx; dx++ {
		carveGround(picture, look, int(place.At.X)+dx, place.At.Y, math.Round(1+5*math.Sqrt(1-float64(dx*dx)/(reachPx*reachPx))))
	}
}
