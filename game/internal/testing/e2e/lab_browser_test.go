package e2e_test

import (
	"image"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/coyote/coyote/game/internal/render/paint"
)

func TestAProfilesLinkOpensTheLabAndIsExportedAgainInChromium(t *testing.T) {
	const link = "#profile=v1-coyote_ms-150-3a2abced"
	b := newTab(t)
	run(b, chromedp.EmulateViewport(int64(phone.X), int64(phone.Y)))
	b.open(strings.Replace(link, "150", "250", 1))
	b.until("the warning", func(picture image.Image) bool {
		return countColor(picture, image.Rect(150, 310, 630, 360), paint.Sand) > 600
	})
	if keep(t, "lab-chromium-refused", b.picture()); labVerdict(b.picture()) != "not there" {
		t.Fatal("an edited link opened the lab")
	}

	run(b, chromedp.Evaluate[string](`location.hash = "`+link+`"`))
	b.until("the lab", func(picture image.Image) bool { return labVerdict(picture) == "none" })
	keep(t, "lab-chromium-opened", b.picture())
	b.open("?again" + link)
	b.tap("Equal", "Escape", "ArrowUp", "ArrowUp", "ArrowUp", "Enter") // Export
	b.await(`location.hash.startsWith("#profile=v1-coyote_ms-167-")`)
	b.frames(3)
	keep(t, "lab-chromium-exported", b.picture())
	if saved := run(b, chromedp.Evaluate[string](`Object.keys(localStorage).join()`)); saved != "" {
		t.Errorf("the lab saved %s", saved)
	}
}
