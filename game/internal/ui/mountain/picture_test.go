package mountain

import (
	"testing"

	"github.com/coyote/coyote/game/internal/content/pack"
)

func BenchmarkDrawingTheCampaignsMountain(b *testing.B) {
	for b.Loop() {
		NewPicture(Lay(pack.Campaign()))
	}
}
