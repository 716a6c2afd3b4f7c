package world

import (
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// Act is what a boss is doing.
type Act uint8

// A boss that has woken goes round from Warning to Returning until it is struck.
const (
	NoAct    Act = iota // it has not come yet, or the thing is no boss
	Watching            // it waits for the player to come in sight
	Warning
	Swooping
	Resting // it is harmless, and open to a swing
	Returning
	Struck
)

// BossFlightTicks is the time from a boss's being struck until the one that comes after it is there.
const BossFlightTicks = 54

// gustDelay leaves the start of a warning calm, so that the gust is announced too.
const gustDelay = 24

// stalkPace is how far it follows the player in a tick: faster than a run, and slower than a dash.
const stalkPace = 4 * physics.Pixel

// boss is one bout with the old vulture. A fight is several, each after the one before.
type boss struct {
	*Thing
	channel, after *channel     // after is nil for one that is there from the start
	flight         physics.Path // one way
	lengths        [Struck]physics.Ticks
	round          physics.Ticks
	sight, stalk   physics.Px
	watched        physics.Box // a player in it wakes it
	gust           physics.Speed

	onUntil int // a fact
	// Timers: one more than the tick on which it is there, wakes and is struck, or 0.
	comesAt, wokeAt, struckAt int
	// Timers: the px that it has stalked by, now and a tick ago.
	aside, asideBefore int
}

func init() {
	kinds["boss"] = kind{turn: vultureTurn, hooks: hooks{afterMove: directBosses, atRespawn: recallBosses}, place: placeBoss}
}

func placeBoss(l *layout, t *Thing) behaviour {
	timer := func() int { return claim(&l.counts.timers) }
	b := &boss{
		Thing: t, channel: l.channel(t), flight: t.Path.Once(), onUntil: l.claimFact(0),
		sight: physics.ToPx(t.Number("sight")), stalk: physics.ToPx(t.Number("stalk")), gust: t.Speed("gust"),
		comesAt: timer(), wokeAt: timer(), struckAt: timer(), aside: timer(), asideBefore: timer(),
	}
	claim(&l.counts.enemies) // so that the level has hearts
	b.lengths[Warning], b.lengths[Resting] = max(1, t.Ticks("warn_ms")), t.Ticks("rest_ms")
	if corners := t.Path.Points(); t.Path.Moves() {
		if b.lengths[Swooping] = b.flight.Duration(); corners[len(corners)-1] != corners[0] {
			b.lengths[Returning] = b.lengths[Swooping]
		}
	}
	for _, length := range b.lengths {
		b.round += length
	}
	t.Area.Left, t.Area.Right = t.Area.Left-b.stalk, t.Area.Right+b.stalk
	b.watched = t.Area.Grow(b.sight)
	t.Traits = Traits{Harms: true, Target: true, Ferries: t.Path.Moves() && b.lengths[Resting] == 0}
	if b.lengths[Resting] > 0 {
		t.Traits.Gives, t.Traits.StruckBy, t.Traits.StruckAtEnd = switchSignal(t), player.Attack, true
		b.channel.switches = append(b.channel.switches, b.onUntil)
	}
	if name := t.After(); name != "" {
		b.after, t.Traits.Needs = l.channelNamed(name), switchSignalOf(name)
	}
	if b.gust != 0 {
		l.gusts, t.Area = append(l.gusts, b), b.watched
	}
	return b
}

// act gives what it does on a tick, and for how long it has done so.
func (b *boss) act(w *World, tick physics.Ticks) (Act, physics.Ticks) {
	timers := w.state.timers
	switch {
	case w.state.facts[b.onUntil] != 0 && timers[b.struckAt] == 0:
		return Struck, physics.Never // before the respawn
	case w.state.facts[b.onUntil] != 0:
		return Struck, tick + 1 - timers[b.struckAt]
	case timers[b.comesAt] == 0 || tick+1 < timers[b.comesAt]:
		return NoAct, 0
	case timers[b.wokeAt] == 0:
		return Watching, 0
	}
	return b.actAfter(tick + 1 - timers[b.wokeAt])
}

func (b *boss) actAfter(awake physics.Ticks) (act Act, ticks physics.Ticks) {
	for act, ticks = Warning, max(0, awake)%b.round; ticks >= b.lengths[act]; act++ {
		ticks -= b.lengths[act]
	}
	return act, ticks
}

// at is where it is on a tick, having stalked as far as a timer says. One that is struck stays where it rested.
func (b *boss) at(w *World, tick physics.Ticks, aside int) physics.Box {
	var along physics.Ticks
	switch act, ticks := b.act(w, tick); act {
	case Swooping:
		along = ticks
	case Resting, Struck:
		along = b.lengths[Swooping]
	case Returning:
		along = b.lengths[Swooping] - ticks
	default:
	}
	offset := b.flight.Offset(along)
	return b.Box.Shift(offset.X+physics.Px(w.state.timers[aside])*physics.Pixel, offset.Y)
}

// recallBosses puts those whose turn has come in their places at once.
func recallBosses(w *World, all []behaviour) {
	for _, each := range all {
		if b := each.(*boss); b.called(w, 0) {
			w.state.timers[b.comesAt] = 1
		}
	}
}

func (b *boss) called(w *World, now physics.Ticks) bool {
	return b.after == nil || b.after.onUntil(w.state.facts) > now
}

func directBosses(w *World, all []behaviour) {
	for _, each := range all {
		each.(*boss).direct(w)
	}
}

var actEvents = [Struck]string{Warning: "boss_warn", Swooping: "boss_swoop", Resting: "boss_rest", Returning: "boss_swoop"}

func (b *boss) direct(w *World) {
	now, timers, body := w.space.Tick(), w.state.timers, w.state.player.Box()
	timers[b.asideBefore] = timers[b.aside]
	if timers[b.comesAt] == 0 && b.called(w, now) {
		timers[b.comesAt] = now + 1 + BossFlightTicks
	}
	act, ticks := b.act(w, now)
	if act == Watching && !w.state.braced && b.watched.Overlaps(body) {
		timers[b.wokeAt], act = now+1, Warning
	}
	// It holds still for the last third of a warning, which is the time to get out of its way.
	if act == Warning && 3*ticks < 2*b.lengths[Warning] {
		lands := b.Box.Center().X + b.flight.Offset(b.lengths[Swooping]).X
		aside := physics.Px(timers[b.aside]) * physics.Pixel
		wanted := max(-b.stalk, min(b.stalk, body.Center().X-lands))
		timers[b.aside] += physics.Ticks(max(-stalkPace, min(stalkPace, wanted-aside)) / physics.Pixel)
	}
	if act >= Warning && act < Struck && ticks == 0 {
		w.raise(actEvents[act], b.Thing, b.at(w, now, b.aside).Center())
	}
}

func (b *boss) bites(w *World, move physics.Sweep) bool {
	now := w.space.Tick()
	act, _ := b.act(w, now)
	return act != NoAct && act != Resting && act != Struck && !w.state.braced &&
		meets(hurtboxes(move), b.at(w, now-1, b.asideBefore), b.at(w, now, b.aside))
}

func (b *boss) meet(w *World) {
	if w.canBeWounded() && b.bites(w, w.move) {
		w.wound(b.Thing, b.at(w, w.space.Tick(), b.aside))
	}
}

func (b *boss) interrupts(w *World, move physics.Sweep, vulnerable bool) bool {
	return vulnerable && b.bites(w, move)
}

func (b *boss) touchedBy(w *World, arc player.Arc) (contact physics.Point, act Act, hit bool) {
	now := w.space.Tick()
	if act, _ = b.act(w, now); act != NoAct && act != Struck {
		contact, hit = arc.Touches(b.at(w, now, b.aside))
	}
	return contact, act, hit
}

func (b *boss) target(w *World, arc player.Arc) bool {
	_, _, hit := b.touchedBy(w, arc)
	return hit
}

func (b *boss) strike(w *World, arc player.Arc) (physics.Point, bool) {
	contact, act, hit := b.touchedBy(w, arc)
	if hit && act == Resting {
		s := &w.state
		s.facts[b.onUntil], s.timers[b.struckAt], s.shuttersDueAt, s.unstored = physics.Never, w.space.Tick()+1, 0, true
		for _, trip := range b.channel.trips {
			trip.setOff(w)
		}
		w.raise("boss_struck", b.Thing, contact)
	}
	return contact, hit
}

// gustOn gives the speed of the air that its wings drive away from it, on either side.
func (b *boss) gustOn(w *World, box physics.Box) physics.Speed {
	now := w.space.Tick()
	if act, ticks := b.act(w, now); act != Warning || ticks < gustDelay {
		return 0
	}
	if at := b.at(w, now, b.aside); at.Grow(b.sight).Overlaps(box) {
		return physics.Speed(physics.Sign(box.Center().X-at.Center().X)) * b.gust
	}
	return 0
}

func (b *boss) status(w *World) *Status {
	clock := w.state.clock
	act, ticks := b.act(w, clock)
	status := &w.asked
	*status = Status{
		Box: b.at(w, clock, b.aside), Before: b.at(w, clock-1, b.asideBefore), On: act != Struck, Waiting: act == NoAct,
		Act: act, ActTick: ticks,
	}
	switch {
	case act >= Warning && act < Struck:
		status.ActSpan = b.lengths[act]
		status.Left, status.Span = b.round-(clock+1-w.state.timers[b.wokeAt])%b.round, b.round
	case act == NoAct && w.state.timers[b.comesAt] != 0:
		status.Left, status.Span = w.state.timers[b.comesAt]-clock-1, BossFlightTicks
	}
	ahead := w.state.player.Box().Center().X - status.Box.Center().X
	if flown := status.Box.Left - status.Before.Left; flown != 0 && act != Warning {
		ahead = flown
	}
	if status.Facing = 1; ahead < 0 {
		status.Facing = -1
	}
	return status
}
