// Package archive carries all of a player's data in one zip: out of a store, and into another.
package archive

import (
	"fmt"
	"path"
	"strings"

	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/game/replay"
)

// An archive is laid out as the data folder is, with a manifest.
const (
	manifestName = "coyote-saves.json"
	version      = 1
	replayFolder = "replays"
	// damagedFolder holds what the game could not read. It is exported, to be mended, and never imported.
	damagedFolder = "damaged"
)

// OpenDocuments opens every document of the game, for a command that does not run it.
func OpenDocuments(saves *store.Store) {
	store.OpenSettings(saves)
	progress.Open(saves)
	telemetry.Open(saves)
}

// Summary lists what was exported, or what an import had that was new.
type Summary struct {
	Documents []string // the files' names
	Replays   int
	// Warnings are about what did not travel whole.
	Warnings []string
}

// Empty reports whether there is nothing to list.
func (s Summary) Empty() bool { return len(s.Documents) == 0 && s.Replays == 0 }

// String is as in "settings, progress and 16 replays".
func (s Summary) String() string {
	var parts []string
	for _, name := range s.Documents {
		parts = append(parts, strings.TrimSuffix(name, ".json"))
	}
	if s.Replays == 1 {
		parts = append(parts, "1 replay")
	} else if s.Replays > 1 {
		parts = append(parts, fmt.Sprint(s.Replays, " replays"))
	}
	switch last := len(parts) - 1; last {
	case -1:
		return "nothing"
	case 0:
		return parts[0]
	default:
		return strings.Join(parts[:last], ", ") + " and " + parts[last]
	}
}

func isReplay(name string) bool { return strings.EqualFold(path.Ext(name), replay.Extension) }
