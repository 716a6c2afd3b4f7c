package races

import (
	"github.com/coyote/coyote/game/internal/platform/share"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/menu"
)

func newInvitation(r *room) scene.Scene {
	link := r.address.Link()
	s := dialog.NewLinkPage(r.App, "Invite a friend", link)
	s.Add(
		menu.Note("Whoever opens it joins this room. Eight can race, and more can watch."),
		menu.ButtonBar([]*menu.Button{{Label: "Copy again", Press: s.Copy}, s.Link("Done", "", scene.Pop)}),
		menu.Note(link),
	)
	if share.IsLocal(r.address.Server) {
		s.Add(menu.Note("This server is known only to this computer. " + howToServe))
	}
	return s
}
