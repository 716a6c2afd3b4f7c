package play

import (
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// motion is the player as the juice needs them.
type motion struct {
	player.Status
	state       player.State
	velocity    juice.Vec
	facing      float64
	crouching   bool
	howlGranted bool
	slope       float64 // of the ground under a slide: px down for each px to the right
	scarfOut    bool    // the dash is ready, or there is none to wait for
}

func vec(p physics.Point) juice.Vec { return juice.Vec{X: p.X.Float(), Y: p.Y.Float()} }

// FeetOf gives where a world's player stands at its latest tick, in world px.
func FeetOf(w *world.World) juice.Vec { return vec(w.Player().Box().Feet()) }

func (s *Session) feet() juice.Vec { return FeetOf(s.World) }

func (s *Session) motion() motion {
	p := s.World.Player()
	status, velocity := p.Status(&s.tuning), p.Velocity()
	return motion{
		Status: status, state: p.State(), facing: float64(p.Facing()),
		howlGranted: s.tuning.Moves().Howl, slope: s.slope(),
		velocity:  juice.Vec{X: velocity.X.Float(), Y: velocity.Y.Float()},
		crouching: p.State() == player.Idle && s.held.Has(player.Down),
		scarfOut:  status.DashReady || !s.tuning.Moves().Dash,
	}
}

func (s *Session) target() juice.Target {
	m := s.motion()
	if s.World.Finished() || s.controls.aiming {
		m.velocity = juice.Vec{}
	}
	return juice.Target{Feet: s.shownFeet(1), Velocity: m.velocity, Grounded: m.AirTicks == 0, Crouching: m.crouching, Drop: s.drop(), Frame: s.scene.Frame()}
}

func (s *Session) slope() float64 {
	p := s.World.Player()
	if p.State() != player.Sliding {
		return 0
	}
	body, facing := physics.Body{Box: p.Box()}, physics.Px(p.Facing())
	return (s.probe.Incline(&body, facing) * facing).Float()
}

// drop is the distance down to the terrain, or 0 if that is out of sight.
func (s *Session) drop() float64 {
	p := s.World.Player()
	body := physics.Body{Box: p.Box()}
	if p.Ground().Standing || !s.probe.Fall(&body, juice.ViewHeight*physics.Pixel) {
		return 0
	}
	return (body.Bottom - p.Box().Bottom).Float()
}

func (s *Session) wind() juice.Vec {
	wind := s.World.Wind(s.World.Player().Box())
	return juice.Vec{X: wind.X.Float() - s.World.Level.TravelPxPerSecond*s.Strength(settings.PassingScenery)/3, Y: wind.Y.Float()} // a ride blows the scarf back
}
