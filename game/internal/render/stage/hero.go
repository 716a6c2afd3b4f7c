package stage

import (
	"image"
	"math"

	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/player"
)

const (
	heroColumns     = 8
	leastHeroCellPx = 16
	heroFrameTicks  = 5
	// A hero whose standing height is outside these is scaled to fit.
	leastHeroPx, mostHeroPx = 14, 40
	templateCellPx          = 48
)

// heroSheet is an author's picture of the player, cut into frames.
type heroSheet struct {
	image *level.Image
	rows  [len(play.HeroRows)][]image.Rectangle
	feet  juice.Vec // in a frame
	scale float64
}

// cutHero takes a picture that is no grid of square cells as the one frame of every row.
func cutHero(picture *level.Image) *heroSheet {
	h, whole := &heroSheet{image: picture, scale: 1}, picture.Pixels.Rect
	cell := whole.Dx() / heroColumns
	if cell >= leastHeroCellPx && whole.Dx()%heroColumns == 0 && whole.Dy()%cell == 0 {
		for i := range heroColumns * min(len(h.rows), whole.Dy()/cell) {
			row := i / heroColumns
			if frame := image.Rect(0, 0, cell, cell).Add(image.Pt(i%heroColumns, row).Mul(cell)); !inked(picture.Pixels, frame).Empty() {
				h.rows[row] = append(h.rows[row], frame)
			}
		}
	}
	// A sheet begins in its first cell, where one large figure leaves the corner clear.
	if h.rows[0] == nil || h.rows[0][0].Min.X > 0 {
		h.rows = [len(play.HeroRows)][]image.Rectangle{{whole}}
	}
	for i, row := range play.HeroRows {
		if h.rows[i] == nil {
			h.rows[i] = h.rows[row.Else]
		}
	}
	standing := h.rows[0][0]
	body := inked(picture.Pixels, standing)
	h.feet = juice.Vec{X: float64(standing.Dx() / 2), Y: float64(body.Max.Y - standing.Min.Y)}
	if height := float64(max(1, body.Dy())); height > mostHeroPx {
		h.scale = 30 / height
	} else if height < leastHeroPx {
		h.scale = math.Ceil(leastHeroPx / height)
	}
	return h
}

// inked gives the bounds of what is not clear in an area.
func inked(pixels *image.RGBA, area image.Rectangle) (bounds image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if pixels.RGBAAt(x, y).A > 0 {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

// heroOf gives nil for a level that is the coyote's.
func (s *Stage) heroOf(lv *level.Level) *heroSheet {
	switch {
	case lv.Art == nil || lv.Art.Hero == nil || lv.Art.Hero.Pixels == nil:
		s.hero = nil
	case s.hero == nil || s.hero.image != lv.Art.Hero:
		s.hero = cutHero(lv.Art.Hero)
	}
	return s.hero
}

// Hero paints a level's player, with a brush in world px.
func (s *Stage) Hero(b paint.Brush, lv *level.Level, pose play.Pose) {
	paintPlayer(b, s.heroOf(lv), pose)
}

// Ghost paints a player who is not really there.
func (s *Stage) Ghost(b paint.Brush, lv *level.Level, pose play.Pose) {
	s.Hero(b.Tinted(paint.Color{R: 0.6, G: 1.2, B: 2, A: 0.55}), lv, pose)
}

// paint paints a pose about the brush's origin. With no ears to light, a ready howl is a pip overhead.
func (h *heroSheet) paint(b paint.Brush, pose *play.Pose) {
	row := pose.Clip.HeroRow()
	frames, index := h.rows[row], pose.ClipTicks/heroFrameTicks
	if play.HeroRows[row].Holds {
		index = min(index, len(frames)-1)
	}
	scaleX, scaleY := h.scale*pose.Facing*pose.Scale.X, h.scale*pose.Scale.Y
	to := level.Affine{A: scaleX, D: scaleY, X: -h.feet.X * scaleX, Y: -h.feet.Y * scaleY}
	b.Paint(level.Quad{Image: h.image, Src: frames[index%len(frames)], To: to, Tint: level.Tint(paint.White)})
	if pose.HowlReady && !pose.Dead {
		pip := paint.At(-1, -2*player.Height.Float(), 2, 2)
		b.Fill(paint.Inset(pip, -1), paint.Ink)
		b.Fill(pip, paint.TealLit)
	}
}

// HeroTemplateArea is the size of the sheet that HeroTemplate paints.
func HeroTemplateArea() paint.Rect {
	return paint.At(0, 0, heroColumns*templateCellPx, float64(len(play.HeroRows))*templateCellPx)
}

// HeroTemplate paints the coyote as a hero sheet, for an author to paint over.
func HeroTemplate(b paint.Brush) {
	const underFeetPx = 4
	for row, each := range play.HeroRows {
		frames := each.Clips[0].Animation().Frames
		count := min(heroColumns, len(frames))
		for column := range count {
			cell := paint.At(float64(column*templateCellPx), float64(row*templateCellPx), templateCellPx, templateCellPx)
			pose := play.PlainPose(juice.Vec{X: cell.Left + templateCellPx/2, Y: cell.Bottom - underFeetPx}, juice.Vec{}, player.Idle, 1, 0)
			pose.Frame = frames[column*len(frames)/count]
			Coyote(b.Clipped(cell), pose)
		}
	}
}
