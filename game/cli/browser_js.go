// Package cli is the coyote command. In a browser it only starts the game.
package cli

import (
	"syscall/js"

	"github.com/coyote/coyote/game"
	"github.com/coyote/coyote/game/internal/catalog"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/sound"
	"github.com/coyote/coyote/game/internal/store"
)

// Main runs the game, and tells the page if it stops.
func Main() {
	app := scene.NewApp(store.Open(""), sound.Open())
	if err := game.Run(app, firstScene(app)); err != nil {
		js.Global().Set("coyoteError", err.Error())
	}
}

// firstScene is the title, or the built-in level that the address names with ?level=ID.
func firstScene(app *scene.App) scene.Scene {
	query := js.Global().Get("URLSearchParams").New(js.Global().Get("location").Get("search"))
	if id := query.Call("get", "level"); id.Truthy() {
		source, ok := catalog.BuiltIn(id.String())
		if !ok {
			app.Toast.Warn("The link names a level that this game does not have.")
		} else if level := scene.Play(app, source).Enter; level != nil {
			return level
		}
	}
	return scene.NewTitle(app)
}
