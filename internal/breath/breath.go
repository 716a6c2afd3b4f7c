// Package breath lets slow work, such as loading a level, share a browser's one thread with the music and the screen.
package breath

import "io"

// Take is called every millisecond or so of slow work, with no lock held. The browser's build replaces it at its start.
var Take = func() {}

// Reader takes a breath before each read, for a decoder that has no other way to be paused.
type Reader struct{ From io.Reader }

func (r Reader) Read(p []byte) (int, error) {
	const sipBytes = 1024
	Take()
	return r.From.Read(p[:min(len(p), sipBytes)])
}
