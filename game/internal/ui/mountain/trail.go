// Package mountain lays a pack's levels out as places on a trail up a mountain, and paints it.
// Its px count from the middle of the canyon floor, so everything above that has a negative y.
package mountain

import (
	"cmp"
	"math"
	"slices"

	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/juice"
)

const (
	terracePx       = 52 // from one ledge to the next
	mainPerTerrace  = 3
	lowestReachPx   = 134
	highestReachPx  = 92
	summitReachPx   = 86
	outcropOffsetPx = 28
	stridePx        = 6
)

// Place is a level's spot on the mountain, or the summit, whose Level is zero.
type Place struct {
	pack.Level
	At juice.Vec

	terrace, stone int
}

// Summit reports whether the place is the ending's.
func (p Place) Summit() bool { return p.ID == "" }

// terrace is a ledge, and the cliff below it.
type terrace struct {
	y, reach float64 // reach is half of its width
	theme    string
}

// groundAt is where the trail runs on a ledge, which bows out toward the eye.
func (t terrace) groundAt(x float64) float64 {
	share := min(1, math.Abs(x)/t.reach)
	return t.y + math.Round(5*(1-share*share)+1.5*math.Sin(x/23+t.y))
}

type footing uint8

const (
	onGround footing = iota
	onLadder
	onBridge
)

// stone is one short step of the trail, which is a tree that grows from stone 0.
type stone struct {
	at      juice.Vec
	footing footing
	before  int
}

// Trail is the way up. Callers only read it.
type Trail struct {
	// Places has the pack's levels in their order, and then the summit.
	Places []Place

	terraces []terrace
	stones   []stone
}

// Lay gives each chapter terraces of its own. Main levels zigzag up them, and optional ones lie off their ends.
func Lay(p *pack.Pack) *Trail {
	t := &Trail{}
	var mains, sides [][]int // the places of each terrace
	for _, chapter := range p.Chapters {
		var main, side []int
		for _, entry := range chapter.Levels {
			if entry.Optional {
				side = append(side, len(t.Places))
			} else {
				main = append(main, len(t.Places))
			}
			t.Places = append(t.Places, Place{Level: entry})
		}
		count, first := max((len(main)+mainPerTerrace-1)/mainPerTerrace, (len(side)+1)/2), len(t.terraces)
		for i := range count {
			t.terraces = append(t.terraces, terrace{theme: chapter.Theme})
			mains, sides = append(mains, main[i*len(main)/count:(i+1)*len(main)/count]), append(sides, nil)
		}
		for i, place := range side { // the hard level follows the chapter's last, and the secret one is lower down
			at := first + count - 1 - i%count
			sides[at] = append(sides[at], place)
		}
	}
	top := len(t.terraces)
	for i := range t.terraces {
		t.terraces[i].y = -float64(i) * terracePx
		t.terraces[i].reach = math.Round(lowestReachPx + (highestReachPx-lowestReachPx)*float64(i)/float64(top) - 7*chance(i, 0, 1))
	}
	t.terraces = append(t.terraces, terrace{-float64(top) * terracePx, summitReachPx, t.terraces[top-1].theme})
	t.Places = append(t.Places, Place{})
	t.pave(append(mains, []int{len(t.Places) - 1}), append(sides, nil))
	return t
}

// pave runs the trail along each terrace and up a ladder at its far end.
func (t *Trail) pave(mains, sides [][]int) {
	t.stones = []stone{{at: juice.Vec{X: -lowestReachPx, Y: t.terraces[0].groundAt(-lowestReachPx)}}}
	last := 0
	for i, ledge := range t.terraces {
		way, entered := float64(1-2*(i%2)), last
		for n, place := range mains[i] {
			x := 0.0
			if count := float64(len(mains[i])); count > 1 {
				x = math.Round(way * ledge.reach * 0.58 * (2*float64(n)/(count-1) - 1))
			}
			last = t.along(last, ledge, x)
			t.put(place, i, last)
		}
		if i == len(t.terraces)-1 {
			return
		}
		above := t.terraces[i+1]
		x := way * (min(ledge.reach, above.reach) - 13)
		last = t.along(last, ledge, x)
		for n, place := range sides[i] {
			t.put(place, i, t.along([...]int{last, entered}[n], ledge, way*float64(1-2*n)*(ledge.reach+outcropOffsetPx)))
		}
		for y := ledge.groundAt(x) - stridePx; y > above.groundAt(x)+2; y -= stridePx {
			last = t.step(last, x, y, onLadder)
		}
		last = t.step(last, x, above.groundAt(x), onLadder)
	}
}

func (t *Trail) put(place, terrace, stone int) {
	p := &t.Places[place]
	p.At, p.terrace, p.stone = t.stones[stone].at, terrace, stone
}

func (t *Trail) step(before int, x, y float64, under footing) int {
	t.stones = append(t.stones, stone{juice.Vec{X: x, Y: y}, under, before})
	return len(t.stones) - 1
}

// along lays stones on a ledge as far as x, and gives the last.
func (t *Trail) along(last int, ledge terrace, x float64) int {
	from := t.stones[last].at.X
	count := max(1, math.Round(math.Abs(x-from)/stridePx))
	for i := 1.0; i <= count; i++ {
		at, under := math.Round(from+(x-from)*i/count), onGround
		if beyond := math.Abs(at) - ledge.reach; ledge.y < 0 && beyond > -6 && beyond < outcropOffsetPx-9 {
			under = onBridge
		}
		last = t.step(last, at, ledge.groundAt(at), under)
	}
	return last
}

// toward gives the next stone on the way from one to another, and how many steps that way has.
func (t *Trail) toward(from, to int) (next, steps int) {
	next = from
	for a, b := from, to; a != b; steps++ {
		if a > b { // a stone always comes after the one before it
			a, next = t.stones[a].before, t.stones[from].before
		} else if next, b = b, t.stones[b].before; a != from {
			next = t.stones[from].before
		}
	}
	return next, steps
}

// Neighbour gives the place that a step to the left, right, up or down leads to, which may be the same one.
func (t *Trail) Neighbour(from, dx, dy int) int {
	here, best, nearest := t.Places[from], from, math.Inf(1)
	for i, other := range t.Places {
		across, rise := other.At.X-here.At.X, here.terrace-other.terrace
		if dy == 0 && (rise != 0 || across*float64(dx) <= 0) || dy != 0 && rise*dy <= 0 {
			continue
		}
		if distance := math.Abs(across) + math.Abs(float64(rise))*4*lowestReachPx; distance < nearest {
			best, nearest = i, distance
		}
	}
	return best
}

// Near gives the place that a finger at a point means.
func (t *Trail) Near(at juice.Vec) (place int, found bool) {
	const reachPx = 30
	distance := func(p Place) float64 { return math.Hypot(p.At.X-at.X, p.At.Y-at.Y) }
	nearest := slices.MinFunc(t.Places, func(a, b Place) int { return cmp.Compare(distance(a), distance(b)) })
	return slices.Index(t.Places, nearest), distance(nearest) <= reachPx
}

// chance is a fixed number from 0 to 1 for each set of arguments.
func chance(a, b, salt int) float64 {
	h := uint32(a)*0x9e3779b1 ^ uint32(b)*0x85ebca6b ^ uint32(salt)*0xc2b2ae35
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float64((h^h>>15)&0xffff) / 0x10000
}

// swell is a smooth wander from 0 to 1, which turns about once in each unit of x.
func swell(x float64, salt int) float64 {
	whole := math.Floor(x)
	part := x - whole
	part *= part * (3 - 2*part)
	return chance(int(whole), 0, salt)*(1-part) + chance(int(whole)+1, 0, salt)*part
}
