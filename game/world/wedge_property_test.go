package world_test

import (
	"flag"
	"fmt"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

var (
	heapCount = flag.Uint64("heaps", 300, "how many rooms of random slabs to play")
	heapRules = flag.Int("heaps.rules", int(physics.NewestRules), "the rules to play them under")
)

// heap is a room of slabs, wedges and one-ways thrown together, as a map that can be saved and played.
type heap struct {
	dice
	abilities string
	polygons  []heapPolygon
}

type heapPolygon struct {
	class   string
	corners []corner
}

const heapSide = 192

func randomHeap(d dice) *heap {
	h := &heap{dice: d, abilities: [...]string{"none", "dash,air_jump,wall_jump"}[d(0, 1)]}
	for range d(2, 7) {
		at := corner{float64(d(10, heapSide-10)), float64(d(90, 176))}
		length, thickness, degrees := float64(d(10, 90)), float64(d(2, 30)), float64(d(0, 359))
		if d.oneIn(4) {
			degrees = float64(45 * d(0, 7))
		}
		switch d(0, 5) {
		case 0, 1: // a wedge, as a floor or a ceiling
			width, height := float64(d(-60, 60)), float64(d(-45, 45))
			h.add(at, 0, corner{}, corner{width, 0}, corner{width, height})
		case 2: // two slabs that lean together, with about room for the player between them
			h.addSlab(at, degrees, length, thickness)
			h.addSlab(corner{at.x + float64(d(20, 45)), at.y - float64(d(0, 25))}, degrees+float64(d(-20, 20)), length, thickness)
		default:
			h.addSlab(at, degrees, length, thickness)
		}
	}
	return h
}

func (h *heap) addSlab(middle corner, degrees, length, thickness float64) {
	x, y := length/2, thickness/2
	h.add(middle, degrees, corner{-x, -y}, corner{x, -y}, corner{x, y}, corner{-x, y})
}

// add turns a polygon about a point. Most have whole corners, where fits are exact.
func (h *heap) add(at corner, degrees float64, outline ...corner) {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	grid := [...]float64{1, 1, 1, 64}[h.dice(0, 3)]
	for i, c := range outline {
		outline[i] = corner{math.Round((at.x+c.x*cos-c.y*sin)*grid) / grid, math.Round((at.y+c.x*sin+c.y*cos)*grid) / grid}
	}
	h.polygons = append(h.polygons, heapPolygon{[...]string{"solid", "solid", "solid", "oneway"}[h.dice(0, 3)], outline})
}

func (h *heap) tmx(mirrored bool) string {
	var text strings.Builder
	fmt.Fprintf(&text, `<map orientation="orthogonal" width="12" height="12" tilewidth="16" tileheight="16">
<properties><property name="abilities" value="%s"/></properties><objectgroup>
<object type="solid" x="0" y="176" width="192" height="16"/><object type="spawn" x="96" y="10"><point/></object>
`, h.abilities)
	for _, polygon := range h.polygons {
		var points []string
		for _, c := range polygon.corners {
			if mirrored {
				c.x = heapSide - c.x
			}
			points = append(points, fmt.Sprint(c.x, ",", c.y))
		}
		fmt.Fprintf(&text, "<object type=%q><polygon points=%q/></object>\n", polygon.class, strings.Join(points, " "))
	}
	return text.String() + "</objectgroup></map>"
}

func (h *heap) start(t *testing.T, mirrored bool, rules physics.Rules) *world.World {
	t.Helper()
	lv, err := level.Load("heap.tmx", fstest.MapFS{"heap.tmx": {Data: []byte(h.tmx(mirrored))}}.Open, level.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return begin(t, lv, rules).world
}

// heapTrial looks for traps and rattles from wherever random play leaves the player.
type heapTrial struct {
	*world.World
	tuning       player.Tuning
	waysOut      [][]player.Input
	trap, rattle string // where the first was found
}

func tryHeap(t *testing.T, seed uint64, rules physics.Rules) *heapTrial {
	t.Helper()
	d := seeded(seed)
	w := randomHeap(d).start(t, false, rules)
	trial := &heapTrial{World: w, tuning: w.Tune(valuesWith(t))}
	for _, script := range [...]string{"30 left", "30 right", "30 jump", "30 left jump", "30 right jump", "30 down jump"} {
		trial.waysOut = append(trial.waysOut, inputsOf(t, script))
	}
	var played world.State
	for round := range 8 {
		// Some settings are too feeble to leave a hole, but none may rattle.
		standard := round < 6
		if !standard {
			trial.tuning = w.Tune(randomSettings(d))
		}
		for _, in := range randomInputs(d, 70) {
			w.Step(in, &trial.tuning)
		}
		w.Snapshot(&played)
		for _, held := range [...]player.Buttons{0, player.Left, player.Right} {
			trial.lean(held)
			if standard && trial.trap == "" && !trial.canLeave(w.Player().Box().Feet(), 2) {
				trial.trap = fmt.Sprintf("%+v", frameOf(w))
			}
			w.Restore(&played)
		}
	}
	return trial
}

// lean holds a direction for two seconds, and notes a landing within a pixel of an earlier one.
func (tr *heapTrial) lean(held player.Buttons) {
	var landings []physics.Point
	for range 120 {
		events := tr.Step(player.Input{Held: held}, &tr.tuning)
		if events.Has(player.Jumped) || tr.Player().State() == player.Skidding {
			landings = nil // a buffered press, or speed the other way, may well take them off the ground
			continue
		}
		if !events.Has(player.Landed) {
			continue
		}
		feet := tr.Player().Box().Feet()
		for _, earlier := range landings {
			if tr.rattle == "" && apart(earlier, feet) < physics.Pixel {
				tr.rattle = fmt.Sprintf("%+v, holding %v", frameOf(tr.World), held)
			}
		}
		landings = append(landings, feet)
	}
}

// canLeave reports whether so many walks, jumps or drops take the player half a tile from a place.
func (tr *heapTrial) canLeave(place physics.Point, moves int) bool {
	var start world.State
	tr.Snapshot(&start)
	for _, inputs := range tr.waysOut {
		for _, in := range inputs {
			if tr.Step(in, &tr.tuning); apart(place, tr.Player().Box().Feet()) >= 8*physics.Pixel {
				return true
			}
		}
		if moves > 1 && tr.canLeave(place, moves-1) {
			return true
		}
		tr.Restore(&start)
	}
	return false
}

func apart(a, b physics.Point) physics.Px { return max(physics.Abs(a.X-b.X), physics.Abs(a.Y-b.Y)) }

func TestNoHeapOfSlabsTrapsOrRattlesThePlayer(t *testing.T) {
	var traps, rattles int
	for seed := range *heapCount {
		trial := tryHeap(t, seed, physics.Rules(*heapRules))
		if trial.trap != "" {
			traps++
			t.Errorf("room %d traps at %s\n%s", seed, trial.trap, randomHeap(seeded(seed)).tmx(false))
		}
		if trial.rattle != "" {
			rattles++
			t.Errorf("room %d rattles at %s\n%s", seed, trial.rattle, randomHeap(seeded(seed)).tmx(false))
		}
	}
	t.Logf("of %d rooms, %d trap and %d rattle", *heapCount, traps, rattles)
}

func TestPlayInAHeapIsMirroredAndNeverInsideASlab(t *testing.T) {
	for seed := range *heapCount {
		d := seeded(seed)
		h := randomHeap(d)
		w, mirror := h.start(t, false, physics.NewestRules), h.start(t, true, physics.NewestRules)
		tuning := w.Tune(valuesWith(t))
		for _, in := range append([]player.Input{{Held: player.Right}}, randomInputs(d, 400)...) {
			events := w.Step(in, &tuning)
			mirrored := mirror.Step(player.Input{Held: mirrorButtons(in.Held), Pressed: mirrorButtons(in.Pressed)}, &tuning)
			box, other := w.Player().Box(), mirror.Player().Box()
			if events.Set != mirrored.Set || box.Left != heapSide*physics.Pixel-other.Right || box.Top != other.Top {
				t.Fatalf("room %d:\n%+v\n%+v\n%s", seed, frameOf(w), frameOf(mirror), h.tmx(false))
			}
			for _, shape := range shapesAround(w, 0) {
				if shape.Material == solid && depth(box, shape) > rounding {
					t.Fatalf("room %d: %+v is inside %v", seed, frameOf(w), corners(shape))
				}
			}
		}
	}
}

func TestTheSearchFindsTheTrapsAndRattlesOfTheFirstRules(t *testing.T) {
	var trapped, rattled bool
	for seed := uint64(0); seed < 1000 && (!trapped || !rattled); seed++ {
		trial := tryHeap(t, seed, 1)
		trapped, rattled = trapped || trial.trap != "", rattled || trial.rattle != ""
	}
	if !trapped || !rattled {
		t.Errorf("found a trap: %t; found a rattle: %t", trapped, rattled)
	}
}
