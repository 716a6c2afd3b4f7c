package sound

import (
	"math"
	"math/cmplx"
)

// recording is the left and the right channel.
type recording [2][]float64

func (r *recording) add(s *stereo) {
	for i := range blockFrames {
		r[0], r[1] = append(r[0], float64(s.left[i])), append(r[1], float64(s.right[i]))
	}
}

func (r *recording) take(e *engine, seconds float64) {
	for range int(seconds / blockSeconds) {
		r.add(e.render())
	}
}

func record(e *engine, seconds float64) (r recording) {
	frames := int(seconds * sampleRate)
	r = recording{make([]float64, 0, frames), make([]float64, 0, frames)}
	r.take(e, seconds)
	return r
}

// solo is layers played dry, outside any engine.
func solo(layers []layer, s playback, seconds float64) (r recording) {
	c := &newEngine().effects
	c.start(layers, s)
	var out stereo
	for range int(seconds / blockSeconds) {
		c.render(&out)
		r.add(&out)
	}
	return r
}

func (r recording) between(from, to float64) recording {
	a, b := int(from*sampleRate), min(int(to*sampleRate), len(r[0]))
	return recording{r[0][a:b], r[1][a:b]}
}

func inDecibels(amplitude float64) float64 { return 20 * math.Log10(amplitude) }

func (r recording) peak() (peak float64) {
	for _, channel := range r {
		for _, v := range channel {
			peak = max(peak, math.Abs(v))
		}
	}
	return peak
}

func (r recording) offset() (worst float64) {
	for _, channel := range r {
		sum := 0.0
		for _, v := range channel {
			sum += v
		}
		worst = max(worst, math.Abs(sum)/float64(len(channel)))
	}
	return worst
}

// sharpness is the largest fourth difference, scaled so that a step of some height
// gives that height. A tone of 1 kHz gives a ten-thousandth of its own.
func (r recording) sharpness() (worst float64) {
	for _, c := range r {
		for i := 4; i < len(c); i++ {
			worst = max(worst, math.Abs(c[i]-4*c[i-1]+6*c[i-2]-4*c[i-3]+c[i-4])/3)
		}
	}
	return worst
}

// loudness is the K-weighted level of ITU-R BS.1770, ungated, in LUFS: over the
// whole, and in the quietest and the loudest window of that many seconds.
func (r recording) loudness(window float64) (whole, quietest, loudest float64) {
	energy := make([]float64, len(r[0])+1)
	for _, channel := range r {
		var s1, s2, h1, h2, sum float64
		for i, x := range channel {
			shelved := 1.53512486*x + s1
			s1, s2 = -2.69169619*x+1.69065929*shelved+s2, 1.19839281*x-0.73248077*shelved
			y := shelved + h1
			h1, h2 = -2*shelved+1.99004745*y+h2, shelved-0.99007225*y
			sum += y * y
			energy[i+1] += sum
		}
	}
	level := func(from, to int) float64 { return 10*math.Log10((energy[to]-energy[from])/float64(to-from)) - 0.691 }
	frames := int(window * sampleRate)
	quietest, loudest = math.Inf(1), math.Inf(-1)
	for from := 0; from+frames < len(energy); from += frames / 20 {
		quietest, loudest = min(quietest, level(from, from+frames)), max(loudest, level(from, from+frames))
	}
	return level(0, len(r[0])), quietest, loudest
}

const (
	spectrumFrames = 1 << 15
	binHz          = float64(sampleRate) / spectrumFrames
)

// spectrum is the power in each bin, under a Hann window, for the start of the left channel.
func (r recording) spectrum() []float64 {
	samples := make([]complex128, spectrumFrames)
	for i := range samples {
		samples[i] = complex(r[0][i]*(1-math.Cos(2*math.Pi*float64(i)/spectrumFrames)), 0)
	}
	bins := fourier(samples, 1, spectrumFrames)
	power := make([]float64, spectrumFrames/2)
	for i := range power {
		power[i] = real(bins[i] * cmplx.Conj(bins[i]))
	}
	return power
}

func fourier(samples []complex128, stride, count int) []complex128 {
	if count == 1 {
		return []complex128{samples[0]}
	}
	half := count / 2
	bins := append(fourier(samples, 2*stride, half), fourier(samples[stride:], 2*stride, half)...)
	for k := range half {
		odd := bins[half+k] * cmplx.Rect(1, -2*math.Pi*float64(k)/float64(count))
		bins[k], bins[half+k] = bins[k]+odd, bins[k]-odd
	}
	return bins
}

// shareOf is how much of the power lies at the chosen frequencies, in dB.
func shareOf(power []float64, chosen func(hz float64) bool) float64 {
	var some, all float64
	for i, p := range power {
		if all += p; chosen(float64(i) * binHz) {
			some += p
		}
	}
	return 10 * math.Log10(some/all)
}
