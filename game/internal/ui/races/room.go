package races

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/platform/share"
	"github.com/coyote/coyote/game/internal/race/client"
	"github.com/coyote/coyote/game/internal/race/course"
	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/level"
)

// room is the bottom scene for as long as the player is in a room. It keeps the connection, whatever covers it,
// and on top it is the lobby.
type room struct {
	*dialog.Dialog
	scene.Backdrop
	address wire.Address
	options client.Options
	client  *client.Client // nil until the scene is on the stack

	lobby    lobby
	entered  *client.Race // the latest race that the player was taken to
	failure  error        // the latest that they were told of
	token    string       // that the tab has
	revision uint64       // of the settings that they are ready with

	loadedID string
	loaded   []*level.Level
}

// NewRoom gives the scene that enters a room.
func NewRoom(app *scene.App, address wire.Address, options client.Options) scene.Scene {
	options.Name = cmp.Or(options.Name, savedName(app))
	r := &room{Dialog: dialog.New(app, "Race room", 420), Backdrop: app.Screens.Title(app).(scene.Backdrop), address: address, options: options}
	r.lobby.makeButtons(r)
	return r
}

func (r *room) join() {
	r.App.Campaign = pack.Campaign()
	r.options.Token = share.KeptInTab()
	share.ShowFragment(wire.Address{Page: r.App.LinkPage, Server: r.address.Server, Code: r.address.Code}.Fragment())
	r.client = client.Join(r.address, r.options)
}

func (r *room) rejoin() { r.client, r.entered, r.failure = r.client.Again(), nil, nil }

func (r *room) Poll() {
	if r.client == nil {
		r.join()
	}
	c := r.client
	if c.Update(); c.Token() != r.token {
		r.token = c.Token()
		share.KeepInTab(r.token)
	}
	if notice := c.Notice(); notice != "" {
		r.App.Toast.Warn(menu.Sentence(errors.New(notice)))
	}
	if c.IsReady() && r.revision != r.App.Settings.Revision() {
		r.ready()
	}
	switch race := c.Race; {
	case c.Err != nil && r.failure == nil:
		r.interrupt(r.showFailure)
	case race != r.entered && (race == nil || race.Restored()):
		r.interrupt(r.followRace)
	}
}

// interrupt acts from under whatever covers the room. If the loop is busy, the next poll asks again.
func (r *room) interrupt(act func(open []scene.Scene) scene.Transition) {
	select {
	case r.App.Drops <- func(_ *scene.App, open []scene.Scene) scene.Transition {
		if !slices.Contains(open, scene.Scene(r)) {
			return scene.Transition{}
		}
		return act(open)
	}:
	default:
	}
}

// over gives the way back to the lobby, and on to a scene unless that is nil.
func (r *room) over(next scene.Scene) scene.Transition {
	return scene.Transition{Above: r, Enter: next, Wipe: true, Confirmed: true}
}

func (r *room) showFailure(open []scene.Scene) scene.Transition {
	c := r.client
	if r.failure = c.Err; open[len(open)-1] != r && (c.Race == nil || !c.Race.Over) {
		return r.over(nil)
	}
	return scene.Transition{}
}

// followRace takes a racer to their race from anywhere, and a watcher unless they are busy with something else.
func (r *room) followRace(open []scene.Scene) scene.Transition {
	race := r.client.Race
	if race == r.entered {
		return scene.Transition{}
	}
	_, atResults := open[len(open)-1].(*results)
	missedItsEnd := r.entered != nil && !r.entered.Over
	switch r.entered = race; {
	case race != nil && race.Running():
		return r.enter(newRunning(r, race))
	case race != nil && !race.Over && (open[len(open)-1] == r || atResults || missedItsEnd):
		return r.enter(newWatching(r, race))
	case missedItsEnd:
		return r.over(nil)
	}
	return scene.Transition{}
}

func (r *room) enter(next scene.Scene, err error) scene.Transition {
	if err != nil {
		r.App.Toast.Warn(menu.Sentence(err))
		return r.over(nil)
	}
	return r.over(next)
}

// levels loads a course, and keeps the latest.
func (r *room) levels(id string) ([]*level.Level, error) {
	c, err := course.Find(id)
	if err != nil || id == r.loadedID {
		return r.loaded, err
	}
	levels, err := c.Load()
	if err == nil {
		r.loadedID, r.loaded = id, levels
	}
	return levels, err
}

// nameOf gives a course as a player knows it.
func (r *room) nameOf(id string) string {
	if c, err := course.Find(id); err == nil && len(c.Sources) > 1 {
		return fmt.Sprintf("%s, %d levels", c.Sources[0].Chapter().Name, len(c.Sources))
	}
	if levels, err := r.levels(id); err == nil {
		return levels[0].Name
	}
	return "a level that your game does not have"
}

func (r *room) assists() wire.Assists {
	return wire.AssistsOf(r.App.Values(), r.App.Input.Device == input.Touch)
}

func (r *room) ready() {
	levels, err := r.levels(r.client.Room.Plan.Course)
	if r.revision = r.App.Settings.Revision(); err != nil {
		r.App.Toast.Warn(menu.Sentence(err))
		return
	}
	r.client.Ready(levels, r.assists())
}

// MayRest lets a still lobby cost no drawing.
func (*room) MayRest() bool { return true }

func (r *room) QuestionOnLeaving() (q dialog.Question, ask bool) {
	q = dialog.Question{Title: "Leave this room?", Loss: "Its link will bring you back while anyone is in it.", No: "Stay", Yes: "Leave"}
	c := r.client
	if c == nil || c.Err != nil || c.Room == nil {
		return q, false
	}
	if c.Race != nil && c.Race.Running() {
		q.Loss = "The race would go on without you."
	}
	return q, true
}

func (r *room) leave() scene.Transition { return scene.Go(r.App.Screens.Title(r.App)) }

func (r *room) Close() {
	if r.client != nil {
		r.client.Leave()
		share.ForgetFragment(wire.LinkMark)
	}
}
