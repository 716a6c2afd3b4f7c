package telemetry

import (
	"math"

	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

const (
	outOfReach physics.Ticks = Reach + 1
	// endings leave a waiting press with no future.
	endings = player.Died | world.Respawned | world.Rescued | world.ReachedGoal
	// detours change the fall that a waiting press was timed for.
	detours = player.Hurt | player.Dashed | player.Sprang | player.Pogoed
)

// Classifier judges the presses of jump, dash and pogo in one world. It never changes that world.
type Classifier struct {
	world *world.World
	// before is the state in which the tick began, and probe a world to try other inputs on it.
	before world.State
	probe  *world.World

	sinceLanding physics.Ticks // 0 if the tick is the first to start on the ground
	atWall       physics.Ticks // likewise, in reach of a wall
	section      int
	// Only the first press after an edge or a wall can be the one that was meant for it.
	edgeClaimed, wallClaimed bool
	ledge                    lastLedge

	waiting             waitingPress
	dash, attack, swing readyPress
	reached             []Press
	tally               Tally
}

// mostPerTick bounds the verdicts of one tick: an old and a new press of each button, and a swing.
const mostPerTick = 7

// waitingPress is the latest press of jump, while its fate is open. Like the player, a classifier holds one.
type waitingPress struct {
	// Press is the verdict if nothing more comes of it.
	Press
	open    bool
	blurred bool // something other than timing stands between it and a landing
	// afterLedge is set on the first press since the classifier's ledge, if that is within Reach.
	afterLedge bool
}

// NewClassifier starts from the world as it is.
func NewClassifier(w *world.World) *Classifier {
	c := &Classifier{world: w, probe: w.Fork(), reached: make([]Press, 0, mostPerTick)}
	w.Snapshot(&c.ledge.start) // its storage, so that play allocates none
	c.Cut()
	return c
}

// Cut forgets the presses in hand. Call it after restoring a snapshot or moving the player.
func (c *Classifier) Cut() {
	c.world.Snapshot(&c.before)
	c.sinceLanding, c.atWall, c.section = outOfReach, outOfReach, c.world.Section()
	c.waiting.open, c.edgeClaimed, c.wallClaimed, c.ledge.fresh = false, false, false, false
	c.dash.open, c.attack.open, c.swing.open = false, false, false
}

// Tally sums up the verdicts so far. Callers only read it.
func (c *Classifier) Tally() *Tally { return &c.tally }

// Tick takes the tick that the world has just run, and gives the verdicts that it settles, which are
// good until the next call. A press that does nothing is settled up to Reach ticks later.
func (c *Classifier) Tick(in player.Input, events player.Events, values *settings.Values, tuning *player.Tuning) []Press {
	c.reached = c.reached[:0]
	if c.world.Tick() != c.before.Tick()+1 {
		c.Cut()
		return nil
	}
	if in.Pressed.Has(player.Jump) {
		c.settle()
		c.open(settingsOf(values), tuning)
	}
	if c.waiting.open {
		c.judge(in, events, tuning)
	}
	c.judgeDash(in, events, values, tuning)
	c.judgePogo(in, events, values, tuning)
	c.follow(in, events, tuning)
	return c.reached
}

// finish settles the presses in hand, when play stops for good.
func (c *Classifier) finish() []Press {
	c.reached = c.reached[:0]
	c.settle()
	c.settleReady(&c.dash)
	c.settleReady(&c.swing)
	c.settleReady(&c.attack)
	return c.reached
}

// pressOf gives a press of the latest tick, as yet unrelated.
func (c *Classifier) pressOf(kind Kind, s Settings) Press {
	feet := c.before.Player().Box().Feet()
	return Press{
		Kind: kind, Tick: c.world.Tick(), Verdict: Unrelated, Section: c.section, Settings: s,
		X: int(math.Round(feet.X.Float())), Y: int(math.Round(feet.Y.Float())),
	}
}

func (c *Classifier) open(s Settings, tuning *player.Tuning) {
	was := c.before.Player()
	press, status := c.pressOf(JumpPress, s), was.Status(tuning)
	// The side of a ledge is a wall to whoever falls past it, so the edge comes first.
	switch {
	case status.WalkedOff && !c.edgeClaimed && s.Coyote < status.AirTicks && status.AirTicks <= Reach:
		press.Verdict, press.Moment, press.Offset = TooLate, Edge, status.AirTicks
	case status.LeftWall && !c.wallClaimed && s.WallCoyote < status.WallTicks && status.WallTicks <= Reach:
		press.Verdict, press.Moment, press.Offset = TooLate, WallLeft, status.WallTicks
	}
	c.waiting = waitingPress{
		Press: press, open: true, blurred: was.State() == player.Stunned,
		afterLedge: c.ledge.fresh && c.ledge.ticksTo(press.Tick) <= Reach,
	}
	c.edgeClaimed, c.wallClaimed, c.ledge.fresh = true, true, false
}

func (c *Classifier) judge(in player.Input, events player.Events, tuning *player.Tuning) {
	p := &c.waiting
	age := c.world.Tick() - p.Tick
	switch {
	case events.Has(player.Jumped):
		if p.Move = GroundJump; c.missedTheEdge(Landing, age, tuning) {
			break
		}
		if c.jumped(events, Edge, Landing, c.sinceLanding); p.Verdict == OnTime {
			c.measureToEdge(in, tuning)
			c.heedTrench(tuning)
		}
	case events.Has(player.WallJumped):
		if p.Move = WallJump; !c.missedTheEdge(WallReached, age, tuning) {
			c.jumped(events, WallLeft, WallReached, c.atWall)
		}
	case events.Has(player.AirJumped):
		p.Move = AirJump
	case events.Has(player.Dropped) && age == 0:
		p.Move = Drop
	case c.sinceLanding == 0 && c.cameEarly(Landing, age, tuning), c.atWall == 0 && c.cameEarly(WallReached, age, tuning):
	case events.Has(endings|player.Dropped) || c.before.Player().State() == player.Dead || age >= p.patience():
	default:
		p.blurred = p.blurred || events.Has(detours)
		return
	}
	c.settle()
}

// patience is how long another verdict stays possible: while a buffer holds the press, or a landing
// could be nearer to it than the edge was.
func (p *waitingPress) patience() physics.Ticks {
	if p.Verdict.Missed() {
		return max(p.Offset-1, p.Settings.Buffer, p.Settings.WallBuffer)
	}
	return Reach
}

// jumped judges a press that made a jump from a surface, which had been there for some ticks.
func (c *Classifier) jumped(events player.Events, leaving, arriving Moment, there physics.Ticks) {
	p := &c.waiting
	switch {
	case events.Early > 0:
		p.Verdict, p.Moment, p.Offset = SavedByBuffer, arriving, -events.Early
		if there != 0 { // it waited for hitstun or a dash to end
			p.Moment = NoMoment
		}
	case events.Late > 0:
		p.Verdict, p.Moment, p.Offset = SavedByCoyote, leaving, events.Late
	case there <= Reach:
		p.Verdict, p.Moment, p.Offset = OnTime, arriving, there
	default:
		p.Verdict, p.Moment, p.Offset = OnTime, NoMoment, 0
	}
}

// missedTheEdge reports whether a press that came too late for an edge stays late, now that a floor or
// a wall has come age ticks after it. Whether a buffer caught it there makes no difference.
func (c *Classifier) missedTheEdge(arriving Moment, age physics.Ticks, tuning *player.Tuning) bool {
	p := &c.waiting
	switch {
	case p.Verdict != TooLate || p.Moment != Edge:
		return false
	case p.Offset <= age || !p.afterLedge: // the edge is nearer, or a rewind has hidden what lay beyond it
		return true
	case arriving == WallReached:
		return c.ledge.isBehind(c.world.Player().Status(tuning).Wall) || c.beyondLedge(tuning) == higherGround
	}
	return c.beyondLedge(tuning) != sameFloor
}

// heedTrench takes a jump from the floor of a trench for a late one, if the trench is so shallow that
// the floor came first.
func (c *Classifier) heedTrench(tuning *player.Tuning) {
	p := &c.waiting
	if !p.afterLedge || p.Moment != Landing || c.beyondLedge(tuning) != higherGround {
		return
	}
	p.Verdict, p.Moment, p.Offset = TooLate, Edge, c.ledge.ticksTo(p.Tick)
	if p.Offset <= p.Settings.Coyote { // no wider window is wanted
		p.Verdict = SavedByCoyote
	}
}

func (c *Classifier) beyondLedge(tuning *player.Tuning) jumpOutcome {
	return c.ledge.try(c.probe, c.before.Player().Box().Bottom, tuning)
}

// cameEarly judges a press whose surface has come with no jump, and reports whether that settles it.
func (c *Classifier) cameEarly(arriving Moment, age physics.Ticks, tuning *player.Tuning) bool {
	p := &c.waiting
	if p.blurred || age <= p.Settings.window(arriving) || p.Verdict == TooLate && p.Offset <= age || c.missedTheEdge(arriving, age, tuning) {
		return false
	}
	p.Verdict, p.Moment, p.Offset = TooEarly, arriving, -age
	return age >= p.Settings.Buffer // too early for a wall, it may yet meet the ground
}

// measureToEdge runs on without the jump, to see whether the ground was about to end.
func (c *Classifier) measureToEdge(in player.Input, tuning *player.Tuning) {
	p, furthest := &c.waiting, physics.Ticks(Reach)
	if p.Moment == Landing {
		furthest = p.Offset
	}
	c.probe.Restore(&c.before)
	for spare := range furthest + 1 {
		c.probe.Step(player.Input{Held: in.Held &^ player.Jump}, tuning)
		if runner := c.probe.Player(); !runner.Ground().Standing {
			if runner.Status(tuning).WalkedOff {
				p.Moment, p.Offset = Edge, -spare
			}
			return
		}
	}
}

// settle gives the waiting press its verdict as it stands.
func (c *Classifier) settle() {
	if c.waiting.open {
		c.waiting.open = false
		c.reach(c.waiting.Press)
	}
}

func (c *Classifier) reach(p Press) {
	c.reached = append(c.reached, p)
	c.tally.add(p)
}

// follow notes how the next tick starts.
func (c *Classifier) follow(in player.Input, events player.Events, tuning *player.Tuning) {
	now := c.world.Player()
	standing, moved := now.Ground().Standing, events.Has(world.Respawned|world.Rescued)
	touchesWall := now.Status(tuning).WallTicks == 0
	c.sinceLanding = contactTicks(c.sinceLanding, standing && !moved, events.Has(player.Landed))
	c.atWall = contactTicks(c.atWall, touchesWall, c.before.Player().Status(tuning).WallTicks > 0)
	c.edgeClaimed, c.wallClaimed = c.edgeClaimed && !standing, c.wallClaimed && !touchesWall
	// A jump over a section's top, or a fall out of its bottom, is still that section's.
	if section := c.world.Section(); section >= 0 || standing || moved {
		c.section = section
	}
	c.ledge.follow(&c.before, now, in, events, tuning)
	c.world.Snapshot(&c.before)
}

func contactTicks(before physics.Ticks, touching, arrived bool) physics.Ticks {
	switch {
	case !touching:
		return outOfReach
	case arrived:
		return 0
	}
	return min(before+1, outOfReach)
}
