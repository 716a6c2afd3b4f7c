package solver

import (
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// prices say what makes one way of getting somewhere worse than another, in ticks.
type prices struct{ move, press int32 }

// A tidy route has few moves, and a quick one cares for little but time.
func tidy() prices  { return prices{16, 24} }
func quick() prices { return prices{1, 2} }

const (
	hurtCost  = 1500
	chaseCost = 24 // for each step of lead that is lost
)

const (
	stride      = 3  // ticks between the nodes of a move
	longestMove = 90 // ticks, unless it waits
	bounces     = player.Pogoed | player.Sprang
	fatal       = player.Died | world.Rescued
)

// job is the work on one node, and its results.
type job struct {
	visit     *visit
	index     int32 // of the visit
	proposals []proposal
	toWiden   *node // a flight from the visit, to work on instead of the visit's moves
	arrival   *node
	toDefer   *node
	toRetry   bool // with air moves
	ticks     int64
}

// worker tries moves in a world of its own. While workers run, nothing that they share changes.
type worker struct {
	*search
	*job
	world     *world.World
	now       *glance      // of that world
	twin      *world.World // nil unless the search has one
	spare     world.State
	recording *Recording
	shapes    []physics.Shape
	moves     []move
}

func (k *worker) step(before, held player.Buttons) player.Event {
	k.ticks++
	return k.world.Step(inputOf(before, held), &k.tuning).Set
}

func (k *worker) expand(j *job) {
	k.job = j
	from := j.visit
	if j.toWiden != nil {
		k.widen(j.toWiden)
		return
	}
	if from.due {
		if j.toDefer = &from.node; from.overdue || !k.deferred.opened[from.region] {
			from.wait = int32(k.judge(&from.node))
		}
		return
	}
	if from.parent >= 0 && !k.reach(from) {
		return
	}
	k.world.Restore(&from.state)
	if k.hasArrived() {
		k.arrive(from.node)
		return
	}
	k.now.look()
	around := k.vicinityOf(k.world.Player().Box())
	can := k.optionsOf(from.held(), around, from.repeat)
	can.howl = can.howl && !from.catchingBreath()
	k.moves = k.moves[:0]
	if !from.airMoves {
		k.moves = can.appendPlain(k.moves)
	}
	if plain := len(k.moves); k.deferred == nil || from.airMoves {
		k.moves = can.appendAirMoves(k.moves)
	} else {
		j.toRetry = len(can.appendAirMoves(k.moves)) > plain
	}
	for _, m := range k.moves {
		if m == (move{held: from.move.held}) && from.held() == m.held && !from.last {
			continue // the move that led here went on that way
		}
		length, spacing := longestMove, stride
		if m == (move{}) && from.standing {
			length, spacing = max(length, around.patience), 2*stride
		}
		k.follow(m, length, spacing)
	}
}

// reach plays the move that leads to a visit, whose state is not kept until now. It is false if the twin goes another way.
func (k *worker) reach(v *visit) bool {
	parent := k.visits[v.parent]
	k.world.Restore(&parent.state)
	before := parent.held()
	for tick := range int(v.ticks) {
		k.step(before, v.move.at(tick))
		before = v.move.at(tick)
	}
	if k.world.Snapshot(&v.state); k.twin == nil {
		return true
	}
	v.twin = new(world.State)
	return k.twinAgrees(&v.node, v.twin)
}

// follow makes a move until it lands, fails or goes where others have been, and proposes nodes on
// the way. Following it far finds the jump that works without a search through its middle.
func (k *worker) follow(m move, length, spacing int) {
	const staleLimit = 3
	k.world.Restore(&k.visit.state)
	n := k.child(m)
	p, before, stale := k.world.Player(), k.visit.held(), 0
	was, checkpoint := p.Status(&k.tuning), k.world.Checkpoint()
	for tick := range length {
		earlier, held := *p, m.at(tick)
		events := k.step(before, held)
		if events.Has(fatal) || k.world.Finished() && !k.hasArrived() {
			return
		}
		status := p.Status(&k.tuning)
		if tick > 0 && couldJump(&was) && !couldJump(&status) && !events.Has(player.Jumped) {
			k.propose(n, &earlier, &was, atBrink)
		}
		k.advance(&n, events)
		if !n.due && k.hasArrived() || k.world.Checkpoint() != checkpoint && k.joins() {
			k.arrive(n)
			return
		}
		checkpoint = k.world.Checkpoint()
		n.last = n.due || cameDown(events, &earlier, p) || tick == length-1
		if n.last || peaked(&earlier, p) || events.Has(bounces) || gainedMove(&was, &status) || (tick+1)%spacing == 0 {
			if stale++; k.propose(n, p, &status, k.markOf(&n)) {
				stale = 0
			}
		}
		if n.last || stale >= staleLimit {
			return
		}
		before, was = held, status
	}
}

func cameDown(events player.Event, was, now *player.Player) bool {
	return events.Has(player.Landed) || isHeld(now) && !isHeld(was)
}

func peaked(was, now *player.Player) bool { return was.Velocity().Y < 0 && now.Velocity().Y >= 0 }

func gainedMove(was, now *player.Status) bool {
	return now.WallTicks == 0 && was.WallTicks > 0 || now.DashReady && !was.DashReady
}

func couldJump(status *player.Status) bool { return status.AirTicks == 0 || status.CoyoteOpen }

func (k *worker) child(m move) node {
	from := k.visit
	n := node{
		parent: k.index, move: m, tick: from.tick, cost: from.cost + k.prices.move, wounds: from.wounds,
		turns: min(from.turns, 100) + 1, takeoff: from.takeoff, flight: from.flight, howled: from.howled, voiced: from.voiced,
	}
	if from.standing || from.takeoff == from.tick {
		n.turns = 0
	}
	if ((m.held|m.tap)&^from.held() | m.lifted).Has(actions) {
		n.cost += k.prices.press
	}
	return n
}

// markOf lets a careful search pause before a jump, though a pause changes nothing.
func (k *worker) markOf(n *node) mark {
	const pause = 18
	if k.deferred != nil && n.move == (move{}) && n.ticks >= pause && k.visit.standing && n.takeoff == n.tick {
		return rested
	}
	return unmarked
}

func (k *worker) advance(n *node, events player.Event) {
	n.ticks++
	n.tick++
	n.cost++
	if events.Has(player.Hurt) {
		n.wounds++
		n.cost += hurtCost
	}
	if footholdOf(k.world, events) != 0 {
		n.due, n.takeoff, n.flight, n.turns = n.flight != 0, n.tick, 0, 0
	}
	if k.deferred == nil {
		return
	}
	n.due = n.due || events.Has(player.Hurt)
	if n.flight == 0 && events.Has(jumps|player.Dashed|player.Pogoed) {
		n.flight = k.index + 1
	}
	k.followHowl(n, events)
}

func (k *worker) hasArrived() bool { return k.course.done(k.world) }

func (k *worker) arrive(n node) {
	if (k.arrival == nil || n.cost < k.arrival.cost) && (k.twin == nil || k.twinAgrees(&n, &k.spare)) {
		k.arrival = &n
	}
}

// propose reports whether the state is new.
func (k *worker) propose(n node, p *player.Player, status *player.Status, m mark) bool {
	f := k.describe(n, p, status, m)
	if n.howled != 0 {
		f.fine, f.coarse = f.fine.with(int64(n.voiced)+1), f.coarse.with(bitsOf(n.catchingBreath())+1)
	}
	if n.flight != 0 || n.due {
		// A flight that will be deferred must not hide another that passes the same way.
		f.fine = f.fine.with(int64(n.flight), int64(k.visit.flight), int64(k.index)*bitsOf(n.due))
		f.coarse = f.coarse.with(int64(k.visit.turns), bitsOf(n.due))
	}
	if !k.isNew(f.fine, n.cost) {
		return false
	}
	if n.flight != 0 && !n.due {
		// Otherwise corrections in the air, being nearer, would crowd out cleaner takeoffs.
		f.distance = max(f.distance, k.visit.distance-(k.visit.distance-f.distance)/4)
	}
	k.proposals = append(k.proposals, f)
	return true
}

func (k *worker) describe(n node, p *player.Player, status *player.Status, m mark) proposal {
	feet, c := p.Box().Feet(), k.course.lattice
	k.now.look()
	stage, distance := k.course.locate(k.now, feet, c.reach(p, status))
	keys, dearer := k.keysOf(p, status, n.held(), stage, m)
	n.standing, n.region = hasFoothold(p), keys.region
	n.distance = distance + dearer
	n.momentum = int16(c.overspeed(p) * 12 / c.runSpeed)
	return proposal{n, keys.coarse, keys.fine, feet, stage}
}
