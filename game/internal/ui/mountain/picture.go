package mountain

import (
	"math"
	"slices"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/render/look"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/render/stage"
	"github.com/coyote/coyote/game/internal/save/journey"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// Mark is what the player has made of a place.
type Mark struct {
	Open, Passed bool
	Award        journey.Award
	Stones       []bool
	// Toll, such as "3/11", stands by a secret place that is not yet open.
	Toll string
}

// Picture is a trail with its mountain.
type Picture struct {
	*Trail
	// Marks has one for each place. Change them with Mark.
	Marks []Mark

	rock    *level.Image
	around  surroundings
	trodden []bool // each stone
	highest int    // the highest terrace with an open place
}

// NewPicture draws the mountain, with nothing open.
func NewPicture(t *Trail) *Picture {
	return &Picture{
		Trail: t, Marks: make([]Mark, len(t.Places)), trodden: make([]bool, len(t.stones)),
		rock: &level.Image{Pixels: t.carve()}, around: newSurroundings(t.terraces[0].theme),
	}
}

// Mark changes a place's mark, and runs the trail to it if it is open.
func (p *Picture) Mark(place int, mark Mark) {
	if p.Marks[place] = mark; !mark.Open {
		return
	}
	p.highest = max(p.highest, p.Places[place].terrace)
	for at := p.Places[place].stone; !p.trodden[at]; at = p.stones[at].before {
		p.trodden[at] = true
	}
}

// Bounds is all that is worth scrolling to.
func (p *Picture) Bounds() paint.Rect {
	return paint.Rect{Left: -rockReachPx, Top: p.tipY() - 24, Right: rockReachPx, Bottom: floorTopPx + floorPx}
}

func (p *Picture) tipY() float64 { return -float64(p.rock.Pixels.Rect.Dy()) }

// Frame is what changes from one frame to the next.
type Frame struct {
	Coyote   *Walker
	Scarf    *look.Scarf
	Selected int
	EyeY     float64
	Updates  int
}

// Paint fills a brush whose px are the mountain's.
func (p *Picture) Paint(b paint.Brush, f Frame) {
	seconds, summit := float64(f.Updates)/physics.TicksPerSecond, len(p.Places)-1
	p.around.paintSky(b, p.tipY(), f.EyeY, seconds)
	if p.Marks[summit].Open { // the moon is back
		moon := b.Shifted(-84, p.tipY()+26)
		moon.Disc(30, paint.Haze.Faded(0.08))
		moon.Disc(22, paint.Haze.Faded(0.12))
		moon.Zoomed(2).Icon("moon", 0, 0)
	}
	p.around.paintClouds(b.Tinted(paint.White.Faded(0.45)), -170, p.tipY()+40, 58, seconds+40)
	b.Image(p.rock, -rockReachPx, p.tipY())
	p.around.paintFloor(b)
	for i := range p.terraces {
		p.paintProps(b, i, f.Updates)
	}
	p.paintTrail(b)
	for i := range p.Places {
		p.paintPlace(b.Shifted(p.Places[i].At.X, p.Places[i].At.Y), i, f.Updates)
	}
	// Cloud hangs where the trail has not been.
	p.around.paintClouds(b.Tinted(paint.White.Faded(0.7)), p.terraces[p.highest].y-2*terracePx, p.terraces[len(p.terraces)-1].y, 44, seconds)
	p.paintJackrabbit(b, f.Updates)
	pose, wind := f.Coyote.pose(f.Updates)
	stage.Coyote(b, stage.Dressed(pose, f.Scarf, wind, seconds))
	if at := p.Places[f.Selected].At; at != pose.Feet {
		b.Shifted(at.X, at.Y-16).Zoomed(2).Turned(assets.Sprite("cursor").At(f.Updates), 0, 0, 0, 1)
	}
}

func (p *Picture) paintProps(b paint.Brush, index, updates int) {
	ledge := p.terraces[index]
	if index == len(p.terraces)-1 {
		b.Icon("trail-shrine", 0, ledge.groundAt(0)-4)
		return
	}
	props := landOf(ledge.theme).props
	for side := range 2 {
		x := math.Round(float64(2*side-1) * ledge.reach * (0.27 + 0.07*chance(index, side, 12)))
		if prop := props[(index+side)%2]; prop != "" {
			b.Icon(prop, x, ledge.groundAt(x)-4)
		} else {
			paintFalls(b, x, ledge.groundAt(x)-4, p.terraces[index+1].groundAt(x)+5, updates)
		}
	}
	if index == 0 {
		for n := -5; n <= 5; n++ {
			if x := 70*float64(n) + math.Round(30*chance(n, 0, 13)); math.Abs(x) > lowestReachPx+50 {
				b.Icon(props[0], x, math.Round(22*chance(n, 0, 14)))
			}
		}
	}
}

func paintFalls(b paint.Brush, x, foot, top float64, updates int) {
	const reachPx, streakPx = 5, 7
	b.Fill(paint.Rect{Left: x - reachPx - 1, Top: top, Right: x + reachPx + 1, Bottom: foot}, paint.Blue)
	b.Fill(paint.Rect{Left: x - reachPx, Top: top, Right: x + reachPx, Bottom: foot}, paint.Sky)
	for i := range 2 * reachPx {
		y := top + math.Floor(math.Mod(float64(updates)*0.6+97*chance(i, 0, 15), foot-top-streakPx))
		b.Fill(paint.At(x-reachPx+float64(i), y, 1, streakPx), paint.Haze)
	}
	b.Fill(paint.At(x-reachPx-5, foot-1, 2*reachPx+10, 3), paint.Sky)
	b.Fill(paint.At(x-reachPx-2, foot-2-float64(updates/16%2), 2*reachPx+4, 3), paint.Haze)
}

func (p *Picture) paintTrail(b paint.Brush) {
	view := paint.Inset(b.Area(), -2*stridePx)
	for i, s := range p.stones {
		if !p.trodden[i] || !paint.Contains(view, s.at.X, s.at.Y) {
			continue
		}
		switch x, y := s.at.X, s.at.Y; s.footing {
		case onLadder:
			b.Icon("trail-ladder", x, y)
		case onBridge:
			b.Icon("trail-plank", x, y)
		default:
			b.Fill(paint.At(x-1, y, 3, 2), paint.RockDark.Faded(0.8))
			b.Fill(paint.At(x-1, y-1, 3, 2), paint.Cream)
		}
	}
}

// paintPlace paints a place about the brush's origin, and under it what has been won there.
func (p *Picture) paintPlace(b paint.Brush, index, updates int) {
	place, mark, pads := p.Places[index], &p.Marks[index], assets.Sprite("icon-place").Frames
	switch {
	case place.Secret:
		b.Icon("trail-cave", 0, -2)
	case place.Optional:
		b.Icon("icon-star", 0, -12)
	case place.SetPiece:
		b.Sprite(assets.Sprite("trail-banner").At(updates), 11, -2)
	}
	switch {
	case mark.Passed:
		b.Sprite(pads[1], 0, 0)
	case mark.Open:
		b.Sprite(pads[2+updates/30%2], 0, 0)
	default:
		b.Tinted(paint.White.Faded(0.6)).Sprite(pads[0], 0, 0)
	}
	if mark.Toll != "" {
		left := paintPlate(b, paint.Width(mark.Toll)+8)
		b.Sprite(assets.Sprite("icon-small-stone").Frames[1], left+3, plateMiddlePx)
		b.Text(mark.Toll, left+8, plateMiddlePx-7, paint.Cream)
	} else if mark.Open {
		paintWinnings(b, mark)
	}
}

const plateMiddlePx = 15

// paintPlate paints a dark ground for something of that width, and gives its left.
func paintPlate(b paint.Brush, width float64) float64 {
	left := -math.Floor(width / 2)
	b.Fill(paint.At(left-2, plateMiddlePx-5, width+4, 11), paint.Ink)
	b.Fill(paint.At(left-1, plateMiddlePx-6, width+2, 13), paint.Ink)
	return left
}

func paintWinnings(b paint.Brush, mark *Mark) {
	const stonePx, medalPx, mostStones = 7, 13, 5
	stones, medalRoom := mark.Stones[:min(len(mark.Stones), mostStones)], 0.0
	if mark.Award.Medal != journey.NoMedal {
		medalRoom = medalPx
	}
	width := medalRoom + stonePx*float64(len(stones))
	if width == 0 {
		return
	}
	left := paintPlate(b, width)
	if medalRoom > 0 {
		hud.PaintMedal(b, mark.Award, left+4, plateMiddlePx)
	}
	for i, found := range stones {
		frames := assets.Sprite("icon-small-stone").Frames
		if found {
			frames = frames[1:]
		}
		b.Sprite(frames[0], left+medalRoom+3+stonePx*float64(i), plateMiddlePx)
	}
}

// paintJackrabbit stands it on the ledge above the highest that the trail has reached, until it is caught.
func (p *Picture) paintJackrabbit(b paint.Brush, updates int) {
	ahead := slices.IndexFunc(p.Places, func(place Place) bool { return place.terrace > p.highest && !place.Optional })
	if ahead < 0 {
		return
	}
	ledge := p.terraces[p.Places[ahead].terrace]
	x := math.Round(p.Places[ahead].At.X * 0.72)
	look.Jackrabbit(b, juice.Vec{X: x, Y: ledge.groundAt(x)}, juice.Vec{}, player.Idle, -math.Copysign(1, x), updates)
}
