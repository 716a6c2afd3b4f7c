package races

import (
	"slices"

	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/race/client"
	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/physics"
)

// watching follows one racer, on their true inputs alone, so that nothing that is shown is taken back.
type watching struct {
	*field
	bar     *menu.List
	next    *menu.Button
	ended   int // updates for which the run that is shown has been over
	leaving bool
	failure error
}

func newWatching(r *room, race *client.Race) (scene.Scene, error) {
	f, err := newField(r, race)
	if err != nil {
		return nil, err
	}
	s := &watching{field: f}
	s.next = &menu.Button{Press: s.followNext}
	s.bar = menu.NewList(menu.ButtonBar([]*menu.Button{s.next, {Label: "To the room", Press: func() { s.leaving = true }}}))
	s.follow(s.leader())
	return s, s.failure
}

// leader is the first who is still running, or else the first.
func (s *watching) leader() int {
	return s.race.Standings[max(0, slices.IndexFunc(s.race.Standings, func(each wire.Standing) bool { return each.Outcome == wire.Running }))].Entrant
}

func (s *watching) follow(entrant int) {
	tape := &s.race.Tapes[entrant]
	s.ended, s.failure = 0, s.show(entrant, tape.LatestLevel(), physics.Ticks(len(tape.Level(tape.LatestLevel()))))
	s.next.Label = "Watching " + shorten(s.race.Entrants[entrant].Name, 70) + " →"
}

func (s *watching) followNext() {
	for step := 1; step < len(s.race.Entrants); step++ {
		if next := (s.entrant + step) % len(s.race.Entrants); s.race.StandingOf(next).Outcome == wire.Running {
			s.follow(next)
			return
		}
	}
}

func (s *watching) barArea() paint.Rect { return dialog.BarArea(s.app, s.bar, 320) }

func (s *watching) Update() scene.Transition {
	s.onTop = true
	event := s.bar.Update(&s.app.Input, s.barArea())
	if s.app.PlayMenuSound(event); event == menu.Back || s.leaving || s.failure != nil {
		return s.room.enter(nil, s.failure)
	}
	s.advance()
	tape := &s.race.Tapes[s.entrant]
	if int(s.session.World.Tick()) < len(tape.Level(s.level)) {
		return scene.Transition{}
	}
	switch {
	case tape.LatestLevel() > s.level:
		s.failure = s.show(s.entrant, s.level+1, 0)
	case s.race.StandingOf(s.entrant).Outcome == wire.Running:
	case s.ended < cheerUpdates:
		s.ended++
	case s.race.Over:
		return scene.Push(newResults(s.room, s.race))
	default:
		s.follow(s.leader())
	}
	return scene.Transition{}
}

func (s *watching) advance() {
	inputs, tick := s.race.Tapes[s.entrant].Level(s.level), s.session.World.Tick()
	switch next := play.PaceToward(tick, physics.Ticks(len(inputs))); {
	case next == tick:
		s.session.Rest()
	case next > tick+2:
		s.skipTo(next)
	default:
		s.session.Due()
		for _, in := range inputs[tick:next] {
			s.session.Step(in)
		}
	}
	s.session.Animate()
	s.hud.Update(s.session)
}

func (s *watching) ToastArea() paint.Rect {
	area := s.app.Layout.Interface
	area.Bottom = s.barArea().Top
	return area
}

func (s *watching) PaintInterface(b paint.Brush) {
	s.paintOverlay(b)
	s.bar.Layout(s.barArea(), s.app.Input.TouchSized)
	s.bar.Draw(b)
}
