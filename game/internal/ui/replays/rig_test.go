package replays_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/save/replaystore"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/testing/uitest"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/inplay"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/game/internal/ui/screens"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/game/world"
)

// Running right reaches this map's goal in about a second.
const track = `<map orientation="orthogonal" width="40" height="23" tilewidth="16" tileheight="16"><objectgroup>
<object id="1" type="solid" y="320" width="640" height="48"/><object id="2" type="spawn" x="40" y="320"><point/></object>
<object id="3" type="goal" x="200" y="288" width="16" height="32"/></objectgroup></map>`

func moonFiles() fstest.MapFS {
	return fstest.MapFS{
		"moon/pack.json": {Data: []byte(`{"name": "Moon", "profile": {"run_speed": 240}, "chapters": [{"levels": ["one.tmx", "two.tmx"]}]}`)},
		"moon/one.tmx":   {Data: []byte(track)}, "moon/two.tmx": {Data: []byte(track)},
	}
}

func moon(t *testing.T) *pack.Pack {
	t.Helper()
	p, err := catalog.DroppedPack(moonFiles())
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// rig is one player, with saves of their own.
type rig struct {
	*uitest.Rig
	t *testing.T
}

func newRig(t *testing.T) rig { return rig{uitest.New(t, new(store.Memory)), t} }

// onMoon is a player of that pack as an exported game.
func onMoon(t *testing.T) rig {
	r := newRig(t)
	r.Campaign, r.Exported, r.LinkPage = moon(t), true, "https://example.com/moon/"
	r.Apply(scene.Go(r.Screens.Title(r.App)))
	return r
}

func (r rig) take(drop scene.Drop) {
	r.Apply(dialog.GuardRun(r.App, r.Scenes, drop(r.App, r.Scenes)))
	r.Update(1)
}

func (r rig) drop(files fstest.MapFS) { r.take(screens.ReadDrop(files)) }

func (r rig) level() *inplay.Level { return r.Scenes[0].(*inplay.Level) }

// finish waits, runs to the goal, and waits for the results.
func (r rig) finish(waitUpdates int) {
	r.Update(waitUpdates)
	r.Raw.KeysDown, r.Raw.KeysPressed = []ebiten.Key{ebiten.KeyArrowRight}, []ebiten.Key{ebiten.KeyArrowRight}
	r.Update(70)
	r.Raw.KeysDown = nil
	r.Update(90)
}

// copied presses a button that makes a link, and gives the link.
func (r rig) copied(label string) string {
	r.t.Helper()
	r.Press(label)
	link, _ := r.Clipboard.Paste()
	for strings.Contains(r.words(), "Copying") {
		r.Update(1)
	}
	return link
}

// words gives the text of the top scene's notes, headings and plain buttons.
func (r rig) words() (text string) {
	for _, row := range r.List().Rows {
		switch row := row.(type) {
		case menu.Note, menu.Heading:
			text += fmt.Sprintln(row)
		case *menu.Button:
			text += fmt.Sprintln(row.Label, "|", row.Detail, "|", row.Help)
		}
	}
	return text
}

func (r rig) mustSay(parts ...string) {
	r.t.Helper()
	for _, part := range parts {
		if !strings.Contains(r.words(), part) {
			r.t.Errorf("%q is missing from:\n%s", part, r.words())
		}
	}
}

func (r rig) latestFile() *fstest.MapFile {
	data, err := r.Store.Get(replaystore.List(r.Store, r.Campaign.SavesID())[0])
	r.Must(err)
	return &fstest.MapFile{Data: data}
}

// scripted records a script on a built-in level.
func scripted(t *testing.T, id, text string) *replay.Replay {
	t.Helper()
	source, _ := catalog.BuiltIn(id)
	lv, err := source.Load()
	scenario, badScript := replay.ReadScenario(strings.NewReader(text))
	if err != nil || badScript != nil {
		t.Fatal(err, badScript)
	}
	w, values := world.New(lv), lv.Standard()
	recorder := replay.NewRecorder(w, source.Origin(nil), &values)
	for in, events := range scenario.Steps(w, &values) {
		recorder.Tick(in, events, &values)
	}
	return recorder.Replay()
}

// keepEach keeps the screen at every size of window.
func (r rig) keepEach(name string) {
	layout := r.Layout
	for _, window := range uitest.Windows() {
		r.Use(window)
		r.Update(2)
		r.Keep(name + "-" + window.Name)
	}
	r.Layout = layout
	r.Keys(ebiten.KeyF9) // back from touch
}
