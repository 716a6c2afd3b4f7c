package campaign

import (
	"os"
	"slices"
	"testing"

	"github.com/coyote/coyote/game/internal/analysis/audit"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

const (
	// warningTicks is enough to see a landing and to steer for it.
	warningTicks = 36
	// A fall of more than highFallPx is too long for the view, and too quick at its end, to give that much.
	highFallPx, highFallWarningTicks = 304, 24
	// memoryTicks is how long before a take-off a glimpse of its landing still counts.
	memoryTicks = 2 * physics.TicksPerSecond
)

// sight is one tick of a route, and what the game showed of it.
type sight struct {
	state    world.State
	held     player.Buttons
	feet     juice.Vec
	camera   juice.Vec
	touching bool
}

func (s *sight) shows(landing juice.Vec) bool {
	const groundPx = 4
	x, y := landing.X-s.camera.X, landing.Y-s.camera.Y
	return x >= 0 && x <= juice.ViewWidth && y >= 0 && y+groundPx <= juice.ViewHeight
}

// endsFlight reports whether something holds the player, or has just sent them off anew.
func endsFlight(p *player.Player, events player.Events) bool {
	const sentOff = player.Sprang | player.Pogoed | player.Jumped | player.WallJumped | player.AirJumped
	return p.Ground().Standing || events.Has(sentOff) || slices.Contains([]player.State{player.Swimming, player.Climbing, player.WallSliding}, p.State())
}

func watch(lv *level.Level, values *settings.Values, route replay.Script) (sights []*sight) {
	session := play.New(lv, values, play.Quiet{})
	for in := range route.Inputs() {
		for !session.Due() {
			session.Animate()
		}
		events := session.Step(in)
		session.Animate()
		s := &sight{held: in.Held, feet: play.FeetOf(session.World), camera: session.Moment(1).Camera, touching: endsFlight(session.World.Player(), events)}
		session.World.Snapshot(&s.state)
		sights = append(sights, s)
	}
	return sights
}

// leap is a flight, by the ticks of its route.
type leap struct{ takeOff, landing int }

// blindLeaps finds the flights whose landing shows only at the last moment, and which it is unsafe to guess.
func blindLeaps(lv *level.Level, values *settings.Values, sights []*sight) (found []leap) {
	w := world.New(lv)
	tuning, takeOff := w.Tune(values), 0
	for tick, landing := range sights {
		if !landing.touching {
			continue
		}
		warning := warningTicks
		if landing.feet.Y-sights[takeOff].feet.Y > highFallPx {
			warning = highFallWarningTicks
		}
		shown := func(s *sight) bool { return s.shows(landing.feet) }
		if tick > takeOff+1 && !slices.ContainsFunc(sights[max(0, takeOff-memoryTicks):max(takeOff+1, tick-warning)+1], shown) &&
			guessingIsUnsafe(w, &tuning, sights[takeOff+1]) {
			found = append(found, leap{takeOff, tick})
		}
		takeOff = tick
	}
	return found
}

// guessingIsUnsafe tries holding on and letting go. It is so if both end in harm, or one does out of sight.
func guessingIsUnsafe(w *world.World, tuning *player.Tuning, leaving *sight) bool {
	both := true
	for _, kept := range [...]player.Buttons{player.Left | player.Right | player.Jump, player.Jump} {
		harmed := guessHarms(w, tuning, leaving, kept)
		if harmed && !leaving.shows(play.FeetOf(w)) {
			return true
		}
		both = both && harmed
	}
	return both
}

// guessHarms flies on with the buttons of the take-off, and once clear of the edge with only those that are kept.
func guessHarms(w *world.World, tuning *player.Tuning, leaving *sight, kept player.Buttons) bool {
	const clearTicks, longestTicks, belowPx = 8, 5 * physics.TicksPerSecond, 24 * physics.Pixel
	w.Restore(&leaving.state)
	held, below := leaving.held&(player.Left|player.Right|player.Jump), w.Player().Box().Bottom+belowPx
	for tick := range longestTicks {
		if tick == clearTicks {
			held &= kept
		}
		events, p := w.Step(player.Input{Held: held}, tuning), w.Player()
		if events.Has(player.Died | player.Hurt) {
			return true
		}
		if endsFlight(p, events) && p.State() != player.WallSliding && p.Box().Bottom > below {
			break
		}
	}
	return false
}

func TestNoLeapIsBlind(t *testing.T) {
	careful := audit.Route{Name: audit.Careful, Preset: settings.Standard}
	for _, entry := range pack.Campaign().Levels() {
		t.Run(entry.ID, func(t *testing.T) {
			t.Parallel()
			script, err := careful.Read(os.DirFS("testdata/" + entry.ID))
			if err != nil {
				t.Fatal(err)
			}
			lv := load(t, entry.ID)
			sights := watch(lv, careful.Values(), script)
			for _, l := range blindLeaps(lv, careful.Values(), sights) {
				t.Errorf("the leap on tick %d, from %.0f to %.0f, needs a camera to show its landing", l.takeOff+1, sights[l.takeOff].feet, sights[l.landing].feet)
			}
		})
	}
}
