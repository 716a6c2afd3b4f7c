// Package sound synthesises the game's effects and music as the device asks for them.
package sound

import (
	"encoding/binary"
	"math"
	"strings"
	"sync/atomic"
	"time"
)

const (
	bytesPerFrame = 8
	// oto keeps reading until its buffer is full, and overfills it by the last read. Small reads keep the lag low.
	blocksPerRead = 2
	// A request this old was made while the device was stalled. Played late, such requests would come as one burst.
	staleAfter = 200 * time.Millisecond
)

type request struct {
	effect   Effect
	strength float64
	at       time.Time
}

// Mixer is the game's handle on sound. Its methods never wait for the device, and allocate only
// when a song is first named, so they may be called on every update, from any goroutine.
type Mixer struct {
	now      func() time.Time
	requests chan request
	ahead    runner

	live, muted, hidden                  atomic.Bool
	song                                 atomic.Pointer[song]
	written                              atomic.Pointer[writtenSong]
	progress, effectsVolume, musicVolume atomic.Uint64 // the bits of a float64
}

// Open returns at once, and starts sounding if and when a device is ready. A process may call it once.
func Open() *Mixer {
	m := Silent()
	go m.feedDevice()
	return m
}

// Silent returns a mixer that never touches a device.
func Silent() *Mixer {
	m := &Mixer{now: time.Now, requests: make(chan request, 32)}
	m.SetProgress(1)
	m.SetVolumes(1, 1)
	return m
}

// Play starts an effect, at a strength from 0 (silent) to 1 (usual). One that cannot sound now is dropped.
// Skid and WallSlide may be played on every tick for as long as they last.
func (m *Mixer) Play(effect Effect, strength float64) {
	if effect >= effectCount || clampUnit(strength) == 0 || !m.live.Load() || m.silenced() {
		return
	}
	select {
	case m.requests <- request{effect, clampUnit(strength), m.now()}:
	default:
	}
}

// SetMusic cross-fades to a song of the songs folder, and to its ambience. Any other name fades both out.
// Naming the song that is playing changes nothing, so a cue such as "opening" or "chase" plays once.
// In place of a name it takes the text of an author's song, which has several lines.
func (m *Mixer) SetMusic(name string) {
	if !strings.ContainsAny(name, "\n\r") {
		m.song.Store(songs.named(name))
		return
	}
	written := m.written.Load()
	if written == nil || written.text != name {
		written = &writtenSong{text: name}
		written.song, _ = parseSong(name, ambiences) // CheckSong tells its author
		m.written.Store(written)
	}
	m.song.Store(written.song)
}

// writtenSong is the latest song that came as text.
type writtenSong struct {
	text string
	song *song
}

// CheckSong says what keeps the text of a song from playing.
func CheckSong(text string) error {
	_, err := parseSong(text, ambiences)
	return err
}

// SetProgress brings the music's layers in, from its barest at 0 to all of them at 1.
func (m *Mixer) SetProgress(share float64) { m.progress.Store(math.Float64bits(clampUnit(share))) }

// SetVolumes takes slider positions, from 0 to 1.
func (m *Mixer) SetVolumes(effects, music float64) {
	m.effectsVolume.Store(math.Float64bits(clampUnit(effects)))
	m.musicVolume.Store(math.Float64bits(clampUnit(music)))
}

// SetMuted silences everything, and holds the music where it is. A hidden browser tab is muted regardless.
func (m *Mixer) SetMuted(muted bool) { m.muted.Store(muted) }

// RunAhead keeps the music going through a moment in which a browser's one thread will be busy. Effects that start
// in that moment are heard at its end. Elsewhere it does nothing.
func (m *Mixer) RunAhead() {
	if m.live.Load() && !m.silenced() {
		m.ahead.run(m.now())
	}
}

func (m *Mixer) silenced() bool { return m.muted.Load() || m.hidden.Load() }

// clampUnit limits v to 0..1, and takes NaN for 0.
func clampUnit(v float64) float64 {
	if v > 0 {
		return min(v, 1)
	}
	return 0
}

// stream is the device's side of a Mixer: endless stereo float32 frames.
type stream struct {
	mixer   *Mixer
	engine  *engine
	encoded [blocksPerRead * blockFrames * bytesPerFrame]byte
	unread  []byte
}

func (s *stream) Read(p []byte) (int, error) {
	if len(s.unread) == 0 {
		s.takeRequests()
		s.unread = s.encoded[:0]
		for range blocksPerRead {
			out := s.engine.render()
			for i := range blockFrames {
				s.unread = binary.LittleEndian.AppendUint32(s.unread, math.Float32bits(out.left[i]))
				s.unread = binary.LittleEndian.AppendUint32(s.unread, math.Float32bits(out.right[i]))
			}
		}
	}
	n := copy(p, s.unread)
	s.unread = s.unread[n:]
	return n, nil
}

func (s *stream) takeRequests() {
	m := s.mixer
	s.engine.controls = controls{
		song:          m.song.Load(),
		progress:      math.Float64frombits(m.progress.Load()),
		effectsVolume: math.Float64frombits(m.effectsVolume.Load()),
		musicVolume:   math.Float64frombits(m.musicVolume.Load()),
		muted:         m.silenced(),
	}
	for range len(m.requests) {
		if r := <-m.requests; m.now().Sub(r.at) < staleAfter {
			s.engine.play(r.effect, r.strength)
		}
	}
}
