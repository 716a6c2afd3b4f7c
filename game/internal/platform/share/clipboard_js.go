package share

import (
	"errors"
	"strings"
	"syscall/js"
)

// SystemClipboard is the browser's.
type SystemClipboard struct{}

// Copy shows the text in a dialog instead if the browser refuses, as it does in many frames and without TLS.
func (SystemClipboard) Copy(text string) error {
	if clipboard := js.Global().Get("navigator").Get("clipboard"); clipboard.Truthy() {
		if await(func(answer js.Func) { clipboard.Call("writeText", text).Call("then", answer, answer) }).IsUndefined() {
			return nil
		}
	}
	js.Global().Call("prompt", "Copy this link:", text)
	return errors.New("the browser lets only you copy here")
}

// Paste asks the player, which needs no permission.
func (SystemClipboard) Paste() (string, error) {
	answer := js.Global().Call("prompt", "Paste the link:")
	if !answer.Truthy() {
		return "", ErrCancelled
	}
	return answer.String(), nil
}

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
