package world

import (
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// State is everything that changes in play. Its zero value is storage for a snapshot.
type State struct {
	core
	absences  []physics.Absence // of the movers that come and go
	defeated  bitset
	collected bitset
	timers    []physics.Ticks // of things, which a respawn sets to 0
}

// core is the part of the state whose size is the same in every level.
type core struct {
	player            player.Player
	tick              physics.Ticks // since the run began
	clock             physics.Ticks // since the last respawn; it places all that follows a path
	deadTicks         physics.Ticks
	crumblesBusyUntil physics.Ticks // no block falls after this tick
	checkpoint        int32         // -1 before the first
	respawnAt         physics.Point
	foothold          foothold
	finished          bool
}

// counts is the room that a level's things have claimed in the state.
type counts struct{ absences, enemies, collectibles, timers int }

// claim gives the next index of one of the counts.
func claim(count *int) int {
	*count++
	return *count - 1
}

func newState(c counts) State {
	return State{
		core:     core{checkpoint: -1},
		absences: make([]physics.Absence, c.absences), defeated: newBitset(c.enemies), collected: newBitset(c.collectibles),
		timers: make([]physics.Ticks, c.timers),
	}
}

// Tick is the World's Tick when the snapshot was taken.
func (s *State) Tick() physics.Ticks { return s.tick }

// Player is the coyote as it was then. Callers only read it.
func (s *State) Player() *player.Player { return &s.player }

// Snapshot copies the state into storage that the caller owns, and allocates only on its first use.
func (w *World) Snapshot(into *State) { into.copyFrom(&w.state) }

// Restore goes back, or forward, to a snapshot of this level under these rules.
func (w *World) Restore(from *State) {
	w.state.copyFrom(from)
	w.space.SetTick(from.clock)
}

func (s *State) copyFrom(from *State) {
	s.core = from.core
	s.absences = append(s.absences[:0], from.absences...)
	s.defeated = append(s.defeated[:0], from.defeated...)
	s.collected = append(s.collected[:0], from.collected...)
	s.timers = append(s.timers[:0], from.timers...)
}

// Hash digests the whole state, and is the same on every processor. A kind of thing that the level
// lacks adds nothing to it.
func (w *World) Hash() uint64 {
	s, d := &w.state, physics.EmptyDigest
	s.player.AddTo(&d)
	d.AddTicks(s.tick, s.clock, s.deadTicks, s.crumblesBusyUntil)
	d.Add(4, int64(s.checkpoint))
	d.Add(8, int64(s.respawnAt.X), int64(s.respawnAt.Y), int64(s.foothold.feet.X), int64(s.foothold.feet.Y))
	d.Add(4, int64(s.foothold.mover))
	d.AddFlags(s.finished)
	for _, absence := range s.absences {
		d.AddTicks(absence.From, absence.Until)
	}
	s.defeated.addTo(&d)
	s.collected.addTo(&d)
	d.AddTicks(s.timers...)
	return uint64(d)
}

type bitset []uint64

func newBitset(size int) bitset { return make(bitset, (size+63)/64) }

func (b bitset) has(i int) bool { return b[i/64]&(1<<(i%64)) != 0 }
func (b bitset) add(i int)      { b[i/64] |= 1 << (i % 64) }

func (b bitset) addTo(d *physics.Digest) {
	for _, word := range b {
		d.Add(8, int64(word))
	}
}
