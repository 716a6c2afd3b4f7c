package lab

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/render/draw"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/game/internal/testing/steady"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

const (
	right = ebiten.KeyArrowRight
	left  = ebiten.KeyArrowLeft
	jump  = ebiten.KeySpace
)

func TestTheArcIsWhatTheJumpThenDoes(t *testing.T) {
	for _, height := range []float64{24, 56, 140} {
		for _, tapped := range []bool{false, true} {
			r := newRig(t)
			r.profiles.set(settings.JumpHeight, height)
			r.hold(20, right)
			foreseen, keys := r.own.arcs.held, []ebiten.Key{right, jump}
			if tapped {
				foreseen, keys = r.own.arcs.tapped, keys[:1]
			}
			if foreseen.ticks < 8 || !tapped && math.Abs(foreseen.from.Y-foreseen.feet[foreseen.peak].Y-height) > 1 {
				t.Fatalf("height %v: the arc lasts %d ticks and peaks at %v", height, foreseen.ticks, foreseen.feet[foreseen.peak])
			}
			for i, want := range foreseen.feet[:foreseen.ticks] {
				if i == 0 && tapped {
					r.own.session.Step(player.Input{Held: player.Right, Pressed: player.Jump})
				} else {
					r.hold(1, keys...)
				}
				if got := play.FeetOf(r.world()); got != want {
					t.Fatalf("height %v, tapped %v, tick %d: the feet are at %v, and the arc said %v", height, tapped, i, got, want)
				}
			}
		}
	}
}

func TestTheGhostFallsWhereThePlayerWasSaved(t *testing.T) {
	r := newRig(t)
	floor := play.FeetOf(r.world()).Y
	r.hold(30)
	r.keep("start")
	r.runOffTheLedge(3)
	r.hold(14, right, jump)
	r.keep("ghost")
	r.hold(20, right, jump)
	r.hold(10)
	ghost := r.own.sample(r.own.tick()).ghost
	if note := r.lastNote(); note != "3 frames late, saved by coyote time" {
		t.Errorf("the note is %q", note)
	}
	if play.FeetOf(r.world()).Y != floor || ghost.feet.Y < floor+64 {
		t.Errorf("the player is at %v and the ghost at %v, and the floor at %v", play.FeetOf(r.world()), ghost.feet, floor)
	}

	// It is the very run that the same keys give with no leniency, and it is the same after a rewind.
	strict := newRig(t)
	strict.swapProfiles()
	strict.ghostAirJumps, r.ghostAirJumps = true, true
	strict.hold(30)
	strict.runOffTheLedge(3)
	strict.hold(20, right, jump)
	r.seek(strict.own.tick() - 5)
	r.paused = false
	r.hold(5, right, jump)
	if ghost := r.own.sample(r.own.tick()).ghost; ghost.feet != play.FeetOf(strict.world()) {
		t.Errorf("the ghost is at %v, and a strict player at %v", ghost.feet, play.FeetOf(strict.world()))
	}
}

func TestABufferedJumpLeavesTheGhostOnTheGround(t *testing.T) {
	r := newRig(t)
	floor := play.FeetOf(r.world()).Y
	r.hold(1, jump)
	r.hold(r.own.arcs.held.ticks-4, jump)
	r.hold(1)
	r.hold(14, jump)
	if ghost := r.own.sample(r.own.tick()).ghost; !strings.HasSuffix(r.lastNote(), "early, saved by the buffer") || ghost.feet.Y != floor || play.FeetOf(r.world()).Y > floor-20 {
		t.Errorf("%q: the ghost is at %v and the player at %v", r.lastNote(), ghost.feet, play.FeetOf(r.world()))
	}
}

func TestRewindStepAndLoadGiveTheSameHashes(t *testing.T) {
	// By the lift, with the enemies beyond.
	r := newRigOn(t, OwnMap(), &physics.Point{X: 2000 * physics.Pixel, Y: 256 * physics.Pixel})
	random, hashes := rand.New(rand.NewPCG(1, 2)), map[physics.Ticks]uint64{0: r.world().Hash()}
	moves := []ebiten.Key{left, right, right, jump, jump, ebiten.KeyX, ebiten.KeyZ}
	play := func(rounds int) {
		for range rounds {
			keys := []ebiten.Key{moves[random.IntN(len(moves))], moves[random.IntN(len(moves))]}
			r.profiles.set(settings.JumpHeight, float64(40+random.IntN(40)))
			for range 1 + random.IntN(12) {
				r.hold(1, keys...)
				hashes[r.own.tick()] = r.world().Hash()
			}
		}
	}
	check := func(after string, tick physics.Ticks) {
		t.Helper()
		if r.own.tick() != tick || r.world().Hash() != hashes[tick] {
			t.Fatalf("after %s it is tick %d, want %d with the hash it had", after, r.own.tick(), tick)
		}
	}
	play(100)
	end := r.own.tick()
	for back := range physics.Ticks(200) {
		r.tap(ebiten.KeyComma)
		check("a rewind", end-back-1)
	}
	for forward := range physics.Ticks(50) {
		r.tap(ebiten.KeyPeriod)
		check("a step", end-200+forward+1)
	}
	r.tap(ebiten.KeyK)
	saved, hash := r.own.tick(), r.world().Hash()
	r.hold(60, ebiten.KeyComma)
	r.hold(1, ebiten.KeyP)
	before := hashes[saved-1]
	play(40)
	r.tap(ebiten.KeyP, ebiten.KeyL)
	hashes[saved], hashes[saved-1] = hash, before
	check("a load", saved)
	r.tap(ebiten.KeyComma)
	check("a rewind into the saved past", saved-1)
}

func TestAStepRunsOneTickWithThePressMadeWhilePaused(t *testing.T) {
	r := newRig(t)
	r.profiles.set(settings.GameSpeed, 40)
	r.tap(ebiten.KeyP, jump)
	paused := r.own.tick()
	r.hold(30)
	r.tap(ebiten.KeyPeriod)
	if r.own.tick() != paused+1 || r.world().Player().State() != player.Jumping {
		t.Errorf("%d ticks ran, and the state is %v", r.own.tick()-paused, r.world().Player().State())
	}
}

func TestTheDemonstrationSucceedsToTheWindowsLastTick(t *testing.T) {
	r := newRig(t)
	r.profiles.set(settings.ExtraAirJumps, 2)
	r.profiles.set(settings.Invincible, 1)
	r.hold(10)
	own := r.world().Hash()
	for _, window := range []physics.Ticks{0, 1, 6, 11, 18} {
		r.profiles.set(settings.CoyoteMs, float64(telemetry.Milliseconds(window)))
		for _, delay := range []physics.Ticks{window, window + 1} {
			r.demoDelay = delay
			r.toggleDemo()
			for !r.demo.fell() && !r.demo.crossed() {
				if r.hold(1); window == 6 && r.demo.tick() == 88 {
					r.keep(fmt.Sprint("demo-", delay))
				}
			}
			note := r.lastNote()
			if r.demo.crossed() != (delay == window) || delay > 0 && delay <= telemetry.Reach && !strings.HasPrefix(note, fmt.Sprint(delay, " frame")) {
				t.Errorf("window %d, delay %d: crossed is %v, and the note %q", window, delay, r.demo.crossed(), note)
			}
			if r.hold(demoRestTicks + 5); r.demo.tick() > demoStandTicks {
				t.Errorf("window %d, delay %d: it did not start again", window, delay)
			}
			r.toggleDemo()
		}
	}
	if r.world().Hash() != own {
		t.Error("the player's own run did not wait")
	}
}

func TestKeysGoToThePanelOrTheCoyote(t *testing.T) {
	r := newRig(t)
	start := play.FeetOf(r.world())
	r.tap(ebiten.KeyTab, right, right, ebiten.KeyEscape)
	if got := r.own.session.Settings().Get(settings.CoyoteMs); got != 133 || play.FeetOf(r.world()) != start || r.panel.focused {
		t.Errorf("coyote time is %v ms, and the feet went from %v to %v", got, start, play.FeetOf(r.world()))
	}
	r.hold(3, right, ebiten.KeyBracketRight)
	r.hold(3, right, ebiten.KeyMinus)
	if got := r.own.session.Settings().Get(settings.JumpBufferMs); got != 100 || play.FeetOf(r.world()) == start {
		t.Errorf("the buffer is %v ms, and the feet are at %v", got, play.FeetOf(r.world()))
	}
	if r.tap(ebiten.KeyQ); r.own.session.Settings().On(settings.CoyoteMs) {
		t.Error("profile B has leniency")
	}
	r.app.Devices.Bindings.Bind(input.Jump, 0, input.Key(ebiten.KeyQ))
	if r.tap(ebiten.KeyQ); r.profiles.name() != "B" || r.shortcut(flipTool) != "" {
		t.Error("the lab took a key that the player has bound")
	}
	if r.hold(1, ebiten.KeyEscape); r.asked.Enter == nil {
		t.Error("Esc opens no menu")
	}
}

func TestEverySettingOfTheFeelHasARow(t *testing.T) {
	r := newRig(t)
	labels := map[string]bool{}
	for each, rows := range r.panel.pages {
		for _, row := range rows {
			switch row := row.(type) {
			case *menu.Slider:
				labels[row.Label] = true
			case *menu.Switch:
				labels[row.Label] = true
			}
		}
		list, help, _ := r.panelParts()
		if r.panel.turnTo(page(each)); r.panel.list.HelpHeight(list.Right-list.Left) > help.Bottom-help.Top {
			t.Errorf("some help on the %s page is cut off", pageTable[each].name)
		}
		r.hold(1)
		r.keep("page-" + pageTable[each].name)
	}
	for key := range settings.Keys() {
		if group := key.Info().Group; (group <= settings.Assists || group == settings.Effects) && !labels[key.Info().Label] {
			t.Errorf("%s has no row", key)
		}
	}
}

func TestFingersReachEveryPartAndTheCoyoteStaysInView(t *testing.T) {
	for _, size := range [][2]int{{844, 390}, {390, 844}, {640, 360}, {360, 640}, {1024, 768}} {
		for _, start := range []physics.Px{48, 900, 2700} {
			r := newRigOn(t, OwnMap(), &physics.Point{X: start * physics.Pixel, Y: 256 * physics.Pixel})
			r.app.Layout = draw.Fit(size[0], size[1], false)
			r.hold(1)
			r.touch(r.layout.window)
			r.paint()
			if x, y := r.onScreen(play.FeetOf(r.world())); !paint.Contains(paint.Inset(r.layout.window, 12), x, y) {
				t.Errorf("%v from x %d: the feet at %v, %v are outside %v", size, start, x, y, r.layout.window)
			}
		}
		r := newRig(t)
		r.app.Layout = draw.Fit(size[0], size[1], false)
		r.runOffTheLedge(3)
		r.hold(14, right, jump)
		r.touch(r.layout.tool(pauseTool))
		r.keep(fmt.Sprint("touch-", size[0]))
		for i := range r.toolbar.tools {
			used, tool := false, &r.toolbar.tools[i]
			tool.use = func() { used = true }
			if r.touch(r.layout.tool(i)); !used {
				t.Errorf("%v: a finger cannot use %s", size, tool.label)
			}
		}
		row, before := r.panel.list.RowArea(1), r.profiles.get(settings.CoyoteMs)
		if r.touch(paint.At(row.Right-60, row.Bottom-16, 0, 0)); r.profiles.get(settings.CoyoteMs) <= before {
			t.Errorf("%v: a finger cannot widen coyote time", size)
		}
	}
}

func TestLabelsNeverCoverEachOther(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		var ls labels
		ls.start(paint.At(0.5, 30.25, 400, 260))
		for range 8 {
			ls.near(random.Float64()*500-50, random.Float64()*400-50, float64(20+random.IntN(300)), float64(12+random.IntN(30)))
		}
		for i, a := range ls.taken {
			for _, b := range ls.taken[:i] {
				if !paint.Empty(paint.Intersect(a, b)) || paint.Intersect(a, ls.window) != a {
					t.Fatalf("%v covers %v, or leaves the window", a, b)
				}
			}
		}
		if len(ls.taken) < 4 {
			t.Fatalf("only %d labels found room", len(ls.taken))
		}
	}
}

func TestTimeWaitsWhileTheWindowIsAway(t *testing.T) {
	r := newRig(t)
	r.hold(5)
	r.raw.Unfocused = true
	if r.hold(20); r.own.tick() != 5 {
		t.Errorf("away, it is tick %d", r.own.tick())
	}
	r.raw.Unfocused = false
	if r.hold(3); r.own.tick() != 8 {
		t.Errorf("back, it is tick %d", r.own.tick())
	}
}

func TestDraggingTheTimelineRewinds(t *testing.T) {
	r := newRig(t)
	r.hold(50, right)
	lanes, _ := r.lanes()
	r.raw.Mouse = input.RawMouse{At: r.middleOf(lanes), Down: true, Pressed: true}
	r.hold(1)
	r.raw.Mouse.Pressed = false
	r.raw.Mouse.At.X += 20 * tickWidth
	if r.hold(5); r.own.tick() != 30 {
		t.Errorf("it is tick %d, want 30", r.own.tick())
	}
}

func TestSteadyPlayAllocatesNothing(t *testing.T) {
	r := newRig(t)
	r.showBoxes = true
	r.profiles.other().Set(settings.JumpHeight, 80)
	r.profiles.set(settings.Invincible, 1)
	frames := func(count int, keys ...ebiten.Key) {
		for range count {
			r.hold(1, keys...)
			r.paint()
		}
	}
	round := func() {
		frames(2, ebiten.KeyR)
		r.runOffTheLedge(2)
		frames(12, right, jump)
		frames(4, ebiten.KeyX)
		frames(4, ebiten.KeyZ)
		frames(20)
	}
	round()
	if allocations := steady.Allocations(1, round); allocations > 0 || r.lastNote() == "" {
		t.Errorf("%v allocations in a round whose note is %q", allocations, r.lastNote())
	}
	r.toggleDemo()
	frames(400)
	if allocations := steady.Allocations(1, func() { frames(200) }); allocations > 0 {
		t.Errorf("%v allocations in the demonstration", allocations)
	}
}

func TestHitboxesArePaintedOnEveryKindOfThing(t *testing.T) {
	playground, _ := catalog.BuiltIn("playground")
	for i, r := range []*rig{
		newRigOn(t, playground, nil),
		newRigOn(t, OwnMap(), &physics.Point{X: 2290 * physics.Pixel, Y: 256 * physics.Pixel}),
		newRigOn(t, OwnMap(), &physics.Point{X: 1100 * physics.Pixel, Y: 256 * physics.Pixel}),
		newRigOn(t, OwnMap(), &physics.Point{X: 1600 * physics.Pixel, Y: 256 * physics.Pixel}),
	} {
		r.hold(30)
		r.tap(ebiten.KeyZ, ebiten.KeyP)
		r.paint()
		r.keep(fmt.Sprint("plain-", i))
		plain := r.quads
		r.tap(ebiten.KeyH)
		r.quads = 0
		if r.paint(); r.quads < plain+100 {
			t.Errorf("place %d: %d quads with hitboxes, and %d without", i, r.quads, plain)
		}
		r.keep(fmt.Sprint("boxes-", i))
	}
}
