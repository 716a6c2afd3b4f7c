package races

import (
	"fmt"
	"math"
	"strconv"

	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/menu"
)

const lateRule = "Finish over 10 s behind the clock, by pausing or a lowered game speed, and you are placed after those who kept up."

// lobby is the room's rows. Its buttons outlast each change of the room, so that none is lost from under a finger.
type lobby struct {
	ready, course, role, latest *menu.Button
	needed                      *menu.Choice
	main, more, retry           *menu.Grid
	racers                      *menu.Picture
	courseID, courseName        string
}

func (l *lobby) makeButtons(r *room) {
	app := r.App
	leave := r.Link("Leave", "", r.leave)
	l.ready = &menu.Button{Centered: true, Press: r.toggleReady}
	l.course = r.Opens("Course", "", func(*scene.App) scene.Scene { return newCourseChooser(r) })
	l.role = &menu.Button{Press: func() {
		_, races := r.client.Self()
		r.client.Watch(races)
	}}
	l.latest = r.Link("", "", r.showLatestRace)
	l.main = menu.ButtonBar([]*menu.Button{l.ready, r.Opens("Invite", "", func(*scene.App) scene.Scene { return newInvitation(r) }), l.course})
	l.more = menu.ButtonBar([]*menu.Button{
		r.Link("Your name", "", func() scene.Transition { return askName(app, r.client) }),
		r.Opens("Assist", "", func(app *scene.App) scene.Scene { return app.Screens.Assist(app, nil) }),
		r.Opens("Options", "", app.Screens.Options), l.role, l.latest, leave,
	})
	l.more.Columns = 3
	l.retry = menu.ButtonBar([]*menu.Button{{Label: "Try again", Press: r.rejoin}, l.latest, leave})
	l.needed = &menu.Choice{
		Label: "Racers needed", Get: func() int { return r.client.Room.Plan.Players - 1 },
		Set: func(i int) { r.client.SetPlan(wire.Plan{Course: r.client.Room.Plan.Course, Players: i + 1}) },
	}
	for players := range wire.MaxRacers {
		l.needed.Options = append(l.needed.Options, strconv.Itoa(players+1))
	}
	l.racers = &menu.Picture{Paint: r.paintRacers}
}

func (r *room) toggleReady() {
	if r.client.IsReady() {
		r.client.Unready()
	} else {
		r.ready()
	}
}

func (r *room) showLatestRace() scene.Transition {
	if race := r.client.Race; !race.Over {
		return r.enter(newWatching(r, race))
	}
	return scene.Push(newResults(r, r.client.Race))
}

func (r *room) Update() scene.Transition {
	r.refresh()
	if next := r.Dialog.Update(); next != scene.Pop() {
		return next
	}
	return r.leave()
}

func (r *room) refresh() {
	c, l, list := r.client, &r.lobby, &r.Page.List
	if l.latest.Label, l.latest.Disabled = "Results", c.Race == nil || c.Err != nil && !c.Race.Over; c.Race != nil && !c.Race.Over {
		l.latest.Label = "Watch the race"
	}
	if c.Err != nil {
		list.Rows = append(list.Rows[:0], menu.Note(explain(c.Err)), l.retry)
		return
	} else if c.Room == nil {
		list.Rows = append(list.Rows[:0], menu.Note("Joining the room…"))
		return
	}
	if l.courseID != c.Room.Plan.Course {
		l.courseID, l.courseName = c.Room.Plan.Course, "Next: "+r.nameOf(c.Room.Plan.Course)
	}
	_, races := c.Self()
	l.ready.Label, l.ready.Disabled, l.role.Label, l.course.Disabled = "Ready", !races, "Only watch", !c.IsHost()
	if c.IsReady() {
		l.ready.Label = "Not ready"
	} else if !races {
		l.role.Label = "Join the racers"
	}
	rule := lateRule
	if r.assists().Slowed() && races {
		rule = "Your assists slow your game. " + lateRule
	}
	l.racers.Height = float64(max(1, len(c.Room.Racers)))*paint.LineHeight + 4
	list.Rows = append(list.Rows[:0], menu.Heading(l.courseName), l.main, menu.Note(r.status()), l.racers, menu.Note(rule), l.more)
	if c.IsHost() {
		list.Rows = append(list.Rows, l.needed)
	}
}

func (r *room) status() (status string) {
	c, present := r.client, 0
	for _, racer := range c.Room.Racers {
		if !racer.Away {
			present++
		}
	}
	switch state := c.Room; {
	case !c.Connected():
		return "The connection dropped. Resuming…"
	case state.Racing:
		status = "A race is under way."
	case state.LastCallMs != 0:
		status = fmt.Sprintf("Starting in %.0f s, without those who are not ready.", math.Ceil(max(0, c.Until(state.LastCallMs).Seconds())))
	case present < state.Plan.Players:
		status = fmt.Sprintf("Waiting for %d more. Invite a friend.", state.Plan.Players-present)
	default:
		status = "The race starts when everyone is ready."
	}
	if c.Room.Watchers > 0 {
		status += fmt.Sprintf(" %d watching.", c.Room.Watchers)
	}
	return status
}

func (r *room) paintRacers(b paint.Brush, area paint.Rect) {
	b.Fill(area, paint.Ink.Faded(0.6))
	for i, racer := range r.client.Room.Racers {
		y, color, state := area.Top+1+float64(i)*paint.LineHeight, paint.Cream, "not ready"
		if r.client.Is(racer) {
			color = paint.Gold
		}
		if racer.Ready {
			b.Icon("icon-check", area.Left+9, y+7)
			state = racer.Class
		}
		if racer.Slowed {
			state += ", slowed"
		}
		if racer.Away {
			state = "away"
		}
		if racer.Member == r.client.Room.Host {
			state = "host · " + state
		}
		right := area.Right - 4 - paint.Width(state)
		b.Text(shorten(racer.Name, right-area.Left-26), area.Left+18, y, color)
		b.Text(state, right, y, paint.Haze)
	}
}

// shorten cuts text to a width.
func shorten(text string, width float64) string {
	kept, ellipsis := paint.Cut(text, width)
	return kept + ellipsis
}
