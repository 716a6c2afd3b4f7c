//go:build !js

package share

import (
	"io/fs"
	"os"
)

// PickHelp tells the player what Pick does, for a kind of file.
func PickHelp(kind string) string { return "Takes the latest " + kind + " in your Downloads." }

// Pick opens the file that Latest finds, as the game has no dialog for files here.
func Pick(name string) (fs.File, error) {
	where, err := Latest(name)
	if err != nil {
		return nil, err
	}
	return os.Open(where)
}
