package physics

// Digest is FNV-1a over the little-endian bytes of a state's fields. Replays store the result, so
// the order and the width in which a released field is added never change.
type Digest uint64

// EmptyDigest is the digest of nothing.
const EmptyDigest Digest = 14695981039346656037

// Add adds numbers that are each so many bytes wide.
func (d *Digest) Add(bytes int, numbers ...int64) {
	for _, number := range numbers {
		for range bytes {
			*d, number = (*d^Digest(byte(number)))*1099511628211, number>>8
		}
	}
}

// AddLater adds fields that released hashes lack, under a tag of their own, unless all are zero.
func (d *Digest) AddLater(tag int64, numbers ...int64) {
	for _, number := range numbers {
		if number != 0 {
			d.Add(1, tag)
			d.Add(8, numbers...)
			return
		}
	}
}

// AddTicks adds counts of ticks.
func (d *Digest) AddTicks(counts ...Ticks) {
	for _, count := range counts {
		d.Add(4, int64(count))
	}
}

// AddFlags adds a byte for each flag.
func (d *Digest) AddFlags(flags ...bool) {
	for _, flag := range flags {
		if flag {
			d.Add(1, 1)
		} else {
			d.Add(1, 0)
		}
	}
}

// AddTo adds the body's state to a digest.
func (b *Body) AddTo(d *Digest) {
	d.Add(8, int64(b.Left), int64(b.Top), int64(b.Right), int64(b.Bottom))
	d.AddFlags(b.dropping)
	d.Add(8, int64(b.dropY))
	d.Add(4, int64(b.dropMover))
}
