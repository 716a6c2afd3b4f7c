package juice

import (
	"math"
	"testing"
)

const frame = 1.0 / 60

// cadences are ways to cut a sixth of a second into steps, so that all of them meet at its multiples.
func cadences() map[string][]float64 {
	even := func(hertz int) []float64 {
		steps := make([]float64, hertz/6)
		for i := range steps {
			steps[i] = 1 / float64(hertz)
		}
		return steps
	}
	return map[string][]float64{
		"30 Hz": even(30), "60 Hz": even(60), "144 Hz": even(144), "240 Hz": even(240),
		"stutter": {0.004, 0.017, 0, 0.07, 0.001, 0.025, 0.016, 1.0/6 - 0.133},
	}
}

// sameAtAnyStep runs a fresh effect under each cadence, and compares what it reads every sixth of a second.
func sameAtAnyStep(t *testing.T, seconds int, tolerance float64, start func() func(now, dt float64) Vec) {
	t.Helper()
	path := func(steps []float64) (samples []Vec) {
		advance, now := start(), 0.0
		for range seconds * 6 {
			var latest Vec
			for _, dt := range steps {
				now += dt
				latest = advance(now, dt)
			}
			samples = append(samples, latest)
		}
		return samples
	}
	want := path(cadences()["240 Hz"])
	for name, steps := range cadences() {
		worst := 0.0
		for i, got := range path(steps) {
			worst = max(worst, got.sub(want[i]).length())
		}
		if !(worst <= tolerance) {
			t.Errorf("%s strays %.3g from 240 Hz, want at most %g", name, worst, tolerance)
		}
	}
}

func near(a, b Vec, tolerance float64) bool { return a.sub(b).length() <= tolerance }

func TestSpringsAreExactAtAnyStep(t *testing.T) {
	sameAtAnyStep(t, 1, 1e-3, func() func(_, dt float64) Vec {
		s := Shake{Strength: 1}
		s.Kick(Vec{3, 1}, 6)
		return func(_, dt float64) Vec { s.Update(dt); return s.Offset(1) }
	})
	sameAtAnyStep(t, 1, 1e-3, func() func(_, dt float64) Vec {
		s := Squash{Strength: 1}
		s.Jump()
		return func(_, dt float64) Vec { s.Update(dt); return s.Scale(1) }
	})
	sameAtAnyStep(t, 1, 1e-3, func() func(_, dt float64) Vec {
		l := Lean{Strength: 1}
		return func(_, dt float64) Vec { l.Update(dt, Vec{180, -200}); return l.Value(1) }
	})
}

func TestShakeFollowsTheBlowAndStops(t *testing.T) {
	s := Shake{Strength: 1}
	s.Kick(Vec{-5, 0}, 6)
	s.Kick(Vec{0, 1}, 1)
	if got := s.Offset(0); got != (Vec{-6, 0}) {
		t.Errorf("first offset = %v, want the heavier blow", got)
	}
	var along, across float64
	for range 90 {
		s.Update(frame)
		along, across = along+math.Abs(s.Offset(1).X), across+math.Abs(s.Offset(1).Y)
	}
	if along < 3*across || s.Offset(1) != (Vec{}) {
		t.Errorf("moved %.1f along and %.1f across, and ended at %v", along, across, s.Offset(1))
	}
	for range 100 {
		s.Kick(Vec{1, 1}, 500)
		s.Update(frame)
		if got := s.Offset(0).length(); got > shakeLimit+1e-9 {
			t.Fatalf("piled up to %v px", got)
		}
	}
}

func TestSquashShapes(t *testing.T) {
	for name, c := range map[string]struct {
		start func(*Squash)
		want  Vec
	}{
		"jump":         {(*Squash).Jump, Vec{0.6, 1.4}},
		"spring":       {(*Squash).Spring, Vec{0.5, 1.5}},
		"hard landing": {func(s *Squash) { s.Land(1600) }, Vec{1.6, 0.4}},
		"soft landing": {func(s *Squash) { s.Land(140) }, Vec{1.075, 0.925}},
		"level dash":   {func(s *Squash) { s.Dash(Vec{-1, 0}) }, Vec{1.4, 0.6}},
		"upward dash":  {func(s *Squash) { s.Dash(Vec{0, -1}) }, Vec{0.7, 1.3}},
	} {
		s := Squash{Strength: 1}
		c.start(&s)
		if got := s.Scale(0); !near(got, c.want, 1e-9) {
			t.Errorf("%s = %v, want %v", name, got, c.want)
		}
		s.Update(1)
		if got := s.Scale(1); got != (Vec{1, 1}) {
			t.Errorf("%s is still %v after a second", name, got)
		}
	}
}

func TestLeanLagsThenSwingsPast(t *testing.T) {
	l := Lean{Strength: 1}
	l.Update(frame, Vec{1200, 0})
	if got := l.Value(1).X; got >= 0 || got < -0.2 {
		t.Errorf("one frame into a dash, lean = %v", got)
	}
	var least, most float64
	for i := range 120 {
		l.Update(frame, Vec{1200 * float64(1-i/60), 0})
		least, most = min(least, l.Value(1).X), max(most, l.Value(1).X)
	}
	if least != -1 || most < 0.1 {
		t.Errorf("lean ran from %v to %v, want -1 and an overshoot", least, most)
	}
}

// everything is every effect in steady, busy use.
type everything struct {
	camera    Camera
	shake     Shake
	squash    Squash
	lean      Lean
	pacer     Pacer
	scarf     Scarf
	particles *Particles
	emitters  [18]func(*Particles)
}

func newEverything(strength float64) *everything {
	e := &everything{
		camera: Camera{Max: Vec{1e4, 1e4}, LookAhead: strength, Smoothing: strength},
		shake:  Shake{Strength: strength}, squash: Squash{Strength: strength}, lean: Lean{Strength: strength},
		pacer: Pacer{HitStop: strength}, scarf: Scarf{Strength: strength, Length: 20}, particles: NewParticles(1),
	}
	e.particles.Strength, e.emitters = strength, emitters()
	return e
}

func (e *everything) update(dt float64) {
	at, velocity := Vec{500, 500}, Vec{180, 50}
	e.shake.Kick(velocity, 4)
	e.squash.Land(400)
	e.pacer.Hold(3)
	for _, emit := range e.emitters {
		emit(e.particles)
	}
	e.camera.Update(dt, Target{Feet: at, Velocity: velocity})
	e.shake.Update(dt)
	e.squash.Update(dt)
	e.lean.Update(dt, velocity)
	e.scarf.Update(dt, at, 1, velocity)
	e.particles.Update(dt)
}

func TestStrengthZeroIsExactlyNothing(t *testing.T) {
	for _, strength := range []float64{0, -1, math.NaN()} {
		e := newEverything(strength)
		for range 30 {
			e.update(frame)
			if e.shake.Offset(0.5) != (Vec{}) || e.squash.Scale(0.5) != (Vec{1, 1}) || e.lean.Value(0.5) != (Vec{}) ||
				!e.pacer.Tick() || len(e.particles.Live()) > 0 || e.camera.Position(1).X != 500-ViewWidth/2 {
				t.Fatalf("strength %v has an effect", strength)
			}
		}
	}
}

func TestOddStepsDoNoHarm(t *testing.T) {
	e := newEverything(1)
	for _, dt := range []float64{0, -1, math.NaN(), math.Inf(1), 1e9, 1e-12, frame} {
		e.update(dt)
		sum := e.camera.Position(1).add(e.shake.Offset(1)).add(e.squash.Scale(1)).add(e.lean.Value(1)).add(e.scarf.Points(1)[7])
		if !(sum.length() < 1e4) {
			t.Errorf("after a step of %v, the effects add up to %v", dt, sum)
		}
	}
}

func TestNothingAllocates(t *testing.T) {
	e := newEverything(1)
	if got := testing.AllocsPerRun(20, func() { e.update(frame) }); got != 0 {
		t.Errorf("%v allocations per update", got)
	}
}
