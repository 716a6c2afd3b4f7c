package e2e_test

import (
	"bufio"
	"bytes"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/coyote/coyote/game/internal/tools/site"
)

func build(b *testing.B, out, pkg string, env ...string) {
	b.Helper()
	command := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", out, pkg)
	command.Env, command.Stderr = append(os.Environ(), env...), os.Stderr
	must(b, command.Run())
}

// BenchmarkLaunchOnTheDesktop is the time from starting the process until a virtual display shows a frame.
func BenchmarkLaunchOnTheDesktop(b *testing.B) {
	folder := b.TempDir()
	display := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-fbdir", folder, "-noreset")
	output, err := display.StdoutPipe()
	must(b, err)
	must(b, display.Start())
	b.Cleanup(func() { _ = display.Process.Signal(os.Interrupt); _ = display.Wait() })
	number, err := bufio.NewReader(output).ReadString('\n')
	must(b, err)
	framebuffer, err := os.Open(filepath.Join(folder, "Xvfb_screen0"))
	must(b, err)
	b.Cleanup(func() { _ = framebuffer.Close() })
	waitUntilLit := func(lit bool) {
		pixels := make([]byte, 64)
		for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
			_, err := framebuffer.ReadAt(pixels, 4*1280*200)
			if must(b, err); bytes.ContainsFunc(pixels, func(r rune) bool { return r != 0 }) == lit {
				return
			}
		}
		b.Fatal("the display never changed")
	}
	empty, title := filepath.Join(folder, "empty"), filepath.Join(folder, "title")
	build(b, empty, "./testdata/empty")
	build(b, title, checkout)
	compareLaunches(b, empty, title, func(path string) float64 {
		game := exec.Command(path)
		game.Env = append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(number), "COYOTE_DATA_DIR="+filepath.Join(folder, "data"))
		began := time.Now()
		must(b, game.Start())
		waitUntilLit(true)
		took := time.Since(began)
		_ = game.Process.Kill()
		_ = game.Wait()
		waitUntilLit(false)
		return took.Seconds() * 1000
	})
}

// compareLaunches takes the two in turn, so that both meet the same load, and reports their medians.
func compareLaunches(b *testing.B, empty, title string, launchMs func(string) float64) {
	launchMs(empty) // the display or the browser is still starting
	launchMs(title)
	var emptyMs, titleMs []float64
	for b.Loop() {
		emptyMs, titleMs = append(emptyMs, launchMs(empty)), append(titleMs, launchMs(title))
	}
	b.Logf("empty %.0f, title %.0f", emptyMs, titleMs)
	median := func(ms []float64) float64 { return slices.Sorted(slices.Values(ms))[len(ms)/2] }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(emptyMs), "empty-ms")
	b.ReportMetric(median(titleMs), "title-ms")
	b.ReportMetric(median(titleMs)/median(emptyMs), "ratio")
}

// noteFirstFrame sets firstFrameMs at the end of the task in which the page first draws.
const noteFirstFrame = `{
	const draw = WebGL2RenderingContext.prototype.drawElements;
	WebGL2RenderingContext.prototype.drawElements = function (...args) {
		WebGL2RenderingContext.prototype.drawElements = draw;
		setTimeout(() => { window.firstFrameMs = performance.now(); });
		return draw.apply(this, args);
	};
}`

// BenchmarkLaunchInChromium is the time from navigating, over loopback with no cache, to the first frame.
func BenchmarkLaunchInChromium(b *testing.B) {
	serve := func(built site.Files) string {
		folder := b.TempDir()
		must(b, built.Site(site.Game{}).Preview().Write(folder))
		files := http.FileServer(http.Dir(folder))
		host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "no-store")
			files.ServeHTTP(w, r)
		}))
		b.Cleanup(host.Close)
		return host.URL
	}
	title, err := compileProgram()
	must(b, err)
	empty, path := maps.Clone(title), filepath.Join(b.TempDir(), "empty.wasm")
	build(b, path, "./testdata/empty", "GOOS=js", "GOARCH=wasm")
	empty["coyote.wasm"], err = os.ReadFile(path)
	must(b, err)

	browser := newTab(b)
	_, err = chromedp.Call(browser.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: noteFirstFrame})
	must(b, err)
	compareLaunches(b, serve(empty), serve(title), func(address string) float64 {
		run(browser, chromedp.Navigate("about:blank"))
		run(browser, chromedp.Navigate(address))
		browser.await("window.firstFrameMs > 0")
		return run(browser, chromedp.Evaluate[float64]("firstFrameMs"))
	})
}
