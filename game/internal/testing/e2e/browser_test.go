package e2e_test

import (
	"image"
	"testing"
)

func TestKeysMoveThePlayerAndFillTheScreenInChromium(t *testing.T) {
	b := newTab(t)
	b.open("?level=canyon-1")
	start, found := findScarf(b.picture())
	if !found {
		t.Fatal("the coyote is not in the picture")
	}
	b.key("ArrowRight", true)
	b.until("a run to the right", func(picture image.Image) bool {
		at, found := findScarf(picture)
		return found && at.X > start.X+60
	})
	keep(t, "chromium-run", b.picture())

	b.tap("F11")
	b.await("!!document.fullscreenElement")
}
