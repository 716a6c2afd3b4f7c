package progress

import (
	"cmp"
	"slices"

	"github.com/coyote/coyote/game/internal/save/store"
)

// merge keeps the best of both files. Counters take the greater, since the two may share a past.
func (f *file) merge(from *file, renamed store.RenamedBlobs) {
	f.LastPlayed = cmp.Or(f.LastPlayed, from.LastPlayed)
	f.Scarf, f.ScenesSeen = cmp.Or(f.Scarf, from.Scarf), with(f.ScenesSeen, from.ScenesSeen...)
	if f.Levels == nil {
		f.Levels = map[string]Level{}
	}
	for id, other := range from.Levels {
		level := f.Levels[id]
		if other.Passed() && (!level.Passed() || other.PassedIn < level.PassedIn) {
			level.PassedIn = other.PassedIn
		}
		level.Finished, level.Skipped = level.Finished || other.Finished, level.Skipped || other.Skipped
		level.Attempts, level.Deaths = max(level.Attempts, other.Attempts), max(level.Deaths, other.Deaths)
		level.Collectibles, level.Secrets = with(level.Collectibles, other.Collectibles...), with(level.Secrets, other.Secrets...)
		for class, byHash := range other.Records {
			for hash, record := range byHash {
				record.LevelHash, record.Replay = hash, cmp.Or(renamed[record.Replay], record.Replay)
				level.offer(class, record)
			}
		}
		f.Levels[id] = level
	}
}

// with adds to a sorted set.
func with[T cmp.Ordered](set []T, more ...T) []T {
	for _, each := range more {
		if !slices.Contains(set, each) {
			set = append(set, each)
			slices.Sort(set)
		}
	}
	return set
}

// offer keeps a run if it is the best of its class, which need not be one that this game knows.
func (l *Level) offer(class string, run Record) {
	if !l.beatenBy(class, run) {
		return
	}
	if l.Records == nil {
		l.Records = map[string]map[string]Record{}
	}
	if l.Records[class] == nil {
		l.Records[class] = map[string]Record{}
	}
	hash := run.LevelHash
	run.LevelHash = "" // it is the key, as in the file
	l.Records[class][hash] = run
}
