// Package profilefile reads a profile from a file that a player has dropped or exported.
package profilefile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/coyote/coyote/settings"
)

// ErrTiled is for a .json file that is a map or a tileset.
var ErrTiled = errors.New("this is one of Tiled's files, not a profile")

// Read gives the defaults, changed by a profile's file.
func Read(files fs.FS, name string) (settings.Values, error) {
	const maxBytes = 64 << 10
	profile := settings.Defaults()
	file, err := files.Open(name)
	if err != nil {
		return profile, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, maxBytes+1))
	switch {
	case err != nil:
	case bytes.Contains(data, []byte(`"layers"`)), bytes.Contains(data, []byte(`"tilewidth"`)):
		err = ErrTiled
	case len(data) > maxBytes:
		err = errors.New("over the limit of 64 KB for a profile")
	default:
		err = profile.ApplyProfile(data)
	}
	if err != nil {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return profile, err
}
