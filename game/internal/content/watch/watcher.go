package watch

// Watcher holds the result of the latest load. A nil Watcher never has one.
type Watcher[T any] struct {
	results chan T
	stop    func()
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

// Close stops watching.
func (w *Watcher[T]) Close() {
	if w != nil {
		w.stop()
	}
}
