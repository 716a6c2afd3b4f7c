package playtest

import (
	"math"
	"math/rand/v2"

	"github.com/coyote/coyote/game/internal/analysis/solver"
	"github.com/coyote/coyote/physics"
)

// aimsOf gives the shift that players mean each press to have: the middle of its window with no
// leniency. Players see the level and not the settings, so they aim alike under all of them.
func aimsOf(strict, own []solver.Outcomes) (aims []float64) {
	for i := range strict {
		window := strict[i].Window()
		if window.Ticks == 0 {
			window = own[i].Window()
		}
		aims = append(aims, float64(window.First+window.Last())/2)
	}
	return aims
}

// play has every player try every press once, and also gives each press's share of successes. The
// same seed makes the same errors under any settings.
func (c Crowd) play(outcomes []solver.Outcomes, aims []float64) (result Result, successes []float64) {
	random := rand.New(rand.NewPCG(uint64(c.Seed), 0))
	spread := c.SpreadMs * physics.TicksPerSecond / 1000
	missed := make([]bool, c.Players)
	for i := range outcomes {
		window, made := outcomes[i].Window(), 0
		for player := range missed {
			// The conversion stops a fused multiply-add, which would round differently on some processors.
			shift := int(math.Floor(aims[i] + float64(random.NormFloat64()*spread) + 0.5))
			switch {
			case outcomes[i].At(shift):
				made++
				continue
			case window.Ticks == 0:
				result.Impossible++
			case shift < window.First:
				result.Early++
			default:
				result.Late++
			}
			missed[player] = true
		}
		successes = append(successes, share(made, c.Players))
	}
	clean, tries := 0, c.Players*len(outcomes)
	for _, miss := range missed {
		if !miss {
			clean++
		}
	}
	result.PressSuccess = share(tries-result.Early-result.Late-result.Impossible, tries)
	result.RunSuccess = share(clean, c.Players)
	return result, successes
}

func share(part, whole int) float64 {
	if whole == 0 {
		return 1
	}
	return math.Round(1e4*float64(part)/float64(whole)) / 1e4
}
