package front

import (
	"github.com/coyote/coyote/game/internal/scene"
)

// EndingText gives the words of an ending, for the tests, which uitest's imports keep out of this package.
func EndingText(s scene.Scene) (text string) {
	for _, line := range s.(*ending).credits.lines {
		text += line.text + " "
	}
	return text
}

// PlaceOnScreen gives where the level list shows a place.
func PlaceOnScreen(s scene.Scene, place int) (x, y float64) {
	list := s.(*levelList)
	at := list.picture.Places[place].At
	return list.origin().X + at.X, list.origin().Y + at.Y
}
