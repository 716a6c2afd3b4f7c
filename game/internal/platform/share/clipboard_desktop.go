//go:build !js

package share

import (
	"errors"

	"github.com/atotto/clipboard"
)

// SystemClipboard is the computer's own.
type SystemClipboard struct{}

var errNoClipboard = errors.New("the clipboard needs xclip, xsel or wl-clipboard")

// Copy replaces what the clipboard holds.
func (SystemClipboard) Copy(text string) error {
	if clipboard.Unsupported {
		return errNoClipboard
	}
	return clipboard.WriteAll(text)
}

// Paste gives what the clipboard holds.
func (SystemClipboard) Paste() (string, error) {
	if clipboard.Unsupported {
		return "", errNoClipboard
	}
	return clipboard.ReadAll()
}
