package world

import (
	"github.com/coyote/coyote/internal/breath"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// rival runs its route once, in a world of its own. From then on it is a function of the clock.
type rival struct {
	*Thing
	trip  *trip
	poses []pose // from before its first tick
	// The legs of a relay before and after it, if any.
	previous, next *rival
}

// leavingTicks is how long after its route it is gone. One with no route stays.
const leavingTicks = physics.TicksPerSecond

type pose struct {
	feet       physics.Point
	state      player.State
	facing     int8
	teleported bool
	ring       physics.Box
}

func init() {
	kinds["rival"] = kind{turn: rivalTurn, place: func(l *layout, t *Thing) behaviour {
		r := &rival{Thing: t, trip: l.newStartedTrip(t, true)}
		t.Traits, t.Area = Traits{}, l.level.Terrain.Bounds().Grow(256*physics.Pixel)
		return r
	}}
}

// runRivals needs the finished layout.
func (l *layout) runRivals() {
	var previous *rival
	for _, each := range l.behaviours {
		if r, ok := each.(*rival); ok {
			if previous != nil && r.Flag("relay") {
				r.previous, previous.next = previous, r
			}
			previous = r
			w, standard := &World{Level: l.level}, settings.Defaults()
			w.start(l)
			w.StartAt(r.Box.Feet())
			tuning := w.Tune(&standard)
			r.notePose(w, player.Events{})
			for in := range r.Route.Inputs() {
				breath.Take()
				r.notePose(w, w.Step(in, &tuning))
			}
			// A route may end in the air or at a run.
			for range leavingTicks {
				r.notePose(w, w.Step(player.Input{}, &tuning))
			}
		}
	}
}

func (r *rival) notePose(w *World, events player.Events) {
	p := w.Player()
	now := pose{p.Box().Feet(), p.State(), int8(p.Facing()), events.Has(Respawned), physics.Box{}}
	for center, radius := range w.EachRing {
		now.ring = physics.BoxOnFeet(center, 0, 0).Grow(radius)
	}
	if w.Finished() {
		now.state = player.Idle
	}
	r.poses = append(r.poses, now)
}

// routeTick is how long it has been running, and negative before that.
func (r *rival) routeTick(w *World) physics.Ticks {
	tick := r.trip.pathTick(w, w.state.clock)
	if r.previous != nil {
		return min(tick, r.previous.sinceArrival(w))
	}
	return tick
}

// sinceArrival is negative until its route has ended.
func (r *rival) sinceArrival(w *World) physics.Ticks {
	return r.routeTick(w) - (physics.Ticks(len(r.poses)) - 1 - leavingTicks)
}

func (r *rival) status(w *World) *Status {
	tick := r.routeTick(w)
	poseAt := func(tick physics.Ticks) pose { return r.poses[max(0, min(int(tick), len(r.poses)-1))] }
	now, before := poseAt(tick), poseAt(tick-1)
	if now.teleported {
		before = now
	}
	status := &w.asked
	*status = Status{
		Box: bodyOn(now.feet), Before: bodyOn(before.feet), Facing: int(now.facing), On: true,
		PathTick: max(0, tick), Waiting: r.trip.waits(w, w.state.clock), Pose: now.state, Ring: now.ring,
	}
	if r.previous != nil && r.previous.sinceArrival(w) < 0 {
		status.On = false
	} else if r.next != nil {
		status.On = r.sinceArrival(w) < 0
	} else if left := physics.Ticks(len(r.poses)) - 1 - status.PathTick; len(r.Route) > 0 && left < leavingTicks {
		status.On, status.Left, status.Span = left > 0, max(0, left), leavingTicks
	}
	return status
}
