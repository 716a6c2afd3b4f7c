package player

import (
	"testing"

	"github.com/coyote/coyote/physics"
)

func TestAHeldJumpHasItsHeightAndATapIsCut(t *testing.T) {
	r := newRig(t, 0, 0).hold(Jump, 60).isIn(Idle)
	r.is("the top", r.topY, -56)
	r = newRig(t, 0, 0).hold(Jump, 1).hold(0, 60)
	r.is("the top", r.topY, -17.2)
}

func TestCoyoteTimeEndsAfterSixTicksAndTheAirJumpTakesOver(t *testing.T) {
	for late, inTime := range map[int]bool{6: true, 7: false} {
		r := newRig(t, 90, 0)
		r.until(Right, r.inTheAir).hold(Right, late-1).hold(Jump, 1).saw(Jumped, inTime).saw(AirJumped, !inTime)
	}
}

func TestAPressJustAboveTheGroundWaitsForIt(t *testing.T) {
	newRig(t, 0, -3).hold(Jump, 6).saw(Jumped, true).saw(AirJumped, false)
}

func TestAWallIsSlidDownAndKickedOff(t *testing.T) {
	r := newRig(t, -90, -200).hold(Left, 30).isIn(WallSliding).hold(Jump, 1).saw(WallJumped, true)
	r.is("the push", r.Velocity().X.Float(), 240)
}

func TestADashGoesItsLengthAndLeavesCoyoteTimeOnlyUnderTheNewRules(t *testing.T) {
	r := newRig(t, -50, 0).hold(Dash, 9).isIn(Dashing)
	r.is("x", r.Box().Feet().X.Float(), 22)
	for rules, jumps := range map[physics.Rules]bool{1: false, 2: true} {
		r = newRig(t, 90, 0)
		r.space.UseRules(rules)
		r.until(Dash, r.inTheAir).hold(Jump, 1).saw(Jumped, jumps)
	}
}

func TestABounceTakesThePressesAroundIt(t *testing.T) {
	r := newRig(t, 0, -20)
	r.spring = box(-8, -8, 8, 0)
	r.hold(0, 2).hold(Jump, 2).until(0, func() bool { return r.seen.Has(Sprang) }).hold(Jump, 30).saw(AirJumped, false).is("the top", r.topY, -108)
}

func TestADownwardSwingBouncesAndAWoundStuns(t *testing.T) {
	r := newRig(t, 0, -40)
	r.target = box(-8, -24, 8, -8)
	r.hold(Down|Attack, 30).saw(Pogoed, true).is("the top", r.topY, -88)
	r.Wound(r.target.Center(), &r.tuning)
	r.hold(Jump, 2).isIn(Stunned).saw(AirJumped, false).is("the hearts", float64(r.Hearts()), 2)
}

func TestASlideTakesItsTopSpeedFromASlopeAndAJumpKeepsIt(t *testing.T) {
	top, base := physics.Edge{AtRight: 600 * physics.Pixel}, physics.Edge{AtLeft: 600 * physics.Pixel, AtRight: 600 * physics.Pixel}
	r := newRig(t, 70, 0, physics.Trapezoid(100*physics.Pixel, 700*physics.Pixel, top, base, physics.Solid))
	r.hold(Right, 10).hold(Down, 50).isIn(Sliding).hold(Jump, 20).isIn(Jumping).is("the speed", r.Velocity().X.Float(), 420)
}

func TestThereIsOneHowlUntilTheGround(t *testing.T) {
	r := newRig(t, 0, -100).hold(Howl, 1).saw(Howled, true).hold(0, 1)
	r.seen = 0
	r.hold(Howl, 1).saw(Howled, false).hold(0, 40).hold(Howl, 1).saw(Howled, true)
}

func TestASwimmerFloatsUpAndLeapsOut(t *testing.T) {
	r := newRig(t, 0, 0)
	r.water = box(-100, -100, 100, 0)
	r.hold(0, 120).isIn(Swimming).is("the feet", r.Box().Bottom.Float(), -86).hold(Jump, 1).hold(0, 30).is("the top", r.topY, -142)
}

func TestALadderHoldsAndABeltCarries(t *testing.T) {
	r := newRig(t, 0, 0)
	r.ladder = box(-8, -200, 8, 0)
	r.hold(Up, 60).hold(0, 30).isIn(Climbing).is("the feet", r.Box().Bottom.Float(), -110)
	r = newRig(t, 0, 0)
	r.belt = physics.ToSpeed(-60)
	r.hold(0, 30).is("x", r.Box().Feet().X.Float(), -30)
}
