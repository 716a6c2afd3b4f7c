package progress

import "slices"

// Level is what the player has done in one level. Its slices and maps are for reading only.
type Level struct {
	Finished     bool  `json:"finished,omitempty"`
	Skipped      bool  `json:"skipped,omitempty"` // stays true once the level is finished
	Attempts     int   `json:"attempts,omitempty"`
	Deaths       int   `json:"deaths,omitempty"`
	Collectibles []int `json:"collectibles,omitempty"` // Tiled object ids
	// Records is keyed by class, then by the level's hash. Best and Outdated read it.
	Records map[string]map[string]Record `json:"records,omitempty"`
}

// Record is a finished run.
type Record struct {
	LevelHash  string `json:"-"` // the level's content when it was run; opaque here
	Ticks      int    `json:"ticks"`
	Deaths     int    `json:"deaths"`
	SplitTicks []int  `json:"split_ticks,omitempty"` // one for each section
	Replay     string `json:"replay,omitempty"`      // the blob's name
}

// Passed reports whether the level no longer bars the way.
func (l Level) Passed() bool { return l.Finished || l.Skipped }

// Found reports whether a collectible has ever been picked up.
func (l Level) Found(objectID int) bool { return slices.Contains(l.Collectibles, objectID) }

// Best gives the class's record on the level as it is with this hash.
func (l Level) Best(class Class, levelHash string) (Record, bool) {
	record := l.Records[class.String()][levelHash]
	if record.Ticks <= 0 {
		return Record{}, false
	}
	record.LevelHash = levelHash
	return record, true
}

// Outdated gives the class's best record on any other version of the level.
func (l Level) Outdated(class Class, levelHash string) (best Record, found bool) {
	for hash := range l.Records[class.String()] {
		record, ok := l.Best(class, hash)
		if !ok || hash == levelHash {
			continue
		}
		if !found || record.beats(best) || !best.beats(record) && hash < best.LevelHash {
			best, found = record, true
		}
	}
	return best, found
}

func (l Level) beatenBy(class string, run Record) bool {
	best := l.Records[class][run.LevelHash]
	return run.Ticks > 0 && (best.Ticks <= 0 || run.beats(best))
}

func (r Record) beats(other Record) bool {
	return r.Ticks < other.Ticks || r.Ticks == other.Ticks && r.Deaths < other.Deaths
}
