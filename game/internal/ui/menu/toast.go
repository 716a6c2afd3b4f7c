package menu

import (
	"math"
	"slices"

	"github.com/coyote/coyote/game/internal/render/paint"
)

const (
	toastFadeUpdates = 10
	// A toast stays for a base time, and then long enough to be read at 20 letters a second.
	toastBaseUpdates, toastUpdatesPerByte = 90, 3
	toastWidth                            = 420
	maxRecent                             = 20
	maxToasts                             = 8
)

// Toast shows short messages one after another, over whatever else is there. Its zero value is ready.
type Toast struct {
	queue  []message
	age    int
	recent []string
}

type message struct {
	text    string
	warning bool
}

func (m message) updates() int { return toastBaseUpdates + toastUpdatesPerByte*len(m.text) }

// Show puts up a piece of news, in place of any older news.
func (t *Toast) Show(text string) {
	if len(t.queue) > 0 && !t.queue[0].warning {
		t.age = min(t.age, toastFadeUpdates)
	}
	t.queue = slices.DeleteFunc(t.queue, func(m message) bool { return !m.warning })
	t.add(message{text, false})
}

// Warn queues a message with a warning sign. It gets its full time, whatever comes after.
func (t *Toast) Warn(text string) { t.add(message{text, true}) }

// Recent lists the latest messages, shown or not, the newest first. Callers only read it.
func (t *Toast) Recent() []string { return t.recent }

func (t *Toast) add(m message) {
	older := slices.DeleteFunc(t.recent, func(text string) bool { return text == m.text })
	t.recent = slices.Insert(older[:min(len(older), maxRecent-1)], 0, m.text)
	if len(t.queue) < maxToasts && !slices.Contains(t.queue, m) {
		t.queue = append(t.queue, m)
	}
}

// Text is the message that is showing, or "".
func (t *Toast) Text() string {
	if len(t.queue) == 0 {
		return ""
	}
	return t.queue[0].text
}

// Update counts one update.
func (t *Toast) Update() {
	if len(t.queue) == 0 {
		return
	}
	if t.age++; t.age >= t.queue[0].updates() {
		t.queue, t.age = slices.Delete(t.queue, 0, 1), 0
	}
}

// Draw paints the message at the bottom of an area, away from titles.
func (t *Toast) Draw(brush paint.Brush, area paint.Rect) {
	if len(t.queue) == 0 {
		return
	}
	const margin = 8
	m, icon := t.queue[0], 0.0
	if m.warning {
		icon = iconWidth
	}
	room := min(toastWidth, width(area)-2*margin) - 2*margin - icon
	widest, lines := paint.WrappedSize(m.text, room)
	shown := min(1, float64(min(t.age, m.updates()-t.age))/toastFadeUpdates)
	boxWidth := widest + icon + 2*margin
	box := paint.At(middleX(area)-math.Floor(boxWidth/2), math.Floor(area.Bottom)-lines-12-math.Round(margin*shown), boxWidth, lines+12)

	brush = brush.Tinted(paint.White.Faded(shown))
	drawPill(brush, box, paint.Ink)
	brush.Outline(paint.Inset(box, 1), paint.Sand)
	if m.warning {
		brush.Icon("icon-warning", box.Left+margin+4, box.Top+12)
	}
	brush.Wrapped(m.text, box.Left+margin+icon, box.Top+5, room, paint.Cream)
}
