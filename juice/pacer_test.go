package juice

import (
	"math"
	"testing"
)

func ticks(p *Pacer, updates int) (pattern string) {
	for range updates {
		if p.Tick() {
			pattern += "T"
		} else {
			pattern += "."
		}
	}
	return pattern
}

func TestEverySpeedTicksExactlyAndDrawsEvenly(t *testing.T) {
	for speed := 40; speed <= 100; speed++ {
		p, count := Pacer{SpeedPercent: speed}, 0
		for update := 1; update <= 1000; update++ {
			if p.Tick() {
				count++
			}
			if shown, want := float64(count-1)+p.Fraction(1), float64(update*speed)/100; math.Abs(shown-want) > 1e-9 {
				t.Fatalf("at %d%%, update %d shows tick %v, want %v", speed, update, shown, want)
			}
		}
		if count != 10*speed {
			t.Errorf("%d ticks in 1000 updates at %d%%", count, speed)
		}
	}
}

func TestTheLongestHoldWins(t *testing.T) {
	for _, c := range []struct {
		pacer Pacer
		want  string
	}{
		{Pacer{HitStop: 1}, "....TTTTTT"},
		{Pacer{HitStop: 0.5, SpeedPercent: 500}, "..TTTTTTTT"},
		{Pacer{SpeedPercent: 1}, ".T..T.T..T"},
		{Pacer{HitStop: 1, SpeedPercent: 40}, ".....T..T."},
	} {
		p := c.pacer
		p.Tick()
		p.Hold(2)
		p.Hold(4)
		p.Hold(3)
		if got := ticks(&p, 10); got != c.want {
			t.Errorf("%+v ticks %s, want %s", c.pacer, got, c.want)
		}
	}
}

func TestDrawnTimeNeverRunsBackward(t *testing.T) {
	p, count, last := Pacer{HitStop: 1}, 0.0, 0.0
	for update := range 2000 {
		p.SpeedPercent = 40 + update/50*15%75
		if update%17 == 0 {
			p.Hold(update % 6)
		}
		if p.Tick() {
			count++
		}
		for _, alpha := range []float64{0, 0.5, 1} {
			shown := count + p.Fraction(alpha)
			if shown < last {
				t.Fatalf("update %d goes back from %v to %v", update, last, shown)
			}
			last = shown
		}
	}
}
