package game

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

var effects = []settings.Key{
	settings.Squash, settings.HitStop, settings.ScreenShake, settings.Particles,
	settings.CameraLookAhead, settings.FollowThrough, settings.Anticipation, settings.Rumble,
}

// gauntlet and its script meet every kind of effect.
func gauntlet() *level.Level {
	return room.Draw(`
		....................................................................................
		....................................................................................
		....................................................................................
		....................................................................................
		....................................................................................
		.........................P..................x.........^^^^^^^^^^^^..................
		####################################################################################`).Level()
}

const gauntletScript = "10; 10 right; 20 right jump; 25 right; 12 right dash; 14 right; 2 right attack; 40 right; 25 right jump; 110 right; 20 left"

func onlyEffect(kept settings.Key) choices {
	chosen := choices{}
	for _, key := range effects {
		if key != kept {
			chosen[key] = 0
		}
	}
	return chosen
}

// display gives the length of each frame.
type display func() time.Duration

func displays() map[string]display {
	random := rand.New(rand.NewPCG(5, 5))
	all := map[string]display{"stutters": func() time.Duration {
		if random.IntN(8) == 0 {
			return time.Duration(20+random.IntN(60)) * time.Millisecond
		}
		return time.Second / 90
	}}
	for _, rate := range []time.Duration{30, 60, 144, 240} {
		all[fmt.Sprintf("%d fps", rate)] = func() time.Duration { return time.Second / rate }
	}
	return all
}

type shot struct {
	at     time.Duration
	camera juice.Vec
}

type film struct {
	hashes []uint64
	events player.Event
	shots  []shot
}

// shoot plays the gauntlet as the engine would pace it: the updates that are due, then a frame.
func shoot(t *testing.T, chosen choices, frame display) (f film) {
	r, held := newRig(t, chosen, playing(gauntlet())), ticksOf(t, gauntletScript)
	session := r.session()
	session.OnTick = func(_ player.Input, events player.Events) {
		f.hashes, f.events = append(f.hashes, session.World.Hash()), f.events|events.Set
	}
	for now := frame(); len(f.hashes) < len(held); now += frame() {
		for r.now()+time.Second/60 <= now+time.Microsecond && len(f.hashes) < len(held) {
			r.hold(held[len(f.hashes)])
		}
		r.paint(now, &r.quads)
		f.shots = append(f.shots, shot{now, session.Moment(r.alpha).Camera})
	}
	return f
}

func TestJuiceAndFrameRateNeverTouchTheSimulation(t *testing.T) {
	w, values := world.New(gauntlet()), settings.Defaults()
	tuning := w.Tune(&values)
	var latch player.Latch
	var want []uint64
	for _, held := range ticksOf(t, gauntletScript) {
		latch.Sample(held, 0)
		w.Step(latch.Take(), &tuning)
		want = append(want, w.Hash())
	}
	variants := map[string]choices{"all on": {}, "all off": {settings.Juice: 0}, "slowed": {settings.GameSpeed: 40}}
	for _, key := range effects {
		variants[key.String()+" alone"] = onlyEffect(key)
	}
	const met = player.Jumped | player.Landed | player.Dashed | player.Hit | player.Hurt | player.Died | world.Respawned
	for variant, chosen := range variants {
		for name, frame := range displays() {
			f := shoot(t, chosen, frame)
			if f.events&met != met {
				t.Fatalf("the gauntlet lacks the events %b", met&^f.events)
			}
			if !slices.Equal(f.hashes, want) {
				t.Errorf("%s at %s: the hashes differ from the bare simulation's", variant, name)
			}
		}
	}
}

func TestTheCameraTakesTheSamePathAtAnyFrameRate(t *testing.T) {
	// A frame may lag the finest display by up to one update, and is otherwise on its path.
	const slackPx = 2
	chosen := choices{settings.ScreenShake: 0}
	fine := shoot(t, chosen, func() time.Duration { return time.Millisecond }).shots
	if travel := fine[len(fine)/2].camera.X - fine[0].camera.X; travel < 200 {
		t.Fatalf("the camera travelled only %.0f px", travel)
	}
	for name, frame := range displays() {
		for _, s := range shoot(t, chosen, frame).shots {
			ms, nearest := int(s.at/time.Millisecond), math.Inf(1)
			for _, other := range fine[min(len(fine)-1, max(0, ms-18)):min(len(fine), ms+18)] {
				nearest = min(nearest, math.Hypot(other.camera.X-s.camera.X, other.camera.Y-s.camera.Y))
			}
			if nearest > slackPx && ms < len(fine) {
				t.Errorf("%s: at %v the camera is %.1f px off the path", name, s.at, nearest)
			}
		}
	}
}

func TestEachSwitchChangesThePicture(t *testing.T) {
	for _, key := range append([]settings.Key{settings.Juice, settings.Interpolation, settings.ReduceFlashing, settings.ShowTimer}, effects...) {
		if key == settings.Rumble {
			continue // it is felt, not seen
		}
		on, off := newRig(t, choices{key: 100}, playing(gauntlet())), newRig(t, choices{key: 0}, playing(gauntlet()))
		differs := slices.ContainsFunc(ticksOf(t, gauntletScript), func(held player.Buttons) bool {
			on.hold(held)
			off.hold(held)
			// Frames half-way between updates, as on a fast display; only those worth comparing are drawn.
			on.blend.progress, off.blend.progress = 0.5, 0.5
			a, b := on.session(), off.session()
			alike := a.Moment(0.5) == b.Moment(0.5) && a.Pose(a.Moment(0.5)) == b.Pose(b.Moment(0.5)) &&
				len(a.Particles.Live()) == len(b.Particles.Live()) && key != settings.ShowTimer
			return !alike && !bytes.Equal(on.picture().Pix, off.picture().Pix)
		})
		if !differs {
			t.Errorf("%s changes nothing in the picture", key)
		}
	}
}

func TestShakeAtZeroGivesNoOffset(t *testing.T) {
	// The gauntlet is shorter than the view, so only shake can move the camera up or down.
	for strength, shakes := range map[float64]bool{0: false, 1: true} {
		shots := shoot(t, choices{settings.ScreenShake: strength}, displays()["144 fps"]).shots
		if moved := slices.ContainsFunc(shots, func(s shot) bool { return s.camera.Y != shots[0].camera.Y }); moved != shakes {
			t.Errorf("at %g%% the camera moved: %v", strength, moved)
		}
	}
}

func TestHitStopHoldsTicksWhileParticlesMove(t *testing.T) {
	r := newRig(t, nil, playing(gauntlet()))
	r.hold(player.Jump)
	r.hold(player.Dash)
	session := r.session()
	tick, dust := session.World.Tick(), session.Particles.Live()[0].Position(1)
	r.wait(2)
	if session.World.Tick() != tick || session.Particles.Live()[0].Position(1) == dust {
		t.Errorf("in hit-stop the tick went from %d to %d, and dust from %v to %v", tick, session.World.Tick(), dust, session.Particles.Live()[0].Position(1))
	}
	if r.wait(1); session.World.Tick() != tick+1 {
		t.Errorf("after two frames of hit-stop the tick is %d, want %d", session.World.Tick(), tick+1)
	}
}

func TestOneTapIsOneHopInHitStopAndAtAnySpeed(t *testing.T) {
	for _, speed := range []float64{40, 70, 100} {
		for delay := range 8 {
			r := newRig(t, choices{settings.GameSpeed: speed, settings.ExtraAirJumps: 3}, playing(gauntlet()))
			jumps := 0
			r.session().OnTick = func(_ player.Input, events player.Events) {
				if events.Has(player.Jumped | player.AirJumped) {
					jumps++
				}
			}
			r.flick(ebiten.KeyX)
			r.wait(delay)
			r.flick(ebiten.KeySpace)
			if r.wait(120); jumps != 1 {
				t.Errorf("at %g%%, a tap %d frames after a dash gave %d jumps", speed, delay+1, jumps)
			}
		}
	}
}

func TestAPressShowsInTheNextFrameWithInterpolationOff(t *testing.T) {
	chosen := choices{settings.Interpolation: 0, settings.Juice: 0}
	pressed, idle := newRig(t, chosen, playing(gauntlet())), newRig(t, chosen, playing(gauntlet()))
	pressed.wait(5)
	idle.wait(5)
	if !bytes.Equal(pressed.picture().Pix, idle.picture().Pix) {
		t.Fatal("two idle games differ")
	}
	pressed.hold(player.Jump)
	idle.wait(1)
	if bytes.Equal(pressed.picture().Pix, idle.picture().Pix) {
		t.Error("the frame after the press does not show it")
	}
	if session := pressed.session(); session.Pose(session.Moment(0)).Feet.Y != session.World.Player().Box().Bottom.Float() {
		t.Error("the coyote is drawn behind the tick that has run")
	}
}
