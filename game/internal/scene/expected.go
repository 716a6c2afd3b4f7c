package scene

import (
	"slices"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/render/stage"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/settings"
)

// lingerUpdates keeps a level that the player only passes in a list from being loaded.
const lingerUpdates = 12

type packLevel struct {
	pack  *pack.Pack
	entry pack.Level
}

// expectation is the level that is likely to be played next.
type expectation struct {
	packLevel
	updates int // for which it has been so
	loading *earlyLoad
	// session is that of the level last taken, until it is asked for.
	session *play.Session
}

// earlyLoad is a level that is made ready off the loop.
type earlyLoad struct {
	packLevel
	done     chan struct{}
	session  *play.Session // nil if the map has a fault, which loading it again will tell of
	backdrop stage.Backdrop
	unsent   []*level.Image
}

// Expect is for each update in which a level is the likely next one. A map on disk is left alone, as it may yet be edited.
func (a *App) Expect(p *pack.Pack, entry pack.Level) {
	e, wanted := &a.expected, packLevel{p, entry}
	if e.updates++; e.packLevel != wanted || p.OnDisk {
		e.packLevel, e.updates = wanted, 0
	}
}

// LoadAhead is for each frame. It has the expected level made ready, so that choosing it takes no loading,
// and then gives each of its pictures once, for the graphics card. Otherwise it gives nil.
func (a *App) LoadAhead() (picture *level.Image) {
	switch e := &a.expected; {
	case e.loading != nil && !e.loading.finished():
	case e.updates >= lingerUpdates && (e.loading == nil || e.loading.packLevel != e.packLevel):
		e.loading = &earlyLoad{packLevel: e.packLevel, done: make(chan struct{})}
		go e.loading.run(a, a.Stage.Themes())
	case e.loading != nil && len(e.loading.unsent) > 0:
		picture, e.loading.unsent = e.loading.unsent[0], e.loading.unsent[1:]
	}
	return picture
}

func (l *earlyLoad) finished() bool {
	select {
	case <-l.done:
		return true
	default:
		return false
	}
}

func (l *earlyLoad) run(feedback play.Feedback, decodedThemes []string) {
	defer close(l.done)
	lv, err := catalog.InPack(l.pack, l.entry).LoadWithArt()
	if err != nil {
		return
	}
	if !slices.Contains(decodedThemes, lv.Theme) {
		l.backdrop = stage.DecodeBackdrop(lv.Theme)
	}
	l.unsent = append(l.backdrop.Pictures(), lv.Art.Images...)
	l.session = play.New(lv, new(lv.Standard()), feedback)
}

// load gives a level with its art, and waits for one that is on its way.
func (a *App) load(source catalog.Source) (*level.Level, error) {
	early := a.expected.loading
	if a.expected = (expectation{}); early != nil && source.Is(early.pack, early.entry) {
		if <-early.done; early.session != nil {
			a.Stage.Keep(early.backdrop)
			a.expected.session = early.session
			return early.session.World.Level, nil
		}
	}
	return source.LoadWithArt()
}

// NewSession starts a run through a level, with the game's sound and rumble.
func (a *App) NewSession(lv *level.Level, values *settings.Values) *play.Session {
	ready := a.expected.session
	if a.expected.session = nil; ready == nil || ready.World.Level != lv {
		return play.New(lv, values, a)
	}
	ready.Apply(values)
	ready.Cut()
	return ready
}
