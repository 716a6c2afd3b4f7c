package solver

import (
	"cmp"

	"github.com/coyote/coyote/player"
)

// A careful search judges a howl as it does a flight: once the howl is back, on ground that lasts.
const (
	// breath is the ticks that it leaves before the next howl, so that neither narrows the other's window.
	breath = 8
	// wideEnoughHowl is less than a flight's, since each try of a howl plays several seconds.
	wideEnoughHowl = 14
)

func (n *node) catchingBreath() bool { return n.howled != 0 && n.standing && n.voiced < breath }

// followHowl makes a node due where its howl has done its work.
func (k *worker) followHowl(n *node, events player.Event) {
	p := k.world.Player()
	switch {
	case events.Has(player.Howled):
		n.howled, n.voiced = cmp.Or(n.howled, n.tick), 0
	case n.howled == 0:
	case n.voiced == breath && p.Ground().Lasting && n.flight == 0:
		n.due, n.answered, n.howled, n.voiced = true, n.howled, 0, 0
	case p.Status(&k.tuning).Howls > 0:
		n.voiced = min(breath, n.voiced+1)
	}
}

// howlWait gives the wait for the howls that a node ends, if any.
func (k *worker) howlWait(n *node) int64 {
	if n.answered == 0 {
		return 0
	}
	earlier := k.visits[n.parent]
	for earlier.parent >= 0 && earlier.tick >= n.answered-wideEnoughHowl {
		earlier = k.visits[earlier.parent]
	}
	k.recording.spent = 0
	k.world.Restore(&earlier.state)
	k.recording.record(k.tapeBetween(earlier.tick, *n), earlier.held(), &k.tuning)
	wait := k.recording.howlDemand(int(n.answered-earlier.tick), &k.tuning)
	k.ticks += k.recording.spent
	return wait
}

// howlDemand is the wait for a recording's howls, from a tick on.
func (t *Recording) howlDemand(from int, tuning *player.Tuning) (wait int64) {
	first := len(t.Presses)
	t.addHowls(tuning)
	for i := first; i < len(t.Presses); i++ {
		if t.Presses[i].Tick >= from {
			wait += narrowWait(t.width(i, wideEnoughHowl, tuning)) - narrowWait(wideEnoughHowl)
		}
	}
	return wait
}
