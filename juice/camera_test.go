package juice

import (
	"math"
	"math/rand/v2"
	"testing"
)

func openCamera(strength float64) *Camera {
	c := &Camera{Min: Vec{-1e6, -1e6}, Max: Vec{1e6, 1e6}, LookAhead: strength, Smoothing: strength}
	c.Snap(Target{Grounded: true})
	return c
}

// follow runs the camera at 60 Hz, and returns the extremes of its path.
func follow(c *Camera, seconds float64, target func(now float64) Target) (low, high Vec) {
	low, high = c.Position(1), c.Position(1)
	for now := frame; now < seconds; now += frame {
		c.Update(frame, target(now))
		p := c.Position(1)
		low, high = Vec{min(low.X, p.X), min(low.Y, p.Y)}, Vec{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return low, high
}

func running(now float64) Target {
	return Target{Feet: Vec{180 * now, 0}, Velocity: Vec{180, 0}, Grounded: true}
}

// falling drops at a steady speed onto ground that is depth below the start.
func falling(speed, depth float64, dropKnown bool) func(float64) Target {
	return func(now float64) Target {
		if speed*now >= depth {
			return Target{Feet: Vec{0, depth}, Grounded: true}
		}
		t := Target{Feet: Vec{0, speed * now}, Velocity: Vec{0, speed}}
		if dropKnown {
			t.Drop = depth - t.Feet.Y
		}
		return t
	}
}

func TestCameraLooksAhead(t *testing.T) {
	c := openCamera(1)
	follow(c, 3, running)
	if ahead := c.Position(1).X + ViewWidth/2 - c.feet.X; ahead < 45 || ahead > aheadReach {
		t.Errorf("the middle of the view is %.0f px ahead", ahead)
	}
}

func TestQuickTurnsDoNotWhipTheCamera(t *testing.T) {
	const omega = 2 * math.Pi / 0.5
	low, high := follow(openCamera(1), 5, func(now float64) Target {
		return Target{Feet: Vec{18 * math.Sin(omega*now), 0}, Velocity: Vec{18 * omega * math.Cos(omega*now), 0}, Grounded: true}
	})
	if swing := high.X - low.X; swing > 26 {
		t.Errorf("the view swings %.0f px for a player who swings 36", swing)
	}
}

func TestHopsDoNotBobTheCamera(t *testing.T) {
	for _, strength := range []float64{0, 1} {
		low, high := follow(openCamera(strength), 4, func(now float64) Target {
			phase := math.Mod(now, 0.8)/0.35 - 1
			if phase > 1 {
				return Target{Grounded: true}
			}
			return Target{Feet: Vec{0, 56 * (phase*phase - 1)}, Velocity: Vec{0, 320 * phase}}
		})
		if low.Y != high.Y {
			t.Errorf("at strength %v the view bobs from %v to %v", strength, low.Y, high.Y)
		}
	}
}

func TestCameraRecentresGentlyOnALedge(t *testing.T) {
	for _, strength := range []float64{0, 1} {
		c := openCamera(strength)
		for range 120 {
			c.Update(frame, Target{Feet: Vec{0, -48}, Grounded: true})
			if moved := c.Position(1).sub(c.Position(0)).length(); moved > 4 {
				t.Fatalf("at strength %v the view jumps %.0f px", strength, moved)
			}
		}
		if want := (Vec{-ViewWidth / 2, -48 - restingFeet}); !near(c.Position(1), want, 0.1) {
			t.Errorf("at strength %v the view rests at %v, want %v", strength, c.Position(1), want)
		}
	}
}

func TestCameraLeadsAFall(t *testing.T) {
	for _, strength := range []float64{0, 0.5, 1} {
		for _, speed := range []float64{400, 560, 1600} {
			c := openCamera(strength)
			follow(c, 0.9, falling(speed, 1e5, false))
			if below := c.Position(1).Y + ViewHeight - c.feet.Y; below < 210 {
				t.Errorf("at %v px/s and strength %v, only %.0f px show below the feet", speed, strength, below)
			}
			_, high := follow(openCamera(strength), 4, falling(speed, 900, true))
			if past := high.Y + restingFeet - 900; math.Abs(past) > 8 {
				t.Errorf("at %v px/s and strength %v, the view overshoots a known landing by %.0f px", speed, strength, past)
			}
		}
	}
}

func TestCameraLooksDownAfterAMoment(t *testing.T) {
	crouch := func(float64) Target { return Target{Grounded: true, Crouching: true} }
	if low, high := follow(openCamera(1), 0.35, crouch); low != high {
		t.Errorf("a short crouch moves the view from %v to %v", low, high)
	}
	if low, high := follow(openCamera(0), 2, crouch); high.Y-low.Y < 100 {
		t.Errorf("a long crouch looks down %.0f px", high.Y-low.Y)
	}
}

func TestThePlayerAndOnlyTheMapAreInView(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	c := Camera{Min: Vec{-800, -300}, Max: Vec{4000, 3000}}
	var target Target
	c.Snap(target)
	for i := range 20000 {
		if i%25 == 0 {
			c.LookAhead, c.Smoothing = random.Float64(), random.Float64()
			target.Velocity = Vec{random.NormFloat64(), random.NormFloat64()}.scale(1600)
			target.Grounded, target.Crouching = random.IntN(3) == 0, random.IntN(2) == 0
		}
		feet := target.Feet.add(target.Velocity.scale(frame))
		target.Feet = Vec{clamp(feet.X, c.Min.X+6, c.Max.X-6), clamp(feet.Y, c.Min.Y+24, c.Max.Y)}
		c.Update(frame, target)
		p := c.Position(1)
		on := target.Feet.sub(p)
		const slack = 1e-6
		if on.X < 6-slack || on.X > ViewWidth-6+slack || on.Y < 24-slack || on.Y > ViewHeight+slack || !near(p, c.insideMap(p), slack) {
			t.Fatalf("update %d: the view is at %v and the feet at %v in it", i, p, on)
		}
	}
}

func TestASmallMapIsCentredOnTheBottom(t *testing.T) {
	c := Camera{Min: Vec{100, 0}, Max: Vec{420, 160}, LookAhead: 1, Smoothing: 1}
	c.Snap(running(1))
	if low, high := follow(&c, 2, running); low != (Vec{-60, -200}) || high != low {
		t.Errorf("the view runs from %v to %v, want it to stay at {-60 -200}", low, high)
	}
}

func TestSnapLeavesNothingToInterpolate(t *testing.T) {
	c := openCamera(1)
	follow(c, 2, falling(560, 1e5, false))
	c.Snap(Target{Grounded: true})
	c.Update(frame, Target{Grounded: true})
	if want := (Vec{-ViewWidth / 2, -restingFeet}); c.Position(0) != want || c.Position(1) != want {
		t.Errorf("the view goes from %v to %v, want %v", c.Position(0), c.Position(1), want)
	}
}

func TestCameraIsNearlyTheSameAtAnyStep(t *testing.T) {
	for _, path := range []struct {
		target    func(float64) Target
		tolerance float64
	}{{running, 0.2}, {falling(560, 800, true), 6}} {
		sameAtAnyStep(t, 3, path.tolerance, func() func(now, dt float64) Vec {
			c := openCamera(1)
			return func(now, dt float64) Vec { c.Update(dt, path.target(now)); return c.Position(1) }
		})
	}
}

func TestAFrameHoldsTheViewAndLetsGoSmoothly(t *testing.T) {
	for _, c := range []struct {
		frame Frame
		want  Vec
	}{
		{Frame{Vec{1000, 1000}, Vec{1640, 1360}}, Vec{1000, 1000}},
		{Frame{Vec{1000, 1100}, Vec{1320, 1300}}, Vec{840, 1020}}, // smaller than the view, so centred
	} {
		camera := &Camera{Max: Vec{4000, 4000}, LookAhead: 1, Smoothing: 1}
		target := Target{Feet: Vec{1020, 1280}, Grounded: true}
		camera.Snap(target)
		free := camera.Position(1)
		for _, step := range []struct {
			frame Frame
			want  Vec
		}{{c.frame, c.want}, {Frame{}, free}} {
			target.Frame = step.frame
			for range 180 {
				camera.Update(frame, target)
				if moved := camera.Position(1).sub(camera.Position(0)); math.Hypot(moved.X, moved.Y) > 14 {
					t.Fatalf("%v: the view jumped by %v", c.frame, moved)
				}
			}
			if off := camera.Position(1).sub(step.want); math.Hypot(off.X, off.Y) > 0.5 {
				t.Errorf("in %v the view is at %v, want %v", step.frame, camera.Position(1), step.want)
			}
		}
		target.Frame = c.frame
		if camera.Snap(target); camera.Position(1) != c.want {
			t.Errorf("a snap in %v gives %v", c.frame, camera.Position(1))
		}
	}
}

func TestASlideSeesFurtherAheadThanARun(t *testing.T) {
	seen := func(speed float64) float64 {
		c := Camera{Max: Vec{1e5, 1000}, LookAhead: 1, Smoothing: 1}
		target := Target{Feet: Vec{1000, 500}, Velocity: Vec{X: speed}, Grounded: true}
		c.Snap(target)
		for range 90 {
			target.Feet.X += speed / 60
			c.Update(1.0/60, target)
		}
		return c.Position(1).X + ViewWidth - target.Feet.X
	}
	if run, slide := seen(180), seen(420); slide < run+60 {
		t.Errorf("a slide sees %.0f px ahead, and a run %.0f", slide, run)
	}
}

func TestASlideDownhillSeesTheFootOfTheSlope(t *testing.T) {
	c := Camera{Max: Vec{1e5, 1e5}, LookAhead: 1, Smoothing: 1}
	target := Target{Feet: Vec{1000, 500}, Velocity: Vec{X: 420}, Grounded: true}
	c.Snap(target)
	for range 40 {
		target.Feet.X, target.Feet.Y = target.Feet.X+7, target.Feet.Y+7
		c.Update(1.0/60, target)
	}
	if below := c.Position(1).Y + ViewHeight - target.Feet.Y; below < 160 {
		t.Errorf("it sees %.0f px below its feet", below)
	}
}
