package juice

import "math"

// dust slows quickly and then curls upward.
func dust(arc float64, speed span) spray {
	return spray{kind: Dust, arc: arc, speed: speed, life: span{0.28, 0.48}, gravity: -90, drag: 7, scatter: Vec{1.5, 1}}
}

func sparks(arc float64, speed span) spray {
	return spray{kind: Spark, arc: arc, speed: speed, life: span{0.16, 0.32}, gravity: 300, drag: 8}
}

func stars(speed, life span) spray {
	return spray{kind: Star, arc: 360, speed: speed, life: life, gravity: -30, drag: 5.5}
}

func rubble(scatter Vec) spray {
	return spray{kind: Debris, arc: 170, speed: span{15, 80}, life: span{0.35, 0.6}, gravity: 700, drag: 1, scatter: scatter}
}

// chips are gone before they would fall back through the ground.
func chips() spray {
	return spray{kind: Debris, arc: 100, speed: span{120, 180}, life: span{0.24, 0.32}, gravity: 700, drag: 1, scatter: Vec{5, 0}}
}

// aboveFeet keeps a puff from being born half under the ground.
func aboveFeet(feet Vec, dx float64) Vec { return Vec{feet.X + dx, feet.Y - 2} }

// Run leaves puffs behind the feet, more often the greater the horizontal speed.
func (p *Particles) Run(dt float64, feet Vec, speed float64) {
	back := -side(speed)
	count := p.stream(&p.runDue, min(math.Abs(speed)/16, 20), dt)
	p.emit(count, aboveFeet(feet, 4*back), Vec{back, -0.45}, dust(40, span{15, 45}))
}

// Skid pushes dust ahead of feet that are still sliding at speed.
func (p *Particles) Skid(dt float64, feet Vec, speed float64) {
	ahead := side(speed)
	count := p.stream(&p.skidDue, 55, dt)
	p.emit(count, aboveFeet(feet, 5*ahead), Vec{ahead, -0.45}, dust(45, span{60, 150}))
}

// Jump kicks dust to both sides, and draws a little up after the body.
func (p *Particles) Jump(feet Vec) {
	p.bothWays(feet, 2, span{40, 90})
	p.emit(p.thinned(2), aboveFeet(feet, 0), Vec{0, -1}, dust(30, span{40, 110}))
}

// Land rolls dust out along the ground, more and further after a faster fall. A hard landing chips the ground.
func (p *Particles) Land(feet Vec, fallSpeed float64) {
	weight := share(fallSpeed / hardLanding)
	p.bothWays(feet, 1+5*weight*weight, span{30, 50 + 170*weight})
	if weight > 0.8 {
		p.emit(p.thinned(4), aboveFeet(feet, 0), Vec{0, -1}, chips())
	}
}

func (p *Particles) bothWays(feet Vec, countEach float64, speed span) {
	for _, way := range [...]float64{-1, 1} {
		p.emit(p.thinned(countEach), aboveFeet(feet, 4*way), Vec{way, -0.16}, dust(18, speed))
	}
}

// WallSlide scrapes dust from the point of contact. The wall is to the left if wallSide is negative.
func (p *Particles) WallSlide(dt float64, contact Vec, wallSide float64) {
	away := -side(wallSide)
	count := p.stream(&p.slideDue, 16, dt)
	p.emit(count, contact.add(Vec{2 * away, 0}), Vec{0.5 * away, -1}, dust(40, span{10, 35}))
}

// WallJump fans dust out from the point of contact. The wall is to the left if wallSide is negative.
func (p *Particles) WallJump(contact Vec, wallSide float64) {
	away := -side(wallSide)
	p.emit(p.thinned(6), contact.add(Vec{2 * away, 0}), Vec{away, 0}, dust(170, span{50, 110}))
}

// AirJump leaves a ring under the feet, with dust blown down through it.
func (p *Particles) AirJump(feet Vec) {
	p.ring(feet, Vec{0, 50})
	p.emit(p.thinned(5), feet, Vec{0, 1}, dust(150, span{80, 130}))
}

func (p *Particles) ring(at, velocity Vec) {
	if p.thinned(1) > 0 {
		p.add(Particle{Kind: Ring, pos: at, Facing: 1, velocity: velocity, drag: 6, life: 0.3})
	}
}

// Hit throws sparks along a blow, and a few back from it.
func (p *Particles) Hit(at, direction Vec) {
	direction = direction.unit()
	p.emit(p.thinned(7), at, direction, sparks(90, span{180, 420}))
	p.emit(p.thinned(3), at, direction.scale(-1), sparks(160, span{90, 180}))
	p.emit(p.thinned(1), at, direction, sparks(0, span{0, 10}))
}

// DashTrail leaves afterimages of the caller's frame at the body's position.
func (p *Particles) DashTrail(dt float64, at Vec, facing float64, frame int) {
	if p.stream(&p.trailDue, 20, dt) > 0 {
		p.add(Particle{Kind: Afterimage, pos: at, Facing: side(facing), Frame: frame, life: 0.24})
	}
}

// Death bursts a body into a cloud, and shards that fall. Nothing in it rises or twinkles, as a reward does.
func (p *Particles) Death(centre Vec) {
	p.emit(p.thinned(6), centre, Vec{}, poofs(span{50, 110}))
	p.emit(p.thinned(14), centre, Vec{}, shards(span{200, 330}))
}

func shards(speed span) spray {
	return spray{kind: Shard, arc: 360, speed: speed, life: span{0.4, 0.6}, gravity: 800, drag: 4}
}

// Glow is a ring of round lights, for whatever has just helped.
func (p *Particles) Glow(centre Vec) {
	p.emit(p.thinned(8), centre, Vec{}, spray{kind: Glow, arc: 360, speed: span{110, 130}, life: span{0.32, 0.42}, drag: 6})
}

// Slide throws dust up behind a body that is sliding along the ground, and sparks too when it is fast.
func (p *Particles) Slide(dt float64, feet Vec, speed float64) {
	const sparksAbove = 300 // px/s
	back, pace := -side(speed), math.Abs(speed)
	count := p.stream(&p.skidDue, min(pace/6, 60), dt)
	p.emit(count, aboveFeet(feet, 5*back), Vec{back, -0.7}, dust(35, span{30, 50 + pace/4}))
	if pace > sparksAbove {
		p.emit(count, aboveFeet(feet, 9*back), Vec{back, -0.8}, sparks(40, span{60, 160}))
	}
}

// Splash throws up a crown of drops from the surface of water.
func (p *Particles) Splash(at Vec) {
	p.emit(p.thinned(12), at, Vec{0, -1}, spray{kind: Drop, arc: 80, speed: span{110, 230}, life: span{0.35, 0.55}, gravity: 750, drag: 1, scatter: Vec{6, 0}})
}

// Stroke leaves a few bubbles behind a swimmer.
func (p *Particles) Stroke(at Vec) {
	p.emit(p.thinned(2), at, Vec{}, spray{kind: Drop, arc: 360, speed: span{10, 30}, life: span{0.3, 0.5}, gravity: -120, drag: 4, scatter: Vec{4, 3}})
}

// Shatter bursts a block of the given size into flying stones.
func (p *Particles) Shatter(centre, size Vec) {
	tiles := clamp(size.X*size.Y/256, 1, 6)
	cloud := poofs(span{20, 60})
	cloud.scatter = size.scale(0.35)
	p.emit(p.thinned(tiles), centre, Vec{}, cloud)
	p.emit(p.thinned(8*tiles), centre, Vec{}, spray{kind: Stone, arc: 360, speed: span{90, 260}, life: span{0.4, 0.7}, gravity: 800, drag: 2, scatter: size.scale(0.45)})
}

// Collect scatters stars that drift upward.
func (p *Particles) Collect(centre Vec) {
	p.ring(centre, Vec{})
	p.emit(p.thinned(7), centre, Vec{}, stars(span{100, 135}, span{0.4, 0.6}))
	p.emit(p.thinned(3), centre, Vec{}, stars(span{20, 50}, span{0.6, 0.8}))
}

// Crumble breaks a block of the given size into falling debris.
func (p *Particles) Crumble(centre, size Vec) {
	tiles := clamp(size.X*size.Y/256, 1, 8)
	cloud := dust(360, span{10, 40})
	cloud.scatter = size.scale(0.5)
	p.emit(p.thinned(2*tiles), centre, Vec{}, cloud)
	p.emit(p.thinned(5*tiles), centre, Vec{0, -1}, rubble(size.scale(0.45)))
}

// Defeat puffs an enemy out of existence.
func (p *Particles) Defeat(centre Vec) {
	p.emit(p.thinned(6), centre, Vec{}, poofs(span{55, 95}))
	p.emit(p.thinned(4), centre, Vec{0, -1}, chips())
	p.emit(p.thinned(3), centre, Vec{}, shards(span{110, 150}))
}

func poofs(speed span) spray {
	return spray{kind: Poof, arc: 360, speed: speed, life: span{0.32, 0.46}, gravity: -80, drag: 7, scatter: Vec{2, 2}}
}
