package juice

import (
	"math"
	"math/rand/v2"
)

const poolSize = 256

// Kind says which sprite a particle is drawn with.
type Kind uint8

// The kinds of particle.
const (
	Dust Kind = iota
	Spark
	Star
	Debris
	Ring
	Poof
	Afterimage
	Shard
	Glow
	Drop
	Stone
)

// Particle is one live particle.
type Particle struct {
	Kind Kind
	// Age runs from 0 at birth toward 1 at death.
	Age float64
	// Facing is -1 for left or 1 for right.
	Facing float64
	// Frame is an Afterimage's frame, as given to DashTrail.
	Frame int

	pos, previous Vec
	velocity      Vec
	gravity       float64
	drag          float64
	life          float64 // s
}

// Position is where to draw the middle of the sprite; for an Afterimage, it is the position given to DashTrail.
func (p *Particle) Position(alpha float64) Vec { return p.previous.lerp(p.pos, alpha) }

// advance solves drag and gravity exactly.
func (p *Particle) advance(dt float64) {
	p.previous = p.pos
	p.Age += dt / p.life
	if p.drag == 0 {
		return
	}
	terminal := Vec{0, p.gravity / p.drag}
	excess := p.velocity.sub(terminal)
	lost := catchUp(p.drag, dt)
	p.pos = p.pos.add(terminal.scale(dt)).add(excess.scale(lost / p.drag))
	p.velocity = terminal.add(excess.scale(1 - lost))
}

// Particles is a fixed pool in which, when it is full, the newest replaces the oldest.
// The emitters that take a dt are called on every update for as long as their move lasts.
type Particles struct {
	// Strength thins out what is emitted.
	Strength float64

	pool   [poolSize]Particle
	count  int
	random rand.PCG
	// The fraction of a particle that each steady emitter has built up.
	runDue, skidDue, slideDue, trailDue float64
}

// NewParticles returns an empty pool, at strength 0. The same seed and calls give the same particles.
func NewParticles(seed uint64) *Particles {
	p := &Particles{}
	p.random.Seed(seed, 0)
	return p
}

// Live is the particles, oldest first. It is valid until the next call of another method.
func (p *Particles) Live() []Particle { return p.pool[:p.count] }

// Clear removes every particle.
func (p *Particles) Clear() { p.count = 0 }

// Update moves and ages the particles.
func (p *Particles) Update(dt float64) {
	dt = elapsed(dt)
	kept := 0
	for i := range p.count {
		p.pool[i].advance(dt)
		if p.pool[i].Age < 1 {
			p.pool[kept] = p.pool[i]
			kept++
		}
	}
	p.count = kept
}

func (p *Particles) add(particle Particle) {
	if p.count == poolSize {
		p.count = copy(p.pool[:], p.pool[1:])
	}
	particle.previous = particle.pos
	p.pool[p.count] = particle
	p.count++
}

// span is a range from which a value is drawn.
type span struct{ low, high float64 }

func (p *Particles) pick(s span) float64 {
	return lerp(s.low, s.high, float64(p.random.Uint64()>>11)/(1<<53))
}

// spray describes a fan of particles.
type spray struct {
	kind          Kind
	arc           float64 // degrees, centred on the direction
	speed, life   span
	gravity, drag float64
	scatter       Vec // the greatest offset from the source
}

// emit deals the particles out across the fan, since purely random angles clump.
func (p *Particles) emit(count int, at, direction Vec, s spray) {
	direction = direction.unit()
	for i := range count {
		slot := (float64(i) + p.pick(span{0.2, 0.8})) / float64(count)
		velocity := direction.rotate((slot - 0.5) * s.arc * math.Pi / 180).scale(p.pick(s.speed))
		offset := Vec{p.pick(span{-1, 1}) * s.scatter.X, p.pick(span{-1, 1}) * s.scatter.Y}
		p.add(Particle{
			Kind: s.kind, pos: at.add(offset), Facing: side(velocity.X),
			velocity: velocity, gravity: s.gravity, drag: s.drag, life: p.pick(s.life),
		})
	}
}

// thinned is how many of count particles the strength allows: at least one, unless it is 0.
func (p *Particles) thinned(count float64) int { return int(math.Ceil(count * share(p.Strength))) }

// stream is how many particles a steady emitter owes after another dt.
func (p *Particles) stream(due *float64, perSecond, dt float64) int {
	*due += perSecond * share(p.Strength) * elapsed(dt)
	count := math.Floor(*due)
	*due -= count
	return int(count)
}
