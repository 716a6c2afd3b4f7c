package replays

import (
	"cmp"
	"fmt"

	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/platform/share"
	"github.com/coyote/coyote/game/internal/save/replaystore"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/game/replay"
)

// LinkFileExtension ends the name of a file that holds a link.
const LinkFileExtension = ".txt"

const chatMessageChars = 2000

// NewShare makes a link of a run, and copies it.
func NewShare(app *scene.App, run *replay.Replay) scene.Scene {
	const title = "Challenge a friend"
	fragment, err := run.Link()
	if err != nil {
		s := dialog.New(app, title, 340)
		s.Add(menu.Note(menu.Sentence(err)), &menu.Button{Label: "Export", Press: func() { export(app, run) }})
		return s
	}
	page := cmp.Or(app.LinkPage, share.LocalPage)
	address := page + fragment
	s := dialog.NewLinkPage(app, title, address)
	about := fmt.Sprintf("Whoever opens it races this %s in %s, and can answer with a link of their own.", hud.TimeText(int(run.Ticks())), run.LevelName)
	if !s.ShowsCode() {
		about += " It is too long for a QR code on this screen."
	}
	s.Add(menu.Note(about), menu.ButtonBar([]*menu.Button{
		{Label: "Copy again", Press: s.Copy},
		{Label: "Save as a file", Press: func() {
			saveFile(app, "coyote-"+replaystore.Stem(run)+"-link"+LinkFileExtension, []byte(address+"\n"))
		}},
		s.Link("Done", "", scene.Pop),
	}))
	s.Add(menu.Note(fmt.Sprintf("%.100s%.16s…", page, fragment)))
	for _, note := range caveats(app, run, page, address) {
		s.Add(menu.Note(note))
	}
	return s
}

// caveats says what a friend needs beyond the link.
func caveats(app *scene.App, run *replay.Replay, page, address string) (notes []string) {
	if packID, _ := pack.SplitKey(run.LevelID); run.LevelID == "" {
		notes = append(notes, "The link does not hold the map: send that too.")
	} else if packID != "" && !app.Exported {
		notes = append(notes, "The link does not hold the pack: your friend needs that too.")
	}
	if share.IsLocal(page) {
		notes = append(notes, "It leads to no public site, so your friend pastes it into their own Coyote, under Replays.")
	}
	if len(address) > chatMessageChars {
		notes = append(notes, fmt.Sprintf("It has %d characters, which some chats cut short. The file is safe from that.", len(address)))
	}
	return notes
}
