package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

func TestALandmarkStandsOnItsPlaceBehindTheRock(t *testing.T) {
	made, err := convert("a.txt", room+"landmark wagon 2,1 flip\nlandmark geode 2,1\n")
	if err != nil {
		t.Fatal(err)
	}
	rest := string(made)
	for _, want := range []string{
		`firstgid="4001" source="tilesets/canyon-landmarks.tsx"`, `firstgid="4101" source="tilesets/mine-landmarks.tsx"`,
		`name="landmarks" class="decor"`, `gid="2147487655" x="-40" y="32" width="160" height="96"`, `gid="4106"`, `name="terrain"`,
	} {
		var found bool
		if _, rest, found = strings.Cut(rest, want); !found {
			t.Fatalf("%s is missing or out of order in\n%s", want, made)
		}
	}
}

func TestLandmarkAndLightMistakesNameTheirLine(t *testing.T) {
	for sketch, want := range map[string]string{
		room + "landmark\n":                    `:8: "" is no landmark`,
		room + "landmark wagn 2,1\n":           `:8: "wagn" is no landmark`,
		room + "landmark wagon\n":              ":8: landmark needs a place",
		room + "landmark wagon 2,1 size=2x2\n": `:8: landmark has no option "size"`,
		"light 40%\n":                          ":1: light is a number from 0 to 1",
		"light_change -2\n":                    ":1: light_change is a number from -1 to 1",
	} {
		if _, err := convert("a.txt", sketch); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestTheManualGivesEveryLandmarksSize(t *testing.T) {
	manual, err := os.ReadFile(assetsDir + "/../docs/author/scenery.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, theme := range layout.Themes() {
		for _, l := range layout.Landmarks(theme) {
			if entry := fmt.Sprintf("`%s` %d×%d", l.Name, l.W, l.H); !strings.Contains(string(manual), entry) {
				t.Errorf("the manual lacks %s", entry)
			}
		}
	}
}
