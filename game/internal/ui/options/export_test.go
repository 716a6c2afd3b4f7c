package options

import (
	"github.com/coyote/coyote/game/internal/platform/input"
)

// These open the pages' insides to the tests, which uitest's imports keep out of this package.
var NewKeyboardControls, NewPadControls = newKeyboardControls, newPadControls

type (
	Remap  = remap
	Assist = assist
)

func (r *remap) News() string                    { return r.news }
func (r *remap) Marked(action input.Action) bool { return r.lines[action].Marked }
func (a *assist) DemoWorked() bool               { _, worked := a.demo.Outcome(); return worked }
func (a *assist) Records() string                { return a.records }
