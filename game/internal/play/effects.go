package play

import (
	"math"
	"time"

	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/render/look"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// effect is what an event of the player's sets off. Those of things are in the look package.
type effect struct {
	event         player.Event
	sound         sound.Effect
	hitStopFrames int
	shakePx       float64
	rumble        float64
	show          func(*Session, cue)
}

// cue is where and how an event happened.
type cue struct {
	feet, center, contact juice.Vec
	blow                  juice.Vec // the way the force went
	impact                float64   // px/s
}

var effects = [...]effect{
	{player.Jumped, sound.Jump, 0, 0, 0, func(s *Session, _ cue) { s.actor.squash.Jump(); s.Particles.Jump(s.before) }},
	{player.AirJumped, sound.AirJump, 0, 0, 0, func(s *Session, c cue) { s.actor.squash.Jump(); s.Particles.AirJump(c.feet) }},
	{player.WallJumped, sound.WallJump, 0, 0, 0.15, (*Session).showWallJump},
	{player.Landed, sound.Land, 0, 1.5, 0.35, func(s *Session, c cue) { s.actor.squash.Land(c.impact); s.Particles.Land(c.feet, c.impact) }},
	{player.Dropped, sound.Drop, 0, 0, 0, nil},
	{player.Dashed, sound.Dash, 2, 2, 0.3, func(s *Session, c cue) { s.actor.squash.Dash(c.blow) }},
	{player.Attacked, sound.Attack, 0, 0, 0, nil},
	{player.Hit, sound.Hit, 3, 3, 0.45, func(s *Session, c cue) { s.Particles.Hit(c.contact, c.blow) }},
	{player.Pogoed, sound.Pogo, 4, 0, 0, func(s *Session, _ cue) { s.actor.squash.Jump() }},
	{player.Hurt, sound.Hurt, 5, 5, 0.75, func(s *Session, c cue) { s.Particles.Hit(c.center, c.blow) }},
	{player.Died, sound.Death, 6, 6, 1, func(s *Session, c cue) { s.Particles.Death(c.center) }},
	{world.Respawned | world.Rescued, sound.Respawn, 0, 0, 0, func(s *Session, c cue) { s.actor.squash.Jump(); s.Particles.Jump(c.feet) }},
	{player.Sprang, sound.Spring, 0, 1.5, 0.35, (*Session).showSpring},
	{player.Howled, sound.Howl, 0, 0, 0.25, func(s *Session, _ cue) { s.scene.Howl(); s.life.Howl() }},
	{player.Slid, sound.Slide, 0, 0, 0.15, func(s *Session, c cue) { s.Particles.Jump(c.feet) }},
}

func (s *Session) react(events player.Events) {
	s.keepUpEffects()
	for i := range effects {
		e := &effects[i]
		if !events.Has(e.event) {
			continue
		}
		c, loudness, force := s.cueFor(e.event, events), 1.0, 1.0
		if e.event == player.Landed {
			// Every landing is heard, but only one harder than a plain jump's is felt.
			loudness, force = min(1, 0.3+c.impact/600), max(0, min(1, (c.impact-410)/150))
			s.life.Land(c.feet, force)
		}
		s.setOff(look.Effect{Sound: e.sound, HitStopFrames: e.hitStopFrames, ShakePx: e.shakePx * force, Rumble: e.rumble * force}, loudness, c.blow)
		if e.show != nil {
			e.show(s, c)
		}
	}
	s.reactToThings()
}

func (s *Session) reactToThings() {
	const faintest = 0.35 // what the player has set off is heard from anywhere
	s.happened = s.World.AppendEvents(s.happened[:0])
	for i, event := range s.happened {
		effect, ok := s.scene.React(event)
		if !ok {
			continue
		}
		if i == 0 || s.happened[i-1].Name != event.Name { // many at once are heard as one
			near := max(s.nearness(s.World.Status(event.Thing).Box), s.nearness(physics.BoxOnFeet(event.At, 0, 0)))
			effect.ShakePx, effect.Rumble = effect.ShakePx*near, effect.Rumble*near
			s.setOff(effect, max(faintest, near), s.motion().velocity)
		}
		if effect.Show != nil {
			effect.Show(s.Particles, event)
		}
	}
	s.noises = s.scene.AppendNoises(s.noises[:0])
	var played sound.Effect
	for _, noise := range s.noises {
		loudness := s.nearness(noise.From)
		if noise.Urgent {
			loudness = max(2*faintest, loudness)
		}
		if loudness > 0 && noise.Sound != played {
			played = noise.Sound
			s.feedback.Play(played, loudness)
		}
	}
}

// nearness is 1 for what is close to the player, and falls to 0 just out of view.
func (s *Session) nearness(box physics.Box) float64 {
	const closePx, farPx = 160, 420
	at := s.World.Player().Box().Center()
	apart := math.Hypot(max(0, box.Left-at.X, at.X-box.Right).Float(), max(0, box.Top-at.Y, at.Y-box.Bottom).Float())
	return max(0, min(1, (farPx-apart)/(farPx-closePx)))
}

// reactToChanges sets off what has no event of its own, from how the player was a tick ago.
func (s *Session) reactToChanges(was motion, events player.Events) {
	now := &s.actor.motion
	if now.Howls > was.Howls {
		s.feedback.Play(sound.HowlReturn, 1)
		tail := s.actor.frame().Tail
		s.Particles.Glow(juice.Vec{X: s.feet().X + now.facing*float64(tail.X-10), Y: s.feet().Y + float64(tail.Y)})
	}
	switch {
	case was.state == player.Sliding && now.state == player.Jumping && !events.Has(player.Jumped|player.Sprang):
		s.feedback.Play(sound.RampLaunch, 1)
		s.actor.squash.Jump()
	case was.state == player.Swimming && now.state == player.Jumping:
		s.feedback.Play(sound.Splash, 0.5)
		s.Particles.Splash(vec(s.World.Player().Box().Center()))
	}
}

func (s *Session) setOff(effect look.Effect, loudness float64, blow juice.Vec) {
	s.feedback.Play(effect.Sound, loudness)
	s.pacer.Hold(effect.HitStopFrames)
	if effect.ShakePx > 0 {
		s.shake.Kick(blow, effect.ShakePx)
	}
	if effect.Rumble > 0 {
		s.feedback.Rumble(effect.Rumble, time.Duration(60+25*effect.HitStopFrames)*time.Millisecond)
	}
}

func (s *Session) cueFor(event player.Event, events player.Events) cue {
	m := s.motion()
	c := cue{
		feet: s.feet(), center: vec(s.World.Player().Box().Center()), contact: vec(events.Contact),
		blow: m.velocity, impact: events.Impact.Float(),
	}
	switch event {
	case player.Hit:
		c.blow = [...]juice.Vec{player.AimRight: {X: 1}, player.AimLeft: {X: -1}, player.AimUp: {Y: -1}, player.AimDown: {Y: 1}}[m.Swing]
	case player.Landed:
		c.blow = juice.Vec{Y: 1}
	case player.Died:
		c.blow = juice.Vec{X: c.feet.X - s.before.X, Y: c.feet.Y - s.before.Y}
		// A fall into a pit ends out of view, and the burst should not.
		c.center.Y = min(c.center.Y, s.camera.Max.Y-8)
	}
	return c
}

// keepUpEffects runs the effects that last as long as a state does.
func (s *Session) keepUpEffects() {
	m, feet := s.motion(), s.feet()
	switch m.state {
	case player.Running:
		s.Particles.Run(updateSeconds, feet, m.velocity.X)
		if s.actor.footfall {
			s.feedback.Play(sound.Step, 1)
		}
	case player.Skidding:
		s.Particles.Skid(updateSeconds, feet, m.velocity.X)
		s.feedback.Play(sound.Skid, 1)
	case player.WallSliding:
		s.Particles.WallSlide(updateSeconds, s.wallContact(), float64(m.Wall))
		s.feedback.Play(sound.WallSlide, 1)
	case player.Sliding:
		s.Particles.Slide(updateSeconds, feet, m.velocity.X)
		s.feedback.Play(sound.Slide, min(1, 0.3+math.Abs(m.velocity.X)/600))
	case player.Swimming:
		if s.actor.footfall && math.Hypot(m.velocity.X, m.velocity.Y) > paddleSpeed {
			s.feedback.Play(sound.SwimStroke, 1)
			s.Particles.Stroke(juice.Vec{X: feet.X - 8*m.facing, Y: feet.Y - 5})
		}
	case player.Climbing:
		if s.actor.footfall {
			s.feedback.Play(sound.ClimbStep, 1)
		}
	case player.Dashing:
		s.Particles.DashTrail(updateSeconds, s.before, m.facing, int(dashClip(m)))
	default:
	}
}

func (s *Session) wallContact() juice.Vec {
	return juice.Vec{X: s.before.X + float64(s.motion().Wall)*player.Width.Float()/2, Y: s.before.Y - 6}
}

func (s *Session) showWallJump(cue) {
	s.actor.squash.Jump()
	s.Particles.WallJump(s.wallContact(), -s.motion().facing)
}

func (s *Session) showSpring(c cue) {
	s.actor.squash.Spring()
	s.Particles.Jump(c.feet)
}
