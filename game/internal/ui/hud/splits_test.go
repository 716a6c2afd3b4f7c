package hud

import (
	"testing"

	"github.com/coyote/coyote/physics"
)

func TestALeadIsAsShortAsItCanBe(t *testing.T) {
	for behind, want := range map[physics.Ticks]string{0: "+0.00", -1: "−0.01", 90: "+1.50", 600: "+10.00", -3600: "−1:00.00", 36_030: "+10:00.50"} {
		if got := string(AppendLead(nil, behind)); got != want {
			t.Errorf("%d ticks are %q, want %q", behind, got, want)
		}
	}
}
