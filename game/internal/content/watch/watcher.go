package watch

// Watcher holds the result of the latest load. A nil Watcher never has one.
type Watcher[T any] struct {
	results  chan T
	troubles chan error
	stop     func()
}

// Latest gives the result of a load that has not been taken yet. It never waits.
func (w *Watcher[T]) Latest() (result T, ok bool) {
	if w == nil {
		return result, false
	}
	select {
	case result = <-w.results:
		return result, true
	default:
		return result, false
	}
}

// Trouble gives a reason, not given before, why saves may go unseen. It never waits.
func (w *Watcher[T]) Trouble() error {
	if w == nil || len(w.troubles) == 0 {
		return nil
	}
	return <-w.troubles
}

// Close stops watching.
func (w *Watcher[T]) Close() {
	if w != nil {
		w.stop()
	}
}
