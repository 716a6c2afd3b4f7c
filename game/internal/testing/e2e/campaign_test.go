package e2e_test

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/replay"
)

func TestKeysTakeTheGameFromTheTitleThroughEveryMainLevelToTheEnding(t *testing.T) {
	// After the two updates of a tap, a wipe covers the screen in so many more, and then a level's first tick runs.
	const restOfWipe, cheer = 7, 60
	data := t.TempDir()
	g := launch(t, data, "--set", "hit_stop=0")
	g.AdvanceTicks(2)
	title := g.picture()
	keep(t, "title", title)
	routes, chapter := map[string]int{}, 0
	skipStory := func(before string) {
		g.AdvanceTicks(120)
		keep(t, "story-"+before, g.picture())
		g.tap(ebiten.KeyEnter)
		g.AdvanceTicks(restOfWipe)
	}
	for _, entry := range assets.Levels() {
		if entry.Chapter == 0 || entry.Optional {
			continue
		}
		text, err := os.ReadFile(filepath.Join("..", "campaign", "testdata", entry.ID, "standard.txt"))
		must(t, err)
		route, err := replay.ReadScript(bytes.NewReader(text))
		must(t, err)
		for _, run := range route {
			routes[entry.ID] += int(run.Ticks)
		}
		g.tap(ebiten.KeyEnter) // Play, or Continue
		g.AdvanceTicks(restOfWipe)
		if entry.Chapter != chapter {
			chapter = entry.Chapter
			skipStory(entry.ID)
		}
		g.play(route)
		g.AdvanceTicks(cheer)
		keep(t, "results-"+entry.ID, g.picture())
	}
	g.AdvanceTicks(8 * 60)
	keep(t, "ending-waits", g.picture())
	g.tap(ebiten.KeyF)
	g.AdvanceTicks(32 * 60)
	ending := g.picture()
	keep(t, "ending", ending)
	g.tap(ebiten.KeyEnter)
	g.AdvanceTicks(60)
	after := g.picture()
	g.quit()

	saved := savedProgress(data)
	for id, ticks := range routes {
		times := saved.Level(id).Records["standard"]
		for _, record := range times {
			if record.Ticks != ticks || record.Deaths != 0 {
				t.Errorf("%s: the record is %+v, for a route of %d ticks", id, record, ticks)
			}
		}
		if len(times) != 1 {
			t.Errorf("%s was not finished", id)
		}
	}
	if len(routes) == 0 {
		t.Error("there is no main level")
	}
	// The ending is the one night scene from which a press leads back to the title's sunset.
	if !isNight(ending) || isNight(title) || isNight(after) || differingShare(title, after) > 0.4 {
		t.Error("the last level does not lead through the ending to the title")
	}
}

func isNight(picture *image.RGBA) bool {
	redness := 0
	for i := 0; i < len(picture.Pix); i += 4 {
		redness += int(picture.Pix[i]) - int(picture.Pix[i+2])
	}
	return redness < 0
}
