package sound

const (
	ceiling               = 0.89 // -1 dB
	limiterReleaseSeconds = 0.4
)

// limiter runs one block late, so that it has turned down before a peak arrives.
type limiter struct {
	waiting, out stereo
	waitingCut   float64
	cut          float64 // 1 - gain
}

func (l *limiter) process(next *stereo) *stereo {
	peak := float32(ceiling)
	for i := range blockFrames {
		// Plain comparisons: max, which must handle NaN, is a call in WebAssembly.
		if v := next.left[i]; v > peak || -v > peak {
			peak = max(v, -v)
		}
		if v := next.right[i]; v > peak || -v > peak {
			peak = max(v, -v)
		}
	}
	nextCut := float64(1 - ceiling/peak)
	cut := max(l.waitingCut, nextCut, l.cut-blockSeconds/limiterReleaseSeconds)
	g, step := ramp{1 - l.cut, 1 - cut}.steps()
	for i := range blockFrames {
		g += step
		l.out.left[i], l.out.right[i] = l.waiting.left[i]*g, l.waiting.right[i]*g
	}
	l.waiting, l.waitingCut, l.cut = *next, nextCut, cut
	return &l.out
}
