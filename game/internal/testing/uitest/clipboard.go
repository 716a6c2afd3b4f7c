package uitest

// Clipboard keeps tests off the machine's own. Paste takes what was copied, and waits until something is.
type Clipboard chan string

// Copy replaces what it holds.
func (c Clipboard) Copy(text string) error {
	select {
	case <-c:
	default:
	}
	c <- text
	return nil
}

// Paste never fails.
func (c Clipboard) Paste() (string, error) { return <-c, nil }
