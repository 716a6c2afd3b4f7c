package lab

import (
	"math"

	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/juice"
)

// view smooths over the jumps that a rewind, or the panel's coming and going, would give the camera.
type view struct {
	glide, glideBefore juice.Vec
	// drop is how far the window looks below where it lies in the game's own view.
	drop float64
}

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

// frameGround chooses the part of the game's view that has room for a jump above the coyote's ground,
// and for the ghost's fall below it.
func (l *Lab) frameGround() {
	const shareAbove = 0.6
	session, window := l.shown().session, l.window()
	if session.World.Player().Ground().Standing {
		l.view.drop = play.FeetOf(session.World).Y - session.Moment(1).Camera.Y - window.Top - shareAbove*(window.Bottom-window.Top)
	}
	l.view.drop = math.Round(max(-window.Top, min(juice.ViewHeight-window.Bottom, l.view.drop)))
}

// camera is the game's own camera, shake and look-ahead included, aimed through the window.
func (l *Lab) camera(alpha float64) juice.Vec {
	const side, above, below = 80, 48, 28
	const shakeRoom = 4
	session, window := l.shown().session, l.window()
	m := session.Moment(alpha)
	feet, bounds := session.Pose(m).Feet, paint.RectOf(session.World.Level.Terrain.Bounds())
	x := m.Camera.X + math.Round((juice.ViewWidth-window.Left-window.Right)/2)
	y := m.Camera.Y + l.view.drop
	if !l.demonstrating { // whose leap fits the window, and is best seen from where the camera is
		x = max(feet.X+side-window.Right, min(feet.X-side-window.Left, x))
		y = max(feet.Y+below-window.Bottom, min(feet.Y-above-window.Top, y))
	} else {
		x = math.Round(l.demo.edgeX - (window.Left+window.Right)/2)
	}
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
		b.paintMeasures(brush)
		if l.showArcs && !l.demonstrating {
			feet, now := b.session.Pose(m).Feet, play.FeetOf(b.session.World)
			if b.session.World.Player().Ground().Standing {
				brush = brush.Shifted(feet.X-now.X, feet.Y-now.Y) // they move with a runner
			}
			b.arcs.other.paint(brush, 2, otherColor)
			b.arcs.tapped.paint(brush, 1, paint.Cream)
			b.arcs.held.paint(brush, 2, paint.Cream)
		}
	})
	if l.showBoxes {
		l.paintHitboxes(inWorld, b)
	}
	if l.showGhost {
		b.paintGhost(inWorld, l.app.Stage, m.Fraction)
	}
}
