package lab

import (
	"math"
	"strconv"

	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

const noteTicks = 150

// PaintInterface paints the words over the picture, those that matter most first, and the
// instruments around it.
func (l *Lab) PaintInterface(b paint.Brush) {
	l.arrange()
	over := b.Clipped(l.layout.window)
	l.labels.start(l.layout.window)
	l.paintHUD(over)
	l.paintBanner(over)
	if l.showBoxes {
		l.paintLegend(over)
	}
	l.paintNotes(over)
	if l.showGhost {
		l.paintGhostLabel(over)
	}
	if l.showArcs && !l.demonstrating {
		l.paintArcFigures(over)
	}
	l.paintMeasureLabels(over)
	l.paintTimeline(b)
	l.paintPanel(b)
	l.paintToolbar(b)
}

// paintHUD moves the hearts and counters into the window's corner.
func (l *Lab) paintHUD(b paint.Brush) {
	window, picture, session := l.layout.window, l.app.Layout.Picture, l.shown().session
	new(hud.HUD).Paint(b.Shifted(window.Left-picture.Left, window.Top-picture.Top), l.app, session)
	var width float64
	for _, shown := range [...]bool{session.World.HasEnemies(), len(session.World.Level.Collectibles) > 0, session.Settings().On(settings.ShowTimer)} {
		if shown {
			width += 50
		}
	}
	l.labels.take(paint.At(math.Ceil(window.Left)+4, math.Ceil(window.Top)+4, width, 17))
}

func (l *Lab) onScreen(point juice.Vec) (x, y float64) {
	x, y = l.app.Layout.FromPicture(point.X-l.seenFrom.X, point.Y-l.seenFrom.Y)
	return math.Round(x), math.Round(y)
}

// paintArcFigures measures the held jump and names the others, while the coyote is still enough for
// them to be read.
func (l *Lab) paintArcFigures(b paint.Brush) {
	arcs, body := &l.own.arcs, l.own.session.World.Player()
	held := &arcs.held
	if held.ticks == 0 || !body.Ground().Standing || body.State() != player.Idle && !l.paused {
		return
	}
	var first, second [32]byte
	size := append(strconv.AppendInt(first[:0], held.risePx(), 10), " px up"...)
	peak, other := held.feet[held.peak], &arcs.other
	if other.ticks > 0 {
		peak.Y = min(peak.Y, other.feet[other.peak].Y) // above both
	}
	x, y := l.onScreen(peak)
	if held.ending.Has(player.Landed) {
		size = append(strconv.AppendInt(append(size, ", "...), int64(math.Round(math.Abs(held.end().X-held.from.X))), 10), " across"...)
		l.labels.caption(b, x, y-6, paint.Cream, string(size), string(appendFrames(second[:0], physics.Ticks(held.ticks))))
	} else {
		l.labels.caption(b, x, y-6, paint.Cream, string(size))
	}
	if other.ticks > 0 {
		size = append(append(first[:0], profileNames[1-l.profiles.inUse]...), ": "...)
		l.labels.caption(b, x, y-6, otherColor, string(append(strconv.AppendInt(size, other.risePx(), 10), " px up"...)))
	}
	if x, y := l.onScreen(arcs.tapped.end()); arcs.tapped.end() != held.end() && l.labels.take(paint.At(x, y-17, 18, paint.LineHeight)) {
		b.Outlined("tap", x+2, y-17, paint.Cream)
	}
}

func appendFrames(text []byte, ticks physics.Ticks) []byte {
	if text = append(strconv.AppendInt(text, int64(ticks), 10), " frame"...); ticks != 1 {
		text = append(text, 's')
	}
	return text
}

// paintNotes pins the latest verdicts to where jump was pressed.
func (l *Lab) paintNotes(b paint.Brush) {
	const most, fadeTicks, height = 3, 20, 15
	stem := l.profiles.get(settings.JumpHeight) + 42 // clear of the jump itself
	tracedRun, window := l.shown(), l.layout.window
	upTo := tracedRun.tick()
	for range most {
		s := tracedRun.latestNote(upTo, noteTicks)
		if s == nil {
			return
		}
		upTo = s.tick - 1
		x, y := l.onScreen(s.note.feet)
		if x < window.Left || x > window.Right {
			continue
		}
		text, color := s.note.within(window.Right-window.Left-16), s.note.color()
		_, bottom := l.onScreen(juice.Vec{Y: s.note.feet.Y - stem})
		plate, ok := l.labels.near(x, bottom-height, paint.Width(text)+9, height)
		if !ok {
			continue
		}
		faded := b.Tinted(paint.White.Faded(float64(s.tick+noteTicks-tracedRun.tick()) / fadeTicks))
		l.paintStem(faded, paint.Rect{Left: x, Top: min(y, plate.Bottom), Right: x + 1, Bottom: max(y, plate.Top)}, color)
		faded.Fill(paint.At(x-2, y-2, 5, 5), paint.Ink)
		faded.Fill(paint.At(x-1, y-1, 3, 3), color)
		faded.Fill(plate, paint.Ink)
		faded.Outline(plate, color)
		faded.Text(text, plate.Left+5, plate.Top+1, color)
	}
}

// paintStem paints a line that passes behind the labels so far.
func (l *Lab) paintStem(b paint.Brush, line paint.Rect, color paint.Color) {
	for y := max(line.Top, l.layout.window.Top); y < min(line.Bottom, l.layout.window.Bottom); y += 2 {
		if piece := paint.At(line.Left, y, 1, 2); l.labels.blocker(paint.Inset(piece, 0.5)) < 0 {
			b.Fill(piece, color.Faded(0.7))
		}
	}
}

// paintGhostLabel names the ghost once it has parted from the player, and waits at the window's edge
// when it has fallen out of sight.
func (l *Lab) paintGhostLabel(b paint.Brush) {
	tracedRun, window := l.shown(), l.layout.window
	now, feet := tracedRun.sample(tracedRun.tick()), play.FeetOf(tracedRun.session.World)
	if now == nil || now.ghost.split == 0 || math.Hypot(now.ghost.feet.X-feet.X, now.ghost.feet.Y-feet.Y) < player.Height.Float() {
		return
	}
	text := "no leniency"
	if now.ghost.state == player.Dead {
		text = "no leniency: died"
	}
	if x, y := l.onScreen(now.ghost.feet); x > window.Left && x < window.Right {
		l.labels.caption(b.Tinted(now.ghostTint()), x+16+paint.Width(text)/2, y-4, ghostColor, text)
	}
}
