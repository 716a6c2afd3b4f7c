// Package steady counts the allocations that recur.
package steady

import "testing"

// Allocations is testing.AllocsPerRun, tried again if it finds any. Other goroutines' allocations count too, as do
// Go's caches of type assertions, which fill at random. Neither recurs.
func Allocations(runs int, run func()) (count float64) {
	for range 6 {
		if count = testing.AllocsPerRun(runs, run); count == 0 {
			break
		}
	}
	return count
}
