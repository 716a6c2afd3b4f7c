package e2e_test

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

func siteFolder() string { return filepath.Join(scratch, "web") }

// serveSite runs `coyote web` once, and gives the address that it prints.
var serveSite = sync.OnceValues(func() (string, error) {
	path, err := buildProgram()
	if err != nil {
		return "", err
	}
	server := exec.Command(path, "web", "--out", siteFolder(), "--addr", "127.0.0.1:0")
	var messages bytes.Buffer
	server.Dir, server.Stderr = checkout, &messages
	output, err := server.StdoutPipe()
	if err != nil {
		return "", err
	}
	if err := server.Start(); err != nil {
		return "", err
	}
	cleanups = append(cleanups, func() { _ = server.Process.Kill(); _ = server.Wait() })
	address, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		return "", fmt.Errorf("coyote web ended (%w): %s", server.Wait(), &messages)
	}
	return strings.TrimSpace(address), nil
})

// tab is a page in a fresh Chromium.
type tab struct {
	t    testing.TB
	ctx  context.Context
	site string
}

func newTab(t testing.TB, flags ...chromedp.ExecAllocatorOption) *tab {
	t.Helper()
	var chromium string
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil && chromium == "" {
			chromium = path
		}
	}
	if chromium == "" {
		t.Skip("this needs chromium on PATH")
	}
	site, err := serveSite()
	must(t, err)
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromium), chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true), chromedp.Flag("disable-gpu", false),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	allocator, stopBrowser := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), append(options, flags...)...)
	t.Cleanup(stopBrowser)
	ctx, closeTab := chromedp.NewContext(allocator)
	t.Cleanup(closeTab)
	ctx, cancel := context.WithTimeout(ctx, 3*patience)
	t.Cleanup(cancel)
	b := &tab{t, ctx, site}
	run(b, chromedp.EmulateViewport(640, 360))
	return b
}

func run[T any](b *tab, action chromedp.Action[T]) T {
	b.t.Helper()
	result, err := chromedp.Run(b.ctx, action)
	must(b.t, err)
	return result
}

// open loads the game, with a query or a fragment, and waits until it draws.
func (b *tab) open(suffix string) {
	b.t.Helper()
	run(b, chromedp.Navigate(b.site+suffix))
	b.await(gameIsShown)
	b.frames(5)
}

// await waits until a JavaScript expression is true. It does not use chromedp.Poll, which just after a
// navigation can ask the page that has gone.
func (b *tab) await(expression string) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if run(b, chromedp.Evaluate[bool]("Boolean("+expression+")")) {
			return
		}
	}
	keep(b.t, "never", b.picture())
	b.t.Fatalf("%s never became true", expression)
}

// frames lets the page draw some frames, each of which runs at least one update.
func (b *tab) frames(count int) {
	b.t.Helper()
	run(b, chromedp.Evaluate[bool](fmt.Sprintf(passFrames, count), chromedp.EvalAwaitPromise))
}

// key presses or releases a key, named by its code, such as "ArrowRight".
func (b *tab) key(code string, down bool) {
	b.t.Helper()
	kind := input.DispatchKeyEventTypeKeyUp
	if down {
		kind = input.DispatchKeyEventTypeRawKeyDown
	}
	_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: code, Key: code})
	must(b.t, err)
}

func (b *tab) tap(codes ...string) {
	b.t.Helper()
	for _, code := range codes {
		b.key(code, true)
		b.key(code, false)
		b.frames(3)
	}
}

func (b *tab) picture() image.Image {
	b.t.Helper()
	picture, err := png.Decode(bytes.NewReader(run(b, chromedp.CaptureScreenshot())))
	must(b.t, err)
	return picture
}

// until waits for the picture to satisfy done.
func (b *tab) until(what string, done func(image.Image) bool) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); b.frames(2) {
		if done(b.picture()) {
			return
		}
	}
	keep(b.t, "never", b.picture())
	b.t.Fatalf("%s never happened", what)
}

// text runs a JavaScript expression, and gives its result, or its promise's, as a string.
func (b *tab) text(expression string) string {
	b.t.Helper()
	return run(b, chromedp.Evaluate[string]("Promise.resolve("+expression+").then(String)", chromedp.EvalAwaitPromise))
}

// drop lets go of files and folders over the game.
func (b *tab) drop(paths ...string) {
	b.t.Helper()
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}
	for _, kind := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
		_, err := chromedp.Call(b.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 300, Y: 100, Data: data})
		must(b.t, err)
	}
}

// clipboard reads what was copied. Only reading needs a permission.
func (b *tab) clipboard() string {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, browser.SetPermission, browser.SetPermissionParams{
		Permission: &browser.PermissionDescriptor{Name: "clipboard-read"}, Setting: browser.PermissionSettingGranted,
	})
	must(b.t, err)
	return b.text("navigator.clipboard.readText()")
}
