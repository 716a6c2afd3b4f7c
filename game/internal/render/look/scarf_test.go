package look

import (
	"slices"
	"testing"

	"github.com/coyote/coyote/game/internal/render/paint"
)

func TestNoScarfLooksHarmfulPreciousOrSpent(t *testing.T) {
	for _, scarf := range Scarves {
		if first := scarf.YarnAt(0); first != teal && first != mint {
			t.Errorf("%s does not start in teal", scarf.ID)
		}
		for _, yarn := range scarf.bands {
			if slices.ContainsFunc([]paint.Color{paint.Harm, paint.HarmShade, paint.Gold, paint.Bone, paint.Stone}, func(barred paint.Color) bool {
				r, g, b := 255*(yarn.Lit.R-barred.R), 255*(yarn.Lit.G-barred.G), 255*(yarn.Lit.B-barred.B)
				return r*r+g*g+b*b < 56*56
			}) {
				t.Errorf("%s has the yarn %v", scarf.ID, yarn.Lit)
			}
		}
	}
}
