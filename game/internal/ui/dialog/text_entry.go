package dialog

import (
	"errors"
	"runtime"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/platform/share"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/menu"
)

// Prompt asks for one line of text.
type Prompt struct {
	Title, Text string
	MaxRunes    int
	// Take acts on the text, and gives what the scene that asked is to do. After an error, the player can mend it.
	Take func(text string) (scene.Transition, error)
}

// screenKeys are for a pad or a pointer.
const screenKeys = "abcdefghijklmnopqrstuvwxyz0123456789.:/-"

type textEntry struct {
	*Dialog
	prompt  Prompt
	text    []rune
	keys    *menu.Grid
	erasing int // updates for which backspace has been held
}

// AskText covers a scene with a prompt. On a phone the browser asks, since only that brings up the phone's keyboard.
func AskText(app *scene.App, p Prompt) scene.Transition {
	if runtime.GOOS != "js" || app.Input.Device != input.Touch {
		return scene.Push(newTextEntry(app, p))
	}
	defer app.Devices.ReleaseAll()
	for question := p.Title; ; {
		text, given := share.Ask(question, p.Text)
		if !given {
			return scene.Transition{}
		}
		next, err := p.Take(text)
		if err == nil {
			return next
		}
		question, p.Text = menu.Sentence(err), text
	}
}

func newTextEntry(app *scene.App, p Prompt) *textEntry {
	e := &textEntry{Dialog: New(app, p.Title, 420), prompt: p, text: []rune(p.Text), keys: &menu.Grid{Columns: 10}}
	for _, letter := range screenKeys {
		key := &menu.Button{Label: string(letter)}
		key.Press = func() { e.add([]rune(key.Label)...) }
		e.keys.Cells = append(e.keys.Cells, key)
	}
	e.Add(&menu.Picture{Height: paint.LineHeight + 10, Paint: e.paintField}, menu.ButtonBar([]*menu.Button{
		e.Link("Done", "", e.finish), {Label: "Erase", Press: e.erase}, {Label: "Space", Press: func() { e.add(' ') }},
		{Label: "Capitals", Press: e.swapCase}, {Label: "Paste", Press: e.paste},
	}), e.keys)
	return e
}

func (e *textEntry) add(typed ...rune) {
	e.text = append(e.text, typed...)
	e.text = e.text[:min(len(e.text), e.prompt.MaxRunes)]
}

func (e *textEntry) erase() { e.text = e.text[:max(0, len(e.text)-1)] }

func (e *textEntry) swapCase() {
	swap := strings.ToLower
	if e.keys.Cells[0].(*menu.Button).Label == screenKeys[:1] {
		swap = strings.ToUpper
	}
	for _, key := range e.keys.Cells {
		key.(*menu.Button).Label = swap(key.(*menu.Button).Label)
	}
}

// paste replaces the text, as what is pasted here is a whole name or link.
func (e *textEntry) paste() {
	go func() {
		text, err := e.App.Clipboard.Paste()
		e.App.Drops <- func(app *scene.App, _ []scene.Scene) scene.Transition {
			app.Devices.ReleaseAll() // a browser's dialog keeps a key's release to itself
			if err == nil {
				e.text = nil
				e.add([]rune(strings.Join(strings.Fields(text), " "))...)
			} else if !errors.Is(err, share.ErrCancelled) {
				app.Toast.Warn("Nothing was pasted: " + err.Error())
			}
			return scene.Transition{}
		}
	}()
}

func (e *textEntry) finish() scene.Transition {
	next, err := e.prompt.Take(string(e.text))
	if err != nil {
		e.App.Toast.Warn(menu.Sentence(err))
		return scene.Transition{}
	}
	next.Leave++
	return next
}

// Update keeps the keyboard from the rows, since its letters also move the coyote and work menus.
func (e *textEntry) Update() scene.Transition {
	const repeatAfterUpdates, repeatEveryUpdates = 24, 3
	in := &e.App.Input
	if e.Page.List.Inactive = in.Device == input.Keyboard; !e.Page.List.Inactive {
		return e.Dialog.Update()
	}
	if e.erasing++; !in.KeyHeld(ebiten.KeyBackspace) {
		e.erasing = 0
	}
	command := in.KeyHeld(ebiten.KeyControlLeft) || in.KeyHeld(ebiten.KeyControlRight) || in.KeyHeld(ebiten.KeyMetaLeft) || in.KeyHeld(ebiten.KeyMetaRight)
	switch e.add(in.Text...); {
	case in.KeyPressed(ebiten.KeyEnter), in.KeyPressed(ebiten.KeyNumpadEnter):
		return e.finish()
	case in.KeyPressed(ebiten.KeyEscape):
		return scene.Pop()
	case in.KeyPressed(ebiten.KeyBackspace), e.erasing > repeatAfterUpdates && e.erasing%repeatEveryUpdates == 0:
		e.erase()
	case command && in.KeyPressed(ebiten.KeyV):
		e.paste()
	}
	e.Page.Panel.Hint = "[Enter] Done"
	return scene.Transition{}
}

// paintField keeps the end of the text in view.
func (e *textEntry) paintField(b paint.Brush, area paint.Rect) {
	const padding = 5
	b.Fill(area, paint.Ink)
	b.Outline(area, paint.Sand)
	text, inside := string(e.text), paint.Inset(area, 2)
	x := min(area.Left+padding, area.Right-padding-2-paint.Width(text))
	end := b.Clipped(inside).Text(text, x, area.Top+padding-1, paint.Cream)
	b.Fill(paint.At(end, area.Top+padding, 1, paint.LineHeight), paint.Gold)
}
