package practice

import (
	"math"
	"strconv"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/player"
)

const (
	keyPx, arrowKeyPx = 26, 14
	readoutsPx        = 3*paint.LineHeight + keyPx + 6
)

var shownButtons = [...]struct {
	button player.Buttons
	icon   string
}{
	{player.Left, "icon-left"}, {player.Right, "icon-right"}, {player.Up, "icon-up"}, {player.Down, "icon-down"},
	{player.Jump, "icon-jump"}, {player.Dash, "icon-dash"}, {player.Attack, "icon-attack"}, {player.Howl, "icon-howl"},
}

// inputDisplay shows the buttons as the simulation gets them, and for how many ticks each was last held.
type inputDisplay struct {
	down  player.Buttons
	ticks [len(shownButtons)]int
}

func (d *inputDisplay) tick(in player.Input) {
	down := in.Held | in.Pressed
	for i, shown := range shownButtons {
		if in.Pressed.Has(shown.button) || down.Has(shown.button) && !d.down.Has(shown.button) {
			d.ticks[i] = 0
		}
		if down.Has(shown.button) {
			d.ticks[i]++
		}
	}
	d.down = down
}

func (d *inputDisplay) paint(b paint.Brush, moves player.Abilities) {
	var text [8]byte
	x := 0.0
	for i, shown := range shownButtons {
		if shown.button == player.Dash && !moves.Dash || shown.button == player.Attack && !moves.Attack || shown.button == player.Howl && !moves.Howl {
			continue
		}
		ground, icon := paint.Ink.Faded(0.6), paint.White.Faded(0.6)
		if d.down.Has(shown.button) {
			ground, icon = paint.TealDark, paint.White
		}
		width := float64(keyPx)
		if shown.button < player.Jump {
			width = arrowKeyPx
		}
		b.Fill(paint.At(x, 0, width, keyPx), ground)
		b.Tinted(icon).Icon(shown.icon, x+width/2, keyPx/2)
		if d.ticks[i] > 0 {
			count := string(strconv.AppendInt(text[:0], int64(min(d.ticks[i], 99)), 10))
			b.Outlined(count, x+math.Floor((width-paint.Width(count))/2), keyPx, paint.Haze)
		}
		x += width + 2
	}
}

// stateButtons gives the places of Save and Load: beside the touch controls' pause button, or at the top right.
func (p *Practice) stateButtons() (save, load paint.Rect) {
	const gap = 4
	picture, pause := p.app.Layout.Picture, p.app.Devices.PauseButton()
	width, height := 72.0, 20.0
	right, top := math.Round(picture.Right)-hud.Margin, math.Round(picture.Top)+hud.Margin
	if !paint.Empty(pause) {
		const pauseAndRetryPx = 104
		width, height = 56, 36
		right, top = math.Round(pause.Right)-pauseAndRetryPx, math.Round((pause.Top+pause.Bottom-height)/2)
	}
	return paint.At(right-2*width-gap, top, width, height), paint.At(right-width, top, width, height)
}

func (p *Practice) paintButton(b paint.Brush, area paint.Rect, label string, shortcut input.Shortcut) {
	b.Tinted(paint.White.Faded(0.8)).NineSlice("button", area)
	prompt := p.app.Devices.ShortcutPrompt(shortcut)
	width := paint.Width(label)
	if prompt != "" {
		width += 6 + paint.Width(prompt)
	}
	x, y := math.Floor((area.Left+area.Right-width)/2), math.Floor((area.Top+area.Bottom)/2)-7
	b.Text(prompt, b.Text(label, x, y, paint.Cream)+6, y, paint.Gold)
}

// PaintInterface paints the HUD and the readouts.
func (p *Practice) PaintInterface(b paint.Brush) {
	p.hud.Paint(b, p.app, p.session)
	save, load := p.stateButtons()
	p.paintButton(b, save, "Save", input.SaveState)
	p.paintButton(b, load, "Load", input.LoadState)

	var text [32]byte
	b = b.Shifted(hud.Corner(p.app, readoutsPx))
	x := b.Outlined("Practice", 0, 0, paint.Gold) + 8
	x = b.Outlined(string(hud.AppendTime(text[:0], p.elapsed())), x, 0, paint.Cream) + 8
	if p.newsLeft > 0 {
		if x = b.Outlined(p.news, x, 0, paint.Lime) + 6; p.reached > 0 {
			b.Outlined(string(hud.AppendTime(text[:0], p.reached)), x, 0, paint.Lime)
		}
	}
	if p.hideReadouts {
		return
	}
	velocity := p.session.World.Player().Velocity()
	for i, axis := range [...]float64{velocity.X.Float(), velocity.Y.Float()} {
		x := b.Outlined([...]string{"x", "y"}[i], 48*float64(i), paint.LineHeight, paint.Haze) + 5
		b.Outlined(string(strconv.AppendInt(text[:0], int64(math.Round(axis)), 10)), x, paint.LineHeight, paint.Cream)
	}
	b.Outlined("px/s", 96, paint.LineHeight, paint.Haze)
	p.inputs.paint(b.Shifted(0, 2*paint.LineHeight+4), p.session.Tuning().Moves())
}
