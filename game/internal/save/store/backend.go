package store

import "errors"

// MaxFileBytes bounds a document or a blob.
const MaxFileBytes = 64 << 20

// backend is flat storage. Names use forward slashes.
type backend interface {
	// read reports a missing name with fs.ErrNotExist.
	read(name string) ([]byte, error)
	// list gives the names directly in a folder, without the folder. The top one is ".".
	list(folder string) ([]string, error)
	// lock keeps other copies of the game from writing. Only write and remove need it.
	lock() (unlock func(), err error)
	// write replaces the whole content or, unless the error is errUnsynced, none of it.
	write(name string, data []byte) error
	// remove succeeds on a missing name.
	remove(name string) error
	where(name string) string
	// watch calls changed, with no lock of the store's held, after a copy may have written one of the names.
	watch(names []string, changed func()) (stop func())
	// check says whether a write is bound to fail, where that can be told with nothing left behind.
	check() error
}

var (
	errUnsynced = errors.New("written, but may not outlast a power cut")
	errNewer    = errors.New("from a newer Coyote")
)

// cause is a failure already put in a player's words.
type cause string

func (c cause) Error() string { return string(c) }
