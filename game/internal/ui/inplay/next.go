package inplay

import (
	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/scene"
)

// next gives what follows a level: the next main level of its pack, the ending, or the map
// that its exit or somebody's own map names. An optional level leads nowhere.
func (l *Level) next() (to func() scene.Transition, ok bool) {
	if l.run.visit {
		return nil, false
	}
	named, ok := l.source.Next(l.session.World)
	if exit := l.session.World.Exit(); !l.source.Listed() || exit != nil && exit.Text("next") != "" || ok && !named.Listed() {
		return func() scene.Transition { return l.app.PlayMap(named) }, ok
	}
	if next, ok := l.source.Pack.MainLevelAfter(l.source.Level); ok {
		return func() scene.Transition {
			if l.source.Pack == l.app.Campaign {
				return l.app.PlayCampaign(next)
			}
			return l.app.PlayMap(catalog.InPack(l.source.Pack, next))
		}, !l.source.Optional
	}
	return l.app.EndCampaign, !l.source.Optional
}

// leadsToUnseenEnding reports whether the story goes on at once, with no results to break it.
func (l *Level) leadsToUnseenEnding() bool {
	if l.source.Pack != l.app.Campaign || l.source.Pack.Brought() || l.source.Optional || l.ghost.run != nil || l.app.Progress.Seen(scene.EndingScene) {
		return false
	}
	_, more := l.source.Pack.MainLevelAfter(l.source.Level)
	return !more
}

// Skipper gives the way past the level, or nil if it leads nowhere.
func (l *Level) Skipper() func() scene.Transition {
	next, ok := l.next()
	if !ok {
		return nil
	}
	return func() scene.Transition {
		l.app.Progress.Skip(l.source.Key())
		return next()
	}
}

// expectNext has the next level loaded during the cheer and the results.
func (l *Level) expectNext() {
	if l.session.World.Finished() && l.source.Listed() && !l.source.Optional {
		if next, ok := l.source.Pack.MainLevelAfter(l.source.Level); ok {
			l.app.Expect(l.source.Pack, next)
		}
	}
}
