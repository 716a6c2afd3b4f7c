package e2e_test

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"github.com/coyote/coyote/game/internal/render/paint"
)

// labTool is a place on the lab's toolbar.
type labTool int

const (
	labFlip   labTool = 2
	labRewind labTool = 4
	labStep   labTool = 5
	labSave   labTool = 6
	labLoad   labTool = 7
	labBoxes  labTool = 9
	labDemo   labTool = 11
)

// labHands is one way to work the lab, on a screen of a phone's size.
type labHands struct {
	hands
	// hold keeps a tool down for some updates.
	hold          func(tool labTool, updates int)
	widen, export func()
}

func (h labHands) use(tool labTool) { h.hold(tool, 2) }

// byButtons takes a way to hold the tools, and another to move the focus to the panel and back.
func byButtons(h buttonHands, hold func(labTool, int), tune func()) labHands {
	return labHands{
		hands: h, hold: hold,
		widen: func() {
			tune()
			h.set(rightButton, true)
			h.wait(84)
			h.set(rightButton, false)
			tune()
		},
		export: func() {
			tune() // the demonstration has given the panel the focus
			h.tap(pauseButton, downButton, downButton, downButton, jumpButton)
		},
	}
}

func labByKeyboard(g *guest) labHands {
	keys := map[labTool]ebiten.Key{
		labFlip: ebiten.KeyQ, labRewind: ebiten.KeyComma, labStep: ebiten.KeyPeriod, labSave: ebiten.KeyK, labLoad: ebiten.KeyL, labBoxes: ebiten.KeyH, labDemo: ebiten.KeyE,
	}
	return byButtons(onKeyboard(g).(buttonHands), func(tool labTool, updates int) {
		g.PressKey(keys[tool])
		g.wait(updates)
		g.ReleaseKey(keys[tool])
		g.wait(2)
	}, func() { g.tap(ebiten.KeyTab) })
}

func labByPad(g *guest) labHands {
	const (
		up, down  = ebiten.StandardGamepadButtonLeftTop, ebiten.StandardGamepadButtonLeftBottom
		right     = ebiten.StandardGamepadButtonLeftRight
		ok, panel = ebiten.StandardGamepadButtonRightBottom, ebiten.StandardGamepadButtonFrontTopLeft
	)
	// What has no button is on the Tools page or in the menu. Each way there starts where the one before it ended.
	presses := map[labTool][]ebiten.StandardGamepadButton{
		labFlip:   {panel, ebiten.StandardGamepadButtonCenterRight, up, up, ok, panel},
		labLoad:   {ebiten.StandardGamepadButtonRightStick},
		labRewind: {ebiten.StandardGamepadButtonFrontBottomLeft}, labStep: {ebiten.StandardGamepadButtonFrontBottomRight},
		labSave:  {panel, up, right, right, ok, down, down, down, down, down, right, right, ok, panel},
		labBoxes: {panel, down, down, ok, panel},
		labDemo:  {panel, up, up, up, up, up, ok},
	}
	press := func(updates int, buttons ...ebiten.StandardGamepadButton) {
		for _, button := range buttons {
			for _, value := range []float64{1, 0} {
				g.UpdateGamepads([]vmhost.GamepadState{{Name: "pad", StandardButtons: map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{
					button: {Pressed: value > 0, Value: value},
				}}})
				g.wait(max(2, updates*int(value)))
			}
		}
	}
	return byButtons(onPad(g).(buttonHands), func(tool labTool, updates int) { press(updates, presses[tool]...) }, func() { press(2, panel) })
}

// byPointer takes a way to press a place, the toolbar's ends, and the places of the slider's end, the
// Profile tab and its first button.
func byPointer(h hands, press func(at image.Point, updates int), left, right int, slider, tab, button image.Point) labHands {
	return labHands{
		hands:  h,
		hold:   func(tool labTool, updates int) { press(image.Pt(left+(right-left)*(2*int(tool)+1)/24, 16), updates) },
		widen:  func() { press(slider, 2) },
		export: func() { press(tab, 2); press(button, 2) },
	}
}

func labByMouse(g *guest) labHands {
	return byPointer(onKeyboard(g), func(at image.Point, updates int) {
		g.MoveCursor(float64(at.X), float64(at.Y))
		g.PressMouseButton(ebiten.MouseButtonLeft)
		g.wait(updates)
		g.ReleaseMouseButton(ebiten.MouseButtonLeft)
		g.wait(2)
	}, 0, phone.X, image.Pt(153, 101), image.Pt(190, 66), image.Pt(110, 87))
}

func labByTouch(g *guest) labHands {
	thumbs{g}.swipe(image.Pt(450, 100)) // the first touch brings the controls
	return byPointer(byTouch(g), func(at image.Point, updates int) {
		g.setFinger(1, at, true)
		g.wait(updates)
		g.setFinger(1, at, false)
		g.wait(2)
	}, 28, 644, image.Pt(166, 151), image.Pt(218, 97), image.Pt(140, 137))
}

// countColor counts the pixels of an area that have one of the palette's colours.
func countColor(picture image.Image, area image.Rectangle, color paint.Color) (count int) {
	same := func(got uint32, want float32) bool { return got>>8 == uint32(want*255+0.5) }
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if r, g, b, _ := picture.At(x, y).RGBA(); same(r, color.R) && same(g, color.G) && same(b, color.B) {
				count++
			}
		}
	}
	return count
}

// labVerdict reads the colour of the words over the timeline.
func labVerdict(picture image.Image) string {
	for verdict, color := range map[string]paint.Color{"saved": paint.Gold, "missed": paint.Coral, "none": paint.Bone} {
		if countColor(picture, image.Rect(260, 302, 400, 313), color) > 100 {
			return verdict
		}
	}
	return "not there"
}

func wantVerdict(t *testing.T, c console, when, want string) {
	t.Helper()
	picture := c.screenshot()
	keep(t, "lab-"+filepath.Base(t.Name())+"-"+strings.ReplaceAll(when, " ", "-"), picture)
	if got := labVerdict(picture); got != want {
		t.Fatalf("%s the verdict is %s, want %s", when, got, want)
	}
}

// homeFor gives the program a home of its own to export to. It is built first, as Go keeps its caches at home.
func homeFor(t *testing.T) string {
	t.Helper()
	program(t)
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	return home
}

func TestTheLabIsWorkedByEveryDeviceAndSavesNothing(t *testing.T) {
	for name, take := range map[string]func(*guest) labHands{"keyboard": labByKeyboard, "pad": labByPad, "mouse": labByMouse, "touch": labByTouch} {
		t.Run(name, func(t *testing.T) {
			home, dataDir := homeFor(t), t.TempDir()
			g := launchOn(t, phone, dataDir, "play", "--lab", writeLeapMap(t, "leap.tmx"))
			g.wait(4)
			h := take(g)
			wantVerdict(t, g, "at the start", "none")
			jumpLate(g, h)
			wantVerdict(t, g, "after a late jump", "missed")
			h.widen()
			jumpLate(g, h)
			wantVerdict(t, g, "with more coyote time", "saved")

			h.use(labSave)
			h.hold(labRewind, 48)
			wantVerdict(t, g, "after a rewind", "missed")
			h.hold(labStep, 140)
			wantVerdict(t, g, "after steps", "saved")
			h.hold(labRewind, 48)
			h.use(labLoad)
			wantVerdict(t, g, "after a load", "saved")

			window := image.Rect(260, 40, 700, 300)
			if h.use(labBoxes); countColor(g.picture(), image.Rect(260, 200, 420, 280), paint.Teal) < 80 {
				t.Error("the ledge has no outline")
			}

			h.use(labDemo)
			g.wait(95)
			wantVerdict(t, g, "in the demonstration", "saved")
			if countColor(g.picture(), window, paint.Haze) < 60 {
				t.Error("no ghost is named")
			}
			h.use(labFlip)
			g.wait(165)
			wantVerdict(t, g, "under profile B", "missed")
			h.use(labFlip)

			h.export()
			g.quit()
			if got := command(t, "settings", "--json", "--data-dir", dataDir, "--profile", filepath.Join(home, "coyote-profile.json")); !bytes.Contains(got, []byte(`"coyote_ms":300,`)) {
				t.Errorf("the exported profile gives %s", got)
			}
			if saved, err := os.ReadDir(dataDir); err != nil || len(saved) > 0 {
				t.Errorf("the lab saved %v (%v)", saved, err)
			}
		})
	}
}

func TestTheTitleLeadsToTheLabAndBack(t *testing.T) {
	const down, enter, wipeUpdates = ebiten.KeyArrowDown, ebiten.KeyEnter, 40
	dataDir := t.TempDir()
	g := launchOn(t, phone, dataDir)
	g.wait(4)
	g.tap(down, down, down, enter)
	g.wait(wipeUpdates)
	wantVerdict(t, g, "in the lab", "none")
	g.tap(ebiten.KeyEqual, ebiten.KeyEscape)
	keep(t, "lab-menu", g.picture())
	g.tap(ebiten.KeyArrowUp, enter)
	g.wait(wipeUpdates)
	wantVerdict(t, g, "back at the title", "not there")
	g.quit()
	if got := command(t, "settings", "--json", "--data-dir", dataDir); !bytes.Contains(got, []byte(`"coyote_ms":100,`)) {
		t.Errorf("the player's settings are %s", got)
	}
}

func TestTheLabReloadsASavedMap(t *testing.T) {
	file := writeLeapMap(t, "leap.tmx")
	g := launchOn(t, phone, t.TempDir(), "play", file, "--lab")
	g.wait(4)
	jumpLate(g, onKeyboard(g))
	wantVerdict(t, g, "before the save", "missed")
	must(t, os.WriteFile(file, []byte(strings.Replace(leapMap, `width="200"`, `width="230"`, 1)), 0o600))
	g.until("the reload", func(picture *image.RGBA) bool { return labVerdict(picture) == "none" })
	jumpLate(g, onKeyboard(g))
	wantVerdict(t, g, "on the longer ledge", "saved")
}
