//go:build !js

package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"

	"github.com/coyote/coyote/settings"
)

func namesIn(t *testing.T, dir string) []string {
	t.Helper()
	names, err := fs.Glob(os.DirFS(dir), "*")
	must(t, err)
	return names
}

func setHome(t *testing.T, dir string) {
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, dir)
	}
}

func TestFolderKeepsThings(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not yet", "made")
	keepsThings(t, func() *Store { return Open(dir) })
	same(t, namesIn(t, dir), []string{".lock", "other", "replays", tallyName, tallyCopy})
}

func TestDefaultFolderIsInTheUsersConfiguration(t *testing.T) {
	setHome(t, t.TempDir())
	config, err := os.UserConfigDir()
	must(t, err)
	same(t, OpenToRead("").Where("replays/a"), filepath.Join(config, "coyote", "replays", "a"))
}

func TestNothingIsCreatedUntilSomethingChanges(t *testing.T) {
	dir := t.TempDir()
	s := Open(filepath.Join(dir, "coyote"))
	OpenSettings(s)
	must(t, s.Close())
	same(t, namesIn(t, dir), nil)
}

func TestOpeningToReadChangesNothing(t *testing.T) {
	dir := folder(t.TempDir())
	must(t, dir.write(tallyName, []byte("?")))
	must(t, dir.write(tallyCopy, []byte(goodTally)))
	s := OpenToRead(string(dir))
	document := openTally(s)
	same(t, document.Value().Count, 7)
	document.Change(addOne)
	must(t, s.Put("replays/a", nil))
	must(t, s.Close())
	toldOnly(t, s, "tally.json is damaged and is kept. Using the last good copy.")
	same(t, namesIn(t, string(dir)), []string{tallyName, tallyCopy})
	same(t, textOf(t, dir, tallyName), "?")
}

func playsOn(t *testing.T, s *Store, cause string) {
	t.Helper()
	chosen := OpenSettings(s)
	for _, value := range []float64{10, 20} {
		chosen.Set(settings.CoyoteMs, value)
		same(t, s.Flush() != nil, true)
		same(t, chosen.Get(settings.CoyoteMs), value)
	}
	toldOnly(t, s, "Cannot save: "+cause+". You can play on.")
}

func TestFileWhereTheFolderShouldBe(t *testing.T) {
	path := filepath.Join(t.TempDir(), "coyote")
	must(t, os.WriteFile(path, nil, 0o600))
	playsOn(t, closing(t, Open(path)), "a file is in the save folder's place")
}

func TestNoHome(t *testing.T) {
	setHome(t, "")
	playsOn(t, closing(t, Open("")), "there is no home folder; give --data-dir")
}

func TestLockThatIsNeverReleased(t *testing.T) {
	dir := t.TempDir()
	unlock, err := folder(dir).lock()
	must(t, err)
	defer unlock()
	synctest.Test(t, func(t *testing.T) {
		playsOn(t, closing(t, Open(dir)), "another copy of the game is busy saving")
	})
}

func TestUnreadableFileIsNotReplaced(t *testing.T) {
	dir := folder(t.TempDir())
	must(t, dir.write(tallyName, nil))
	must(t, os.Truncate(dir.where(tallyName), MaxFileBytes+1))
	must(t, dir.write(tallyCopy, []byte(goodTally)))
	s := Open(string(dir))
	document := openTally(s)
	same(t, document.Value().Count, 7)
	document.Change(addOne)
	same(t, s.Close() != nil, true)
	told, _ := s.Notice()
	same(t, told, "Cannot read tally.json: a file is over the limit of 64 MB.")
	info, err := os.Stat(dir.where(tallyName))
	must(t, err)
	same(t, info.Size(), MaxFileBytes+1)
}

func TestLinkedFileStaysLinked(t *testing.T) {
	dir, elsewhere := folder(t.TempDir()), folder(t.TempDir())
	must(t, elsewhere.write("mine.json", []byte(goodTally)))
	must(t, os.Symlink(elsewhere.where("mine.json"), dir.where(tallyName)))
	s := Open(string(dir))
	openTally(s).Change(addOne)
	must(t, s.Close())
	holdsJSON(t, elsewhere, "mine.json", `{"version":1,"count":8}`)
}
