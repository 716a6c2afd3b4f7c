package lab

import (
	"math"
	"strconv"

	"github.com/coyote/coyote/game/internal/paint"
	"github.com/coyote/coyote/game/internal/stage"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
)

// view smooths over the jumps that a rewind, or the panel's coming and going, would give the camera.
type view struct{ glide, glideBefore juice.Vec }

func (v *view) glideFrom(seen, now juice.Vec, samePlace bool) {
	const kept, furthest = 0.82, 260
	v.glide = juice.Vec{X: v.glide.X + seen.X - now.X, Y: v.glide.Y + seen.Y - now.Y}
	if far := math.Hypot(v.glide.X, v.glide.Y); !samePlace || far > furthest || far < 0.1 {
		v.glide = juice.Vec{}
	}
	v.glideBefore, v.glide = v.glide, juice.Vec{X: v.glide.X * kept, Y: v.glide.Y * kept}
}

func (v *view) offset(alpha float64) juice.Vec {
	from, to := v.glideBefore, v.glide
	return juice.Vec{X: from.X + (to.X-from.X)*alpha, Y: from.Y + (to.Y-from.Y)*alpha}
}

// window is the part of the 640 × 360 view that nothing covers.
func (l *Lab) window() paint.Rect {
	w, picture, ratio := l.layout.window, l.app.Layout.Picture, l.app.Layout.InterfaceScale/l.app.Layout.PictureScale
	return paint.At((w.Left-picture.Left)*ratio, (w.Top-picture.Top)*ratio, (w.Right-w.Left)*ratio, (w.Bottom-w.Top)*ratio)
}

// camera is the game's own camera, shake and look-ahead included, aimed through the window.
func (l *Lab) camera(alpha float64) juice.Vec {
	const side, above, below = 80, 48, 28
	session, window := l.shown().session, l.window()
	m := session.Moment(alpha)
	feet, bounds := session.Pose(m).Feet, stage.RectOf(session.World.Level.Terrain.Bounds())
	x := m.Camera.X + math.Round((juice.ViewWidth-window.Left-window.Right)/2)
	y := m.Camera.Y + math.Round((juice.ViewHeight-window.Top-window.Bottom)/2)
	if !l.demonstrating { // whose leap fits the window, and is best seen from where the camera is
		x = max(feet.X+side-window.Right, min(feet.X-side-window.Left, x))
		y = max(feet.Y+below-window.Bottom, min(feet.Y-above-window.Top, y))
	} else {
		x = math.Round(l.demo.edgeX - (window.Left+window.Right)/2)
	}
	const shakeRoom = 4
	if window.Right-window.Left < bounds.Right-bounds.Left {
		x = max(bounds.Left-window.Left, min(bounds.Right-window.Right, x))
	}
	return juice.Vec{X: x, Y: min(y, bounds.Bottom-window.Bottom+shakeRoom)}
}

// PaintPicture paints the level, and the instruments that lie in it.
func (l *Lab) PaintPicture(picture paint.Brush, alpha float64) {
	l.arrange()
	glide, b := l.view.offset(alpha), l.shown()
	if !l.running {
		alpha = 1
	}
	m, camera := b.session.Moment(alpha), l.camera(alpha)
	m.Camera = juice.Vec{X: camera.X + glide.X, Y: camera.Y + glide.Y}
	l.seenFrom = m.Camera
	inWorld := l.app.Stage.Session(picture, b.session, m, func(brush paint.Brush) {
		if b.measured {
			paintMeasures(brush, b.session.World.Level.Sections)
		}
		if l.showArcs && !l.demonstrating {
			feet, now := b.session.Pose(m).Feet, feetOf(b.session.World)
			if b.session.World.Player().Ground().Standing {
				brush = brush.Shifted(feet.X-now.X, feet.Y-now.Y) // they move with a runner
			}
			b.arcs.other.paint(brush, 1, paint.Bone)
			b.arcs.tapped.paint(brush, 1, paint.Cream)
			b.arcs.held.paint(brush, 2, paint.Cream)
		}
	})
	if l.showGhost {
		b.paintGhost(inWorld, m.Fraction)
	}
	if l.showBoxes {
		l.paintHitboxes(inWorld, b)
	}
}

// paintMeasures paints the dimension lines that the lab's own maps mark with sections.
func paintMeasures(b paint.Brush, sections []level.Section) {
	color := paint.Cream.Faded(0.8)
	for i := range sections {
		r := stage.RectOf(sections[i].Box)
		var text [16]byte
		length, x, y := r.Right-r.Left, (r.Left+r.Right)/2, r.Top+9
		if sections[i].Name == "rise" {
			length, x, y = r.Bottom-r.Top, r.Right-5, (r.Top+r.Bottom)/2
			b.Fill(paint.At(x, r.Top, 1, length), color)
			b.Fill(paint.At(x-2, r.Top, 5, 1), color)
			b.Fill(paint.At(x-2, r.Bottom-1, 5, 1), color)
			x, y = x-18, y-10
		} else {
			b.Fill(paint.At(r.Left, y, length, 1), color)
			for along := 0.0; along <= length; along += 16 {
				b.Fill(paint.At(r.Left+min(along, length-1), y-2, 1, 2), color)
			}
		}
		label := string(append(strconv.AppendInt(text[:0], int64(length), 10), " px"...))
		b.Outlined(label, math.Floor(x-paint.Width(label)/2), y+2, paint.Cream)
	}
}
