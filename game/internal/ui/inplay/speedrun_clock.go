package inplay

import (
	"math"
	"strconv"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/speedrun"
	"github.com/coyote/coyote/game/internal/ui/hud"
)

// splitShownUpdates is how long into a level the split of the one before stays.
const splitShownUpdates = 300

// PaintInterface paints the HUD, and under it the run's clock.
func (s *speedrunLevel) PaintInterface(b paint.Brush) {
	s.hud.Paint(b, s.app, s.session)
	x, y := hud.Corner(s.app, 2*paint.LineHeight+28)
	s.paintClock(b.Shifted(x, y))
	picture := s.app.Layout.Picture
	middle, top := math.Round((picture.Left+picture.Right)/2), math.Round((picture.Top+picture.Bottom)/2)-50
	switch held := float64(s.retryHeld) / restartHoldUpdates; {
	case held > 0.25:
		const width, label = 100, "Restart the run"
		b.Outlined(label, middle-math.Floor(paint.Width(label)/2), top, paint.Cream)
		bar := paint.At(middle-width/2, top+paint.LineHeight+2, width, 4)
		b.Fill(paint.Inset(bar, -1), paint.Ink)
		bar.Right = bar.Left + width*min(1, held)
		b.Fill(bar, paint.Flame)
	case !s.whole.Begun():
		hud.PaintMessage(b, s.startHint(), false, top-20)
	}
}

func (s *speedrunLevel) startHint() string {
	const start = "The clock starts when you move.\n"
	switch s.app.Devices.ShortcutPrompt(input.Restart) {
	case "Backspace":
		return start + "[Backspace] restarts the run."
	case "Delete":
		return start + "[Delete] restarts the run."
	}
	return s.app.Devices.Expand(start + "Hold {retry} to restart the run.")
}

func (s *speedrunLevel) paintClock(b paint.Brush) {
	var text [32]byte
	run, clock, done := s.whole, s.clock(), len(s.whole.SegmentTicks)
	target := run.Against().Splits[s.index]
	// The lead is that of the latest split, until more than that has been lost.
	lead := speedrun.Split{Compared: target > 0 && done > 0}
	if done > 0 {
		lead.Behind = run.Split(done - 1).Behind
	}
	if done == s.index && target > 0 && (clock > target && done == 0 || clock-target > lead.Behind && done > 0) {
		lead.Behind, lead.Compared = clock-target, true
	}
	time := hud.AppendTime(text[:0], clock)
	b.Fill(paint.At(-2, 0, 2*float64(len(time)-1)*paint.Width("0")+4, 2*paint.LineHeight-2), paint.Ink.Faded(0.7))
	b.Shifted(2, -1).Zoomed(2).Text(string(time), 0, 0, hud.SplitColor(lead))

	y := 2.0 * paint.LineHeight
	count := strconv.AppendInt(append(strconv.AppendInt(text[:0], int64(s.index+1), 10), '/'), int64(len(run.Segments)), 10)
	x := b.Outlined(string(count), 0, y, paint.Haze) + 8
	if target > 0 {
		x = b.Outlined(string(hud.AppendTime(append(text[:0], "best "...), target)), x, y, paint.Haze) + 8
	}
	if lead.Compared {
		b.Outlined(string(hud.AppendLead(text[:0], lead.Behind)), x, y, hud.SplitColor(lead))
	}
	if done == 0 || done == s.index && s.age > splitShownUpdates {
		return
	}
	split := run.Split(done - 1)
	y += paint.LineHeight
	name, _ := paint.BreakLine(run.Segments[done-1].Name, 150)
	x = b.Outlined(name, 0, y, paint.Cream) + 8
	x = b.Outlined(string(hud.AppendTime(text[:0], split.Ticks)), x, y, paint.Cream) + 8
	if split.Gold {
		b.Outlined("best segment", x, y, paint.Gold)
	}
}
