package share

import (
	"net/url"
	"strings"
)

// LocalPage is where `coyote web` serves the game. Links lead there when no published game is known.
const LocalPage = "http://127.0.0.1:8080/"

// IsLocal holds for an address that leads to the machine of whoever opens it.
func IsLocal(address string) bool {
	parsed, err := url.Parse(address)
	return err == nil && (parsed.Hostname() == "localhost" || parsed.Hostname() == "::1" || strings.HasPrefix(parsed.Hostname(), "127."))
}

// Clipboard passes links to and from other programs. Both methods wait, so call them off the loop.
type Clipboard interface {
	Copy(text string) error
	// Paste gives ErrCancelled if the player was asked, and declined.
	Paste() (string, error)
}
