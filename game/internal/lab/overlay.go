package lab

import (
	"fmt"
	"math"
	"strconv"

	"github.com/coyote/coyote/game/internal/paint"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

const noteTicks = 150

// PaintInterface paints the words over the picture, and the instruments around it.
func (l *Lab) PaintInterface(b paint.Brush) {
	l.arrange()
	over := b.Clipped(l.layout.window)
	l.paintHUD(over)
	if l.showArcs && !l.demonstrating {
		l.paintArcFigures(over)
	}
	l.paintNotes(over)
	l.paintBanner(over)
	l.paintTimeline(b)
	l.paintPanel(b)
	l.paintToolbar(b)
}

// paintHUD moves the hearts into the window's corner, and leaves signs where they are.
func (l *Lab) paintHUD(b paint.Brush) {
	window, picture, inView := l.layout.window, l.app.Layout.Picture, l.window()
	l.hud.Camera = juice.Vec{X: l.seenFrom.X + inView.Left, Y: l.seenFrom.Y + inView.Top}
	l.hud.Paint(b.Shifted(window.Left-picture.Left, window.Top-picture.Top), l.app, l.shown().session)
}

func (l *Lab) onScreen(point juice.Vec) (x, y float64) {
	x, y = l.app.Layout.FromPicture(point.X-l.seenFrom.X, point.Y-l.seenFrom.Y)
	return math.Round(x), math.Round(y)
}

// paintArcFigures measures the held jump, while the coyote is still enough for them to be read.
func (l *Lab) paintArcFigures(b paint.Brush) {
	a, body := &l.own.arcs.held, l.own.session.World.Player()
	if a.ticks == 0 || !body.Ground().Standing || body.State() != player.Idle && !l.paused {
		return
	}
	var first, second [32]byte
	peak := a.feet[a.peak]
	size := append(strconv.AppendInt(first[:0], int64(math.Round(a.from.Y-peak.Y)), 10), " px up"...)
	x, y := l.onScreen(peak)
	if a.ending.Has(player.Landed) {
		size = append(strconv.AppendInt(append(size, ", "...), int64(math.Round(math.Abs(a.end().X-a.from.X))), 10), " across"...)
		paintCaption(b, string(appendFrames(second[:0], physics.Ticks(a.ticks))), x, y-18)
		y -= paint.LineHeight
	}
	paintCaption(b, string(size), x, y-18)
}

func paintCaption(b paint.Brush, text string, x, y float64) {
	half := math.Floor(paint.Width(text) / 2)
	b.Fill(paint.At(x-half-3, y, 2*half+6, paint.LineHeight), paint.Ink.Faded(0.7))
	b.Centered(text, x, y, paint.Cream)
}

func appendFrames(text []byte, ticks physics.Ticks) []byte {
	if text = append(strconv.AppendInt(text, int64(ticks), 10), " frame"...); ticks != 1 {
		text = append(text, 's')
	}
	return text
}

// paintNotes pins the latest verdicts to where jump was pressed, each older one above the last.
func (l *Lab) paintNotes(b paint.Brush) {
	const most, fadeTicks, height = 3, 20, 15
	stem := l.profiles.get(settings.JumpHeight) + 42 // clear of the jump itself
	bench, window := l.shown(), l.layout.window
	upTo, ceiling := bench.tick(), math.Inf(1)
	for range most {
		s := bench.latestNote(upTo, noteTicks)
		if s == nil {
			return
		}
		upTo = s.tick - 1
		x, y := l.onScreen(s.note.feet)
		if x < window.Left || x > window.Right {
			continue
		}
		width, color := paint.Width(s.note.text)+9, s.note.color()
		_, top := l.onScreen(juice.Vec{Y: s.note.feet.Y - stem})
		top = min(ceiling, max(window.Top+24, min(window.Bottom, top)-height))
		ceiling = top - height - 1
		plate := paint.At(math.Round(max(window.Left+2, min(window.Right-2-width, x-width/2))), top, width, height)
		faded := b.Tinted(paint.White.Faded(float64(s.tick+noteTicks-bench.tick()) / fadeTicks))
		faded.Fill(paint.At(x, plate.Bottom, 1, y-plate.Bottom), color.Faded(0.7))
		faded.Fill(paint.At(x-2, y-2, 5, 5), paint.Ink)
		faded.Fill(paint.At(x-1, y-1, 3, 3), color)
		faded.Fill(plate, paint.Ink)
		faded.Outline(plate, color)
		faded.Text(s.note.text, plate.Left+5, plate.Top+1, color)
	}
}

// paintBanner says, at the top of the window, what needs saying most.
func (l *Lab) paintBanner(b paint.Brush) {
	switch {
	case l.reload.Problem != "":
		l.paintPlate(b, l.reload.Problem, missColor)
	case l.toolbar.hovered != nil:
		l.paintPlate(b, l.toolbar.hovered.help, paint.Cream)
	case l.demonstrating:
		l.paintPlate(b, l.status.demoCaption(l.demoDelay, physics.ToTicks(l.profiles.get(settings.CoyoteMs))), paint.Cream)
	case l.own.session.World.Finished():
		l.paintPlate(b, l.app.Devices.Expand("That was the goal. Rewind, or {retry} to start again."), paint.Cream)
	case l.paused:
		l.paintPlate(b, "Paused", paint.Cream)
	}
	if l.showBoxes {
		paintLegend(b, l.layout.window)
	}
}

func (l *Lab) paintPlate(b paint.Brush, text string, color paint.Color) {
	window := l.layout.window
	room := window.Right - window.Left - 24
	width, height := paint.WrappedSize(text, room)
	plate := paint.At(math.Floor((window.Left+window.Right-width)/2)-6, math.Floor(window.Top)+4, width+11, height+5)
	b.Fill(plate, paint.Ink.Faded(0.88))
	b.Wrapped(text, plate.Left+6, plate.Top+2, room, color)
}

// status is the lab's brief news, shown in the timeline's heading.
type status struct {
	text    string
	updates int

	caption   string
	captionOf [2]physics.Ticks
}

func (s *status) say(text string) { s.text, s.updates = text, 150 }

func (s *status) update() {
	if s.updates = max(0, s.updates-1); s.updates == 0 {
		s.text = ""
	}
}

func (s *status) demoCaption(delay, window physics.Ticks) string {
	if of := [...]physics.Ticks{delay, window}; s.caption == "" || of != s.captionOf {
		s.captionOf = of
		s.caption = fmt.Sprintf("Jump is pressed %s after the edge. Coyote time allows %d.", appendFrames(nil, delay), window)
	}
	return s.caption
}
