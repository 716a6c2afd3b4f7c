package game

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/player"
)

func floorMap(name, more string) []byte {
	return fmt.Appendf(nil, `<map orientation="orthogonal" width="40" height="12" tilewidth="16" tileheight="16">
		<properties><property name="name" value=%q/></properties>
		<objectgroup name="things">
			<object id="1" type="solid" x="0" y="160" width="640" height="32"/>
			<object id="2" type="spawn" x="40" y="160"><point/></object>
			<object id="3" type="goal" x="600" y="128" width="16" height="32"/>%s
		</objectgroup></map>`, name, more)
}

func (r *rig) save(path string, content []byte) {
	r.tb.Helper()
	if err := os.WriteFile(path, content, 0o600); err != nil {
		r.tb.Fatal(err)
	}
}

// until runs updates until something that happens off the loop has.
func (r *rig) until(what string, done func() bool) {
	r.tb.Helper()
	for deadline := time.Now().Add(30 * time.Second); !done(); time.Sleep(2 * time.Millisecond) {
		if r.wait(1); time.Now().After(deadline) {
			r.tb.Fatalf("%s never happened", what)
		}
	}
}

func (r *rig) untilLevelIs(name string) {
	r.tb.Helper()
	r.until("the arrival of "+name, func() bool { return r.session().World.Level.Name == name })
}

// authoring plays a map on disk, and walks some way from its spawn.
func authoring(t *testing.T) (r *rig, path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "my level é.tmx")
	(&rig{tb: t}).save(path, floorMap("first", ""))
	r = newRig(t, nil, playingMap(t, path))
	for range 60 {
		r.hold(player.Right)
	}
	r.wait(200)
	return r, path
}

func TestASavedMapReloadsAndKeepsThePlayerInPlace(t *testing.T) {
	r, path := authoring(t)
	place := r.session().World.Player().Box()
	r.save(path+".tmp", floorMap("renamed", ""))
	if err := os.Rename(path+".tmp", path); err != nil {
		t.Fatal(err)
	}
	if r.untilLevelIs("renamed"); r.session().World.Player().Box() != place {
		t.Errorf("the player moved from %v to %v", place, r.session().World.Player().Box())
	}
	r.save(path, floorMap("walled", `<object id="4" type="solid" x="150" y="100" width="200" height="60"/>`))
	if r.untilLevelIs("walled"); r.session().World.Player().Box().Feet().X.Float() != 40 {
		t.Errorf("a player whose place became rock is at %v, not the spawn", r.session().World.Player().Box())
	}
}

func (r *rig) interfaceQuads() quadCounter {
	r.quads = 0
	r.PaintInterface(r.brush(&r.quads))
	return r.quads
}

func TestABrokenSaveIsShownOverThePauseMenuAndTheResults(t *testing.T) {
	for name, open := range map[string]func(*rig){
		"the pause menu": func(r *rig) { r.tap(ebiten.KeyEscape) },
		"the results":    func(r *rig) { r.finish(func() {}) },
	} {
		r, path := authoring(t)
		open(r)
		if r.wait(60); len(r.stack.scenes) != 2 {
			t.Fatalf("%s did not open", name)
		}
		plain := r.interfaceQuads()
		r.save(path, []byte("<map"))
		r.until("a message over "+name, func() bool { return r.interfaceQuads() > plain+40 })
	}
}

func TestABrokenSaveIsShownAndTheLastGoodMapPlaysOn(t *testing.T) {
	r, path := authoring(t)
	plain, session := r.interfaceQuads(), r.session()
	r.save(path, bytes.TrimSuffix(floorMap("cut", ""), []byte("</objectgroup></map>")))
	r.until("a message", func() bool { return r.interfaceQuads() > plain+40 })
	tick := session.World.Tick()
	if r.wait(3); r.session() != session || session.World.Tick() != tick+3 {
		t.Error("the last good map does not play on")
	}
	r.save(path, floorMap("mended", ""))
	r.untilLevelIs("mended")
	if r.wait(600); r.interfaceQuads() != plain {
		t.Error("the message outlives the repair")
	}
}

func TestAMapReloadsWhileItsAuthorIsInTheEditor(t *testing.T) {
	r, path := authoring(t)
	r.raw.Unfocused = true
	r.wait(1)
	r.save(path, floorMap("second", ""))
	r.untilLevelIs("second")
	if r.wait(10); len(r.stack.scenes) != 1 || r.session().World.Tick() != 0 {
		t.Errorf("unfocused, there are %d scenes and the tick is %d", len(r.stack.scenes), r.session().World.Tick())
	}
	r.raw.Unfocused = false
	if r.wait(10); r.session().World.Tick() != 10 {
		t.Errorf("back in focus, the tick is %d after 10 updates", r.session().World.Tick())
	}
}

func TestASaveTakesTheResultsAwayAndShowsTheNewMap(t *testing.T) {
	r, path := authoring(t)
	r.finish(func() {})
	if r.wait(60); len(r.stack.scenes) != 2 {
		t.Fatal("the results are not shown")
	}
	r.raw.Unfocused = true
	r.wait(1)
	r.save(path, floorMap("second", ""))
	r.untilLevelIs("second")
	if r.wait(10); len(r.stack.scenes) != 1 || r.session().World.Tick() != 0 {
		t.Errorf("unfocused, there are %d scenes and the tick is %d", len(r.stack.scenes), r.session().World.Tick())
	}
	r.raw.Unfocused = false
	if r.wait(10); r.session().World.Tick() != 10 {
		t.Errorf("back in focus, the tick is %d after 10 updates", r.session().World.Tick())
	}
}

func TestAMapWithNoGroundSaysSoBeforeItsOtherWarnings(t *testing.T) {
	path := filepath.Join(t.TempDir(), "level.tmx")
	withCoin := floorMap("outside", `<object id="4" type="coin" x="90" y="100"/>`)
	for want, content := range map[string][]byte{
		"unknown class":    withCoin,
		"nothing is solid": bytes.Replace(withCoin, []byte(`"solid"`), []byte(`"thing"`), 1),
	} {
		(&rig{tb: t}).save(path, content)
		if said := newRig(t, nil, playingMap(t, path)).app.Toast.Text(); !strings.Contains(said, want) {
			t.Errorf("it says %q, want %q", said, want)
		}
	}
}

func TestADroppedFolderIsPlayed(t *testing.T) {
	r := newRig(t, nil, playing(gauntlet()))
	r.dropped(fstest.MapFS{"notes.txt": {}})
	r.until("a refusal", func() bool { return strings.Contains(r.app.Toast.Text(), "no Tiled map") })
	r.dropped(fstest.MapFS{
		"mine/a tileset.json": {Data: []byte(`{"type": "tileset"}`)},
		"mine/._level.tmx":    {Data: []byte("\x00\x05")},
		"mine/Level.tmx":      {Data: floorMap("dropped", "")},
	})
	r.untilLevelIs("dropped")
}
