package sound

import (
	"math"

	"github.com/coyote/coyote/game/internal/platform/sound/notation"
)

const (
	fadeInSeconds    = 0.6 // short, so that a tune keeps its first note
	cueFadeInSeconds = 0.05
	fadeOutSeconds   = 1.2
	partJoinSeconds  = 1.5
	partLeaveSeconds = 4
)

// songPlayer plays one song round and round. Notes ring on across the end, so the loop has no seam.
type songPlayer struct {
	song     *song
	pool     voicePool
	fade     ramp
	progress float64
	presence [notation.MaxParts]ramp // how far each part has joined in
	clock    float64
	next     int
}

func (p *songPlayer) load(s *song, progress float64) {
	p.song, p.progress, p.clock, p.next = s, progress, 0, 0
	p.pool.clear()
	for i := range s.Parts {
		p.presence[i].to = p.wanted(i)
	}
}

func (p *songPlayer) wanted(part int) float64 {
	if p.progress >= p.song.Parts[part].FromProgress {
		return 1
	}
	return 0
}

func (p *songPlayer) render(out *stereo) {
	for i := range p.song.Parts {
		switch presence, wanted := &p.presence[i], p.wanted(i); {
		case presence.to < wanted:
			presence.slide(1, partJoinSeconds)
		case presence.to > wanted:
			presence.slide(0, partLeaveSeconds)
		}
	}
	for notes := p.song.Notes; p.next < len(notes) && notes[p.next].AtSeconds <= p.clock; {
		p.strike(&notes[p.next])
		if p.next++; p.next == len(notes) && !p.song.Once {
			p.next = 0
			p.clock -= p.song.Seconds
		}
	}
	p.clock += blockSeconds
	p.pool.render(out)
}

// strike starts a note. A part that has not joined in takes no voice, and so costs nothing.
func (p *songPlayer) strike(n *notation.Note) {
	presence := p.presence[n.Part].to
	if presence == 0 {
		return
	}
	part, random := &p.song.Parts[n.Part], p.pool.random
	gain := presence * n.Strength * decibels(p.song.Decibels+part.Decibels) * (1 + 0.08*signedRandom(random))
	instrument := p.song.instruments[n.Part]
	how := instrument.playback(n.Pitch, n.Seconds, gain)
	how.pitch *= semitones(instrument.varySemitones * signedRandom(random))
	how.pan = part.Pan + instrument.varyPan*signedRandom(random)
	p.pool.start(instrument.layers, how)
}

// crossFader plays the song that is wanted, and fades out the one before it.
type crossFader struct {
	players [2]songPlayer
	part    stereo
}

func (c *crossFader) render(wanted *song, progress float64, gain ramp, mix *bus) {
	for i := range c.players {
		player, other := &c.players[i], &c.players[1-i]
		if player.fade.to == 0 {
			player.song = nil
			if wanted == nil || wanted == other.song {
				continue
			}
			player.load(wanted, progress)
		}
		switch {
		case player.song != wanted:
			player.fade.slide(0, fadeOutSeconds)
		case wanted.Once:
			player.fade.slide(1, cueFadeInSeconds)
		default:
			player.fade.slide(1, fadeInSeconds)
			player.progress = progress
		}
		if gain.silent() {
			continue
		}
		player.render(&c.part)
		eased := ramp{math.Sin(player.fade.from * math.Pi / 2), math.Sin(player.fade.to * math.Pi / 2)}
		mix.addFaded(&c.part, eased.times(gain), float32(player.song.Echo))
	}
}
