// Package hud paints what is shown over a level: counters, its name, signs, messages and times.
package hud

import (
	"math"
	"strconv"

	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// Margin is the room between the HUD and the edge of the picture, in px.
const Margin = 8

const (
	announceUpdates = 170
	fadeUpdates     = 8
)

// HUD is what is shown over a level in play: hearts, collectibles, the timer, its name and its signs.
type HUD struct {
	// Camera is the top left of the view in the frame being drawn.
	Camera juice.Vec

	title, subtitle string
	announced       int
	sign            int
	signShown       int // from 0, hidden, to fadeUpdates
}

// Announce shows a level's name for a moment.
func (h *HUD) Announce(title, subtitle string) { h.title, h.subtitle, h.announced = title, subtitle, 0 }

// Update follows the session by one update.
func (h *HUD) Update(session *play.Session) {
	h.announced++
	switch sign := session.World.Sign(); {
	case sign >= 0 && (sign == h.sign || h.signShown == 0):
		h.sign, h.signShown = sign, min(fadeUpdates, h.signShown+1)
	default:
		h.signShown = max(0, h.signShown-1)
	}
}

// Paint paints in the interface's px.
func (h *HUD) Paint(b paint.Brush, app *scene.App, session *play.Session) {
	w, picture := session.World, app.Layout.Picture
	x, y := math.Round(picture.Left)+Margin, math.Round(picture.Top)+Margin
	if w.HasEnemies() {
		for heart := range player.MaxHearts {
			sprite := "heart-empty"
			if heart < w.Player().Hearts() {
				sprite = "heart-full"
			}
			b.Icon(sprite, x+6, y+6)
			x += 13
		}
		x += 7
	}
	var text [24]byte
	if total := len(w.Level.Collectibles); total > 0 {
		b.Icon("icon-collectible", x+5, y+6)
		count := strconv.AppendInt(append(strconv.AppendInt(text[:0], int64(w.CollectedCount()), 10), '/'), int64(total), 10)
		x = b.Outlined(string(count), x+14, y, paint.Cream) + 10
	}
	if session.Settings().On(settings.ShowTimer) {
		b.Icon("icon-clock", x+5, y+6)
		b.Outlined(string(AppendTime(text[:0], w.Tick())), x+14, y, paint.Cream)
	}
	h.paintTitle(b, picture)
	if h.signShown > 0 && h.sign < len(w.Level.Signs) {
		sign := &w.Level.Signs[h.sign]
		feet := sign.Box.Feet()
		signX, signY := app.Layout.FromPicture(feet.X.Float()-h.Camera.X, feet.Y.Float()-h.Camera.Y-44)
		paintBubble(b.Tinted(paint.White.Faded(float64(h.signShown)/fadeUpdates)), app.Devices.Expand(sign.Text), signX, signY, picture)
	}
}

func (h *HUD) paintTitle(b paint.Brush, picture paint.Rect) {
	if h.announced >= announceUpdates || h.title == "" {
		return
	}
	b = b.Tinted(paint.White.Faded(float64(min(h.announced, announceUpdates-h.announced)) / 20))
	// A long title is written small, and a very long one on two lines.
	room, zoom, lines := min(picture.Right-picture.Left, b.Area().Right-b.Area().Left)-2*Margin, 2.0, 1.0
	if zoom*paint.Width(h.title) > room {
		zoom = 1
	}
	first, rest := paint.BreakLine(h.title, room)
	second, _ := paint.BreakLine(rest, room)
	subtitle, _ := paint.BreakLine(h.subtitle, room)
	if second != "" {
		lines++
	}
	width := max(zoom*max(paint.Width(first), paint.Width(second)), paint.Width(subtitle))
	b = b.Shifted(math.Round((picture.Left+picture.Right)/2), math.Round(picture.Top)+30)
	height := zoom*lines*paint.LineHeight + 6
	if subtitle != "" {
		height += paint.LineHeight
	}
	// A band that thins out toward both ends.
	for margin := 12.0; margin <= 60; margin += 12 {
		b.Fill(paint.At(-width/2-margin, 0, width+2*margin, height), paint.Ink.Faded(0.28))
	}
	b.Centered(subtitle, 0, 3, paint.Sand)
	b = b.Shifted(0, height-zoom*lines*paint.LineHeight-2).Zoomed(zoom)
	b.Centered(first, 0, 0, paint.Cream)
	b.Centered(second, 0, paint.LineHeight, paint.Cream)
}

// paintBubble paints text in a bubble that points down at (x, y), kept inside an area.
func paintBubble(b paint.Brush, text string, x, y float64, inside paint.Rect) {
	const padding, widest, tail = 6, 260, 4
	limit := min(widest, inside.Right-inside.Left-4*padding)
	width, height := paint.WrappedSize(text, limit)
	if width == 0 {
		return
	}
	width, height = width+2*padding, height+padding+2
	left := max(inside.Left+padding, min(inside.Right-padding-width, x-width/2))
	top := max(inside.Top+26, min(inside.Bottom-padding, y-tail)-height)
	bubble := paint.At(left, top, width, height)
	b.NineSlice("button", bubble)
	if x > bubble.Left+padding && x < bubble.Right-padding {
		for row := 0.0; row < tail; row++ {
			b.Fill(paint.At(x-tail+row, bubble.Bottom-1+row, 2*(tail-row), 1), paint.Ink)
		}
	}
	b.Wrapped(text, left+padding, top+padding-2, limit, paint.Cream)
}

// PaintMessage paints text that stays, on a plate across the middle of the interface.
func PaintMessage(b paint.Brush, text string, warning bool, top float64) {
	const padding, widest = 7, 440
	var iconWidth float64
	if warning {
		iconWidth = 16
	}
	screen := b.Area()
	limit := min(widest, screen.Right-screen.Left-4*padding) - iconWidth
	width, height := paint.WrappedSize(text, limit)
	plate := paint.At(math.Round((screen.Right-width-iconWidth)/2-padding), top, width+iconWidth+2*padding, height+2*padding-2)
	b.NineSlice("button", plate)
	if warning {
		b.Icon("icon-warning", plate.Left+padding+6, top+padding+5)
	}
	b.Wrapped(text, plate.Left+padding+iconWidth, top+padding-1, limit, paint.Cream)
}

// AppendTime adds a time in ticks as minutes, seconds and hundredths.
func AppendTime(text []byte, ticks physics.Ticks) []byte {
	hundredths := int64(ticks) * 100 / physics.TicksPerSecond
	seconds, part := hundredths/100%60, hundredths%100
	text = strconv.AppendInt(text, hundredths/6000, 10)
	return append(text, ':', byte('0'+seconds/10), byte('0'+seconds%10), '.', byte('0'+part/10), byte('0'+part%10))
}

// TimeText gives a time in ticks as minutes, seconds and hundredths.
func TimeText(ticks int) string { return string(AppendTime(nil, physics.Ticks(ticks))) }
