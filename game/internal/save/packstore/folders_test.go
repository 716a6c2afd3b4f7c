package packstore_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/save/packstore"
	"github.com/coyote/coyote/game/internal/save/store"
)

func TestAPackPlayedFromItsFolderIsFoundAgainWithItsUnlistedMaps(t *testing.T) {
	dir, saves := t.TempDir(), store.Open(t.TempDir())
	defer func() { _ = saves.Close() }() // nothing here is read back from the disk
	write := func(name, text string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write("pack.json", `{"name": "Moon", "chapters": [{"levels": ["one.tmx"]}]}`)
	for _, name := range []string{"one.tmx", "Draft.png", "Draft.tmx"} {
		write(name, "")
	}
	played, err := pack.Around(dir)
	if err != nil {
		t.Fatal(err)
	}
	packstore.NoteFolder(saves, played)
	found, err := packstore.Open(saves, "Moon")
	if err != nil {
		t.Fatal(err)
	}
	if source, ok := catalog.WithID(found, "draft"); !ok || source.File != "Draft.tmx" || len(packstore.List(saves)) != 0 {
		t.Errorf("draft is %q, and the kept packs are %v", source.File, packstore.List(saves))
	}
	write("pack.json", `{"name": "Sun", "chapters": [{"levels": ["one.tmx"]}]}`)
	if _, err := packstore.Open(saves, "Moon"); err == nil {
		t.Error("another pack in the same folder is taken for it")
	}
}
