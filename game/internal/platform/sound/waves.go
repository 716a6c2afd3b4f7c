package sound

import "math"

type wave uint8

const (
	sine wave = iota
	breathy
	hollow
	warm
	buzzy
	reedy
	bowed
	brassy
	vowel
	tableCount
	noise
	plucked
)

// harmonics are the levels of a wave's partials. There are few, so that none reaches half the sample rate and aliases.
func (w wave) harmonics() []float64 {
	return [tableCount][]float64{
		sine:    {1},
		breathy: {1, 0.28, 0.12, 0.03},
		hollow:  {1, 0, 0.3, 0, 0.12, 0, 0.04},
		warm:    {1, 0.5, 0.25, 0.14, 0.07, 0.03},
		buzzy:   {0.8, 0.45, 0.33, 0.24, 0.18, 0.12, 0.08, 0.04},
		reedy:   {0.7, 0.25, 0.55, 0.2, 0.3, 0.1, 0.12, 0.04},
		bowed:   {0.8, 0.55, 0.25, 0.3, 0.18, 0.09, 0.1, 0.06, 0.04, 0.02},
		brassy:  {0.5, 0.6, 0.5, 0.36, 0.24, 0.14, 0.08, 0.04},
		vowel:   {0.8, 0.55, 0.4, 0.08, 0.02, 0.02, 0.04, 0.05},
	}[w]
}

const (
	tableBits = 10
	tableSize = 1 << tableBits
)

// wavetable is one cycle, and its first sample again.
type wavetable [tableSize + 1]float32

type wavetables [tableCount]wavetable

func newWavetables() *wavetables {
	var tables wavetables
	for i := range tables[sine] {
		tables[sine][i] = float32(math.Sin(2 * math.Pi * float64(i) / tableSize))
	}
	for w := sine + 1; w < tableCount; w++ {
		for n, level := range w.harmonics() {
			for i := range tables[w] {
				tables[w][i] += float32(level) * tables[sine][i*(n+1)%tableSize]
			}
		}
	}
	return &tables
}

type oscillator struct {
	phase uint32
	step  int32
}

func phaseStep(hz float64) int32 { return int32(hz / sampleRate * (1 << 32)) }

// render glides to hz across the block.
func (o *oscillator) render(table *wavetable, hz float64, out *block) {
	const fractionBits = 32 - tableBits
	phase, step := o.phase, o.step
	bend := (phaseStep(hz) - step) / blockFrames
	for i := range blockFrames {
		at := phase >> fractionBits
		fraction := float32(int32(phase&(1<<fractionBits-1))) * (1.0 / (1 << fractionBits))
		out[i] = table[at] + (table[at+1]-table[at])*fraction
		step += bend
		phase += uint32(step)
	}
	o.phase, o.step = phase, step
}

// whiteNoise gives samples from -1 to 1.
type whiteNoise uint32

func (n *whiteNoise) next() float32 {
	*n = *n*1664525 + 1013904223
	return float32(int32(*n)) * (1.0 / (1 << 31))
}

// noiseBand is noise through a band-pass state-variable filter, with its top softened.
type noiseBand struct {
	random          whiteNoise
	band, low, soft float32
}

func (n *noiseBand) render(hz, focus float64, out *block) {
	angle := math.Pi * hz / sampleRate
	g := float32(angle + angle*angle*angle/3) // tan, nearly
	scale := 1 / (1 + g*(g+float32(1/focus)))
	soften := 3 * g / (1 + 3*g)
	level := float32(math.Sqrt(sampleRate / 2 / (hz * focus))) // the same power at any centre and width
	random, band, low, soft := n.random, n.band, n.low, n.soft
	for i := range blockFrames {
		passed := scale * (band + g*(random.next()-low))
		low += 2 * g * passed
		band = 2*passed - band
		soft += (passed - soft) * soften
		out[i] = soft * level
	}
	*n = noiseBand{random, band, low, soft}
}

const longestString = 1024 // frames; a power of two, and enough for 47 Hz

// pluckedString is the Karplus-Strong model: a pluck's shape goes round a loop
// one period long, and loses some of its overtones on every pass.
type pluckedString struct {
	loop             [longestString]float32
	at, period       int
	tuning           float32 // an all-pass coefficient, for the fraction of a frame in the period
	last, fed, tuned float32
}

func (s *pluckedString) pluck(hz float64, pluckedAt float32, random whiteNoise) {
	delay := min(sampleRate/hz, longestString) - 0.5 // the averaging in render adds the half
	period := int(delay - 0.3)
	fraction := delay - float64(period)
	s.at, s.period, s.tuning = period, period, float32((1-fraction)/(1+fraction))
	var rough, scrape, sum float32
	for i := range period {
		along := float32(i) / float32(period)
		bow := along / pluckedAt
		if along > pluckedAt {
			bow = (1 - along) / (1 - pluckedAt)
		}
		rough += (random.next() - rough) * 0.2
		scrape += (rough - scrape) * 0.15
		s.loop[i] = bow * (2 + 1.5*scrape)
		sum += s.loop[i]
	}
	for i := range period {
		s.loop[i] -= sum / float32(period)
	}
	s.last, s.fed, s.tuned = s.loop[0], s.loop[0], s.loop[0]
}

func (s *pluckedString) render(out *block) {
	const mask = longestString - 1
	at, period, tuning, last, fed, tuned := s.at, s.period, s.tuning, s.last, s.fed, s.tuned
	for i := range blockFrames {
		sample := s.loop[(at-period)&mask]
		dulled := (sample + last) * 0.5
		tuned = tuning*(dulled-tuned) + fed
		last, fed = sample, dulled
		s.loop[at&mask] = tuned
		out[i] = tuned
		at++
	}
	s.at, s.last, s.fed, s.tuned = at&mask, last, fed, tuned
}
