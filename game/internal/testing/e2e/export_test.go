package e2e_test

import (
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// A wall that only the pack's jump clears stands between the spawn and the goal. Jump held from the start is one jump.
const walledTrack = `<map orientation="orthogonal" width="40" height="22" tilewidth="16" tileheight="16">
 <properties><property name="abilities" value="none"/></properties>
 <objectgroup name="things">
  <object id="1" type="solid" x="0" y="320" width="640" height="32"/>
  <object id="2" type="solid" x="340" y="220" width="300" height="100"/>
  <object id="3" type="spawn" x="320" y="320"><point/></object>
  <object id="4" type="goal" x="420" y="20" width="32" height="200"/>
 </objectgroup>
</map>`

const authorsTitle = `Zoë's <b>"Moon"</b> & PACK_FILE </script>`

var heroColour = color.RGBA{R: 10, G: 250, B: 20, A: 255}

// exportAuthorsGame follows the manual in an empty folder, far from the checkout, and gives the folder of sites.
func exportAuthorsGame(t *testing.T) string {
	home := t.TempDir()
	coyote := func(args ...string) {
		t.Helper()
		command := exec.Command(program(t), args...)
		command.Dir = home
		if output, err := command.CombinedOutput(); err != nil {
			t.Fatalf("coyote %v: %v\n%s", args, err, output)
		}
	}
	coyote("new", "moon")
	for _, name := range []string{"one", "two", "three"} {
		must(t, os.WriteFile(filepath.Join(home, "moon", name+".tmx"), []byte(walledTrack), 0o600))
	}
	hero := image.NewRGBA(image.Rect(0, 0, 16, 24))
	draw.Draw(hero, hero.Rect, image.NewUniform(heroColour), image.Point{}, draw.Src)
	file, err := os.Create(filepath.Join(home, "moon", "hero.png"))
	must(t, err)
	must(t, png.Encode(file, hero))
	must(t, file.Close())
	title, err := json.Marshal(authorsTitle)
	must(t, err)
	must(t, os.WriteFile(filepath.Join(home, "moon", "pack.json"), fmt.Appendf(nil, `{"id": "moon", "name": %s, "hero": "hero.png",
		"profile": {"jump_height": 130}, "chapters": [{"levels": ["one.tmx", "two.tmx", "three.tmx"]}]}`, title), 0o600))
	coyote("export", "moon", "-o", filepath.Join("sites", "games", "moon"))
	return filepath.Join(home, "sites")
}

func showsHero(picture image.Image) bool {
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if color.RGBAModel.Convert(picture.At(x, y)) == heroColour {
				return true
			}
		}
	}
	return false
}

func TestAnAuthorsGameIsExportedAndPlayedToItsEndInEachBrowser(t *testing.T) {
	host := httptest.NewServer(http.FileServer(http.Dir(exportAuthorsGame(t))))
	t.Cleanup(host.Close)
	address := host.URL + "/games/moon/"
	for name, start := range map[string]func(*testing.T) anyBrowser{
		"chromium": func(t *testing.T) anyBrowser { b := newTab(t); b.site = address; return b },
		"firefox":  func(t *testing.T) anyBrowser { b := newFirefox(t); b.site = address; return b },
	} {
		t.Run(name, func(t *testing.T) {
			b := start(t)
			b.open("")
			if title, heading := b.text("document.title"), b.text(`document.querySelector("h1").textContent`); title != authorsTitle || heading != authorsTitle {
				t.Errorf("the page is called %q, and headed %q", title, heading)
			}
			keep(t, name+"-export-title", b.picture())
			playAuthorsGame(t, b)
			keep(t, name+"-export-ending", b.picture())
			if keys := b.text(`Object.keys(localStorage).join(" ")`); strings.Contains(keys, "coyote/") {
				t.Errorf("it has saved among Coyote's own: %s", keys)
			}
		})
	}
}

func playAuthorsGame(t *testing.T, b anyBrowser) {
	for _, id := range []string{"one", "two", "three"} {
		saved := `JSON.parse(localStorage[Object.keys(localStorage).find(key => key.endsWith("/progress.json"))] ?? "{}").levels?.["pack:moon/` + id + `"]`
		// The results take a moment to appear, and Enter means nothing in a level.
		for tries := 0; b.text("String(!!"+saved+")") != "true" && tries < 100; tries++ {
			b.tap("Enter")
			b.frames(10)
		}
		if b.frames(20); !showsHero(b.picture()) {
			t.Errorf("%s does not show the author's hero", id)
		}
		b.key("ArrowRight", true)
		b.key("Space", true)
		b.await(saved + ".records?.standard")
		b.key("ArrowRight", false)
		b.key("Space", false)
	}
	b.frames(100)
	b.tap("Enter")
	if b.frames(40); showsHero(b.picture()) {
		t.Error("the last level does not lead to the ending")
	}
}

func TestADroppedZipIsKeptAndResumedInEachBrowser(t *testing.T) {
	folder := filepath.Dir(writeTrack(t))
	zipped := filepath.Join(t.TempDir(), "pack.zip")
	must(t, os.WriteFile(filepath.Join(folder, "pack.json"), []byte(`{"name": "Track", "chapters": [{"levels": ["track.tmx"]}]}`), 0o600))
	command(t, "pack", folder, "-o", zipped)
	for name, start := range map[string]func(*testing.T) anyBrowser{
		"chromium": func(t *testing.T) anyBrowser { return newTab(t) },
		"firefox":  func(t *testing.T) anyBrowser { return newFirefox(t) },
	} {
		t.Run(name, func(t *testing.T) {
			b := start(t)
			b.open("")
			b.drop(zipped)
			b.await(`Object.keys(localStorage).some(key => key.startsWith("coyote/packs/"))`)
			b.open("")
			b.tap("ArrowUp", "Enter") // Packs
			for tries := 0; b.text("String(!!"+savedLevel("pack:Track/track")+")") != "true"; tries++ {
				if b.tap("Enter"); tries == 30 {
					keep(t, name+"-not-resumed", b.picture())
					t.Fatal("the menus do not lead to the kept pack's level")
				}
				b.frames(15)
			}
		})
	}
}
