package lab

import (
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// retrace goes one tick into the future that a rewind left. If the feel has been changed since that was played,
// its inputs are first played again under the settings as they now are.
func (b *tracedRun) retrace() {
	now, values := b.tick(), b.session.Settings()
	for key := range settings.Keys() {
		if key.Info().Group.Simulated() && values.Get(key) != b.playedOn.Get(key) {
			b.replayFuture()
			break
		}
	}
	b.seek(now + 1)
}

func (b *tracedRun) replayFuture() {
	var future []player.Input
	for tick := b.tick() + 1; tick <= b.history.Ticks(); tick++ {
		in, _ := b.history.Input(tick)
		future = append(future, in)
	}
	b.remindClassifier()
	for w := b.session.World; len(future) > 0 && !w.Finished(); future = future[1:] {
		b.record(future[0], w.Step(future[0], b.session.Tuning()))
	}
}

// remindClassifier shows it the latest second again, since a verdict depends on the ledge that was left before the press.
func (b *tracedRun) remindClassifier() {
	w, now, values := b.session.World, b.tick(), *b.session.Settings()
	b.seek(now - physics.TicksPerSecond)
	for w.Tick() < now {
		in, _, _ := b.history.Next(&values)
		tuning := w.Tune(&values)
		b.classifier.Tick(in, w.Step(in, &tuning), &values, &tuning)
	}
}
