package physics

import "slices"

// Path is a route travelled at a constant speed. The place on it is a function of the tick alone,
// so whatever follows one needs no state. The zero Path stays where it is.
type Path struct {
	points   []Point // from the first, which is the origin
	distance []Px    // along the route to each point
	loop     bool
	speed    Speed
	wait     Ticks
	end      Px // where its phase stops; 0 if it repeats
}

// NewPath gives a route through points, taken as offsets from the first. It runs to and fro and
// waits at both ends, or as a loop it closes and waits once a lap. It sets off on tick 1.
func NewPath(points []Point, loop bool, speed Speed, wait Ticks) Path {
	if len(points) < 2 || speed <= 0 {
		return Path{}
	}
	if loop {
		points = append(slices.Clip(points), points[0])
	}
	path := Path{points: []Point{{}}, distance: []Px{0}, loop: loop, speed: speed, wait: max(0, wait)}
	for i, point := range points[1:] {
		if leg := point.Minus(points[i]); leg != (Point{}) {
			path.points = append(path.points, point.Minus(points[0]))
			path.distance = append(path.distance, path.length()+hypot(leg.X, leg.Y))
		}
	}
	if len(path.points) < 2 {
		return Path{}
	}
	return path
}

// Once gives the path that stops at its far end, or after one lap.
func (p *Path) Once() Path {
	once := *p
	if p.Moves() {
		once.end = p.length() * TicksPerSecond
	}
	return once
}

// RoundTrip gives the path that stops when it is back at its start.
func (p *Path) RoundTrip() Path {
	trip := p.Once()
	if p.Moves() && !p.loop {
		trip.end += p.oneWay()
	}
	return trip
}

// Duration is the tick on which the path stops for good, or Never.
func (p *Path) Duration() Ticks {
	if p.end == 0 {
		return Never
	}
	return Ticks(min(Px(Never), (p.end+Px(p.speed)-1)/Px(p.speed)))
}

// Points gives the route's corners as offsets, a loop's first again at the end. Do not change them.
func (p *Path) Points() []Point { return p.points }

// Moves reports whether the path goes anywhere.
func (p *Path) Moves() bool { return p.points != nil }

// Period is the time after which the path repeats, to the nearest tick; 0 if it stays still.
func (p *Path) Period() Ticks {
	if !p.Moves() {
		return 0
	}
	return Ticks(max(1, min(Px(Never), (p.cycle()+Px(p.speed)/2)/Px(p.speed))))
}

// Travel is the area that a box covers in following the path.
func (p *Path) Travel(start Box) Box {
	area := start
	for _, point := range p.points {
		area = area.Union(start.Shift(point.X, point.Y))
	}
	return area
}

// Offset is the displacement after that many ticks.
func (p *Path) Offset(tick Ticks) Point {
	if !p.Moves() || tick < 1 {
		return Point{}
	}
	along, _ := p.progress(tick)
	end := p.legEnd(along)
	from, leg := p.points[end-1], p.points[end].Minus(p.points[end-1])
	part, whole := along-p.distance[end-1], p.distance[end]-p.distance[end-1]
	return Point{from.X + share(leg.X, part, whole), from.Y + share(leg.Y, part, whole)}
}

// Velocity is the speed at which the path is followed during a tick. A tick that arrives or sets
// off part-way through has the full speed.
func (p *Path) Velocity(tick Ticks) Velocity {
	if !p.Moves() || tick < 1 {
		return Velocity{}
	}
	before, _ := p.progress(tick - 1)
	along, returning := p.progress(tick)
	if (p.wait > 0 || p.end > 0) && along == before {
		return Velocity{}
	}
	speed := p.speed
	if returning {
		speed, along = -speed, along+1 // at a corner, the leg just travelled is the later one
	}
	end := p.legEnd(along)
	leg, whole := p.points[end].Minus(p.points[end-1]), p.distance[end]-p.distance[end-1]
	return Velocity{
		Speed(Sign(leg.X)) * share(speed, Abs(leg.X), whole),
		Speed(Sign(leg.Y)) * share(speed, Abs(leg.Y), whole),
	}
}

func (p *Path) length() Px { return p.distance[len(p.distance)-1] }

// oneWay is one trip and its wait. It and cycle count sixtieths of a Px, in which a tick's travel
// is exact, so that a path never drifts.
func (p *Path) oneWay() Px { return p.length()*TicksPerSecond + Px(p.speed)*Px(p.wait) }

func (p *Path) cycle() Px {
	if p.loop {
		return p.oneWay()
	}
	return 2 * p.oneWay()
}

func (p *Path) progress(tick Ticks) (along Px, returning bool) {
	if tick < 1 {
		return 0, false
	}
	phase := Px(p.speed) * Px(tick)
	if p.end > 0 {
		phase = min(phase, p.end)
	} else {
		phase = (phase-1)%p.cycle() + 1
	}
	if back := phase - p.oneWay(); back > 0 {
		return max(0, p.length()-back/TicksPerSecond), true
	}
	return min(p.length(), phase/TicksPerSecond), false
}

// legEnd gives the point that ends the leg on which a distance falls.
func (p *Path) legEnd(along Px) int {
	if len(p.distance) == 2 {
		return 1
	}
	end, _ := slices.BinarySearch(p.distance, along)
	return max(1, min(end, len(p.distance)-1))
}
