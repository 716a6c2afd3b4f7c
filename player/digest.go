package player

import "github.com/coyote/coyote/physics"

// AddTo adds the whole state to a digest. A field that is newer than the first rules counts only
// while it is not zero, so that it leaves the hashes of earlier replays alone.
func (p *Player) AddTo(d *physics.Digest) {
	p.body.AddTo(d)
	for _, v := range [...]physics.Velocity{p.velocity, p.lent, p.drift} {
		d.Add(8, int64(v.X), int64(v.Y))
	}
	d.Add(1, int64(p.facing), int64(p.state), int64(p.hearts))

	d.AddFlags(p.ground.Standing, p.ground.Solid, p.ground.Lasting)
	d.Add(4, int64(p.ground.Mover), int64(p.sinceGround), int64(p.lastMover))
	d.AddFlags(p.coyoteArmed)
	d.AddTicks(p.sinceDownLand)
	d.Add(1, int64(p.wall))
	d.AddTicks(p.sinceWall)
	d.AddFlags(p.wallArmed, p.wallUnfelt)
	d.Add(1, int64(p.kickedFrom))
	d.AddTicks(p.sinceWallJump, p.sinceRecoil, p.sinceHurt, p.sinceApex)
	d.AddFlags(p.cuttable)
	d.Add(1, int64(p.airJumpsUsed), int64(p.airDashesUsed))
	d.AddTicks(p.jumpPress.age)
	d.AddFlags(p.jumpPress.passedOver)
	d.AddTicks(p.sinceDashPress, p.sinceAttackPress)

	d.AddFlags(p.dash.active)
	d.Add(1, int64(p.dash.x), int64(p.dash.y))
	d.AddTicks(p.dash.ticks, p.dash.sinceEnd, p.swing.since)
	d.Add(1, int64(p.swing.aim))
	d.AddFlags(p.swing.connected, p.swing.spoiled)

	d.AddLater(1, bitsOf(p.rested, p.thrown, p.swimming, p.climbing, p.wantsToLeap), int64(p.bounced))
	d.AddLater(2, int64(p.howlsUsed), int64(p.howlPress))
	d.AddLater(3, bitsOf(p.slide.active, p.slide.spent, p.slide.coasting, p.slide.downKept), int64(p.slide.down), int64(p.slide.lift))
	d.AddLater(4, int64(p.momentum.speed), int64(p.momentum.since), bitsOf(p.momentum.atWall))
	d.AddLater(5, int64(p.unjumped.since), int64(p.unjumped.feetY), int64(p.unjumped.fallSpeed))
}

func bitsOf(flags ...bool) (bits int64) {
	for i, flag := range flags {
		if flag {
			bits |= 1 << i
		}
	}
	return bits
}
