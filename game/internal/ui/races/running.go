package races

import (
	"fmt"
	"math"
	"time"

	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/race/client"
	"github.com/coyote/coyote/game/internal/race/course"
	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/replaystore"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

const (
	betweenLevelsUpdates, cheerUpdates = 30, 90
	// idleUpdates with no button pause the game, so that one who has walked away falls silent, and holds nobody up.
	idleUpdates = 30 * physics.TicksPerSecond
)

// running is the player's own run. It never waits for the network.
type running struct {
	*field
	count    int // that was last sounded
	cheered  int
	idle     int
	played   bool          // a tick has run since the latest poll
	playedAt time.Duration // on the race's clock
}

func newRunning(r *room, race *client.Race) (scene.Scene, error) {
	f, err := newField(r, race)
	if err != nil {
		return nil, err
	}
	f.predicts = true
	s := &running{field: f, playedAt: max(0, race.Clock())}
	return s, s.begin(race.Tapes[race.Own].LatestLevel())
}

// begin goes on from wherever the player's tape ends, which after a reload is not the start.
func (s *running) begin(level int) error {
	if err := s.show(s.race.Own, level, physics.Ticks(len(s.race.Tapes[s.race.Own].Level(level)))); err != nil {
		return err
	}
	s.cheered = 0
	s.session.OnTick = func(in player.Input, _ player.Events) {
		s.race.Play(level, in)
		s.played, s.playedAt = true, s.race.Clock()
	}
	return nil
}

func (s *running) Poll() {
	if s.field.Poll(); s.played {
		s.race.Send(client.SendEveryTicks)
	} else {
		s.race.Send(1)
	}
	s.played = false
}

func (s *running) Update() scene.Transition {
	in, controls := &s.app.Input, s.app.Controls()
	s.onTop = true
	s.soundCountdown()
	if s.idle++; controls != (play.Controls{}) {
		s.idle = 0
	}
	switch {
	case s.session.World.Finished():
		s.session.Rest()
		s.session.Animate()
		return s.cheer()
	case !s.race.Running():
		return s.goOn()
	case in.Pause || in.Interrupted || s.idle > idleUpdates:
		s.idle = 0
		s.session.Pause()
		return scene.Push(newPause(s))
	case s.race.MayPlay():
		s.session.Update(controls)
	default:
		s.session.Rest()
		s.session.Animate()
	}
	s.hud.Update(s.session)
	return scene.Transition{}
}

func (s *running) soundCountdown() {
	count := countOf(s.race.Clock())
	if count != s.count && count > 0 {
		s.app.Play(sound.SwitchTick, 1)
	} else if count != s.count {
		s.app.Play(sound.Checkpoint, 1)
	}
	s.count = count
}

func (s *running) cheer() scene.Transition {
	if s.cheered++; s.cheered == 1 {
		s.saveReplay()
	}
	if s.level+1 < len(s.course.Sources) && s.cheered >= betweenLevelsUpdates {
		if err := s.begin(s.level + 1); err != nil {
			return s.room.enter(nil, err)
		}
	}
	if s.cheered < cheerUpdates {
		return scene.Transition{}
	}
	return s.goOn()
}

// saveReplay keeps the run of a level. A race sets no record, as it may be of a level that the player has not reached.
func (s *running) saveReplay() {
	inputs := s.race.Tapes[s.entrant].Level(s.level)
	replaystore.Save(s.app.Store, course.Replay(s.course.Sources[s.level], s.session.World.Level, s.race.Entrants[s.entrant].Assists, inputs))
	replaystore.Prune(s.app.Store, s.app.Progress, "")
}

// goOn is for when the player's own run is over. It waits for the server to say so too.
func (s *running) goOn() scene.Transition {
	switch {
	case s.race.Over:
		return scene.Push(newResults(s.room, s.race))
	case s.race.StandingOf(s.entrant).Outcome != wire.Running:
		return s.room.enter(newWatching(s.room, s.race))
	case s.app.Input.Pause:
		return scene.Push(newPause(s))
	}
	return scene.Transition{}
}

func (s *running) TouchControls() scene.TouchControls {
	return scene.TouchControls{Abilities: s.session.Tuning().Moves()}
}

// behind is how far the run is behind the clock, less what its changes of level are allowed.
func (s *running) behind() time.Duration {
	return s.race.Clock() - time.Duration(s.ticksRun())*time.Second/physics.TicksPerSecond - time.Duration(s.level)*wire.LevelChange
}

func (s *running) PaintInterface(b paint.Brush) {
	s.paintOverlay(b)
	if behind := s.behind(); behind > wire.MaxBehind/2 && s.race.Running() && s.room.client.Connected() && !s.session.World.Finished() {
		text := fmt.Sprintf("%.0f s behind the clock", behind.Seconds())
		picture := s.app.Layout.Picture
		b.Outlined(text, math.Round((picture.Left+picture.Right-paint.Width(text))/2), math.Round(picture.Top)+hud.Margin, paint.Flame)
	}
}
