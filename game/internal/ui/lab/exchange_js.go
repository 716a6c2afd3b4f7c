package lab

import "github.com/coyote/coyote/game/internal/platform/share"

const (
	exportLabel = "Export as a link"
	exportHelp  = "Copies a link that opens the lab with this profile."
	importLabel = "Import a link"
	importHelp  = "Puts it in B. Opening a link, or dropping a profile's file here, does the same."
)

func (l *Lab) export() {
	address, copied := share.Link(linkOf(l.profiles.active()))
	l.copied = copied
	l.exported("The link is in the address bar.", address)
}

func (l *Lab) importProfile() {
	if address, given := share.AskForLink(); given {
		l.takeImport(ReadLink(address))
	}
	l.app.Devices.ReleaseAll() // the browser's dialog keeps a key's release to itself
}
