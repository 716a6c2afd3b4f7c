package juice

import (
	"math"
	"math/rand/v2"
	"testing"
)

// tipAfter is the tip's offset from the neck after two seconds of steady motion.
func tipAfter(s *Scarf, velocity, wind Vec) Vec {
	var neck Vec
	s.Reset(neck, 1)
	for range 120 {
		neck = neck.add(velocity.scale(frame))
		s.Update(frame, neck, 1, wind)
	}
	return s.Points(1)[ScarfPoints-1].sub(neck)
}

func TestScarfPointsDownwind(t *testing.T) {
	for name, c := range map[string]struct {
		strength             float64
		velocity, wind, want Vec
	}{
		"at rest": {1, Vec{}, Vec{}, Vec{-12, 16}},
		"running": {1, Vec{180, 0}, Vec{}, Vec{-18, 4}},
		"falling": {1, Vec{0, 400}, Vec{}, Vec{-2, -18}},
		"in wind": {1, Vec{}, Vec{300, 0}, Vec{18, 3}},
		"stiff":   {0, Vec{0, 400}, Vec{300, 0}, Vec{-12, 16}},
	} {
		if got := tipAfter(&Scarf{Strength: c.strength, Length: 20}, c.velocity, c.wind); !near(got, c.want, 4) {
			t.Errorf("%s, the tip is at %.1f, want about %v", name, got, c.want)
		}
	}
}

func TestScarfShowsItsLengthAtAnyStrength(t *testing.T) {
	for _, strength := range []float64{0, 1} {
		s := Scarf{Strength: strength, Length: 20}
		s.Reset(Vec{}, 1)
		s.Length = 8
		s.Update(0.25, Vec{}, 1, Vec{})
		if got := s.Points(1)[ScarfPoints-1].length(); math.Abs(got-8) > 1 {
			t.Errorf("at strength %v it is %v long, want 8", strength, got)
		}
	}
}

func TestScarfNeverStretches(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	wild := func() Vec {
		return Vec{random.NormFloat64(), random.NormFloat64()}.scale(math.Pow(10, 4*random.Float64()))
	}
	s := Scarf{Strength: 1, Length: 21}
	s.Reset(Vec{}, 1)
	for range 2000 {
		neck := wild()
		s.Update(random.Float64()/20, neck, random.NormFloat64(), wild())
		points := s.Points(1)
		for i := 1; i < ScarfPoints; i++ {
			if link := points[i].sub(points[i-1]).length(); !(math.Abs(link-3) < 1e-6) || !near(points[0], neck, 1e-6) {
				t.Fatalf("link %d is %v long, from %v with the neck at %v", i, link, points[0], neck)
			}
		}
	}
}

func TestScarfIsNearlyTheSameAtAnyStep(t *testing.T) {
	sameAtAnyStep(t, 4, 2, func() func(now, dt float64) Vec {
		s := Scarf{Strength: 1, Length: 20}
		s.Reset(Vec{}, 1)
		return func(now, dt float64) Vec {
			s.Update(dt, Vec{150 * now, 30*math.Cos(5*now) - 30}, 1, Vec{})
			return s.Points(1)[ScarfPoints-1]
		}
	})
}
