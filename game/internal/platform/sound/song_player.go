package sound

// songPlayer plays one song round and round. Notes ring on across the end, so the loop has no seam.
type songPlayer struct {
	theme theme
	song  *song
	pool  voicePool
	fade  ramp
	clock float64
	next  int
}

func (p *songPlayer) load(t theme, s *song) {
	p.theme, p.song, p.clock, p.next = t, s, 0, 0
	p.pool.clear()
}

func (p *songPlayer) render(out *stereo) {
	for p.song.notes[p.next].at <= p.clock {
		n := &p.song.notes[p.next]
		how := n.playback
		how.gain *= 1 + 0.08*signedRandom(p.pool.random)
		p.pool.start(n.instrument, how)
		if p.next++; p.next == len(p.song.notes) {
			p.next = 0
			p.clock -= p.song.seconds
		}
	}
	p.clock += blockSeconds
	p.pool.render(out)
}
