package dialog

import (
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/menu"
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
	d := New(app, q.Title, 340)
	d.Add(menu.Note(q.Loss), d.Link(q.No, "", scene.Pop), d.Link(q.Yes, "", func() scene.Transition {
		next := yes()
		next.Leave++
		return next
	}))
	return scene.Push(d)
}

// Asks gives a button that acts only after a yes.
func (d *Dialog) Asks(label, help string, q Question, yes func() scene.Transition) *menu.Button {
	return d.Link(label, help, func() scene.Transition { return Ask(d.App, q, yes) })
}
