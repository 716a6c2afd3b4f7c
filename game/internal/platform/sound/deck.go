package sound

// deck plays one song round and round. Notes ring on across the end, so the loop has no seam.
type deck struct {
	theme theme
	song  *song
	choir choir
	fade  ramp
	clock float64
	next  int
}

func (d *deck) load(t theme, s *song) {
	d.theme, d.song, d.clock, d.next = t, s, 0, 0
	d.choir.clear()
}

func (d *deck) render(out *stereo) {
	for d.song.notes[d.next].at <= d.clock {
		n := &d.song.notes[d.next]
		touch := n.strike
		touch.gain *= 1 + 0.08*wobble(d.choir.random)
		d.choir.start(n.instrument, touch)
		if d.next++; d.next == len(d.song.notes) {
			d.next = 0
			d.clock -= d.song.seconds
		}
	}
	d.clock += blockSeconds
	d.choir.render(out)
}
