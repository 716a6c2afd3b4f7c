// Package archive carries all of a player's data in one zip: out of a store, and into another.
package archive

import (
	"fmt"
	"path"
	"strings"

	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/racer"
	"github.com/coyote/coyote/game/internal/save/speedrun"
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
	speedrun.Open(saves)
	racer.Open(saves)
}

// Summary lists what was exported, or what an import had that was new.
type Summary struct {
	Documents []string // the files' names
	Replays   int      // of levels and of whole runs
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

// recording is a kind of file that has a folder to itself.
type recording struct {
	folder, extension string
	check             func([]byte) error
}

var recordings = []recording{
	{replayFolder, replay.Extension, func(data []byte) error { _, err := replay.Parse(data); return err }},
	{speedrun.Folder, speedrun.Extension, func(data []byte) error { _, err := speedrun.Parse(data); return err }},
}

func (r recording) has(name string) bool { return strings.EqualFold(path.Ext(name), r.extension) }
