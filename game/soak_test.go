package game

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime"
	"sync/atomic"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/race/server"
	"github.com/coyote/coyote/game/internal/render/draw"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/testing/packtest"
	"github.com/coyote/coyote/game/internal/testing/uitest"
	"github.com/coyote/coyote/game/internal/ui/front"
	"github.com/coyote/coyote/game/internal/ui/inplay"
	"github.com/coyote/coyote/game/internal/ui/lab"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/physics"
)

var (
	soakFor  = flag.Duration("soak", 4*time.Minute, "game time of the soak test")
	soakSeed = flag.Uint64("soak-seed", 1, "seed of the soak test")
)

// monkey is a simulated player who presses, clicks and touches at random.
type monkey struct {
	*rig
	*rand.Rand
	rooms *atomic.Pointer[server.Server]
}

var (
	playKeys = []ebiten.Key{ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeySpace, ebiten.KeySpace, ebiten.KeyX, ebiten.KeyZ, ebiten.KeyF}
	labKeys  = []ebiten.Key{ebiten.KeyTab, ebiten.KeyQ, ebiten.KeyP, ebiten.KeyP, ebiten.KeyComma, ebiten.KeyPeriod, ebiten.KeyK, ebiten.KeyL, ebiten.KeyH, ebiten.KeyE, ebiten.KeyEqual}
	windows  = [][2]int{{640, 360}, {1000, 700}, {844, 390}, {390, 844}, {320, 180}}
)

func (m monkey) inLab() bool {
	_, is := m.stack.top().(*lab.Lab)
	return is
}

// act changes what the monkey is doing, and gives the keys that it holds.
func (m monkey) act() (keys []ebiten.Key) {
	layout := m.app.Layout
	point := input.Vec{X: m.Float64() * layout.Interface.Right * layout.InterfaceScale, Y: m.Float64() * layout.Interface.Bottom * layout.InterfaceScale}
	m.raw.Touches, m.raw.Mouse.Down, m.raw.Unfocused = nil, false, m.IntN(300) == 0
	switch roll := m.IntN(100); {
	case roll < 8:
		m.raw.Touches = []input.RawTouch{{ID: ebiten.TouchID(m.IntN(3)), At: point}}
	case roll < 16:
		m.raw.Mouse = input.RawMouse{At: point, Down: true}
	case roll < 19:
		return []ebiten.Key{ebiten.KeyEscape}
	case roll < 25:
		return []ebiten.Key{ebiten.KeyEnter}
	case roll < 30:
		return []ebiten.Key{ebiten.Key(m.IntN(int(ebiten.KeyMax)))}
	case roll < 50 && m.inLab():
		return []ebiten.Key{labKeys[m.IntN(len(labKeys))]}
	}
	for range m.IntN(3) {
		keys = append(keys, playKeys[m.IntN(len(playKeys))])
	}
	return keys
}

// wander goes somewhere else: the title, the feel lab, a pack, or in a level its start, a checkpoint or the edge of its goal.
func (m monkey) wander() {
	screen := windows[m.IntN(len(windows))]
	m.app.Layout = draw.Fit(screen[0], screen[1], m.IntN(2) == 0)
	if m.IntN(4) == 0 {
		m.stack.request(scene.Go(front.NewTitle(m.app)))
		return
	}
	if m.IntN(5) == 0 {
		m.stack.request(scene.Go(m.app.Screens.Lab(m.app)))
		return
	}
	if m.IntN(8) == 0 {
		m.dropped(packtest.Files(1+m.IntN(8), 2))
		return
	}
	levels := assets.Levels()
	next := playingMap(m.tb, levels[m.IntN(len(levels))].ID)(m.app).(*inplay.Level)
	if w := next.Session().World; m.IntN(3) == 0 {
		feet := w.Level.Goals[0].Box.Feet()
		w.MovePlayer(physics.Point{X: feet.X - 24*physics.Pixel, Y: feet.Y})
	} else if checkpoints := w.Level.Checkpoints; len(checkpoints) > 0 {
		w.StartAt(checkpoints[m.IntN(len(checkpoints))].Box.Feet())
	}
	m.stack.request(scene.Go(next))
}

// restingHeap is the memory in use back on the title screen.
func (m monkey) restingHeap() uint64 {
	m.stack.apply(scene.Go(front.NewTitle(m.app)))
	for _, theme := range []string{"canyon", "mine"} {
		m.app.Stage.Sky(m.brush(&m.quads), theme, juice.Vec{}, 0) // the latest two backdrops are kept, and they differ in size
	}
	m.rooms.Store(newRaceServer()) // a server keeps every level that has been raced
	_ = m.app.Store.Flush()
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

func TestSoak(t *testing.T) {
	const wanderUpdates, raceUpdates, slackBytes = 600, 5 * 60 * 60, 2 << 20
	t.Setenv("HOME", t.TempDir()) // exports go there
	t.Setenv("USERPROFILE", t.TempDir())
	m := monkey{newRig(t, nil, front.NewTitle), rand.New(rand.NewPCG(*soakSeed, 0)), new(atomic.Pointer[server.Server])}
	m.app.Clipboard = make(uitest.Clipboard, 1)
	m.serveRaces()
	seen, updates := map[string]bool{}, int(soakFor.Seconds()*60)
	var settled uint64
	var keys []ebiten.Key
	step := func() {
		if len(m.stack.scenes) == 0 {
			m.stack.apply(scene.Push(front.NewTitle(m.app))) // it found Quit
		}
		if m.IntN(6) == 0 {
			keys = m.act()
		}
		m.holdKeys(keys...)
		m.paint(m.now(), &m.quads)
		seen[fmt.Sprintf("%T", m.stack.top())] = true
	}
	for update := range updates {
		switch {
		case update == updates/4:
			settled = m.restingHeap()
			m.stack.request(scene.Go(m.app.Screens.Lab(m.app)))
		case update%raceUpdates == wanderUpdates/2:
			m.race(step)
		case update%wanderUpdates == wanderUpdates-1:
			m.wander()
		}
		step()
	}
	final := m.restingHeap()
	t.Logf("heap after a quarter %d KB, at the end %d KB; scenes %v", settled>>10, final>>10, seen)
	if final > settled+slackBytes || len(seen) < 4 || !seen["*lab.Lab"] || !seen["*races.running"] {
		t.Errorf("the heap grew from %d to %d KB, or too few kinds of scene were met: %v", settled>>10, final>>10, seen)
	}
}
