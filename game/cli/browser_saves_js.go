package cli

import (
	"syscall/js"

	"github.com/coyote/coyote/game/internal/scene"
)

const (
	mayClearRisk = "Your saves are in this browser, which may clear them when space is short. An export is a copy that you keep."
	safariRisk   = "Safari may erase your saves after 7 days without a visit. Export them now and then. " +
		"Or add the game to your Home Screen or Dock, where they last, and import them there."
	safariReminder = "Safari may erase your saves after 7 days without a visit. See Options, Saves."
)

// guardSaves does what a page can to keep its saves.
func guardSaves(app *scene.App) {
	saveOnLeaving(app)
	askToPersist(app)
}

// saveOnLeaving writes before its listeners return, as a page that is hidden may never run again.
// They run between two updates or in a pause of loading, since the page has one thread.
func saveOnLeaving(app *scene.App) {
	document := js.Global().Get("document")
	document.Call("addEventListener", "visibilitychange", js.FuncOf(func(js.Value, []js.Value) any {
		if document.Get("hidden").Bool() {
			app.Telemetry.SaveRuns()
			_ = app.Store.SaveUnlocked() // a failure becomes the sign
		}
		return nil
	}))
	js.Global().Call("addEventListener", "pagehide", js.FuncOf(func(js.Value, []js.Value) any {
		app.Telemetry.SettleRuns()
		_ = app.Store.SaveUnlocked()
		return nil
	}))
}

// askToPersist notes the risk that remains. Firefox asks the player, and may never answer.
func askToPersist(app *scene.App) {
	navigator := js.Global().Get("navigator")
	// Every browser on an iPhone is Safari inside, and gives this vendor.
	safari := navigator.Get("vendor").String() == "Apple Computer, Inc." && !navigator.Get("standalone").Truthy()
	if app.StorageRisk = mayClearRisk; safari {
		app.StorageRisk = safariRisk
	}
	answered := func(granted bool) {
		if granted {
			app.StorageRisk = ""
		} else if safari && len(app.Progress.LevelIDs()) > 0 {
			app.Toast.Warn(safariReminder)
		}
	}
	storage := navigator.Get("storage")
	if !storage.Truthy() || !storage.Get("persist").Truthy() { // as on plain HTTP
		answered(false)
		return
	}
	answer := js.FuncOf(func(_ js.Value, outcome []js.Value) any {
		answered(outcome[0].Equal(js.ValueOf(true)))
		return nil
	})
	storage.Call("persist").Call("then", answer, answer)
}
