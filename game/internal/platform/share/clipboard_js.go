package share

import (
	"errors"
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
