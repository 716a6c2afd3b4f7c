package store

import "errors"

// backend is flat storage. Names use forward slashes.
type backend interface {
	// read reports a missing name with fs.ErrNotExist.
	read(name string) ([]byte, error)
	// list gives the names directly in a folder, without the folder.
	list(folder string) ([]string, error)
	// lock keeps other copies of the game from writing. Only write and remove need it.
	lock() (unlock func(), err error)
	// write replaces the whole content or, unless the error is errUnsynced, none of it.
	write(name string, data []byte) error
	// remove succeeds on a missing name.
	remove(name string) error
	where(name string) string
}

var (
	errUnsynced = errors.New("written, but may not outlast a power cut")
	errNewer    = errors.New("saved by a newer version of the game")
)

// cause is a failure already put in a player's words.
type cause string

func (c cause) Error() string { return string(c) }
