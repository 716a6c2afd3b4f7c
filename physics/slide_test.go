package physics

import (
	"math"
	"testing"
)

// polygonPiece gives a solid from left to right, by the y of its top's and then its bottom's two ends.
func polygonPiece(left, right, topLeft, topRight, bottomLeft, bottomRight float64) Shape {
	return Trapezoid(ToPx(left), ToPx(right), Edge{ToPx(topLeft), ToPx(topRight)}, Edge{ToPx(bottomLeft), ToPx(bottomRight)}, Solid)
}

func spaceOf(shapes ...Shape) *Space {
	return NewSpace(NewTerrain(Box{}.Grow(1000*Pixel), nil, shapes), nil, nil)
}

// bodyAt gives a body of the player's size, by its top left.
func bodyAt(left, top float64) *Body {
	return &Body{Box: Box{0, 0, 12 * Pixel, 22 * Pixel}.Shift(ToPx(left), ToPx(top))}
}

func wantAt(t *testing.T, what string, body *Body, left, top float64) {
	t.Helper()
	if math.Abs(body.Left.Float()-left) > 0.01 || math.Abs(body.Top.Float()-top) > 0.01 {
		t.Errorf("%s: at (%.3f, %.3f), want (%.3f, %.3f)", what, body.Left.Float(), body.Top.Float(), left, top)
	}
}

// ceilings gives a ceiling that comes down from (0, 0) to the right: in one piece, and cut as tiles are.
func ceilings(gradient float64) map[string]*Space {
	var tiles []Shape
	for x := -160.0; x < 160; x += 16 {
		y := x * gradient
		tiles = append(tiles, polygonPiece(x, x+16, y, y, y, y+16*gradient), polygonPiece(x, x+16, y-16, y-16, y, y))
	}
	return map[string]*Space{
		"polygon": spaceOf(polygonPiece(-160, 160, -2000, -2000, -160*gradient, 160*gradient)), "tiles": spaceOf(tiles...),
	}
}

func TestASidewaysMoveFollowsACeilingOfUpTo45Degrees(t *testing.T) {
	for _, gradient := range []float64{0.05, 0.5, 1, 1.03} {
		for name, space := range ceilings(gradient) {
			body := bodyAt(-12, 0)
			if space.WallWithin(body.Box, 4*Pixel, 0) || space.MoveX(body, 50*Pixel, Gait{}) {
				t.Errorf("%s of gradient %g is a wall", name, gradient)
			}
			wantAt(t, name, body, 38, 50*gradient)
			if !space.RiseAlongOverhangs(body, 5*Pixel) || space.WayRound(body.Box, -4*Pixel) != 0 {
				t.Errorf("%s of gradient %g turns a rise aside", name, gradient)
			}
			up, down := space.CeilingRise(body.Box, -2*Pixel), space.CeilingRise(body.Box, 2*Pixel)
			if math.Abs(up.Float()-2*gradient) > 0.01 || down != 0 {
				t.Errorf("%s of gradient %g rises by %g and %g", name, gradient, up.Float(), down.Float())
			}
		}
	}
}

func TestARiseFollowsAnOverhangThatIsAWallFromTheSide(t *testing.T) {
	for _, gradient := range []float64{1.04, 2, 10} {
		for name, space := range ceilings(gradient) {
			body := bodyAt(-12, 0)
			if !space.MoveX(body, Pixel, Gait{}) || space.RiseAlongOverhangs(body, 40*Pixel) {
				t.Errorf("%s of gradient %g is no overhang", name, gradient)
			}
			wantAt(t, name, body, -12-40/gradient, -40)
		}
	}
}

func TestACeilingPressesNoBodyThroughAOneWay(t *testing.T) {
	space := spaceOf(polygonPiece(0, 100, -50, -50, 0, 50), Rect(Box{-100 * Pixel, 32 * Pixel, 100 * Pixel, 40 * Pixel}, OneWay))
	body := bodyAt(-12, 0)
	if !space.MoveX(body, 50*Pixel, Gait{}) {
		t.Error("nothing stopped it")
	}
	wantAt(t, "in the angle", body, 8, 10)
}

func TestNoSlantingMovePassesAGapThatIsTooSmall(t *testing.T) {
	for gap, passes := range map[float64]bool{21.9: false, 22.1: true} {
		for start := -20.0; start < -16; start += 0.25 {
			// The body's heels leave the ledge just as the ceiling has brought its head down to y 12.
			under := spaceOf(polygonPiece(-50, 50, -99, -99, -50, 50), polygonPiece(-50, 0, 12+gap, 12+gap, 99, 99))
			if under.MoveX(bodyAt(start, 0), 30*Pixel, Gait{}) == passes {
				t.Errorf("under a ceiling from %g, a gap of %g: want passing to be %t", start, gap, passes)
			}
			// Its head leaves the roof just as the slope has brought its feet up to y -12.
			over := spaceOf(polygonPiece(-50, 50, 50, -50, 99, 99), polygonPiece(-50, 0, -99, -99, -12-gap, -12-gap))
			if over.MoveX(bodyAt(start, -start-34), 30*Pixel, Gait{Walking: true}) == passes {
				t.Errorf("up a slope from %g, a gap of %g: want passing to be %t", start, gap, passes)
			}
		}
	}
}

func TestAFallEndsStandingInTheAngleWhateverItsSpeed(t *testing.T) {
	face := polygonPiece(-50, 50, -100, 100, 200, 200)
	for name, other := range map[string]Shape{
		"floor":    polygonPiece(-50, 50, 20, 20, 200, 200),
		"slope":    polygonPiece(-18, 62, 40, 0, 200, 200),
		"face":     polygonPiece(12, 42, 50, -40, 200, 200),
		"wall":     polygonPiece(22, 50, -200, -200, 200, 200),
		"overhang": polygonPiece(2, 42, -200, -200, -62, 58),
	} {
		for _, speed := range []Px{Pixel / 10, Pixel, 7 * Pixel, 27 * Pixel} {
			space, body := spaceOf(face, other), bodyAt(-20, -70)
			for !space.Fall(body, speed) {
				if space.Ground(body).Standing && !space.Fall(&Body{Box: body.Box}, Pixel/100) {
					t.Fatalf("%s: it stands at %v, and can fall further", name, body.Box)
				}
			}
			wantAt(t, name, body, 10, -2)
			space.MoveX(body, -Pixel, Gait{Walking: true})
			if wantAt(t, name+", leaning", body, 10, -2); !space.Ground(body).Standing {
				t.Errorf("%s: it does not stand after falling by %g px a tick", name, speed.Float())
			}
		}
	}
}

func TestABodySlidesBothWaysAlongASlotThatOnlyJustFits(t *testing.T) {
	space := spaceOf(polygonPiece(-50, 50, -100, 100, 200, 200), polygonPiece(-38, 62, -200, -200, -122.01, 77.99))
	body := bodyAt(0, -22)
	if space.Ground(body).Standing || space.Fall(body, 20*Pixel) {
		t.Error("it is held on the way down")
	}
	wantAt(t, "down", body, 10, -2)
	if space.RiseAlongOverhangs(body, 20*Pixel) {
		t.Error("it is held on the way up")
	}
	wantAt(t, "up", body, 0, -22)
}

func TestTheWayRoundAPointOfRockEndsOnItsSide(t *testing.T) {
	space := spaceOf(polygonPiece(-20, 0, -60, -60, -60, 0), polygonPiece(0, 20, -60, -60, 0, -60))
	if left, right := space.WayRound(bodyAt(-9, 0).Box, -4*Pixel), space.WayRound(bodyAt(-9, 0).Box, 4*Pixel); left != -3*Pixel || right != 0 {
		t.Errorf("the ways round are %g and %g", left.Float(), right.Float())
	}
}
