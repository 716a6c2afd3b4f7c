package input

import (
	"fmt"
	"testing"
)

func TestTouchesBetweenTwoUpdatesAreToldInFull(t *testing.T) {
	tap := func(q *touchQueue, x float64) {
		q.start(0, Vec{X: x})
		q.move(0, Vec{X: x + 1})
		q.end(0, false)
	}
	for want, events := range map[string]func(*touchQueue){
		"[{1 {20 0}}][] [][] [][] [][] ":           func(q *touchQueue) { tap(q, 10) },
		"[{1 {20 0}}][] [][] [{2 {60 0}}][] [][] ": func(q *touchQueue) { tap(q, 10); tap(q, 30) },
		"[{1 {0 0}}][] [{1 {0 66}}][] [][] [][] ":  func(q *touchQueue) { q.start(0, Vec{}); q.move(0, Vec{Y: 33}); q.end(0, false) },
		"[{2 {2 0}}][1] [{2 {2 0}}][] [{2 {2 0}}][] [{2 {2 0}}][] ": func(q *touchQueue) {
			q.start(0, Vec{})
			q.start(1, Vec{X: 1})
			q.end(0, true)
		},
	} {
		var q touchQueue
		var raw Raw
		events(&q)
		got := ""
		for range 4 {
			q.snapshot(&raw, Vec{2, 2})
			got += fmt.Sprintf("%v%v ", raw.Touches, raw.TouchesCancelled)
		}
		if got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
