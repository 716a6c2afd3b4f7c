package screens

import (
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/replays"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/level"
)

// mostDroppedReplays is as many as are kept.
const mostDroppedReplays = 100

func hasExtension(entry fs.DirEntry, extension string) bool {
	return !entry.IsDir() && strings.EqualFold(path.Ext(entry.Name()), extension) && !strings.HasPrefix(entry.Name(), "._")
}

// readRunsDrop takes a link's file, or replays and the map or pack that came with them. For anything else it gives nil.
func readRunsDrop(files fs.FS, entries []fs.DirEntry) scene.Drop {
	if len(entries) == 1 && hasExtension(entries[0], replays.LinkFileExtension) {
		if text, err := readAtMost(files, entries[0].Name(), 1<<20); err == nil && strings.Contains(string(text), replay.LinkMark) {
			return replays.OpenLink(string(text))
		}
	}
	var runs []replays.File
	var faults []error
	for _, entry := range entries {
		if !hasExtension(entry, replay.Extension) {
			continue
		}
		if len(runs) == mostDroppedReplays {
			return scene.Warn("That is over the limit of 100 replays in one drop.")
		}
		if file, err := readReplay(files, entry.Name()); err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", entry.Name(), err))
		} else {
			runs = append(runs, file)
		}
	}
	var maps []mapOfRun
	switch count := len(runs) + len(faults); {
	case count == 0:
		return nil
	case count < len(entries) && len(runs) > 0:
		var err error
		if maps, err = mapsOf(runs, files, entries); err != nil {
			faults = append(faults, err)
		}
	}
	return receiveRuns(runs, maps, faults)
}

func receiveRuns(runs []replays.File, maps []mapOfRun, faults []error) scene.Drop {
	return func(app *scene.App, _ []scene.Scene) scene.Transition {
		for _, fault := range faults {
			app.Toast.Warn(fault.Error())
		}
		for _, m := range maps {
			if !app.Exported || m.source.Pack == nil {
				app.RememberMap(m.hash, m.source, m.level)
			}
		}
		if len(runs) == 0 {
			return scene.Transition{}
		}
		return scene.Push(replays.Receive(app, runs))
	}
}

func readReplay(files fs.FS, name string) (replays.File, error) {
	data, err := readAtMost(files, name, 64<<20+1) // Parse names the limit
	if err != nil {
		return replays.File{}, err
	}
	run, err := replay.Parse(data)
	return replays.File{Name: name, Data: data, Run: run}, err
}

func readAtMost(files fs.FS, name string, bytes int64) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return io.ReadAll(io.LimitReader(file, bytes))
}

// mapOfRun is a dropped map, read as it was for the runs with that level hash.
type mapOfRun struct {
	hash   uint64
	source catalog.Source
	level  *level.Level
}

func mapsOf(runs []replays.File, files fs.FS, entries []fs.DirEntry) (maps []mapOfRun, err error) {
	brought, err := packAmong(files, entries)
	var only catalog.Source
	if brought == nil && err == nil {
		// A map that loads only as a run says to read it is no fault yet.
		if only, _, err = catalog.Dropped(files); only.Path != "" {
			err = nil
		}
	}
	if err != nil {
		return nil, err
	}
	loaded := map[uint64]bool{}
	for _, file := range runs {
		source, found := only, file.Run.LevelID == "" || file.Run.LevelID == only.Key()
		if _, levelID := pack.SplitKey(file.Run.LevelID); brought != nil {
			source, found = catalog.WithID(brought, levelID)
		}
		if !found || loaded[file.Run.LevelHash] {
			continue
		}
		source = source.As(file.Run)
		lv, err := source.LoadWithArt()
		if err != nil {
			return maps, err
		}
		maps, loaded[file.Run.LevelHash] = append(maps, mapOfRun{file.Run.LevelHash, source, lv}), true
	}
	return maps, nil
}

// packAmong opens a zip or a pack's folder that lies beside replays. It gives nil if there is neither.
func packAmong(files fs.FS, entries []fs.DirEntry) (*pack.Pack, error) {
	for _, entry := range entries {
		if hasExtension(entry, ".zip") {
			zipped, err := readAtMost(files, entry.Name(), 256<<20)
			if err != nil {
				return nil, err
			}
			return pack.OpenBytes(zipped, entry.Name())
		}
	}
	return catalog.DroppedPack(withoutReplays{files})
}

// withoutReplays hides the replays at the top of a drop, so that a folder beside them stands alone.
type withoutReplays struct{ fs.FS }

func (w withoutReplays) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(w.FS, name)
	return slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return name == "." && hasExtension(entry, replay.Extension) }), err
}
