package dialog

import (
	"fmt"

	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/settings"
)

// Question is asked before something that cannot be undone. What can be undone asks nothing, and
// takes an Undoable button instead.
type Question struct {
	Title string
	// Loss says what a yes would lose.
	Loss string
	// No and Yes name their outcomes, such as "Keep them" and "Erase them".
	No, Yes string
}

// Ask covers a scene with a question. No has the focus, and Back means no. After a yes, the scene
// that asked makes the transition that yes gives, which may be none.
func Ask(app *scene.App, q Question, yes func() scene.Transition) scene.Transition {
	return scene.Push(newQuestion(app, q, yes))
}

func newQuestion(app *scene.App, q Question, yes func() scene.Transition) *Dialog {
	d := New(app, q.Title, 340)
	d.Add(menu.Note(q.Loss), d.Link(q.No, "", scene.Pop), d.Link(q.Yes, "", func() scene.Transition {
		next := yes()
		next.Leave, next.Confirmed = next.Leave+1, true
		return next
	}))
	return d
}

// Asks gives a button that acts only after a yes.
func (d *Dialog) Asks(label, help string, q Question, yes func() scene.Transition) *menu.Button {
	return d.Link(label, help, func() scene.Transition { return Ask(d.App, q, yes) })
}

// AskToRetime calls replace, which sets timing sliders. If they match no preset, and so could not be
// had back by choosing one, it asks first.
func AskToRetime(app *scene.App, now *settings.Values, with string, replace func() scene.Transition) scene.Transition {
	if _, isPreset := now.Preset(); isPreset {
		return replace()
	}
	return Ask(app, Question{
		Title: "Replace your timing?", No: "Keep my own", Yes: "Use " + with,
		Loss: fmt.Sprintf("You have set your own timing, with coyote time at %g ms and the jump buffer at %g ms. It would be lost.",
			now.Get(settings.CoyoteMs), now.Get(settings.JumpBufferMs)),
	}, replace)
}
