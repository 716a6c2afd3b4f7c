// Package notation reads songs written as text. docs/contributor/songs.md describes the notation.
package notation

import (
	"cmp"
	"slices"
)

// Pitch counts semitones as MIDI does: middle C is 60, and A4 is 69.
type Pitch int

// Range is the notes that an instrument can play. That of an unpitched instrument is zero.
type Range struct{ Lowest, Highest Pitch }

// Library is what a song may name.
type Library struct {
	Instruments map[string]Range
	Ambiences   []string
}

// Score is a song laid out in time.
type Score struct {
	Seconds  float64
	Once     bool  // it does not loop
	MajorKey Pitch // the tonic, or a minor key's relative major, from 0 (C) to 11
	Decibels float64
	Echo     float64
	Ambience string
	Parts    []Part
	Notes    []Note // in order of time
}

// Part is one player.
type Part struct {
	Name, Instrument string
	Decibels, Pan    float64
	// FromProgress is the share of a level's checkpoints at which the part joins in.
	FromProgress float64
	octaves      int
	unpitched    bool
}

// Note is one note, or one stroke of an unpitched instrument.
type Note struct {
	AtSeconds, Seconds float64
	Strength           float64 // 1 is a downbeat's
	Pitch              Pitch
	Part               int
}

const (
	strumSeconds = 0.014
	maxSeconds   = 600
	maxNotes     = 20_000
)

// layOut plays the sections in order, and writes down the notes.
func (p *parser) layOut() error {
	barSeconds := p.beats * 60 / p.tempo
	cursors := make([]cursor, len(p.score.Parts))
	for _, s := range p.order {
		start := p.score.Seconds
		if p.score.Seconds += barSeconds * float64(s.length()); p.score.Seconds > maxSeconds {
			return errorAt(s.line, "with section %.40q the song is longer than %d minutes", s.name, maxSeconds/60)
		}
		for part := range cursors {
			c, bars := &cursors[part], s.parts[part]
			c.part = part
			if len(bars) == 0 {
				c.sounding = c.sounding[:0]
				continue
			}
			for i, chords := range s.chords {
				if err := p.layOutBar(c, bars[i%len(bars)], chords, start+float64(i)*barSeconds, barSeconds); err != nil {
					return err
				}
			}
		}
	}
	slices.SortStableFunc(p.score.Notes, func(a, b Note) int { return cmp.Compare(a.AtSeconds, b.AtSeconds) })
	return nil
}

// cursor follows one part through the song.
type cursor struct {
	part     int
	sounding []int // the notes that a hold prolongs
}

func (p *parser) layOutBar(c *cursor, b bar, chords []chord, start, seconds float64) error {
	each := seconds / float64(len(b.steps))
	for i, s := range b.steps {
		if !s.hold {
			c.sounding = c.sounding[:0]
		}
		for n, t := range s.tones {
			pitch, err := p.pitchOf(t, chords[i*len(chords)/len(b.steps)], &p.score.Parts[c.part])
			if err != nil {
				return errorAt(b.line, "%v", err)
			}
			if len(p.score.Notes) == maxNotes {
				return errorAt(b.line, "the song has more than %d notes", maxNotes)
			}
			c.sounding = append(c.sounding, len(p.score.Notes))
			p.score.Notes = append(p.score.Notes, Note{
				AtSeconds: start + float64(i)*each + float64(n)*strumSeconds,
				Strength:  s.strength * accent(i, len(b.steps), p.beats), Pitch: pitch, Part: c.part,
			})
		}
		for _, n := range c.sounding {
			p.score.Notes[n].Seconds += each
		}
	}
	return nil
}

// accent leans on the bar's first step, and less on the other beats.
func accent(step, steps int, beats float64) float64 {
	switch {
	case step == 0:
		return 1
	case step*int(beats)%steps == 0:
		return 0.88
	}
	return 0.76
}
