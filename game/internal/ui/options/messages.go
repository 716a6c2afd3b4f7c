package options

import (
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/menu"
)

// newMessages lists the latest toasts, for one that went by too fast.
func newMessages(app *scene.App) scene.Scene {
	s := dialog.New(app, "Messages", 440)
	for _, text := range app.Toast.Recent() {
		s.Add(menu.Note("• " + text))
	}
	if len(app.Toast.Recent()) == 0 {
		s.Add(menu.Note("There have been none since the game started."))
	}
	return s
}
