package juice

import (
	"slices"
	"testing"
)

func emitters() [18]func(*Particles) {
	var at Vec
	return [...]func(*Particles){
		func(p *Particles) { p.Run(0.2, at, 180) },
		func(p *Particles) { p.Skid(0.1, at, 180) },
		func(p *Particles) { p.Jump(at) },
		func(p *Particles) { p.Land(at, 600) },
		func(p *Particles) { p.WallSlide(0.2, at, -1) },
		func(p *Particles) { p.WallJump(at, -1) },
		func(p *Particles) { p.AirJump(at) },
		func(p *Particles) { p.Hit(at, Vec{1, 0}) },
		func(p *Particles) { p.DashTrail(0.1, at, -1, 7) },
		func(p *Particles) { p.Death(at) },
		func(p *Particles) { p.Collect(at) },
		func(p *Particles) { p.Crumble(at, Vec{32, 16}) },
		func(p *Particles) { p.Defeat(at) },
		func(p *Particles) { p.Glow(at) },
		func(p *Particles) { p.Slide(0.1, at, 400) },
		func(p *Particles) { p.Splash(at) },
		func(p *Particles) { p.Stroke(at) },
		func(p *Particles) { p.Shatter(at, Vec{16, 32}) },
	}
}

func fullPool() *Particles {
	p := NewParticles(1)
	p.Strength = 1
	return p
}

func TestEveryEmitterEmitsRepeatablyAndClearsUp(t *testing.T) {
	for i, emit := range emitters() {
		p, twin := fullPool(), fullPool()
		emit(p)
		emit(twin)
		if len(p.Live()) == 0 || !slices.Equal(p.Live(), twin.Live()) {
			t.Errorf("emitter %d gave %d particles, or differs from its twin", i, len(p.Live()))
		}
		for range 60 {
			p.Update(frame)
		}
		if len(p.Live()) > 0 {
			t.Errorf("emitter %d left %d particles after a second", i, len(p.Live()))
		}
	}
}

func TestGroundDustStaysAboveTheGround(t *testing.T) {
	all := emitters()
	for i, emit := range all[:4] {
		p := fullPool()
		for range 200 {
			emit(p)
			p.Update(frame)
			for _, particle := range p.Live() {
				if particle.Kind == Dust && particle.pos.Y > 0 {
					t.Fatalf("emitter %d put dust at %v", i, particle.pos)
				}
			}
		}
	}
}

func TestHarderLandingsRaiseMoreDust(t *testing.T) {
	soft, hard := fullPool(), fullPool()
	soft.Land(Vec{}, 100)
	hard.Land(Vec{}, 560)
	if len(hard.Live()) < 3*len(soft.Live()) {
		t.Errorf("%d particles for a soft landing, %d for a hard one", len(soft.Live()), len(hard.Live()))
	}
}

func TestAFullPoolReplacesTheOldest(t *testing.T) {
	p := fullPool()
	for i := range poolSize + 10 {
		p.DashTrail(0.05, Vec{}, -1, i)
	}
	live := p.Live()
	if len(live) != poolSize || live[0].Frame != 10 || live[poolSize-1].Frame != poolSize+9 || live[0].Facing != -1 {
		t.Errorf("%d live, from %+v", len(live), live[0])
	}
	if p.Clear(); len(p.Live()) > 0 {
		t.Error("Clear left particles")
	}
}

func TestParticlesAreTheSameAtAnyStep(t *testing.T) {
	sameAtAnyStep(t, 1, 1e-6, func() func(_, dt float64) Vec {
		p := fullPool()
		p.Defeat(Vec{})
		return func(_, dt float64) (sum Vec) {
			p.Update(dt)
			for _, particle := range p.Live() {
				sum = sum.add(particle.Position(1))
			}
			return sum
		}
	})
	sameAtAnyStep(t, 2, 1, func() func(_, dt float64) Vec {
		p := fullPool()
		return func(_, dt float64) Vec { p.Skid(dt, Vec{}, 100); return Vec{X: float64(len(p.Live()))} }
	})
}

func TestOnlyARewardThrowsStars(t *testing.T) {
	const collect = 10
	for i, emit := range emitters() {
		p := fullPool()
		emit(p)
		if stars := slices.ContainsFunc(p.Live(), func(each Particle) bool { return each.Kind == Star }); stars != (i == collect) {
			t.Errorf("emitter %d throws stars: %t", i, stars)
		}
	}
}
