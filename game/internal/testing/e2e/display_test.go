package e2e_test

import (
	"bufio"
	"fmt"
	"image"
	"io"
	"net/url"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// display is a virtual X display of a test's own, with no window manager.
type display struct {
	t    *testing.T
	x    *xgb.Conn
	root xproto.Window
	name string
}

func init() { xgb.Logger.SetOutput(io.Discard) } // it reports that this display needs no authority file

func newDisplay(t *testing.T, size image.Point) *display {
	t.Helper()
	need(t, "Xvfb")
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", fmt.Sprintf("%dx%dx24", size.X, size.Y), "-noreset")
	output, err := server.StdoutPipe()
	must(t, err)
	must(t, server.Start())
	t.Cleanup(func() { _ = server.Process.Signal(os.Interrupt); _ = server.Wait() })
	number, err := bufio.NewReader(output).ReadString('\n')
	must(t, err)
	name := ":" + strings.TrimSpace(number)
	x, err := xgb.NewConnDisplay(name)
	must(t, err)
	t.Cleanup(x.Close)
	return &display{t, x, xproto.Setup(x).DefaultScreen(x).Root, name}
}

// environment is that of a program on this display.
func (d *display) environment(more ...string) []string {
	return slices.Concat(os.Environ(), []string{"DISPLAY=" + d.name, "WAYLAND_DISPLAY="}, more)
}

// The display's codes for keys.
const xEscape, xF11 = 9, 95

// tap presses a key on the display's own keyboard, so that a browser sees it before its page does.
func (d *display) tap(code byte) {
	d.t.Helper()
	window, _ := d.largestWindow()
	must(d.t, xtest.Init(d.x))
	must(d.t, xproto.SetInputFocusChecked(d.x, xproto.InputFocusParent, window, xproto.TimeCurrentTime).Check())
	for _, kind := range []byte{xproto.KeyPress, xproto.KeyRelease} {
		must(d.t, xtest.FakeInputChecked(d.x, kind, code, 0, d.root, 0, 0, 0).Check())
	}
}

func (d *display) atom(name string) xproto.Atom {
	reply, err := xproto.InternAtom(d.x, false, uint16(len(name)), name).Reply()
	must(d.t, err)
	return reply.Atom
}

func (d *display) setText(window xproto.Window, property, kind xproto.Atom, text string) {
	must(d.t, xproto.ChangePropertyChecked(d.x, xproto.PropModeReplace, window, property, kind, 8, uint32(len(text)), []byte(text)).Check())
}

// largestWindow is the largest that is shown, or has an empty area.
func (d *display) largestWindow() (largest xproto.Window, area image.Rectangle) {
	tree, err := xproto.QueryTree(d.x, d.root).Reply()
	must(d.t, err)
	for _, window := range tree.Children {
		attributes, gone := xproto.GetWindowAttributes(d.x, window).Reply()
		shape, goneSince := xproto.GetGeometry(d.x, xproto.Drawable(window)).Reply()
		if gone == nil && goneSince == nil && attributes.MapState == xproto.MapStateViewable && int(shape.Width) > area.Dx() {
			largest, area = window, image.Rect(0, 0, int(shape.Width), int(shape.Height)).Add(image.Pt(int(shape.X), int(shape.Y)))
		}
	}
	return largest, area
}

func (d *display) picture() image.Image {
	screen := xproto.Setup(d.x).DefaultScreen(d.x)
	reply, err := xproto.GetImage(d.x, xproto.ImageFormatZPixmap, xproto.Drawable(d.root), 0, 0, screen.WidthInPixels, screen.HeightInPixels, ^uint32(0)).Reply()
	must(d.t, err)
	picture := image.NewRGBA(image.Rect(0, 0, int(screen.WidthInPixels), int(screen.HeightInPixels)))
	for i := 0; i < len(picture.Pix); i += 4 {
		copy(picture.Pix[i:], []byte{reply.Data[i+2], reply.Data[i+1], reply.Data[i], 0xff})
	}
	return picture
}

// drop does what a file manager does to drop files on a point of the largest window: it speaks XDND.
func (d *display) drop(at image.Point, paths ...string) {
	d.t.Helper()
	target, _ := d.largestWindow()
	source, err := xproto.NewWindowId(d.x)
	must(d.t, err)
	xproto.CreateWindow(d.x, 0, source, d.root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0, 0, nil)
	xproto.SetSelectionOwner(d.x, source, d.atom("XdndSelection"), xproto.TimeCurrentTime)
	tell := func(message string, words ...uint32) {
		data := [5]uint32{uint32(source)}
		copy(data[1:], words)
		event := xproto.ClientMessageEvent{Format: 32, Window: target, Type: d.atom(message), Data: xproto.ClientMessageDataUnionData32New(data[:])}
		xproto.SendEvent(d.x, false, target, 0, string(event.Bytes()))
	}
	var list strings.Builder
	for _, path := range paths {
		list.WriteString((&url.URL{Scheme: "file", Path: path}).String() + "\r\n")
	}
	const version, acceptedBit = 5, 1
	hover := func() {
		tell("XdndPosition", 0, uint32(at.X<<16|at.Y), xproto.TimeCurrentTime, uint32(d.atom("XdndActionCopy")))
	}
	tell("XdndEnter", version<<24, uint32(d.atom("text/uri-list")))
	hover()
	for deadline, dropped := time.Now().Add(patience), false; time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		next, _ := d.x.PollForEvent() // a failure shows as a drop that never ends
		switch event := next.(type) {
		case xproto.SelectionRequestEvent:
			d.setText(event.Requestor, event.Property, event.Target, list.String())
			answer := xproto.SelectionNotifyEvent{Time: event.Time, Requestor: event.Requestor, Selection: event.Selection, Target: event.Target, Property: event.Property}
			xproto.SendEvent(d.x, false, event.Requestor, 0, string(answer.Bytes()))
		case xproto.ClientMessageEvent:
			switch {
			case event.Window != source:
			case event.Type == d.atom("XdndFinished"):
				return
			case dropped:
			case event.Data.Data32[1]&acceptedBit != 0:
				dropped = true
				tell("XdndDrop", 0, xproto.TimeCurrentTime)
			default:
				hover()
			}
		}
	}
	keep(d.t, "display", d.picture())
	d.t.Fatal("the drop was never taken")
}
