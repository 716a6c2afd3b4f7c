package front

import (
	"github.com/coyote/coyote/game/internal/scene"
)

// EndingText gives the words of an ending, for the tests, which uitest's imports keep out of this package.
func EndingText(s scene.Scene) (text string) {
	for _, line := range s.(*ending).lines {
		text += line.text + " "
	}
	return text
}
