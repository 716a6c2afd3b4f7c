package progress

import "slices"

// Level is what the player has done in one level. Its slices and maps are for reading only.
type Level struct {
	Finished     bool  `json:"finished,omitempty"`
	Skipped      bool  `json:"skipped,omitempty"` // stays true once the level is finished
	Attempts     int   `json:"attempts,omitempty"`
	Deaths       int   `json:"deaths,omitempty"`
	Collectibles []int `json:"collectibles,omitempty"` // Tiled object ids
	Secrets      []int `json:"secrets,omitempty"`      // likewise
	// PassedIn is the edition of the campaign in which the level was first passed. Release 1 wrote none.
	PassedIn int `json:"passed_in,omitempty"`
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

// found reports whether a collectible has ever been picked up.
func (l Level) found(objectID int) bool { return slices.Contains(l.Collectibles, objectID) }

// Played reports whether the level has ever been begun or passed.
func (l Level) Played() bool { return l.Attempts > 0 || l.Passed() }

// FoundAmong says which of a map's collectibles count as found. Each that was found on another
// version of the map, and is not on this one, stands for the first of these that was not.
func (l Level) FoundAmong(objectIDs []int) []bool {
	spare := len(slices.DeleteFunc(slices.Clone(l.Collectibles), func(id int) bool { return slices.Contains(objectIDs, id) }))
	found := make([]bool, len(objectIDs))
	for i, id := range objectIDs {
		if found[i] = l.found(id); !found[i] && spare > 0 {
			found[i], spare = true, spare-1
		}
	}
	return found
}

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
