package assets

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestOnlyTheMachinesThatKillWearAReservedColour(t *testing.T) {
	colours := loadPalette(t)
	machines, _ := filepath.Glob("maps/tilesets/machine-*.png")
	strips, _ := filepath.Glob("maps/tilesets/strip-*.png")
	for _, path := range slices.Concat(machines, strips, []string{"maps/tilesets/train.png"}) {
		picture := readPicture(t, path)
		if !strings.Contains(path, "signal") && !strings.Contains(path, "tunnel") {
			checkNeutral(t, colours, path, picture, picture.Bounds())
		} else if _, has := coloursIn(picture, picture.Bounds())[colours[loud[harms]]]; !has {
			t.Errorf("%s lacks the colour of harm", path)
		}
	}
}
