package replays

import (
	"cmp"
	"fmt"
	"net/url"
	"strings"

	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/platform/share"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/replaystore"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/game/replay"
)

// LinkFileExtension ends the name of a file that holds a link.
const LinkFileExtension = ".txt"

const (
	codeSide                  = 264
	plainWidth, widthWithCode = 340, 600
	statusRow                 = 0
	chatMessageChars          = 2000
)

// shareScreen copies a run's link, and shows it as a QR code where that fits.
type shareScreen struct {
	*dialog.Dialog
	address string
	code    qrCode
	copied  chan error // nil unless a copy is under way
}

// NewShare makes a link of a run, and copies it.
func NewShare(app *scene.App, run *replay.Replay) scene.Scene {
	const title = "Challenge a friend"
	fragment, err := run.Link()
	if err != nil {
		s := dialog.New(app, title, plainWidth)
		s.Add(menu.Note(sentence(err)), &menu.Button{Label: "Export", Press: func() { export(app, run) }})
		return s
	}
	page := cmp.Or(app.LinkPage, share.LocalPage)
	s := &shareScreen{Dialog: dialog.New(app, title, plainWidth), address: page + fragment}
	about := fmt.Sprintf("Whoever opens it races this %s in %s, and can answer with a link of their own.", hud.TimeText(int(run.Ticks())), run.LevelName)
	if s.code = newQRCode(s.address); s.code.fits(codeSide, app.Layout.InterfaceScale) {
		s.Dialog = dialog.New(app, title, widthWithCode)
		s.Page.AsideWidth, s.Page.AsideHeight = codeSide, codeSide
	} else {
		about += " It is too long for a QR code on this screen."
	}
	s.Add(menu.Note(""), menu.Note(about), menu.ButtonBar([]*menu.Button{
		{Label: "Copy again", Press: s.copy},
		{Label: "Save as a file", Press: func() {
			saveFile(app, "coyote-"+replaystore.Stem(run)+"-link"+LinkFileExtension, []byte(s.address+"\n"))
		}},
		s.Link("Done", "", scene.Pop),
	}))
	s.Add(menu.Note(fmt.Sprintf("%.100s%.16s…", page, fragment)))
	for _, note := range caveats(app, run, page, s.address) {
		s.Add(menu.Note(note))
	}
	s.copy()
	return s
}

// caveats says what a friend needs beyond the link.
func caveats(app *scene.App, run *replay.Replay, page, address string) (notes []string) {
	if packID, _ := pack.SplitKey(run.LevelID); run.LevelID == "" {
		notes = append(notes, "The link does not hold the map: send that too.")
	} else if packID != "" && !app.Exported {
		notes = append(notes, "The link does not hold the pack: your friend needs that too.")
	}
	if parsed, err := url.Parse(page); err == nil && (parsed.Hostname() == "localhost" || strings.HasPrefix(parsed.Hostname(), "127.")) {
		notes = append(notes, "It leads to no public site, so your friend pastes it into their own Coyote, under Replays.")
	}
	if len(address) > chatMessageChars {
		notes = append(notes, fmt.Sprintf("It has %d characters, which some chats cut short. The file is safe from that.", len(address)))
	}
	return notes
}

func (s *shareScreen) copy() {
	if s.copied != nil {
		return
	}
	copied := make(chan error, 1)
	s.copied, s.Page.List.Rows[statusRow] = copied, menu.Note("Copying the link…")
	go func() { copied <- s.App.Clipboard.Copy(s.address) }()
}

func (s *shareScreen) Update() scene.Transition {
	select {
	case err := <-s.copied:
		s.copied, s.Page.List.Rows[statusRow] = nil, menu.Note("The link is copied.")
		if err != nil {
			s.Page.List.Rows[statusRow] = menu.Note("The game could not copy the link: " + err.Error() + ".")
			s.App.Devices.ReleaseAll() // a browser's dialog keeps a key's release to itself
		}
	default:
	}
	return s.Dialog.Update()
}

func (s *shareScreen) PaintInterface(b paint.Brush) {
	if s.Dialog.PaintInterface(b); s.Page.AsideHeight > 0 {
		s.code.paint(b, s.Page.Aside(), s.App.Layout.InterfaceScale)
	}
}
