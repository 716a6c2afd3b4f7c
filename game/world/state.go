package world

import (
	"encoding/binary"
	"hash/fnv"

	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// State is everything that changes in play. Its zero value is storage for a snapshot.
type State struct {
	core
	crumbles  []physics.Absence
	defeated  bitset
	collected bitset
}

// core is the part of the state whose size is the same in every level.
type core struct {
	Player            player.Player
	Tick              physics.Ticks // since the run began
	Clock             physics.Ticks // since the last respawn; it places all that follows a path
	DeadTicks         physics.Ticks
	CrumblesBusyUntil physics.Ticks // no block falls after this tick
	Checkpoint        int32         // -1 before the first
	RespawnAt         physics.Point
	Foothold          foothold
	Finished          bool
}

// foothold is the last ground that the player stood on, and could stand on again.
type foothold struct {
	Feet  physics.Point // on a platform: as if it were at its start
	Mover physics.MoverID
}

// Snapshot copies the state into storage that the caller owns, and allocates only on its first use.
func (w *World) Snapshot(into *State) { into.copyFrom(&w.state) }

// Restore goes back, or forward, to a snapshot of this level.
func (w *World) Restore(from *State) {
	w.state.copyFrom(from)
	w.space.SetTick(from.Clock)
}

func (s *State) copyFrom(from *State) {
	s.core = from.core
	s.crumbles = append(s.crumbles[:0], from.crumbles...)
	s.defeated = append(s.defeated[:0], from.defeated...)
	s.collected = append(s.collected[:0], from.collected...)
}

// Hash digests the whole state. It is the same on every processor, and allocates only on its first use.
func (w *World) Hash() uint64 {
	s := &w.state
	// Encoding by reflection means that a new field cannot be left out. It fails only on a field of
	// no fixed size, which a test rules out.
	bytes, _ := binary.Append(w.encoded[:0], binary.LittleEndian, &s.core)
	bytes, _ = binary.Append(bytes, binary.LittleEndian, &s.crumbles)
	bytes, _ = binary.Append(bytes, binary.LittleEndian, &s.defeated)
	w.encoded, _ = binary.Append(bytes, binary.LittleEndian, &s.collected)
	digest := fnv.New64a()
	_, _ = digest.Write(w.encoded) // writing to a hash cannot fail
	return digest.Sum64()
}

type bitset []uint64

func newBitset(size int) bitset { return make(bitset, (size+63)/64) }

func (b bitset) has(i int) bool { return b[i/64]&(1<<(i%64)) != 0 }
func (b bitset) add(i int)      { b[i/64] |= 1 << (i % 64) }
