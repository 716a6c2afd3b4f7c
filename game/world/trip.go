package world

import "github.com/coyote/coyote/physics"

// trip is how a thing follows its path: for ever, or from a start that is part of the state.
type trip struct {
	thing   *Thing
	start   int // the fact that holds the tick on which it set off; -1 if it runs for ever
	once    bool
	byTouch bool
	channel *channel // nil unless one starts it
	lead    physics.Ticks
	ridden  int // a timer: the tick after the latest of the touch that it set off with
}

// notStarted is a start that no run reaches.
const notStarted = physics.Never / 2

func (l *layout) newTrip(t *Thing) *trip {
	once, by := t.Flag("once"), t.Text("start")
	switch {
	case !t.Path.Moves() || !once && by != "touch" && by != "channel":
		return &trip{thing: t, start: -1}
	case once:
		t.Path = t.Path.Once()
	default:
		t.Path = t.Path.RoundTrip()
	}
	return l.newStartedTrip(t, once)
}

func (l *layout) newStartedTrip(t *Thing, once bool) *trip {
	tr := &trip{thing: t, once: once, lead: t.Ticks("lead_ms")}
	first := notStarted
	switch t.Text("start") {
	case "touch":
		tr.byTouch, tr.ridden, t.Traits.Touched = true, claim(&l.counts.timers), true
	case "channel":
		tr.channel = l.channel(t)
		tr.channel.trips, t.Traits.Needs = append(tr.channel.trips, tr), switchSignal(t)
	default:
		first = 0
	}
	tr.start, l.trips = l.claimFact(first), append(l.trips, tr)
	return tr
}

// pathTick is how long it has been going by a tick of the clock.
func (tr *trip) pathTick(w *World, clock physics.Ticks) physics.Ticks {
	if tr.start < 0 {
		return clock
	}
	return clock - w.state.facts[tr.start]
}

func (tr *trip) boxAfter(ticks physics.Ticks) physics.Box {
	offset := tr.thing.Path.Offset(ticks)
	return tr.thing.Box.Shift(offset.X, offset.Y)
}

func (tr *trip) at(w *World, clock physics.Ticks) physics.Box {
	return tr.boxAfter(tr.pathTick(w, clock))
}

func (tr *trip) waits(w *World, clock physics.Ticks) bool {
	return tr.start >= 0 && (w.state.facts[tr.start] == notStarted || !tr.once && tr.pathTick(w, clock) >= tr.thing.Path.Duration())
}

// setOff starts it with the next tick, if it is waiting.
func (tr *trip) setOff(w *World) {
	if now := w.space.Tick(); tr.waits(w, now) {
		w.state.facts[tr.start] = now
		if tr.thing.Path.Moves() {
			w.raise("start", tr.thing, tr.thing.Box.Center())
		}
	}
}

// touch is told on every tick near the thing whether the player is on it. One touch makes one trip,
// but whoever boards on the way back gets the next.
func (tr *trip) touch(w *World, touching bool) {
	if !tr.byTouch {
		return
	}
	ridden, now := &w.state.timers[tr.ridden], w.space.Tick()
	if touching && *ridden < now {
		tr.setOff(w)
	}
	if touching && (*ridden == now || 2*tr.pathTick(w, now) < tr.thing.Path.Duration()) {
		*ridden = now + 1
	}
}

// store says where it is after a respawn at the checkpoint just taken.
func (tr *trip) store(w *World) {
	stored := &w.state.stored[tr.start]
	switch {
	case !tr.once && tr.channel != nil && tr.channel.onUntil(w.state.stored) > 0:
		*stored = 0
	case !tr.once:
		*stored = notStarted
	case *stored != notStarted:
		resume := tr.heldBack(max(0, tr.pathTick(w, w.space.Tick())-tr.lead), bodyOn(w.state.respawnAt))
		if *stored = -resume; resume <= 0 && tr.byTouch && tr.thing.Traits.Footing {
			*stored = notStarted
		}
	}
}

// heldBack gives the latest time on the path, up to one, from which it leaves a respawned body alone for a while.
func (tr *trip) heldBack(resume physics.Ticks, body physics.Box) physics.Ticks {
	grace := min(max(tr.lead, physics.TicksPerSecond), 5*physics.TicksPerSecond)
	for tick := resume; tr.thing.Path.Moves() && tick <= resume+grace && resume > -grace; tick++ {
		if tr.boxAfter(tick - 1).Union(tr.boxAfter(tick)).Overlaps(body) {
			resume = tick - grace - 1
			tick = resume - 1
		}
	}
	return max(resume, -grace)
}

func (tr *trip) status(w *World) *Status {
	clock, path, status := w.state.clock, &tr.thing.Path, tr.thing.still(w, true)
	ticks := tr.pathTick(w, clock)
	if status.Waiting = tr.waits(w, clock); !status.Waiting {
		status.PathTick = min(ticks, path.Duration())
	}
	if !path.Moves() {
		return status
	}
	if ticks > 0 {
		status.Box, status.Before = tr.boxAfter(ticks), tr.boxAfter(ticks-1)
	}
	if path.Velocity(status.PathTick+1).X < 0 {
		status.Facing = -1
	}
	return status
}
