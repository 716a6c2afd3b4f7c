package lab

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/settings"
)

func TestARetracedJumpMeetsTheSettingsAsTheyNowAre(t *testing.T) {
	for _, back := range []physics.Ticks{1, 12} { // in the air already, and still on the ledge
		r := newRig(t)
		r.hold(30)
		r.runOffTheLedge(3)
		r.hold(1, right, jump)
		pressed, offTheGround := r.own.tick(), r.world().Hash()
		r.hold(30, right, jump)
		for _, c := range []struct {
			coyoteMs float64
			saved    bool
		}{{0, false}, {100, true}} {
			r.seek(pressed - back)
			r.profiles.set(settings.CoyoteMs, c.coyoteMs)
			for range back {
				r.tap(ebiten.KeyPeriod)
			}
			jumped, note := r.world().Hash() == offTheGround, r.lastNote()
			if r.own.tick() != pressed || jumped != c.saved || strings.Contains(note, "saved by coyote time") != c.saved || !strings.HasPrefix(note, "3 frames") {
				t.Errorf("from %d ticks before, at %g ms: tick %d is %v, and the note %q", back, c.coyoteMs, r.own.tick(), r.world().Player().State(), note)
			}
		}
	}
}

func TestNoKeyCapIsASpeck(t *testing.T) {
	r := newRig(t)
	r.hold(1)
	for i, tool := range r.toolbar.tools {
		if width, area := paint.Width(r.shortcut(i)), r.layout.tool(i); width < paint.Width("L") || width+5 > area.Right-area.Left {
			t.Errorf("%s has the cap %q", tool.label, r.shortcut(i))
		}
	}
	r.keep("caps")
}

func TestTheLabComesBackWithTheProfileThatWasInUse(t *testing.T) {
	r := newRig(t)
	r.swapProfiles()
	r.Close()
	r.app.Settings.Set(settings.CoyoteMs, 150)
	again := (&Opener{r.profiles}).Open(r.app).(*Lab)
	if p := again.profiles; p.name() != "B" || p.get(settings.CoyoteMs) != 0 || p.other().Get(settings.CoyoteMs) != 150 {
		t.Errorf("it is on %s, with coyote time at %g ms", p.name(), p.get(settings.CoyoteMs))
	}
}
