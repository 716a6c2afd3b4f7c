package e2e_test

import (
	"bufio"
	"bytes"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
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
	for _, c := range [][2]string{{"empty", "./testdata/empty"}, {"title", checkout}} {
		path := filepath.Join(folder, c[0])
		build(b, path, c[1])
		b.Run(c[0], func(b *testing.B) {
			for b.Loop() {
				game := exec.Command(path)
				game.Env = append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(number), "COYOTE_DATA_DIR="+filepath.Join(folder, "data"))
				must(b, game.Start())
				waitUntilLit(true)
				b.StopTimer()
				_ = game.Process.Kill()
				_ = game.Wait()
				waitUntilLit(false)
				b.StartTimer()
			}
		})
	}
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
	for _, name := range []string{"empty", "title"} {
		folder := b.TempDir()
		if must(b, site.Build(checkout, folder)); name == "empty" {
			build(b, filepath.Join(folder, "coyote.wasm"), "./testdata/empty", "GOOS=js", "GOARCH=wasm")
		}
		files := http.FileServer(http.Dir(folder))
		host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "no-store")
			files.ServeHTTP(w, r)
		}))
		b.Cleanup(host.Close)
		b.Run(name, func(b *testing.B) {
			browser := newTab(b)
			_, err := chromedp.Call(browser.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: noteFirstFrame})
			must(b, err)
			launchMs := func() float64 {
				run(browser, chromedp.Navigate("about:blank"))
				run(browser, chromedp.Navigate(host.URL))
				browser.await("window.firstFrameMs > 0")
				return run(browser, chromedp.Evaluate[float64]("firstFrameMs"))
			}
			launchMs() // the browser itself is still starting
			var totalMs float64
			for b.Loop() {
				totalMs += launchMs()
			}
			b.ReportMetric(totalMs/float64(b.N)*1e6, "ns/op")
		})
	}
}
