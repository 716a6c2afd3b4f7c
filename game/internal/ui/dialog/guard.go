package dialog

import (
	"github.com/coyote/coyote/game/internal/scene"
)

// GuardRun gives a transition as it is, or a question in its place if it would drop a run. Every
// transition goes through it, so that no button can forget to ask.
func GuardRun(app *scene.App, open []scene.Scene, t scene.Transition) scene.Transition {
	if t.Confirmed {
		return t
	}
	for _, leaving := range open[t.Kept(open):] {
		question, atStake := questionOnLeaving(leaving)
		if !atStake {
			continue
		}
		q := &leaveQuestion{unused: t.Enter}
		q.Dialog = newQuestion(app, question, func() scene.Transition {
			q.unused = nil
			return t
		})
		ask := scene.Push(q)
		if _, asking := open[len(open)-1].(*leaveQuestion); asking { // a file was dropped on it
			ask.Leave = 1
		}
		return ask
	}
	return t
}

// Guarded is a scene with something other than a run to lose, and its own question.
type Guarded interface {
	QuestionOnLeaving() (q Question, ask bool)
}

func questionOnLeaving(leaving scene.Scene) (q Question, ask bool) {
	switch leaving := leaving.(type) {
	case Guarded:
		return leaving.QuestionOnLeaving()
	case scene.Runner:
		q = Question{Title: "Give up this run?", Loss: leaving.RunAtStake(), No: "Keep the run", Yes: "Give it up"}
	}
	return q, q.Loss != ""
}

// leaveQuestion holds the scene that a yes leads to, and frees it after a no.
type leaveQuestion struct {
	*Dialog
	unused scene.Scene
}

func (*leaveQuestion) Poll() {}

func (q *leaveQuestion) Close() {
	if polled, ok := q.unused.(scene.Polled); ok {
		polled.Close()
	}
}
