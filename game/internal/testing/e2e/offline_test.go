package e2e_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/coyote/coyote/game/internal/tools/site"
)

const (
	keptCount  = `Promise.all([navigator.serviceWorker.getRegistrations(), caches.keys()]).then(lists => lists.flat().length)`
	cacheCount = `caches.keys().then(names => names.length)`
	// workerIsSettled is true when the page's own folder has a worker, and no other is on its way.
	workerIsSettled = `navigator.serviceWorker.getRegistration().then(r =>
		r?.scope === new URL(".", location).href && r.active?.state === "activated" && !r.installing && !r.waiting)`
)

// awaitText waits until a JavaScript expression, or its promise, gives a text.
func awaitText(t *testing.T, b anyBrowser, expression, want string) {
	t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(50 * time.Millisecond) {
		if got := b.text(expression); got == want {
			return
		} else if time.Now().After(deadline) {
			t.Fatalf("%s gives %q, want %q", expression, got, want)
		}
	}
}

// namedSite makes a version of Coyote that differs from any other in its page and in its program.
func namedSite(t *testing.T, name string) site.Files {
	built, err := compileProgram()
	must(t, err)
	built = maps.Clone(built)
	built["coyote.wasm"] = slices.Concat(built["coyote.wasm"], []byte{0, byte(len(name) + 1), byte(len(name))}, []byte(name)) // an empty section
	return built.Site(site.Game{Name: name})
}

func openAndExpect(t *testing.T, b anyBrowser, suffix, name string) {
	t.Helper()
	if b.open(suffix); b.text("document.title") != name {
		t.Fatalf("%q has started, want %q", b.text("document.title"), name)
	}
}

func TestTheGamePlaysWithTheServerStoppedAndThenTakesAnUpdateInEachBrowser(t *testing.T) {
	for name, start := range map[string]func(*testing.T, string) anyBrowser{
		"chromium": func(t *testing.T, address string) anyBrowser { b := newTab(t); b.site = address; return b },
		"firefox":  func(t *testing.T, address string) anyBrowser { b := newFirefox(t); b.site = address; return b },
	} {
		t.Run(name, func(t *testing.T) {
			host := newAwkwardHost(t)
			b := start(t, "http://"+host.address+"/games/coyote/")
			const folder, wasm = "games/coyote/", "/games/coyote/coyote.wasm"
			first, second := namedSite(t, "first"), namedSite(t, "second")
			host.upload(folder, first)
			b.open("")
			if awaitText(t, b, workerIsSettled, "true"); host.timesAsked(wasm) != 1 {
				t.Errorf("the program was downloaded %d times", host.timesAsked(wasm))
			}

			host.stop()
			openAndExpect(t, b, "", "first")
			finishTrack(t, b, func() { b.key("ArrowRight", true) })
			b.key("ArrowRight", false)

			// An upload that is under way, and then a download that breaks off, leave the first version in place.
			startDuring := func(change func()) {
				t.Helper()
				b.text(`navigator.serviceWorker.getRegistration().then(r => r.update()).catch(() => {})`) // any check under way ends
				awaitText(t, b, workerIsSettled, "true")
				asked := host.timesAsked(wasm)
				change()
				openAndExpect(t, b, "", "first")
				host.awaitAsked(wasm, asked+1)
				awaitText(t, b, workerIsSettled, "true")
			}
			startDuring(func() { host.upload(folder, second, "coyote.wasm"); host.start() })
			startDuring(func() { host.change(func() { host.cutShort = wasm }); host.upload(folder, second) })
			host.stop()
			openAndExpect(t, b, "index.html?level=canyon-1", "first")
			b.frames(10)
			keep(t, name+"-offline", b.picture())

			b.text("window.notReloaded = true")
			host.change(func() { host.cutShort = "" })
			asked := host.timesAsked(wasm)
			host.start()
			b.text(`navigator.serviceWorker.getRegistration().then(r => r.update())`)
			host.awaitAsked(wasm, asked+1)
			awaitText(t, b, workerIsSettled, "true")
			host.stop()
			// The open page runs on. Were it still loading, it would be given its own version's program.
			awaitText(t, b, `fetch(files["coyote.wasm"].address).then(r => r.arrayBuffer()).then(bytes => [notReloaded, bytes.byteLength])`,
				fmt.Sprint("true,", len(first["coyote.wasm"])))

			openAndExpect(t, b, "", "second")
			b.drop(writeTrack(t))
			b.await(savedLevel("track.tmx") + ".attempts === 2 && " + savedLevel("track.tmx") + ".finished")
			awaitText(t, b, cacheCount, "1")
		})
	}
}

func packSite(t *testing.T, name string) site.Files {
	folder, zipped := filepath.Dir(writeTrack(t)), filepath.Join(t.TempDir(), "pack.zip")
	must(t, os.WriteFile(filepath.Join(folder, "pack.json"), fmt.Appendf(nil, `{"id": "moon", "name": %q, "chapters": [{"levels": ["track.tmx"]}]}`, name), 0o600))
	command(t, "pack", folder, "-o", zipped)
	data, err := os.ReadFile(zipped)
	must(t, err)
	built, err := compileProgram()
	must(t, err)
	return built.Site(site.Game{Name: name, Pack: data})
}

func TestGamesOnOneOriginInstallAndUpdateApartAndLeaveOtherRequestsAlone(t *testing.T) {
	b, host := newTab(t), newAwkwardHost(t)
	b.site = "http://" + host.address + "/"
	host.upload("", namedSite(t, "Coyote"))
	host.upload("moon/", packSite(t, "Moon"))
	for _, game := range [][2]string{{"", "Coyote"}, {"moon/", "Moon"}} {
		openAndExpect(t, b, game[0], game[1])
		awaitText(t, b, workerIsSettled, "true")
		manifest, err := chromedp.Call(b.ctx, page.GetAppManifest, page.GetAppManifestParams{})
		if must(t, err); len(manifest.Errors) > 0 || manifest.Manifest.Name != game[1] || manifest.Manifest.ID != b.site+game[0] {
			t.Errorf("Chromium reads the manifest as %+v, with the errors %v", manifest.Manifest, manifest.Errors)
		}
	}

	host.upload("moon/", packSite(t, "Full Moon"))
	openAndExpect(t, b, "moon/", "Moon")
	host.awaitAsked("/moon/game.zip", 2)
	if awaitText(t, b, workerIsSettled, "true"); host.timesAsked("/moon/coyote.wasm") != 1 {
		t.Error("a new pack has brought the same program again")
	}
	host.stop()
	openAndExpect(t, b, "moon/", "Full Moon")
	awaitText(t, b, cacheCount, "2")
	openAndExpect(t, b, "", "Coyote")

	host.start()
	for _, path := range []string{"healthz", "race/abc", "race/index.html?1", "race/coyote.wasm?1"} {
		// The size is 0 for a request that a worker has answered, even from the network.
		awaitText(t, b, fmt.Sprintf(`fetch(%q, {cache: "no-store"}).then(r => r.text()).then(() => performance.getEntriesByName(new URL(%[1]q, location).href).at(-1)?.transferSize > 0)`, path), "true")
	}
}

func TestAPreviewOrAnotherSiteAtTheSameAddressRemovesTheWorker(t *testing.T) {
	b, host := newTab(t), newAwkwardHost(t)
	b.site = "http://" + host.address + "/"
	install := func() {
		host.upload("", packSite(t, "Published"))
		openAndExpect(t, b, "?"+fmt.Sprint(time.Now().UnixNano()), "Published") // past the browser's own cache
		awaitText(t, b, workerIsSettled, "true")
	}
	install()
	host.stop()
	host.startWith(packSite(t, "Edited").Preview().Handler())
	run(b, chromedp.Evaluate[bool](`location.reload(), true`))
	for deadline := time.Now().Add(patience); ; time.Sleep(50 * time.Millisecond) {
		// The page goes away twice meanwhile, and asking it then fails.
		if shown, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool](`document.title === "Edited" && `+gameIsShown)); shown {
			break
		} else if time.Now().After(deadline) {
			t.Fatal("the preview never showed")
		}
	}
	if b.frames(30); b.text(keptCount) != "0" {
		t.Errorf("the preview has left %s workers and caches", b.text(keptCount))
	}

	host.stop()
	host.start()
	install()
	// The page that installed it may also have the worker look for another site, which must be over before there is one.
	run(b, chromedp.Navigate("about:blank"))
	time.Sleep(2 * time.Second)
	host.change(func() { host.files = fstest.MapFS{"index.html": {Data: []byte("<title>Recipes</title>")}} })
	openAndExpect(t, b, "", "Published")
	awaitText(t, b, keptCount, "0")
	run(b, chromedp.Navigate(b.site+"?anew"))
	b.await(`document.title === "Recipes"`)
}
