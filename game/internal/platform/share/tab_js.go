package share

import (
	"strings"
	"syscall/js"
)

// Page is the game's own address, without what opens a level or a link.
func Page() string {
	page := js.Global().Get("URL").New(js.Global().Get("location").Get("href"))
	if query := page.Get("searchParams"); query.Call("has", "level").Bool() {
		query.Call("delete", "level")
	}
	page.Set("hash", "")
	return page.Get("href").String()
}

// ForgetFragment takes a fragment that starts so out of the address bar, so that a reload does not open it again.
func ForgetFragment(mark string) {
	address := js.Global().Get("location").Get("href").String()
	if at := strings.Index(address, "#"); at >= 0 && strings.HasPrefix(address[at:], mark) {
		js.Global().Get("history").Call("replaceState", nil, "", address[:at])
	}
}

// ShowFragment puts a fragment in the address bar, so that a reload opens it again.
func ShowFragment(fragment string) {
	js.Global().Get("history").Call("replaceState", nil, "", Page()+fragment)
}

// KeepInTab stores text that outlasts a reload, and that no other tab sees. It is part of the tab's history,
// which unlike storage a browser never denies. ShowFragment and ForgetFragment drop it.
func KeepInTab(text string) { js.Global().Get("history").Call("replaceState", text, "") }

// KeptInTab gives that text, or none.
func KeptInTab() string {
	if kept := js.Global().Get("history").Get("state"); kept.Type() == js.TypeString {
		return kept.String()
	}
	return ""
}

// Ask has the browser ask for a line of text, with the phone's own keyboard. The page stops meanwhile.
func Ask(question, suggestion string) (answer string, given bool) {
	typed := js.Global().Call("prompt", question, suggestion)
	return typed.String(), typed.Type() == js.TypeString
}
