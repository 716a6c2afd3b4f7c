package physics

// Mover is a box that follows a path, or stays put and comes and goes.
type Mover struct {
	Shape Shape // where it starts
	Path  Path
	// Start, unless it is 0, is the place in UseStarts' list of the tick that it counts from, plus one.
	Start int
}

// At gives the mover's box after that many ticks.
func (m *Mover) At(tick Ticks) Box {
	offset := m.Path.Offset(tick)
	return m.Shape.Shift(offset.X, offset.Y)
}

// MoverID is a mover's position in its list, plus one. Zero stands for none.
type MoverID int32

// Absence is the stretch of ticks, from From to just before Until, in which a mover is not there.
type Absence struct{ From, Until Ticks }

// Covers reports whether the mover is away on that tick.
func (a Absence) Covers(tick Ticks) bool { return a.From <= tick && tick < a.Until }

// Space is terrain and movers at one tick, which may be set freely to look ahead or back.
//
// It keeps the shapes around its last query at hand, so it is for one goroutine at a time. No
// result depends on which shapes those are, or on their order.
type Space struct {
	terrain  *Terrain
	movers   []Mover
	travel   Index
	absences []Absence
	starts   []Ticks
	tick     Ticks
	rules    Rules

	window       Box
	near         []Shape // terrain, then movers
	terrainCount int
	hazardNear   bool // among the terrain, or the movers that could be in the window
	nearMovers   []int32
	moversHidden bool

	placed  [][2]placing // of each mover, on an even and an odd tick
	pushers []int32
	columns []Px
}

// placing is where a mover is after following its path for a time. A tick asks that many times over.
type placing struct {
	known    bool
	pathTick Ticks
	offset   Point
}

const (
	windowMargin = 16 * Pixel
	// Room for the densest tile maps, so that a step never allocates.
	usualShapes = 512
)

// NewSpace gives the space at tick 0. Absences has an entry for each of the first movers that can
// go away; the caller may change them, with effect from the next SetTick.
func NewSpace(terrain *Terrain, movers []Mover, absences []Absence) *Space {
	return &Space{
		terrain: terrain, movers: movers, absences: absences, rules: NewestRules,
		travel:     NewIndex(len(movers), func(i int) Box { return movers[i].Path.Travel(movers[i].Shape.Box) }),
		near:       make([]Shape, 0, usualShapes),
		nearMovers: make([]int32, 0, len(movers)),
		placed:     make([][2]placing, len(movers)),
		pushers:    make([]int32, 0, len(movers)),
		columns:    make([]Px, 0, 2*usualShapes),
	}
}

// Tick is the tick that the movers are placed for.
func (s *Space) Tick() Ticks { return s.tick }

// SetTick places the movers, pushing nothing.
func (s *Space) SetTick(tick Ticks) {
	s.tick = tick
	s.placeMovers()
}

// Mover gives the mover with that id, which must not be zero.
func (s *Space) Mover(id MoverID) *Mover { return &s.movers[id-1] }

// UseStarts gives the ticks from which movers count their paths. The caller may change them, as it may absences.
func (s *Space) UseStarts(starts []Ticks) { s.starts = starts }

// PathTick is how long a mover has followed its path by a tick. It is negative before it sets off.
func (s *Space) PathTick(id MoverID, tick Ticks) Ticks {
	if start := s.Mover(id).Start; start != 0 {
		return tick - s.starts[start-1]
	}
	return tick
}

func (s *Space) moverAt(index int32, tick Ticks) Box {
	mover := &s.movers[index]
	if !mover.Path.Moves() {
		return mover.Shape.Box
	}
	tick = s.PathTick(MoverID(index+1), tick)
	at := &s.placed[index][tick&1]
	if !at.known || at.pathTick != tick {
		at.known, at.pathTick, at.offset = true, tick, mover.Path.Offset(tick)
	}
	return mover.Shape.Shift(at.offset.X, at.offset.Y)
}

// Below reports whether the box has fallen out of the map.
func (s *Space) Below(box Box) bool { return box.Top > s.terrain.bounds.Bottom }

// Free reports whether the box overlaps nothing solid.
func (s *Space) Free(box Box) bool {
	near := s.Near(box)
	for i := range near {
		if shape := &near[i]; shape.Material == Solid && shape.Meets(box) {
			return false
		}
	}
	return true
}

// HazardNear is a quick test that comes before HitsHazard. If it is false, no hazard overlaps the area.
func (s *Space) HazardNear(area Box) bool {
	s.Near(area)
	return s.hazardNear
}

// HitsHazard reports whether a moving box meets a hazard.
func (s *Space) HitsHazard(sweep Sweep) bool {
	near := s.Near(sweep.Bounds())
	for i := range near {
		if near[i].Material == Hazard && sweep.Hits(near[i]) {
			return true
		}
	}
	return false
}

// Near gives every shape that overlaps area, and some others. It is good until the next query.
func (s *Space) Near(area Box) []Shape {
	if !s.window.contains(area) {
		s.gather(area)
	}
	return s.near
}

func (s *Space) gather(area Box) {
	window := area.Grow(windowMargin)
	s.window = window
	s.near = s.terrain.appendSideWalls(s.terrain.AppendShapes(s.near[:0], window), window)
	s.terrainCount = len(s.near)
	s.nearMovers = s.travel.Append(s.nearMovers[:0], window)
	s.hazardNear = false
	for i := range s.near {
		s.hazardNear = s.hazardNear || s.near[i].Material == Hazard
	}
	for _, i := range s.nearMovers {
		s.hazardNear = s.hazardNear || s.movers[i].Shape.Material == Hazard
	}
	s.placeMovers()
}

func (s *Space) placeMovers() {
	s.near = s.near[:s.terrainCount]
	for _, i := range s.nearMovers {
		if s.moversHidden && s.movers[i].Path.Moves() {
			continue
		}
		if box := s.moverAt(i, s.tick); box.Overlaps(s.window) && !s.absent(i, s.tick) {
			s.near = appendPlaced(s.near, &s.movers[i].Shape, box, MoverID(i+1))
		}
	}
}

// hideMovers leaves only what stays put: the terrain, and movers without a path.
func (s *Space) hideMovers(hidden bool) {
	s.moversHidden = hidden
	s.placeMovers()
}

func (s *Space) absent(mover int32, tick Ticks) bool {
	return s.canGoAway(MoverID(mover+1)) && s.absences[mover].Covers(tick)
}

func (s *Space) canGoAway(id MoverID) bool { return id != 0 && int(id) <= len(s.absences) }
