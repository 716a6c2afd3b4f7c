package life

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
)

var atlas = paint.NewAtlas()

type quads []level.Quad

func (q *quads) Paint(quad level.Quad) { *q = append(*q, quad) }

// cave is 96 px high, with its floor at 112. Walls cut it into rooms.
func cave(theme string) *Life {
	rock, air := strings.Repeat("#", 200)+"\n", strings.Repeat("##........", 20)+"\n"
	lv := room.Draw(rock+strings.Repeat(air, 6)+strings.TrimSpace(rock)).Spawn(60, 112).Level()
	lv.Theme = theme
	return New(lv)
}

func picture(l *Life) (q quads) {
	l.Paint(paint.NewBrush(atlas, &q, paint.At(0, 0, 3200, 128)), 1)
	return q
}

func count(l *Life, sprite string) (n int) {
	for _, quad := range picture(l) {
		if slices.ContainsFunc(assets.Sprite(sprite).Frames, func(f assets.Frame) bool { return quad.Src == f.Rect }) {
			n++
		}
	}
	return n
}

func TestAnimalsFleeAndComeBackUnseen(t *testing.T) {
	for theme, resting := range map[string]string{"mine": "bat-hang", "mesa": "lizard-bask"} {
		l := cave(theme)
		all := count(l, resting)
		if all == 0 {
			t.Fatalf("%s has no %s", theme, resting)
		}
		home := l.animals[slices.IndexFunc(l.animals, func(a animal) bool { return (a.wall != 0) == (resting == "lizard-bask") })].home
		l.Animate(1, home)
		if l.Animate(5, juice.Vec{X: home.X + 200, Y: home.Y}); count(l, resting) >= all {
			t.Errorf("no %s has fled", resting)
		}
		if l.Animate(9, juice.Vec{X: -1000}); count(l, resting) != all {
			t.Errorf("%d of %d are back", count(l, resting), all)
		}
	}
}

func TestOnlyAHardLandingBringsDustDown(t *testing.T) {
	for landing, want := range map[[2]float64]bool{{0, 60}: false, {1, 20}: true, {0, 80}: true} {
		l, feet, force, fallPx := cave(""), juice.Vec{X: 90, Y: 112}, landing[0], landing[1]
		l.Animate(0, feet)
		l.Animate(0, juice.Vec{X: 90, Y: 112 - fallPx})
		l.Land(feet, force)
		l.Animate(0.4, feet)
		dust := picture(l)
		if len(dust) > 0 != want || slices.ContainsFunc(dust, func(q level.Quad) bool { return q.To.Y < 16 || q.To.Y > 112 }) {
			t.Errorf("force %v after %v px brings down %v", force, fallPx, dust)
		}
		if l.Animate(3, feet); len(picture(l)) > 0 {
			t.Error("the dust never settles")
		}
	}
}

func TestGrassBendsWithTheCoyoteAndSpringsBack(t *testing.T) {
	for _, way := range []float64{1, -1} {
		l := cave("")
		for tick := range 21 {
			l.Animate(float64(tick)/60, juice.Vec{X: 100 + way*2*float64(tick-20), Y: 112})
		}
		if near, far := l.Bend(100, 104, 0), l.Bend(100, 40, 0); near*way < 2 || far != 0 {
			t.Errorf("going %v, it bends %v underfoot and %v overhead", way, near, far)
		}
		if l.Animate(3, l.feet); math.Abs(l.Bend(100, 104, 0)) > 0.4 {
			t.Error("it stays bent")
		}
	}
}

func TestWithNoStrengthNothingShows(t *testing.T) {
	l, feet := cave("gorge"), juice.Vec{X: 90, Y: 112}
	l.Strength = 0
	l.Land(feet, 1)
	if l.Animate(0.4, feet); len(picture(l)) > 0 || l.Bend(90, 104, 1) != 0 {
		t.Errorf("%d quads, and a bend of %v", len(picture(l)), l.Bend(90, 104, 1))
	}
}

func TestLivingAllocatesNothing(t *testing.T) {
	l, q, seconds := cave("gorge"), make(quads, 0, 4096), 0.0
	b := paint.NewBrush(atlas, &q, paint.At(0, 0, 3200, 128))
	if n := testing.AllocsPerRun(100, func() {
		q, seconds = q[:0], seconds+0.1
		l.Animate(seconds, juice.Vec{X: seconds * 150, Y: 112})
		l.Land(l.feet, 1)
		l.Howl()
		l.Paint(b, 1)
	}); n != 0 || len(q) == 0 {
		t.Errorf("%v allocations for %d quads", n, len(q))
	}
}

func TestMothsScatterFromAHowl(t *testing.T) {
	l := cave("shrine")
	l.drips = nil
	if len(l.animals) == 0 {
		t.Fatal("the shrine has no moths")
	}
	l.animals = l.animals[:1]
	l.Animate(1, juice.Vec{X: l.animals[0].home.X + 2*shyPx, Y: 112})
	before := len(picture(l))
	l.Howl()
	if l.Animate(2+goneSeconds, l.feet); before == 0 || len(picture(l)) != 0 {
		t.Errorf("%d pieces before the howl, and %d after it", before, len(picture(l)))
	}
}
