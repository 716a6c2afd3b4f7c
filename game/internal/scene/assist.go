package scene

import "github.com/coyote/coyote/settings"

// newAssist gives the assist menu. It is over a level, or else nil.
func newAssist(app *App, _ *Level) Scene {
	s := NewSheet(app, "Assist", 480)
	s.AddSettings(keysOf(settings.Leniency)...)
	s.AddSettings(keysOf(settings.InputAssists)...)
	s.AddSettings(keysOf(settings.Assists)...)
	return s
}
