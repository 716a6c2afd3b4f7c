// Package cli is the coyote command. In a browser it only starts the game.
package cli

import (
	"strings"
	"syscall/js"

	"github.com/coyote/coyote/game"
	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/front"
	"github.com/coyote/coyote/game/internal/ui/lab"
	"github.com/coyote/coyote/game/internal/ui/screens"
)

// Main runs the game, and tells the page if it stops.
func Main() {
	app := screens.NewApp(store.Open(""), sound.Open())
	guardSaves(app)
	// A link that is opened over the game differs only in its fragment, so the browser loads nothing.
	js.Global().Call("addEventListener", "hashchange", js.FuncOf(func(js.Value, []js.Value) any {
		if open := linkedProfile(); open != nil {
			go func() { app.Drops <- open }()
		}
		return nil
	}))
	if err := game.Run(app, firstScene(app)); err != nil {
		js.Global().Set("coyoteError", err.Error())
	}
}

// linkedProfile gives the way to the profile in the address, or nil if there is none.
func linkedProfile() scene.Drop {
	fragment := js.Global().Get("location").Get("hash").String()
	if !strings.HasPrefix(fragment, lab.LinkMark) {
		return nil
	}
	return func(app *scene.App, open []scene.Scene) scene.Transition {
		profile, err := lab.ReadLink(fragment)
		if err != nil {
			app.Toast.Warn("The profile was not opened: " + err.Error())
			return scene.Transition{}
		}
		return screens.TryProfile(profile)(app, open)
	}
}

// firstScene is the title, the feel lab with the address's #profile=, or the built-in level that
// the address names with ?level=ID.
func firstScene(app *scene.App) scene.Scene {
	if open := linkedProfile(); open != nil {
		if opened := open(app, nil).Enter; opened != nil {
			return opened
		}
	}
	query := js.Global().Get("URLSearchParams").New(js.Global().Get("location").Get("search"))
	if id := query.Call("get", "level"); id.Truthy() {
		source, ok := catalog.BuiltIn(id.String())
		if !ok {
			app.Toast.Warn("The link names a level that this game does not have.")
		} else if level := app.PlayMap(source).Enter; level != nil {
			return level
		}
	}
	return front.NewTitle(app)
}
