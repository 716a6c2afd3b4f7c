// Package cli is the coyote command. In a browser it only starts the game.
package cli

import (
	"net/url"
	"strings"
	"syscall/js"

	"github.com/coyote/coyote/game"
	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/platform/share"
	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/lab"
	"github.com/coyote/coyote/game/internal/ui/races"
	"github.com/coyote/coyote/game/internal/ui/replays"
	"github.com/coyote/coyote/game/internal/ui/screens"
	"github.com/coyote/coyote/game/replay"
)

// Main runs the game, and tells the page if it stops.
func Main() {
	app, err := openGame()
	if err != nil {
		js.Global().Set("coyoteError", err.Error())
		return
	}
	guardSaves(app)
	app.LinkPage = share.Page()
	openLinkedRun(app)
	// A link that is opened over the game differs only in its fragment, so the browser loads nothing.
	js.Global().Call("addEventListener", "hashchange", js.FuncOf(func(js.Value, []js.Value) any {
		openLinkedRun(app)
		if open := linked(); open != nil {
			go func() { app.Drops <- open }()
		}
		return nil
	}))
	if err := game.Run(app, firstScene); err != nil {
		js.Global().Set("coyoteError", err.Error())
	}
}

// openGame gives Coyote, or the exported game that the page has downloaded.
func openGame() (*scene.App, error) {
	downloaded := js.Global().Get("coyotePack")
	if !downloaded.Truthy() {
		return screens.NewApp(store.Open(""), sound.Open()), nil
	}
	zipped := make([]byte, downloaded.Length())
	js.CopyBytesToGo(zipped, downloaded)
	js.Global().Delete("coyotePack")
	p, err := pack.OpenBytes(zipped, "game.zip")
	if err != nil {
		return nil, err
	}
	app := screens.NewApp(store.Open(pack.FileName(p.ID)), sound.Open())
	app.Campaign, app.Exported = p, true
	return app, nil
}

// openLinkedRun starts the challenge in the address, if there is one. Its run is kept, so the address need not be.
func openLinkedRun(app *scene.App) {
	if fragment := js.Global().Get("location").Get("hash").String(); strings.HasPrefix(fragment, replay.LinkMark) {
		share.ForgetFragment(replay.LinkMark)
		// A link that mail has wrapped comes with its line breaks escaped.
		if plain, err := url.PathUnescape(fragment); err == nil {
			fragment = plain
		}
		go func() { app.Drops <- replays.OpenLink(fragment) }()
	}
}

// linked gives the way to the race room or the profile in the address, or nil if there is none.
func linked() scene.Drop {
	fragment := js.Global().Get("location").Get("hash").String()
	if strings.HasPrefix(fragment, wire.LinkMark) {
		return races.OpenLink(share.Page() + fragment)
	}
	if !strings.HasPrefix(fragment, lab.LinkMark) {
		return nil
	}
	return func(app *scene.App, open []scene.Scene) scene.Transition {
		profile, err := lab.ReadLink(fragment)
		if err != nil {
			share.ForgetFragment(lab.LinkMark)
			app.Toast.Warn("The profile was not opened: " + err.Error())
			return scene.Transition{}
		}
		return screens.TryProfile(profile)(app, open)
	}
}

// firstScene is the title, the room or the feel lab in the address's fragment, or the level that
// the address names with ?level=ID.
func firstScene(app *scene.App) scene.Scene {
	if open := linked(); open != nil {
		if opened := open(app, nil).Enter; opened != nil {
			return opened
		}
	}
	query := js.Global().Get("URLSearchParams").New(js.Global().Get("location").Get("search"))
	if id := query.Call("get", "level"); id.Truthy() {
		source, ok := catalog.BuiltIn(id.String())
		if app.Exported {
			source, ok = catalog.WithID(app.Campaign, id.String())
		}
		if !ok {
			app.Toast.Warn("The link names a level that this game does not have.")
		} else if level := app.PlayMap(source).Enter; level != nil {
			return level
		}
	}
	return app.Screens.Title(app)
}
