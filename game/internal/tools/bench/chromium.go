package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/profiler"
	"github.com/chromedp/chromedp"

	"github.com/coyote/coyote/game/internal/analysis/audit"
	"github.com/coyote/coyote/game/internal/tools/site"
)

//go:embed page.html
var page []byte

// chromium is a headless browser with a phone's screen, which runs test programs that were built for wasm.
type chromium struct {
	ctx   context.Context
	close func()
}

func openChromium() (*chromium, error) {
	allocator, stopBrowser := chromedp.NewExecAllocator(context.Background(), chromedp.Headless, chromedp.NoFirstRun,
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true), chromedp.Flag("disable-gpu", false),
		chromedp.Flag("disable-background-networking", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-extensions", true),
		chromedp.Flag("disable-dev-shm-usage", true), chromedp.Flag("autoplay-policy", "no-user-gesture-required"), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, closeTab := chromedp.NewContext(allocator)
	c := &chromium{ctx, func() { closeTab(); stopBrowser() }}
	_, err := chromedp.Run(ctx, chromedp.EmulateViewport(740, 360))
	if err == nil {
		_, err = c.setWindow("normal")
	}
	if err != nil {
		c.close()
		return nil, err
	}
	return c, nil
}

// run serves a program over loopback, with all that page.html lets it ask for, and waits for it to end.
func (c *chromium) run(program string, args []string, out io.Writer) error {
	goroot, err := site.GoTool{}.Run("env", "GOROOT")
	if err != nil {
		return err
	}
	routes, ended := http.NewServeMux(), make(chan string, 1)
	routes.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) {
		// An isolated page has a finer clock.
		w.Header().Set("Cross-Origin-Opener-Policy", "same-origin")
		w.Header().Set("Cross-Origin-Embedder-Policy", "require-corp")
		_, _ = w.Write(page)
	})
	routes.Handle("/wasm_exec.js", http.FileServer(http.Dir(filepath.Join(goroot, "lib", "wasm"))))
	routes.Handle("/routes/", http.StripPrefix("/routes/", http.FileServer(http.Dir(audit.RoutesDir))))
	routes.HandleFunc("/program.wasm", func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, program) })
	routes.HandleFunc("/print", func(_ http.ResponseWriter, r *http.Request) { _, _ = io.Copy(out, r.Body) })
	routes.HandleFunc("/exit/{status}", func(_ http.ResponseWriter, r *http.Request) { ended <- r.PathValue("status") })
	c.offerControls(routes)
	server := httptest.NewServer(routes)
	defer server.Close()

	if _, err := chromedp.Run(c.ctx, chromedp.Navigate(server.URL+"/?"+url.Values{"arg": args}.Encode())); err != nil {
		return err
	}
	if err := c.startProfile(); err != nil {
		return err
	}
	select {
	case <-c.ctx.Done():
		return errors.New("the browser has gone")
	case status := <-ended:
		if status != "0" {
			return errors.New("the benchmarks failed")
		}
		return c.saveProfile()
	}
}

func (c *chromium) startProfile() error {
	if *profileFile == "" {
		return nil
	}
	_, errEnable := chromedp.Call(c.ctx, profiler.Enable, cdp.Empty{})
	_, errStart := chromedp.Call(c.ctx, profiler.Start, cdp.Empty{})
	return errors.Join(errEnable, errStart)
}

func (c *chromium) saveProfile() error {
	if *profileFile == "" {
		return nil
	}
	stopped, err := chromedp.Call(c.ctx, profiler.Stop, cdp.Empty{})
	if err != nil {
		return err
	}
	text, err := json.Marshal(stopped.Profile)
	return errors.Join(err, os.WriteFile(*profileFile, text, 0o644))
}
