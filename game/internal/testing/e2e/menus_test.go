package e2e_test

import (
	"image"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/save/progress"
)

// Only a jump reaches this map's goal.
const leapMap = `<map orientation="orthogonal" width="40" height="23" tilewidth="16" tileheight="16">
 <properties><property name="abilities" value="none"/></properties>
 <objectgroup name="things">
  <object id="1" type="solid" x="0" y="160" width="200" height="208"/>
  <object id="2" type="spawn" x="180" y="160"><point/></object>
  <object id="3" type="goal" x="306" y="60" width="32" height="180"/>
 </objectgroup>
</map>`

func writeLeapMap(t *testing.T, name string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(file, []byte(leapMap), 0o600))
	return file
}

// phone is a phone's screen on its side, of a size that is cheap to draw in software. Places are in its px.
var phone = image.Pt(780, 360)

// console is the running game, which only moves when it is told to.
type console interface {
	setKey(key ebiten.Key, down bool)
	setFinger(id int, at image.Point, down bool)
	wait(updates int)
	screenshot() image.Image
}

// hands is one way to play.
type hands interface {
	run(down bool)
	jump(down bool)
	// widenCoyoteTime goes from play to the assist menu, takes the slider to its end, and resumes.
	widenCoyoteTime(t *testing.T)
}

// jumpLate presses jump 13 frames after the ledge: 5 more than touch allows by default, and 5 fewer
// than the slider's end. It lets go before a fall would respawn.
func jumpLate(c console, h hands) {
	h.run(true)
	c.wait(24)
	h.jump(true)
	c.wait(28)
	h.jump(false)
	h.run(false)
	c.wait(25)
}

// findCoyoteSlider gives the start of the first slider's filled track, which is teal.
func findCoyoteSlider(t *testing.T, picture image.Image) image.Point {
	t.Helper()
	for y := range phone.Y {
		for x := range phone.X * 6 / 10 {
			if r, g, b, _ := picture.At(x, y).RGBA(); y > 60 && r>>8 == 0x2f && g>>8 == 0xc4 && b>>8 == 0xbd {
				return image.Pt(x, y)
			}
		}
	}
	keep(t, "no-slider", picture)
	t.Fatal("there is no slider in the picture")
	return image.Point{}
}

type menuButton int

const (
	rightButton menuButton = iota
	downButton
	jumpButton // which also confirms
	backButton
	pauseButton
)

// buttonHands plays with a keyboard or a pad.
type buttonHands struct {
	console
	set func(button menuButton, down bool)
}

func (h buttonHands) run(down bool)  { h.set(rightButton, down) }
func (h buttonHands) jump(down bool) { h.set(jumpButton, down) }

func (h buttonHands) tap(buttons ...menuButton) {
	for _, button := range buttons {
		h.set(button, true)
		h.wait(2)
		h.set(button, false)
		h.wait(2)
	}
}

func (h buttonHands) widenCoyoteTime(t *testing.T) {
	h.tap(pauseButton, rightButton, jumpButton)
	before := h.screenshot()
	ground := findCoyoteSlider(t, before).Add(image.Pt(4, -4))
	for tries := 0; tries == 0 || tries < 4 && h.screenshot().At(ground.X, ground.Y) == before.At(ground.X, ground.Y); tries++ {
		h.tap(downButton) // until the slider's row lights up
	}
	h.set(rightButton, true)
	h.wait(84) // it repeats
	h.set(rightButton, false)
	keep(t, filepath.Base(t.Name())+"-assist", h.screenshot())
	h.tap(backButton, backButton)
}

func onKeyboard(c console) hands {
	keys := [...]ebiten.Key{ebiten.KeyArrowRight, ebiten.KeyArrowDown, ebiten.KeySpace, ebiten.KeyEscape, ebiten.KeyEscape}
	return buttonHands{c, func(button menuButton, down bool) { c.setKey(keys[button], down) }}
}

func onPad(c console) hands {
	buttons := [...]ebiten.StandardGamepadButton{
		ebiten.StandardGamepadButtonLeftRight, ebiten.StandardGamepadButtonLeftBottom, ebiten.StandardGamepadButtonRightBottom,
		ebiten.StandardGamepadButtonRightRight, ebiten.StandardGamepadButtonCenterRight,
	}
	pad := vmhost.GamepadState{Name: "pad", StandardButtons: map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{}}
	return buttonHands{c, func(button menuButton, down bool) {
		pad.StandardButtons[buttons[button]] = vmhost.GamepadStandardButtonState{Pressed: down}
		c.(*guest).UpdateGamepads([]vmhost.GamepadState{pad})
	}}
}

type thumbs struct{ console }

func byTouch(c console) hands { return thumbs{c} }

func (h thumbs) run(down bool)  { h.setFinger(1, image.Pt(140, 288), down) }
func (h thumbs) jump(down bool) { h.setFinger(2, image.Pt(702, 306), down) }

// swipe puts a finger down at the first place, and lifts it at the last.
func (h thumbs) swipe(places ...image.Point) {
	for _, at := range places {
		h.setFinger(1, at, true)
		h.wait(2)
	}
	h.setFinger(1, places[len(places)-1], false)
	h.wait(2)
}

func (h thumbs) widenCoyoteTime(t *testing.T) {
	pause, assist, back, resume := image.Pt(724, 26), image.Pt(466, 95), image.Pt(46, 35), image.Pt(309, 95)
	h.swipe(pause)
	h.swipe(assist)
	slider := findCoyoteSlider(t, h.screenshot()).Add(image.Pt(8, 0))
	h.swipe(slider, slider.Add(image.Pt(60, 0)), slider.Add(image.Pt(300, 0)))
	keep(t, filepath.Base(t.Name())+"-assist", h.screenshot())
	h.swipe(back)
	h.swipe(resume)
}

func (g *guest) wait(updates int)        { g.AdvanceTicks(updates) }
func (g *guest) screenshot() image.Image { return g.picture() }

func (g *guest) setKey(key ebiten.Key, down bool) {
	if down {
		g.PressKey(key)
	} else {
		g.ReleaseKey(key)
	}
}

func (g *guest) setFinger(id int, at image.Point, down bool) {
	if down {
		g.PressTouch(ebiten.TouchID(id), float64(at.X), float64(at.Y))
	} else {
		g.ReleaseTouch(ebiten.TouchID(id))
	}
}

// playLeap runs the program on a fresh copy of the map, and gives what it saved of the attempt.
func playLeap(t *testing.T, dataDir string, play func(*guest)) progress.Level {
	t.Helper()
	file := writeLeapMap(t, "leap.tmx")
	g := launchOn(t, phone, dataDir, "play", file)
	g.wait(4)
	play(g)
	g.quit()
	source, err := catalog.Find(file)
	must(t, err)
	return savedProgress(dataDir).Level(source.Key())
}

func wantLeap(t *testing.T, when string, got progress.Level, falls int) {
	t.Helper()
	if got.Deaths != falls || !got.Finished {
		t.Fatalf("%s: %d falls and finished is %t, want %d and then the goal", when, got.Deaths, got.Finished, falls)
	}
}

func TestTheCoyoteSliderSavesALateJumpAndIsKept(t *testing.T) {
	for name, use := range map[string]func(console) hands{"keyboard": onKeyboard, "pad": onPad, "touch": byTouch} {
		t.Run(name, func(t *testing.T) {
			dataDir := t.TempDir()
			wantLeap(t, "around the change", playLeap(t, dataDir, func(g *guest) {
				h := use(g)
				jumpLate(g, h)
				h.widenCoyoteTime(t)
				jumpLate(g, h)
			}), 1)
			wantLeap(t, "after a restart", playLeap(t, dataDir, func(g *guest) { jumpLate(g, use(g)) }), 0)
		})
	}
}

func TestARemappedKeyWorksAtOnceAndAfterARestart(t *testing.T) {
	const down, enter, back = ebiten.KeyArrowDown, ebiten.KeyEnter, ebiten.KeyEscape
	leapWith := func(g *guest, jump ebiten.Key) {
		g.PressKey(ebiten.KeyArrowRight)
		g.wait(10)
		g.PressKey(jump)
		g.wait(42)
		g.ReleaseKey(jump)
		g.ReleaseKey(ebiten.KeyArrowRight)
		g.wait(40)
	}
	dataDir := t.TempDir()
	wantLeap(t, "around the change", playLeap(t, dataDir, func(g *guest) {
		leapWith(g, ebiten.KeyK)
		g.tap(back, down, down, down, enter, enter) // pause, Options, Keyboard
		g.tap(down, down, down, down, enter, ebiten.KeyK)
		keep(t, "remapped", g.picture())
		g.tap(back, back, back)
		leapWith(g, ebiten.KeyK)
	}), 1)
	wantLeap(t, "after a restart", playLeap(t, dataDir, func(g *guest) {
		leapWith(g, ebiten.KeySpace)
		leapWith(g, ebiten.KeyK)
	}), 1)
}

func TestUnpluggingThePadPausesAndAnotherResumes(t *testing.T) {
	wantLeap(t, "with a second pad", playLeap(t, t.TempDir(), func(g *guest) {
		first := onPad(g)
		first.run(true)
		g.wait(10)
		first.jump(true)
		g.wait(20)
		g.UpdateGamepads(nil)
		g.wait(200) // time enough to fall, were it not paused
		second := onPad(g)
		second.jump(true)
		g.wait(1)
		second.run(true)
		g.wait(40)
	}), 0)
}
