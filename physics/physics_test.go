package physics

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// How bodies move is mostly tested through the player, in game/world.

func TestDurationsBecomeTheNearestWholeTicks(t *testing.T) {
	for ms, want := range map[float64]Ticks{0: 0, 8: 0, 9: 1, 33: 2, 83: 5, 100: 6, 120: 7, 130: 8, 170: 10, 233: 14} {
		if got := ToTicks(ms); got != want {
			t.Errorf("%g ms is %d ticks, want %d", ms, got, want)
		}
	}
}

func TestSqrtRoundsDown(t *testing.T) {
	for _, root := range []int64{1, 2, 3, 255, 65536, 1<<31 - 1, 3037000498} {
		if Sqrt(root*root) != root || Sqrt(root*root-1) != root-1 || Sqrt(root*root+2*root) != root {
			t.Errorf("wrong around %d²", root)
		}
	}
}

func randomBox(random *rand.Rand, longest Px) Box {
	left, top := Px(random.IntN(1200)-600)*Pixel, Px(random.IntN(1200)-600)*Pixel
	return Box{left, top, left + 1 + Px(random.Int64N(int64(longest))), top + 1 + Px(random.Int64N(int64(longest)))}
}

func TestAnIndexFindsWhatASearchOfEveryBoxFinds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for _, count := range []int{0, 1, 2, 300} {
		boxes := make([]Box, count)
		for i := range boxes {
			boxes[i] = randomBox(random, 300*Pixel)
		}
		index := NewIndex(count, func(i int) Box { return boxes[i] })
		for range 200 {
			area := randomBox(random, 400*Pixel)
			var want []int32
			for i, box := range boxes {
				if box.Overlaps(area) {
					want = append(want, int32(i))
				}
			}
			if got := index.Append(nil, area); !slices.Equal(got, want) {
				t.Fatalf("in %v: got %v, want %v", area, got, want)
			}
		}
	}
}

func TestAGridFindsNegativeCellsAndShapesThatOverhangTheirs(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	origin, width, height := Point{3 * Pixel, -5 * Pixel}, ToPx(21.3), 16*Pixel
	grid, overhang := NewGrid(origin, width, height), Box{-30 * Pixel, -20 * Pixel, 40 * Pixel, 18 * Pixel}
	form := grid.AddForm([]Shape{Rect(overhang, Solid)})
	var placed []Shape
	for _, cell := range random.Perm(80 * 80)[:900] {
		column, row := cell%80-40, cell/80-40
		grid.Set(column, row, form)
		placed = append(placed, Rect(overhang.Shift(origin.X+Px(column)*width, origin.Y+Px(row)*height), Solid))
	}
	terrain := NewTerrain(Box{}, []*Grid{grid}, nil)
	for range 300 {
		area := randomBox(random, 100*Pixel)
		want := slices.DeleteFunc(slices.Clone(placed), func(shape Shape) bool { return !shape.Overlaps(area) })
		got := terrain.AppendShapes(nil, area)
		if len(got) != len(want) || slices.ContainsFunc(want, func(shape Shape) bool { return !slices.Contains(got, shape) }) {
			t.Fatalf("in %v: got %v, want %v", area, got, want)
		}
	}
}

func TestAPathKeepsItsSpeedAndNeverDrifts(t *testing.T) {
	points := []Point{{}, {30 * Pixel, 40 * Pixel}, {30 * Pixel, 40 * Pixel}, {30 * Pixel, -10 * Pixel}}
	path := NewPath(points, false, ToSpeed(100), 15)
	const period, day = 2 * (60 + 15), 5_184_000
	if path.Period() != period {
		t.Errorf("period %d, want %d", path.Period(), period)
	}
	for tick := Ticks(1); tick <= period; tick++ {
		move, velocity, want := path.Offset(tick).Minus(path.Offset(tick-1)), path.Velocity(tick), 100.0
		if (tick-1)%75 >= 60 {
			want = 0
		}
		if math.Abs(math.Hypot(velocity.X.Float(), velocity.Y.Float())-want) > 0.01 ||
			Abs(move.X-velocity.X.PerTick())+Abs(move.Y-velocity.Y.PerTick()) > 8 || path.Offset(tick+day) != path.Offset(tick) {
			t.Fatalf("tick %d: moved %v at %v", tick, move, velocity)
		}
	}
}

func TestAPathThatGoesNowhereStaysPut(t *testing.T) {
	somewhere := Point{Pixel, Pixel}
	for i, path := range []Path{{}, NewPath([]Point{somewhere, somewhere}, true, 1, 0), NewPath([]Point{{}, somewhere}, false, 0, 0)} {
		if path.Moves() || path.Offset(9) != (Point{}) || path.Velocity(9) != (Velocity{}) || path.Period() != 0 {
			t.Errorf("path %d moves", i)
		}
	}
}
