//go:build !js

package lab

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/coyote/coyote/game/internal/content/profilefile"
	"github.com/coyote/coyote/game/internal/platform/share"
	"github.com/coyote/coyote/settings"
)

const (
	profileFile = "coyote-profile.json"
	exportLabel = "Export as a file"
	exportHelp  = "Writes this profile to your Downloads, for --profile or for someone else."
	importLabel = "Import the latest export"
	importHelp  = "Puts it in B. You can also drop any profile on the window."
)

// fileOf gives the feel's settings as --profile reads them, one to a line.
func fileOf(values *settings.Values) []byte {
	text := []byte("{\n  \"version\": 1")
	for key := range settings.Keys() {
		if inProfile(key) {
			text = fmt.Appendf(text, ",\n  %q: %s", key, values.Text(key))
		}
	}
	return append(text, "\n}\n"...)
}

func (l *Lab) export() {
	where, err := share.File(profileFile, fileOf(l.profiles.active()))
	if err != nil {
		l.banner.warn("The profile was not exported: " + err.Error())
		return
	}
	l.exported("Profile "+l.profiles.name()+" is in "+where, where)
}

func (l *Lab) importProfile() {
	where, err := share.Latest(profileFile)
	if err != nil {
		l.banner.warn("Nothing to import: " + err.Error() + ". Export first, or drop a profile on the window.")
		return
	}
	l.takeImport(profilefile.Read(os.DirFS(filepath.Dir(where)), filepath.Base(where)))
}
