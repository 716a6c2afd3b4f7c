package scene

import (
	"github.com/coyote/coyote/game/internal/menu"
	"github.com/coyote/coyote/settings"
)

func newOptions(app *App) Scene {
	s := NewSheet(app, "Options", 480)
	s.Add(menu.Heading("Sound and display"))
	s.AddSettings(keysOf(settings.Presentation)...)
	s.Add(menu.Heading("Effects"))
	s.AddSettings(keysOf(settings.Effects)...)
	return s
}
