package e2e_test

import (
	"bytes"
	"fmt"
	"image"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
)

// staticHost serves the build under a sub-path, as a plain host would: with no compression, and no
// idea what a .wasm file is. It also has a page that frames the game and denies it gamepads.
func staticHost(t *testing.T, missing string) string {
	t.Helper()
	files := http.StripPrefix("/games/coyote/", http.FileServer(http.Dir(siteFolder())))
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch name := filepath.Base(r.URL.Path); name {
		case missing:
			http.NotFound(w, r)
		case "framed.html":
			fmt.Fprint(w, `<!DOCTYPE html><body style="margin:0"><iframe width="640" height="360" style="border:0;display:block"
				allow="gamepad 'none'" src="/games/coyote/?level=canyon-1"></iframe>`)
		default:
			if name == "coyote.wasm" {
				w.Header().Set("Content-Type", "application/octet-stream")
			}
			files.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(host.Close)
	return host.URL
}

func TestThePageSaysWhyItCannotStart(t *testing.T) {
	b := newTab(t)
	run(b, chromedp.Navigate(staticHost(t, "coyote.wasm")+"/games/coyote/"))
	b.await(`document.getElementById("status").textContent.includes("could not be downloaded (the server answered 404)")`)
	keep(t, "page-failed", b.picture())

	b = newTab(t, chromedp.Flag("disable-webgl2", true), chromedp.Flag("disable-webgl", true))
	run(b, chromedp.Navigate(b.site))
	b.await(`document.getElementById("status").textContent.includes("needs WebGL 2")`)
}

func TestADownloadThatFailsOrHangsIsExplainedAndCanBeTriedAgain(t *testing.T) {
	b := newTab(t)
	program, err := os.ReadFile(filepath.Join(siteFolder(), "coyote.wasm"))
	must(t, err)
	hang := func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }
	for name, c := range map[string]struct {
		file  string
		serve http.HandlerFunc
		want  string
	}{
		"cut": {"coyote.wasm", func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Length", fmt.Sprint(len(program)))
			_, _ = w.Write(program[:1<<16])
		}, "The download broke off. Check your connection."},
		"portal": {"coyote.wasm", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html>Please log in") }, "What arrived is not the whole game"},
		"longer": {"coyote.wasm", func(w http.ResponseWriter, _ *http.Request) {
			_, _ = w.Write(slices.Concat(program, []byte("\x00\x02\x01a"))) // an empty section, called a
		}, "The game's files are from different versions"},
		"altered": {"coyote.wasm", func(w http.ResponseWriter, _ *http.Request) {
			_, _ = w.Write(bytes.Replace(program, []byte("<objectgroup"), []byte("<objectGroup"), 1))
		}, "The game's files are from different versions"},
		"hung": {"coyote.wasm", hang, "Nothing has arrived for a while"},
	} {
		var mended atomic.Bool
		host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path == "/"+c.file && !mended.Load() {
				c.serve(w, r)
			} else {
				http.FileServer(http.Dir(siteFolder())).ServeHTTP(w, r)
			}
		}))
		// Navigate would wait for the page to load.
		run(b, chromedp.Evaluate[bool](fmt.Sprintf(`setTimeout(() => location = %q), true`, host.URL)))
		b.await(fmt.Sprintf(`location.origin === %q && document.getElementById("status")?.textContent.startsWith(%q) && !document.getElementById("again").hidden`, host.URL, c.want))
		keep(t, "page-"+name, b.picture())
		if mended.Store(true); name == "hung" {
			run(b, chromedp.Evaluate[bool](`document.getElementById("again").click(), true`))
			b.await(`document.getElementById("cover")?.hidden`)
		}
		host.CloseClientConnections()
		host.Close()
	}
}

func TestTheGamePlaysInAFrameUnderASubPathOfAPlainHost(t *testing.T) {
	b := newTab(t)
	run(b, chromedp.Navigate(staticHost(t, "")+"/framed.html"))
	b.await(`frames[0].document.getElementById("prompt")?.hidden === false`)
	var start image.Point
	b.until("the first frame", func(picture image.Image) (found bool) {
		start, found = findScarf(picture)
		return found
	})
	keep(t, "page-framed", b.picture())
	run(b, chromedp.MouseClickXY(500, 60))
	b.await(`frames[0].document.getElementById("prompt").hidden`)
	b.frames(3)
	b.key("ArrowRight", true)
	b.until("a run to the right", func(picture image.Image) bool {
		at, found := findScarf(picture)
		return found && at.X > start.X+60
	})
	b.frames(30)
	if kept := b.text(keptCount); kept != "0" {
		t.Errorf("a framed game has left %s workers and caches", kept)
	}
}
