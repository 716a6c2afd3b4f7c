package dialog

import (
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/menu"
)

const (
	codeSide                  = 264
	plainWidth, widthWithCode = 340, 600
	statusRow                 = 0
)

// LinkPage copies a link, and shows it as a QR code where that fits. Its first row says how the copy went.
type LinkPage struct {
	*Dialog
	address string
	code    menu.QRCode
	copied  chan error // nil unless a copy is under way
}

// NewLinkPage starts to copy a link.
func NewLinkPage(app *scene.App, title, address string) *LinkPage {
	p := &LinkPage{Dialog: New(app, title, plainWidth), address: address, code: menu.NewQRCode(address)}
	if p.code.Fits(codeSide, app.Layout.InterfaceScale) {
		p.width, p.Page.AsideWidth, p.Page.AsideHeight = widthWithCode, codeSide, codeSide
	}
	p.Add(menu.Note(""))
	p.Copy()
	return p
}

// ShowsCode is false for a link that is too long for a QR code on this screen.
func (p *LinkPage) ShowsCode() bool { return p.Page.AsideHeight > 0 }

// Copy copies the link again.
func (p *LinkPage) Copy() {
	if p.copied != nil {
		return
	}
	copied := make(chan error, 1)
	p.copied, p.Page.List.Rows[statusRow] = copied, menu.Note("Copying the link…")
	go func() { copied <- p.App.Clipboard.Copy(p.address) }()
}

// Update works the page.
func (p *LinkPage) Update() scene.Transition {
	select {
	case err := <-p.copied:
		p.copied, p.Page.List.Rows[statusRow] = nil, menu.Note("The link is copied.")
		if err != nil {
			p.Page.List.Rows[statusRow] = menu.Note("The game could not copy the link: " + err.Error() + ".")
			p.App.Devices.ReleaseAll() // a browser's dialog keeps a key's release to itself
		}
	default:
	}
	return p.Dialog.Update()
}

// PaintInterface paints the page and the code.
func (p *LinkPage) PaintInterface(b paint.Brush) {
	if p.Dialog.PaintInterface(b); p.ShowsCode() {
		p.code.Paint(b, p.Page.Aside(), p.App.Layout.InterfaceScale)
	}
}
