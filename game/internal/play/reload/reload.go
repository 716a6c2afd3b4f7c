// Package reload follows a map that its author saves while it is being played.
package reload

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/watch"
	"github.com/coyote/coyote/level"
)

// Map follows a map on disk.
type Map struct {
	watcher *watch.Watcher[loaded]
	file    string
	warn    func(string)
	Problem string // why the latest save cannot be played
	// Refusal has every problem of that save, if it was the map's own fault.
	Refusal *level.Error
}

type loaded struct {
	level *level.Level
	err   error
}

// Watch starts following a map, if it is on disk. It warns if that cannot be done.
func Watch(source catalog.Source, lv *level.Level, warn func(string)) Map {
	if !source.OnDisk {
		return Map{}
	}
	watcher, err := watch.Start(lv.Report.Files, func() (loaded, []string) {
		fresh, err := source.Fresh()
		if err != nil {
			return loaded{err: err}, append(source.ManifestFiles(), source.Path)
		}
		lv, err := fresh.LoadWithArt()
		if broken, ok := errors.AsType[*level.Error](err); ok {
			return loaded{err: err}, append(broken.Files, fresh.ManifestFiles()...)
		}
		return loaded{lv, err}, lv.Report.Files
	})
	if err != nil {
		warn("This map will not reload when it is saved: " + err.Error())
	}
	return Map{watcher: watcher, file: lv.Report.Files[0], warn: warn}
}

// Poll gives the map if a good save of it has come since the last call.
func (r *Map) Poll() (*level.Level, bool) {
	if trouble := r.watcher.Trouble(); trouble != nil {
		r.warn("This map may not reload when it is saved: " + trouble.Error())
	}
	result, ok := r.watcher.Latest()
	if !ok {
		return nil, false
	}
	r.Refusal, _ = errors.AsType[*level.Error](result.err)
	if r.Problem = ""; result.err != nil {
		r.Problem = WithoutFolder(result.err.Error(), r.file) + "\nThe last good version plays on."
	}
	return result.level, result.err == nil
}

// Close stops following the map.
func (r *Map) Close() { r.watcher.Close() }

// WithoutFolder shortens a message about a map for the screen: its author knows where it is.
func WithoutFolder(message, mapFile string) string {
	folder, _ := path.Split(mapFile)
	return strings.TrimPrefix(message, folder)
}

// WarningsOf gives the warning that explains an endless fall, or else a map's first, and counts the rest.
func WarningsOf(lv *level.Level) string {
	problems := lv.Report.Problems
	if len(problems) == 0 {
		return ""
	}
	groundless := slices.IndexFunc(problems, func(p level.Problem) bool { return strings.Contains(p.Message, "nothing is solid") })
	first := WithoutFolder(problems[max(0, groundless)].Message, lv.Report.Files[0])
	if len(problems) == 1 {
		return first
	}
	return fmt.Sprintf("%s (and %d more: pause, and choose This map)", first, len(problems)-1)
}
