package screens_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/testing/uitest"
	"github.com/coyote/coyote/game/internal/ui/inplay"
	"github.com/coyote/coyote/game/internal/ui/lab"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/game/internal/ui/screens"
	"github.com/coyote/coyote/settings"
)

func drop(r *uitest.Rig, name, text string) {
	r.Toast = menu.Toast{}
	r.Apply(screens.ReadDrop(fstest.MapFS{name: {Data: []byte(text)}})(r.App, r.Scenes))
}

func TestADroppedProfileOpensTheLabOnceOrSaysWhatIsWrong(t *testing.T) {
	r := uitest.New(t, new(store.Memory))
	title := r.Top()
	for text, cause := range map[string]string{
		`{"coyote_ms": 900}`: "coyote_ms is 900", `{"coyote_ms": 90`: "not JSON", strings.Repeat(" ", 1<<17): "limit of 64 KB",
	} {
		if drop(r, "Feel.JSON", text); !strings.Contains(r.Toast.Text(), cause) || r.Top() != title {
			t.Errorf("%.30s: it says %q", text, r.Toast.Text())
		}
	}
	const good = "\ufeff{\r\n\"Coyote_ms\": 250, \"fullscreen\": true}\r\n"
	drop(r, "Feel.JSON", good)
	opened, ok := r.Top().(*lab.Lab)
	if !ok || *r.Values() != settings.Defaults() {
		t.Fatalf("it opened %T, or changed the player's settings (%s)", r.Top(), r.Toast.Text())
	}
	if drop(r, "Feel.JSON", good); r.Top() != scene.Scene(opened) {
		t.Error("a second profile opened a second lab")
	}
}

func TestADroppedMapGoesToTheLabOnlyWhileItIsOpen(t *testing.T) {
	const bare = `<map orientation="orthogonal" width="9" height="9" tilewidth="16" tileheight="16">
		<properties><property name="theme" value="mine"/></properties>
		<objectgroup><object id="1" type="solid" y="64" width="99" height="16"/></objectgroup></map>`
	r := uitest.New(t, new(store.Memory))
	r.Apply(scene.Go(r.Screens.Lab(r.App)))
	inLab := r.Top().(*lab.Lab)
	r.Keys(ebiten.KeyEscape)
	if drop(r, "bare.tmx", bare); r.Scenes[0] != scene.Scene(inLab) || inLab.Music() != "mine" {
		t.Errorf("behind its menu the lab did not take the map: %T, %s", r.Scenes[0], inLab.Music())
	}
	r.Apply(scene.Go(r.Screens.Title(r.App)))
	drop(r, "bare.tmx", bare)
	if _, plays := r.Top().(*inplay.Level); !plays {
		t.Errorf("with the lab closed, the map led to %T", r.Top())
	}
}

func TestAMapsProblemsAreReadAndItsNamesChosenInTheGame(t *testing.T) {
	const foreign = `<map orientation="orthogonal" width="20" height="9" tilewidth="16" tileheight="16">
		<properties><property name="name" value="Łódź, Пустыня, Έρημος: a name much too long for the banner that shows it at the start"/></properties>
		<objectgroup name="Kram"><object id="1" y="64" width="99" height="16"/></objectgroup>
		<objectgroup name="Leute"><object id="2" name="Player" x="40" y="40"><point/></object>%s</objectgroup></map>`
	r := uitest.New(t, new(store.Memory))
	drop(r, "far.tmx", fmt.Sprintf(foreign, `<object id="3" type="goal" x="9e9"/>`))
	if r.Update(1); r.Title() != "This map cannot be played" || !strings.Contains(fmt.Sprint(r.List().Rows), "65,536 tiles") {
		t.Fatalf("a broken map shows %q: %v", r.Title(), r.List().Rows)
	}
	drop(r, "theirs.tmx", fmt.Sprintf(foreign, ""))
	r.Update(30)
	r.Keep("map-banner")
	r.Keys(ebiten.KeyEscape)
	r.Press("This map")
	r.Keep("map-problems")
	if rows := fmt.Sprint(r.List().Rows); !strings.Contains(rows, `guessed that "Player" is the spawn`) || !strings.Contains(rows, "no goal") {
		t.Errorf("its problems are %s", rows)
	}
	r.Press("Say what its names mean")
	r.Keys(ebiten.KeyArrowDown, ebiten.KeyArrowRight)
	r.Keep("map-names")
	r.Press("Play it so")
	r.Update(60)
	if p := r.Top().(*inplay.Level).Session().World.Player(); !p.Ground().Standing || p.Box().Feet().X.Float() != 40 {
		t.Errorf("with Kram made solid, the player is at %v", p.Box())
	}
}
