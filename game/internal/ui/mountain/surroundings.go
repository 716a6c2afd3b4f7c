package mountain

import (
	"image"
	"image/color"
	"math"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/level"
)

const (
	tilePx              = 384
	floorTopPx, floorPx = -10, 76
)

// skyTones run from the night at the summit to the dawn on the canyon floor.
var skyTones = tones{0x12102c, 0x1c1f4a, 0x2c2f66, 0x51407c, 0x8f5380, 0xd9736a, 0xf5b07c}

// surroundings are the pictures around the mountain. All but the cloud repeat sideways.
type surroundings struct {
	floor, cloud *level.Image
	ranges       [3]*level.Image // far to near
}

var rangeTones = [3]tones{{0x8a5583, 0x9a5f88}, {0x74446f, 0x8a4f74}, {0x5a3159, 0x784061}}

func newSurroundings(theme string) surroundings {
	s := surroundings{floor: &level.Image{Pixels: floorPicture(landOf(theme))}, cloud: &level.Image{Pixels: cloudPicture()}}
	for i := range s.ranges {
		s.ranges[i] = &level.Image{Pixels: rangePicture(rangeTones[i], 20+3*i)}
	}
	return s
}

// looped is swell, made to repeat with a tile.
func looped(x int, wavePx float64, salt int) float64 {
	share := float64(x) / tilePx
	return swell(float64(x)/wavePx, salt)*(1-share) + swell(float64(x-tilePx)/wavePx, salt)*share
}

// rangePicture is a row of buttes: flat tops, sheer sides and skirts of scree.
func rangePicture(shades tones, salt int) *image.RGBA {
	const heightPx = 80
	picture := image.NewRGBA(image.Rect(0, 0, tilePx, heightPx))
	for x := range tilePx {
		rise := looped(x, 34, salt)
		top := heightPx - 8 - 34*rise - 34*max(0, min(1, (rise-0.52)*16)) + 3*looped(x, 5, salt+1)
		for y := max(0, int(top)); y < heightPx; y++ {
			light := 0.0
			if looped((x+y/3)%tilePx, 7, salt+2) > 0.3+0.6*float64(y)/heightPx {
				light = 1
			}
			picture.SetRGBA(x, y, shades.at(light, 0, 0))
		}
	}
	return picture
}

// floorPicture is the ground where the trail starts, with a river along its foot.
func floorPicture(look land) *image.RGBA {
	picture, water := image.NewRGBA(image.Rect(0, 0, tilePx, floorPx)), tones{0x232c5c, 0x3d5494, 0x7294c9, 0xb7d6ec}
	for x := range tilePx {
		back, bank := 3*looped(x, 9, 30), 44+14*looped(x, 60, 31)+2*looped(x, 6, 32)
		for y := int(back); y < floorPx; y++ {
			depth := float64(y)
			switch {
			case depth < bank:
				ripple := looped((x+5*y)%tilePx, 26, 100+y/3)
				picture.SetRGBA(x, y, look.ground.at(min(0.62, 0.1+depth/16)-max(0, depth-24)/90-0.25*math.Floor(ripple+0.22)-0.3*math.Floor(chance(x>>1, y, 33)+0.015), x, y))
			case depth < bank+4:
				picture.SetRGBA(x, y, look.rock.at(0.45-(depth-bank)/12, x, y))
			default:
				picture.SetRGBA(x, y, water.at(0.45-(depth-bank)/110+0.35*math.Floor(looped(x, 8, y)+0.17), x, y))
			}
		}
	}
	return picture
}

func cloudPicture() *image.RGBA {
	const widthPx, heightPx, puffs = 132, 30, 9
	picture, shades := image.NewRGBA(image.Rect(0, 0, widthPx, heightPx)), tones{0x8d82b0, 0xb7a9c9, 0xe3d3dc}
	for _, puff := range [puffs]int{4, 2, 6, 3, 5, 1, 7, 0, 8} {
		radius := 3 + 9*math.Sin(math.Pi*(float64(puff)+0.4)/puffs)*(0.6+0.5*chance(puff, 0, 35))
		middleX, middleY := 14+13*float64(puff), heightPx-2-radius*0.7
		for i := range widthPx * heightPx {
			x, y := i%widthPx, i/widthPx
			if dx, dy := (float64(x)-middleX)/(radius+9), (float64(y)-middleY)/radius; dx*dx+dy*dy < 1 {
				picture.SetRGBA(x, y, shades.at(0.5-0.4*dy-0.15*dx, x, y))
			}
		}
	}
	return picture
}

// paintSky paints all that is behind the mountain, whose tip is at tipY.
func (s *surroundings) paintSky(b paint.Brush, tipY, eyeY, seconds float64) {
	const bandPx, starPitchPx = 4, 30
	view := b.Area()
	for y := math.Floor(view.Top/bandPx) * bandPx; y < view.Bottom; y += bandPx {
		along := max(0, min(0.999, 1-(y+70)/(tipY+40))) * float64(len(skyTones)-1)
		band := mix(rgb(skyTones[int(along)]), rgb(skyTones[int(along)+1]), along-math.Floor(along))
		b.Fill(paint.Rect{Left: view.Left, Top: y, Right: view.Right, Bottom: y + bandPx}, paint.From(color.NRGBA(band)))
	}
	for row := int(view.Top/starPitchPx) - 1; row <= int(min(view.Bottom, 0)/starPitchPx); row++ {
		for column := int(view.Left/starPitchPx) - 1; column <= int(view.Right/starPitchPx); column++ {
			x, y := math.Floor((float64(column)+chance(column, row, 36))*starPitchPx), math.Floor((float64(row)+chance(column, row, 37))*starPitchPx)
			shine := min(1, 2*y/tipY-0.8) * chance(column, row, 38) * (0.8 + 0.2*math.Sin(2*seconds+x))
			b.Fill(paint.At(x, y, 1, 1), paint.Cream.Faded(max(0, shine)))
		}
	}
	for i, picture := range s.ranges {
		far := float64(len(s.ranges) - 1 - i)
		top := math.Round(-84 - 34*far + eyeY*0.14*far)
		paintAcross(b, picture, 130*far, top)
		foot := top + float64(picture.Pixels.Rect.Dy())
		b.Fill(paint.Rect{Left: view.Left, Top: foot, Right: view.Right, Bottom: max(foot, 0)}, paint.From(color.NRGBA(rgb(rangeTones[i][0]))))
	}
}

func (s *surroundings) paintFloor(b paint.Brush) {
	view := b.Area()
	paintAcross(b, s.floor, 0, floorTopPx)
	b.Fill(paint.Rect{Left: view.Left, Top: floorTopPx + floorPx, Right: view.Right, Bottom: max(view.Bottom, floorPx)}, paint.Indigo)
}

func paintAcross(b paint.Brush, picture *level.Image, shift, top float64) {
	view := b.Area()
	for x := math.Floor((view.Left-shift)/tilePx)*tilePx + shift; x < view.Right; x += tilePx {
		b.Image(picture, x, top)
	}
}

// paintClouds drifts one cloud for every gapPx between two heights.
func (s *surroundings) paintClouds(b paint.Brush, low, high, gapPx, seconds float64) {
	const lapPx = 760
	for n := int(math.Ceil(-low / gapPx)); -float64(n)*gapPx > high; n++ {
		x := math.Mod(lapPx*0.382*float64(n)+seconds*(2+4*chance(n, 0, 39)), lapPx) - lapPx/2
		b.Tinted(paint.White.Faded(min(1, (lapPx/2-math.Abs(x))/60))).Image(s.cloud, math.Round(x)-66, -float64(n)*gapPx-30)
	}
}
