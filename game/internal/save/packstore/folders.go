package packstore

import (
	"encoding/json"
	"path"
	"path/filepath"

	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/save/store"
)

const noteVersion = 1

// folderNote says where on this computer a pack is being made.
type folderNote struct {
	Version int    `json:"version"`
	Folder  string `json:"folder"`
}

func noteName(id string) string { return path.Join(folder, pack.FileName(id)+".folder") }

// NoteFolder lets a replay find a pack that is played where its author edits it, and is not kept. Other packs, and nil, are ignored.
func NoteFolder(saves *store.Store, p *pack.Pack) {
	if p == nil || !p.OnDisk {
		return
	}
	absolute, _ := filepath.Abs(p.Where)                       // with no working folder, nothing opened
	text, _ := json.Marshal(folderNote{noteVersion, absolute}) // a number and a string always encode
	_ = saves.Put(noteName(p.ID), text)                        // trouble with the disk becomes a notice
}

func inNotedFolder(saves *store.Store, id string) *pack.Pack {
	var note folderNote
	if text, err := saves.Get(noteName(id)); err != nil || json.Unmarshal(text, &note) != nil || note.Version != noteVersion {
		return nil
	}
	if p, err := pack.Around(note.Folder); err == nil && p.ID == id {
		return p
	}
	return nil
}
