package game

import (
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/coyote/coyote/game/internal/scene"
)

const crashReport = "crashes/latest.txt"

// crashError says that the game panicked, and where what it could save now is.
type crashError string

func (e crashError) Error() string { return string(e) }

// survive, when deferred, turns a panic into an error once progress and the run's replay are saved.
func (l *loop) survive(failure *error) {
	cause := recover()
	if cause == nil {
		return
	}
	saves := l.app.Store
	_ = saves.Put(crashReport, fmt.Appendf(nil, "%v\n\n%s", cause, debug.Stack())) // fails only on a bad name
	kept := []string{"your progress is in " + saves.Where("progress.json")}
	for _, each := range l.stack.scenes {
		if name, saved := replayOf(each); saved {
			kept = append(kept, "this run's replay is in "+saves.Where(name))
		}
	}
	outcome := strings.Join(append(kept, "details for a bug report are in "+saves.Where(crashReport)), "; ")
	if err := saves.Flush(); err != nil {
		outcome = fmt.Sprintf("not everything could be saved (%v)", err)
	}
	*failure = crashError(fmt.Sprintf("the game stopped on a fault of its own (%v); %s", cause, outcome))
}

// replayOf gives up quietly if the scene is too broken to answer, so that the rest is still saved.
func replayOf(s scene.Scene) (name string, saved bool) {
	defer func() { _ = recover() }()
	if recording, ok := s.(scene.Recording); ok {
		return recording.SaveReplay()
	}
	return "", false
}
