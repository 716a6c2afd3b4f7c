package juice

import "math"

// ScarfPoints is the number of points along a Scarf, the neck included.
const ScarfPoints = 8

const (
	scarfLinks  = ScarfPoints - 1
	scarfSink   = 44  // px/s at which loose cloth falls through still air
	scarfBreeze = 38  // px/s, always from in front, so the scarf hangs clear of the body
	scarfFollow = 42  // how fast a link takes up the airflow of the one before
	scarfGrow   = 16  // how fast a change of length is taken up
	scarfGale   = 220 // px/s of airflow at which the flutter is at its fullest
	scarfBend   = 0.6 // radians; the sharpest turn between two links
)

// Scarf is a chain pinned at a neck. Set its Length, Reset it, then Update.
//
// Each link points along the air that flows past it, and learns of a change a
// moment after the link before. With no masses or forces, it can neither
// stretch nor tangle.
type Scarf struct {
	// Strength blends from a stiff, resting scarf to a free one. Length shows at any strength.
	Strength float64
	// Length is what the scarf grows or shrinks to, over about a tenth of a second.
	Length float64

	flow             [scarfLinks]Vec
	points, previous [ScarfPoints]Vec
	length           float64
	agitation        float64 // 0..1
	flutter, gust    float64 // phases, in radians
}

// Reset hangs the scarf at rest behind a body that faces left (negative) or right.
func (s *Scarf) Reset(neck Vec, facing float64) {
	*s = Scarf{Strength: s.Strength, Length: s.Length, length: max(0, s.Length)}
	for i := range s.flow {
		s.flow[i] = restingFlow(facing)
	}
	s.pose(neck, facing)
	s.previous = s.points
}

// Update drags the scarf to the neck's new position, through air that moves at wind px/s.
func (s *Scarf) Update(dt float64, neck Vec, facing float64, wind Vec) {
	s.previous = s.points
	if dt = elapsed(dt); dt > 0 {
		passing := wind.sub(neck.sub(s.points[0]).scale(1 / dt))
		count, each := substeps(dt)
		for range count {
			s.step(each, facing, passing)
		}
	}
	s.pose(neck, facing)
}

// Points is the scarf from the neck to the tip.
func (s *Scarf) Points(alpha float64) (points [ScarfPoints]Vec) {
	for i := range points {
		points[i] = s.previous[i].lerp(s.points[i], alpha)
	}
	return points
}

func restingFlow(facing float64) Vec { return Vec{-side(facing) * scarfBreeze, scarfSink} }

func (s *Scarf) step(dt, facing float64, passing Vec) {
	s.length = lerp(s.length, max(0, s.Length), catchUp(scarfGrow, dt))
	s.agitation = lerp(s.agitation, share(passing.length()/scarfGale), catchUp(10, dt))
	s.flutter = math.Mod(s.flutter+2*math.Pi*lerp(0.9, 5.5, s.agitation)*dt, 2*math.Pi)
	s.gust = math.Mod(s.gust+1.7*dt, 2*math.Pi)

	air := restingFlow(facing)
	air.X *= 1 + 0.35*math.Sin(s.gust)
	air = air.add(passing)
	follow := catchUp(scarfFollow, dt)
	for i := range s.flow {
		s.flow[i] = s.flow[i].lerp(air, follow)
		air = s.flow[i]
	}
}

// pose lays the links along the flow, bent by a wave that travels to the tip.
func (s *Scarf) pose(neck Vec, facing float64) {
	rest := restingFlow(facing).unit()
	heading := s.flow[0].unit()
	s.points[0] = neck
	for i, flow := range s.flow {
		turn := math.Atan2(heading.X*flow.Y-heading.Y*flow.X, heading.X*flow.X+heading.Y*flow.Y)
		heading = heading.rotate(clamp(turn, -scarfBend, scarfBend))
		along := float64(i+1) / scarfLinks
		wave := lerp(0.3, 0.8, s.agitation) * (0.3 + 0.7*along) * math.Sin(s.flutter-5.5*along)
		link := rest.lerp(heading.rotate(wave), share(s.Strength)).unit()
		s.points[i+1] = s.points[i].add(link.scale(s.length / scarfLinks))
	}
}
