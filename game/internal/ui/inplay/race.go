package inplay

import (
	"fmt"
	"math"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/journey"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

// NewRace starts a level beside the ghost of a recorded run. If the player's way has not reached that level, it is
// a visit: it opens nothing, and keeps only its replay.
func NewRace(app *scene.App, source catalog.Source, lv *level.Level, rival *replay.Replay) scene.Scene {
	return newRace(app, source, lv, rival)
}

func newRace(app *scene.App, source catalog.Source, lv *level.Level, rival *replay.Replay) *Level {
	l := NewLevel(app, source, lv, nil)
	l.ghost.run = rival
	if source.Listed() && !journey.New(source.Pack, app.Progress).Open(source.Level) {
		l.run.visit, l.run.whole = true, false
	}
	return l
}

// NewChallenge is NewRace for a run that came in a link. The player was elsewhere a moment ago, so it waits for their first move.
func NewChallenge(app *scene.App, source catalog.Source, lv *level.Level, rival *replay.Replay) scene.Scene {
	l := newRace(app, source, lv, rival)
	l.ghost.challenge = true
	l.ghost.invitation = fmt.Sprintf("A challenge: beat %s, %v. Move to start.", hud.TimeText(int(rival.Ticks())), l.judgeGhost())
	if !rival.Finished {
		l.ghost.invitation = "A challenge: get further than this ghost. Move to start."
	}
	return l
}

func (l *Level) judgeGhost() progress.Judgement {
	return progress.Judge(l.ghost.run, new(l.session.World.Level.Standard()))
}

// awaitsFirstMove keeps the clock and the ghost at the start, and the picture alive.
func (l *Level) awaitsFirstMove() bool {
	if l.app.Controls() != (play.Controls{}) {
		l.ghost.invitation = ""
	}
	if l.ghost.invitation != "" {
		l.session.Animate()
		l.hud.Update(l.session)
	}
	return l.ghost.invitation != ""
}

// again starts the level anew, against the same ghost if there is one.
func (l *Level) again() scene.Transition {
	switch {
	case l.ghost.run == nil:
		return l.app.PlayMap(l.source)
	case l.ghost.jackrabbit:
		return l.app.RaceJackrabbit(l.source)
	}
	next := l.app.Race(l.source, l.ghost.run)
	if race, ok := next.Enter.(*Level); ok {
		race.ghost.challenge = l.ghost.challenge
	}
	return next
}

// RaceResult says who won a finished race, and against what. With no ghost it says nothing.
func (l *Level) RaceResult() (headline, detail string) {
	rival, w := l.ghost.run, l.session.World
	if rival == nil {
		return "", ""
	}
	name := "The ghost"
	if l.ghost.jackrabbit {
		name = "The jackrabbit"
	} else {
		detail = fmt.Sprintf("The ghost ran %s, %v.", hud.TimeText(int(rival.Ticks())), l.judgeGhost())
	}
	lead := float64(rival.Ticks()-w.Tick()) / physics.TicksPerSecond
	switch {
	case !rival.FromSpawn() || !l.run.whole && !l.run.visit:
		return "No contest", "One of the two runs began part-way."
	case rival.LevelHash != w.Level.Hash:
		return "No contest", "The ghost ran another version of this level."
	case !rival.Finished:
		return "You win!", "The ghost did not reach the goal."
	case lead > 0:
		return fmt.Sprintf("You win by %.2f s!", lead), detail
	case lead < 0:
		return fmt.Sprintf("%s wins by %.2f s", name, -lead), detail
	}
	return "A dead heat!", detail
}

// raceRow gives the headline of a race, in large letters where they fit.
func raceRow(headline string) menu.Row {
	return &menu.Picture{Height: 2*paint.LineHeight + 4, Paint: func(b paint.Brush, area paint.Rect) {
		b = b.Shifted(math.Floor((area.Left+area.Right)/2), area.Top+paint.LineHeight)
		if 2*paint.Width(headline) <= area.Right-area.Left {
			b = b.Zoomed(2)
		}
		b.Centered(headline, 0, -paint.LineHeight/2, paint.Gold)
	}}
}

// challengeButton leads to the link of the run that has just ended.
func (l *Level) challengeButton(s *dialog.Dialog) *menu.Button {
	label := "Challenge a friend"
	if l.ghost.challenge {
		label = "Send your answer"
	}
	return s.Opens(label, "", func(app *scene.App) scene.Scene { return app.Screens.ShareLink(app, l.run.recorder.Replay()) })
}
