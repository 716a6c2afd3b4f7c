package e2e_test

import (
	"encoding/base64"
	"image"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// anyBrowser is a page in Chromium or in Firefox.
type anyBrowser interface {
	open(suffix string)
	await(expression string)
	text(expression string) string
	frames(count int)
	drop(paths ...string)
	key(code string, down bool)
	tap(codes ...string)
	picture() image.Image
	clipboard() string
}

const gameIsShown = `document.getElementById("cover")?.hidden && !!document.querySelector("canvas")`

// passFrames does not count a frame in which the game paused some slow work, since its own frame may not have ended.
const passFrames = `(async () => {
	if (window.breaths === undefined) {
		const post = MessagePort.prototype.postMessage;
		window.breaths = 0;
		MessagePort.prototype.postMessage = function (...message) { breaths += message[0] === 0; post.apply(this, message); };
	}
	for (let left = %d; left > 0;) {
		const before = breaths;
		await new Promise(next => setTimeout(() => requestAnimationFrame(next), 17));
		left -= breaths === before;
	}
	return true;
})()`

// Running right reaches this map's goal, and nothing can go wrong on the way.
const track = `<map orientation="orthogonal" width="40" height="22" tilewidth="16" tileheight="16">
 <objectgroup name="things">
  <object id="1" type="solid" x="0" y="320" width="640" height="32"/>
  <object id="2" type="spawn" x="320" y="320"><point/></object>
  <object id="3" type="goal" x="600" y="200" width="32" height="120"/>
 </objectgroup>
</map>`

func writeTrack(t *testing.T) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "track.tmx")
	must(t, os.WriteFile(file, []byte(track), 0o600))
	return file
}

func savedLevel(name string) string {
	return `JSON.parse(localStorage["coyote/progress.json"] ?? "{}").levels?.["` + name + `"]`
}

// startDropped drops a file or a folder, and waits until the map of that name is in play.
func startDropped(b anyBrowser, path, name string) {
	b.drop(path)
	b.await(savedLevel(name)) // the first tick of a run is noted
	b.frames(3)
}

// finishTrack starts the track, and waits for play to take the coyote to its goal.
func finishTrack(t *testing.T, b anyBrowser, play func()) {
	t.Helper()
	startDropped(b, writeTrack(t), "track.tmx")
	play()
	b.await(savedLevel("track.tmx") + ".finished")
}

const downhill = `<map orientation="orthogonal" width="40" height="22" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="art/rock.tsx"/>
 <objectgroup name="things">
  <object id="1" type="solid" x="0" y="160" width="120" height="192"/>
  <object id="2" type="solid" x="120" y="256" width="520" height="96"/>
  <object id="3" type="spawn" x="40" y="160"><point/></object>
  <object id="4" type="goal" x="300" y="56" width="32" height="200"/>
 </objectgroup>
</map>`

func TestPlayingSavingDroppingAndCopyingInEachBrowser(t *testing.T) {
	for name, start := range map[string]func(*testing.T) anyBrowser{
		"chromium": func(t *testing.T) anyBrowser { return newTab(t) },
		"firefox":  func(t *testing.T) anyBrowser { return newFirefox(t) },
	} {
		t.Run(name, func(t *testing.T) {
			b := start(t)
			playDroppedFolderAcrossAReload(t, b)
			copyAProfilesLink(t, b)
		})
	}
}

func playDroppedFolderAcrossAReload(t *testing.T, b anyBrowser) {
	folder := filepath.Join(t.TempDir(), "mon niveau é")
	must(t, os.MkdirAll(filepath.Join(folder, "art"), 0o700))
	must(t, os.WriteFile(filepath.Join(folder, "downhill.tmx"), []byte(downhill), 0o600))
	must(t, os.WriteFile(filepath.Join(folder, "art", "rock.tsx"), []byte(`<tileset name="rock" tilewidth="16" tileheight="16"/>`), 0o600))
	b.open("")
	const name = "mon niveau é/downhill.tmx"
	startDropped(b, folder, name)
	b.key("ArrowRight", true)
	b.tap("Space", "KeyX")
	const replayKey = `Object.keys(localStorage).find(key => key.endsWith(".replay"))`
	b.await(savedLevel(name) + ".finished && " + replayKey)
	b.key("ArrowRight", false)
	keep(t, filepath.Base(t.Name())+"-dropped", b.picture())

	// The game has read its saves if it counts on from them.
	b.open("")
	b.drop(folder)
	b.await(savedLevel(name) + ".attempts === 2 && " + savedLevel(name) + ".finished")
	// The folder's contents do as well as the folder.
	b.drop(filepath.Join(folder, "downhill.tmx"), filepath.Join(folder, "art"))
	b.await(savedLevel("downhill.tmx"))

	data, err := base64.StdEncoding.DecodeString(b.text("localStorage[" + replayKey + "]"))
	must(t, err)
	file := filepath.Join(t.TempDir(), "run.replay")
	must(t, os.WriteFile(file, data, 0o600))
	command(t, "verify", file, "--map", filepath.Join(folder, "downhill.tmx"))
}

func copyAProfilesLink(t *testing.T, b anyBrowser) {
	b.open("?lab#profile=v1-coyote_ms-150-3a2abced")
	b.tap("Equal", "Escape", "ArrowUp", "ArrowUp", "ArrowUp", "Enter") // Export
	b.await(`location.hash.startsWith("#profile=v1-coyote_ms-167-")`)
	link := b.text("location.href")
	for deadline := time.Now().Add(patience); b.clipboard() != link; b.frames(2) {
		if time.Now().After(deadline) {
			t.Fatalf("the clipboard holds %q, want %q", b.clipboard(), link)
		}
	}
	keep(t, filepath.Base(t.Name())+"-copied", b.picture())
}
