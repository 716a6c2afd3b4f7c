package e2e_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
)

// slowFrames shows 30 frames a second at most, as a phone does to save power. While between is set it shows none.
const slowFrames = `{
	const realFrame = requestAnimationFrame.bind(window);
	window.between = false;
	window.requestAnimationFrame = next => setTimeout(() => realFrame(time => between ? requestAnimationFrame(next) : next(time)), 20);
	window.pad = { index: 0, id: "Pad", mapping: "standard", buttons: Array(17).fill({ pressed: false, value: 0 }), axes: [0, 0, 0, 0] };
	window.padLooks = 0;
	navigator.getGamepads = () => (padLooks++, [pad]);
}`

// The least jump reaches this map's goal.
const hop = `<map orientation="orthogonal" width="40" height="22" tilewidth="16" tileheight="16">
 <objectgroup name="things">
  <object id="1" type="solid" x="0" y="320" width="640" height="32"/>
  <object id="2" type="spawn" x="320" y="320"><point/></object>
  <object id="3" type="goal" x="0" y="260" width="640" height="32"/>
 </objectgroup>
</map>`

func TestATapBetweenTwoSlowFramesJumpsInChromium(t *testing.T) {
	b := newTab(t)
	run(b, chromedp.EmulateViewport(int64(phone.X), int64(phone.Y), chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.beforeEachPage(slowFrames)
	b.open("")
	for device, press := range map[string]func(down bool){
		"key":   func(down bool) { b.key("Space", down) },
		"touch": byTouch(heldTab{b, map[int]bool{}}).jump,
		"pad": func(down bool) {
			b.text(fmt.Sprintf("(padLooks = 0, pad.buttons[0] = { pressed: %t, value: +%[1]t })", down))
			b.await("padLooks > 0")
		},
	} {
		name := device + ".tmx"
		file := filepath.Join(t.TempDir(), name)
		must(t, os.WriteFile(file, []byte(hop), 0o600))
		startDropped(b, file, name)
		if b.text("between = true"); b.text(savedLevel(name)+".finished") == "true" {
			t.Fatal("the goal was reached with no jump")
		}
		press(true)
		press(false)
		b.text("between = false")
		b.await(savedLevel(name) + ".finished")
	}
}
