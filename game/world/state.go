package world

import (
	"math/bits"
	"slices"

	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// State is everything that changes in play. Its zero value is storage for a snapshot.
type State struct {
	core
	absences  []physics.Absence // of the movers that come and go
	defeated  bitset
	collected bitset
	found     bitset          // of secrets
	timers    []physics.Ticks // of things, which a respawn sets to 0
	// A checkpoint copies the facts to stored, and a respawn copies them back.
	facts, stored []physics.Ticks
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
	exit              int32 // the number of the goal that was reached

	// The rest is zero under the first rules.
	rings         [maxRings]ring
	shuttersDueAt physics.Ticks // no gate or echo block changes before this tick
	refuge        physics.Point // where thorns send an invincible player
	thornTicks    physics.Ticks
	braced        bool // put down by the world, and out of reach of wind, belts and enemies until a press
	unstored      bool // something that lasts has changed since the checkpoint
}

// counts is the room that a level's things have claimed in the state.
type counts struct{ absences, enemies, collectibles, secrets, timers int }

// claim gives the next index of one of the counts.
func claim(count *int) int {
	*count++
	return *count - 1
}

func newState(l *layout) State {
	c := l.counts
	return State{
		core:     core{checkpoint: -1},
		absences: make([]physics.Absence, c.absences), defeated: newBitset(c.enemies), collected: newBitset(c.collectibles),
		found: newBitset(c.secrets), timers: make([]physics.Ticks, c.timers), facts: slices.Clone(l.firstFacts), stored: slices.Clone(l.firstFacts),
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
	s.found = append(s.found[:0], from.found...)
	s.timers = append(s.timers[:0], from.timers...)
	s.facts = append(s.facts[:0], from.facts...)
	s.stored = append(s.stored[:0], from.stored...)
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
	s.found.addTo(&d)
	d.AddTicks(s.timers...)
	d.AddTicks(s.facts[:w.hashedFacts]...)
	d.AddTicks(s.stored[:w.hashedFacts]...)
	for _, r := range s.rings {
		d.AddLater(40, int64(r.center.X), int64(r.center.Y), int64(r.radius), int64(r.age))
	}
	d.AddLater(41, int64(s.refuge.X), int64(s.refuge.Y), int64(s.thornTicks))
	if s.braced || s.unstored {
		d.AddFlags(s.braced, s.unstored)
	}
	return uint64(d)
}

type bitset []uint64

func newBitset(size int) bitset { return make(bitset, (size+63)/64) }

func (b bitset) has(i int) bool { return b[i/64]&(1<<(i%64)) != 0 }
func (b bitset) add(i int)      { b[i/64] |= 1 << (i % 64) }

func (b bitset) count() (count int) {
	for _, word := range b {
		count += bits.OnesCount64(word)
	}
	return count
}

func (b bitset) addTo(d *physics.Digest) {
	for _, word := range b {
		d.Add(8, int64(word))
	}
}
