package e2e_test

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// These allow WebGL in software, full screen with no window manager, and reading the clipboard with no prompt.
const firefoxPreferences = `
user_pref("webgl.force-enabled", true);
user_pref("full-screen-api.ignore-widgets", true);
user_pref("dom.events.testing.asyncClipboard", true);
user_pref("media.gmp-manager.updateEnabled", false);
user_pref("network.proxy.type", 0);
`

// firefox is a page in a fresh Firefox, driven over WebDriver BiDi.
type firefox struct {
	t          *testing.T
	ctx        context.Context
	connection *websocket.Conn
	screen     *display
	lastID     int
	page, site string
}

// fields is a JSON object of the protocol.
type fields map[string]any

func newFirefox(t *testing.T) *firefox {
	t.Helper()
	name := "firefox-esr"
	if _, err := exec.LookPath(name); err != nil {
		name = "firefox"
	}
	need(t, name)
	screen := newDisplay(t, image.Pt(1280, 900))
	site, err := serveSite()
	must(t, err)
	ctx, cancel := context.WithTimeout(context.WithoutCancel(t.Context()), 5*patience)
	t.Cleanup(cancel)
	profile := filepath.Join(scratch, "firefox", t.Name()) // not in t.TempDir: its helpers may still write as the test ends
	must(t, errors.Join(os.RemoveAll(profile), os.MkdirAll(profile, 0o700)))
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPreferences), 0o600))

	process := exec.CommandContext(ctx, name, "--no-remote", "--profile", profile, "--remote-debugging-port", "0", "about:blank")
	process.Env = screen.environment("HOME=" + profile)
	log, err := process.StderrPipe()
	must(t, err)
	must(t, process.Start())
	t.Cleanup(func() { _ = process.Process.Kill(); _ = process.Wait() })
	f := &firefox{t: t, ctx: ctx, screen: screen, site: site}
	f.connection, _, err = websocket.Dial(ctx, bidiAddress(t, log)+"/session", nil)
	must(t, err)
	t.Cleanup(func() { _ = f.connection.CloseNow() })
	f.connection.SetReadLimit(16 << 20)

	ask[struct{}](f, "session.new", fields{"capabilities": fields{}})
	f.page = ask[struct{ Context string }](f, "browsingContext.create", fields{"type": "tab"}).Context
	ask[struct{}](f, "browsingContext.setViewport", fields{"context": f.page, "viewport": fields{"width": 640, "height": 360}})
	return f
}

func bidiAddress(t *testing.T, log io.Reader) string {
	t.Helper()
	var said []string
	for lines := bufio.NewScanner(log); lines.Scan(); said = append(said, lines.Text()) {
		if address, found := strings.CutPrefix(lines.Text(), "WebDriver BiDi listening on "); found {
			go func() { _, _ = io.Copy(io.Discard, log) }()
			return address
		}
	}
	t.Fatalf("Firefox ended, having said:\n%s", strings.Join(said, "\n"))
	return ""
}

// ask sends a command and waits for its result. No events are asked for, so the next message is that.
func ask[Result any](f *firefox, method string, params fields) Result {
	f.t.Helper()
	f.lastID++
	must(f.t, wsjson.Write(f.ctx, f.connection, fields{"id": f.lastID, "method": method, "params": params}))
	var answer struct {
		Error, Message string
		Result         Result
	}
	if must(f.t, wsjson.Read(f.ctx, f.connection, &answer)); answer.Error != "" {
		f.t.Fatalf("%s: %s: %s", method, answer.Error, answer.Message)
	}
	return answer.Result
}

func (f *firefox) text(expression string) string {
	f.t.Helper()
	outcome := ask[struct {
		Result           struct{ Value string }
		ExceptionDetails struct{ Text string }
	}](f, "script.evaluate", fields{"expression": "Promise.resolve(" + expression + ").then(String)", "target": fields{"context": f.page}, "awaitPromise": true})
	if thrown := outcome.ExceptionDetails.Text; thrown != "" {
		f.t.Fatalf("%s: %s", expression, thrown)
	}
	return outcome.Result.Value
}

func (f *firefox) await(expression string) {
	f.t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if f.text("Boolean("+expression+")") == "true" {
			return
		}
	}
	keep(f.t, "never", f.picture())
	f.t.Fatalf("%s never became true", expression)
}

func (f *firefox) open(suffix string) {
	f.t.Helper()
	ask[struct{}](f, "browsingContext.navigate", fields{"context": f.page, "url": f.site + suffix, "wait": "complete"})
	f.await(gameIsShown)
	f.frames(5)
}

func (f *firefox) frames(count int) {
	f.t.Helper()
	f.text(fmt.Sprintf(passFrames, count))
}

// webDriverKeys are the protocol's characters for the keys that the tests press.
var webDriverKeys = map[string]string{
	"ArrowUp": "\ue013", "ArrowDown": "\ue015", "KeyR": "r", "ArrowRight": "\ue014", "Enter": "\ue006", "Escape": "\ue00c", "Space": " ", "Equal": "=", "KeyX": "x",
}

func (f *firefox) key(code string, down bool) {
	f.t.Helper()
	action := fields{"type": "keyUp", "value": webDriverKeys[code]}
	if down {
		action["type"] = "keyDown"
	}
	ask[struct{}](f, "input.performActions", fields{"context": f.page, "actions": []fields{{"type": "key", "id": "keyboard", "actions": []fields{action}}}})
}

func (f *firefox) tap(codes ...string) {
	f.t.Helper()
	for _, code := range codes {
		f.key(code, true)
		f.key(code, false)
		f.frames(3)
	}
}

// drop has no command in the protocol, so it comes from the display, as a player's does.
// It lands low on the page, clear of any question that Firefox asks.
func (f *firefox) drop(paths ...string) {
	f.t.Helper()
	var at image.Point
	_, err := fmt.Sscan(f.text(`Math.round(mozInnerScreenX + 100) + " " + Math.round(mozInnerScreenY + 300)`), &at.X, &at.Y)
	must(f.t, err)
	f.screen.drop(at, paths...)
}

func (f *firefox) picture() image.Image {
	f.t.Helper()
	file := ask[struct{ Data []byte }](f, "browsingContext.captureScreenshot", fields{"context": f.page}).Data
	picture, err := png.Decode(bytes.NewReader(file))
	must(f.t, err)
	return picture
}

func (f *firefox) clipboard() string {
	f.t.Helper()
	return f.text("navigator.clipboard.readText()")
}
