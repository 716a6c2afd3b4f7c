package sound

// reverb is four delay lines that feed each other, and the filter that keeps DC out of the mix.
type reverb struct {
	lines   [4][reverbFrames]float32
	damped  [4]float32
	at      int
	rumble  float32
	offsets [2]float32
}

const reverbFrames = 4096 // a power of two

// process adds the echo to the mix, and applies the master gain.
func (r *reverb) process(mix *bus, gain ramp) {
	const (
		mask       = reverbFrames - 1
		feedback   = 0.5 * 0.8 // the 0.5 makes the mixing below lossless
		damping    = 0.35
		dcRate     = 0.002 // a high-pass at 15 Hz
		rumbleRate = 0.035 // a high-pass at 270 Hz: echoed bass would boom on some notes and vanish on others
		// A tail that faded into denormal numbers would be many times slower to compute.
		floor = 1e-15
	)
	a, b, c, d := r.damped[0], r.damped[1], r.damped[2], r.damped[3]
	leftOffset, rightOffset := r.offsets[0], r.offsets[1]
	g, step := gain.steps()
	for i := range blockFrames {
		at := r.at + i
		// Prime lengths keep the echoes from lining up into a pitch.
		a += (r.lines[0][(at-1777)&mask] - a) * damping
		b += (r.lines[1][(at-2393)&mask] - b) * damping
		c += (r.lines[2][(at-3067)&mask] - c) * damping
		d += (r.lines[3][(at-3947)&mask] - d) * damping
		r.rumble += (mix.echo[i] + floor - r.rumble) * rumbleRate
		in := (mix.echo[i]-r.rumble)*0.5 + floor
		r.lines[0][at&mask] = (a+b+c+d)*feedback + in
		r.lines[1][at&mask] = (a-b+c-d)*feedback + in
		r.lines[2][at&mask] = (a+b-c-d)*feedback - in
		r.lines[3][at&mask] = (a-b-c+d)*feedback + in

		left, right := mix.left[i]+a+d, mix.right[i]+b+c
		leftOffset += (left - leftOffset) * dcRate
		rightOffset += (right - rightOffset) * dcRate
		g += step
		mix.left[i], mix.right[i] = (left-leftOffset)*g, (right-rightOffset)*g
	}
	r.at = (r.at + blockFrames) & mask
	r.damped, r.offsets = [4]float32{a, b, c, d}, [2]float32{leftOffset, rightOffset}
}
