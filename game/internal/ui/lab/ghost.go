package lab

import (
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/render/stage"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// ghostTicks is how long a ghost lasts, from the press at which it split off.
const ghostTicks = 100

// ghost plays the player's own inputs with leniency off, from just before the latest saved press.
type ghost struct {
	world  *world.World
	start  world.State
	tuning player.Tuning
	inStep bool // its world has run every tick but the player's latest
	// airJumps lets it turn the press that came too late into an air jump, as the player would have.
	airJumps bool
}

// ghostSample is the ghost after a tick. With no split there is none.
type ghostSample struct {
	split          physics.Ticks
	feet, velocity juice.Vec
	state          player.State
	facing         int
}

func (g *ghost) tune(values settings.Values) {
	moves := player.Abilities(g.world.Level.Abilities)
	if !g.airJumps {
		moves.AirJump = false
		values.Set(settings.ExtraAirJumps, 0)
	}
	g.tuning = player.Tune(&values, moves)
}

// advanceGhost brings the ghost to the present, and notes it in a sample that holds the tick before's.
func (b *tracedRun) advanceGhost(s *ghostSample) {
	g, now := &b.ghost, b.tick()
	if s.split == 0 || now-s.split >= ghostTicks {
		*s = ghostSample{}
		return
	}
	if !g.inStep {
		b.history.Seek(s.split - 1)
		b.session.World.Snapshot(&g.start)
		b.history.Seek(now)
		g.world.Restore(&g.start)
		g.tune(withoutLeniency(*b.session.Settings()))
		g.inStep = true
	}
	body := g.world.Player()
	for g.world.Tick() < now && body.State() != player.Dead && !g.world.Finished() {
		in, _ := b.history.Input(g.world.Tick() + 1)
		g.world.Step(in, &g.tuning)
	}
	s.feet, s.state, s.facing = play.FeetOf(g.world), body.State(), body.Facing()
	s.velocity = juice.Vec{X: body.Velocity().X.Float(), Y: body.Velocity().Y.Float()}
}

// paintGhost paints the ghost and the way it came, with a brush in world px.
func (b *tracedRun) paintGhost(brush paint.Brush, on *stage.Stage, fraction float64) {
	now := b.sample(b.tick())
	if now == nil || now.ghost.split == 0 {
		return
	}
	g, age := now.ghost, now.tick-now.ghost.split
	brush = brush.Tinted(now.ghostTint())
	for tick := g.split; tick < now.tick; tick++ {
		if s := b.sample(tick); s != nil && s.ghost.split == g.split {
			paintDot(brush, s.ghost.feet, 2, ghostColor.Faded(0.8))
			if tick == now.tick-1 {
				from := s.ghost.feet
				g.feet = juice.Vec{X: from.X + (g.feet.X-from.X)*fraction, Y: from.Y + (g.feet.Y-from.Y)*fraction}
			}
		}
	}
	on.Ghost(brush, b.session.World.Level, play.PlainPose(g.feet, g.velocity, g.state, g.facing, int(age)))
}

// ghostTint fades the ghost out at the end of its time.
func (s *sample) ghostTint() paint.Color {
	const fadeTicks = 20
	return paint.White.Faded(float64(s.ghost.split+ghostTicks-s.tick) / fadeTicks)
}
